/* The answers of report.h as lines of plain text. Text from worlds and players is not escaped. */
#pragma once

#include "base/buffer.h"

#include <jansson.h>

typedef void report_printer(const json_t *answer, struct buffer *out);

report_printer report_text_worlds, report_text_scores, report_text_player, report_text_game;

/* Adds a line on the member "contest" of an answer, unless that is null. */
void report_text_contest(const json_t *contest, const char *indent, struct buffer *out);

/* A member of an answer; "" or 0 if it has none of that type. */
const char *report_text_of(const json_t *object, const char *key);
long long report_number_of(const json_t *object, const char *key);
