/* The events of games for people and programs outside the lobby, newest first. Talk is left out. */
#pragma once

#include "base/buffer.h"
#include "news/news.h"

#include <jansson.h>

/* A new reference to {"events": [...]}, as gloam(6) describes it. */
json_t *news_report_json(const struct news *news);

/* Adds a table with a heading. Its text is from worlds, and is not escaped. */
void news_report_text(const struct news *news, struct buffer *out);
