/* Makes a plain page of each answer of report/report.h. */
#pragma once

#include "web/visit.h"

#include <jansson.h>

void report_html_worlds(const struct visit *visit, const json_t *answer);
void report_html_scores(const struct visit *visit, const json_t *answer);
void report_html_player(const struct visit *visit, const json_t *answer);
void report_html_game(const struct visit *visit, const json_t *answer);

/* Adds a name, or a party's "ann, bob", with a link to the record of each who is no guest. */
void report_html_names(struct buffer *out, const char *names);
