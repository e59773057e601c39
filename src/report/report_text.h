/* The answers of report.h as lines of plain text. Text from worlds and players is not escaped. */
#pragma once

#include "base/buffer.h"

#include <jansson.h>

typedef void report_printer(const json_t *answer, struct buffer *out);

report_printer report_text_worlds, report_text_scores, report_text_player, report_text_game;
