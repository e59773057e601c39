/* The public list of the games that can be watched, for any transport to send. */
#pragma once

#include <stdbool.h>

struct session_shared;

/* `text` lasts for the call. */
typedef void who_done(void *context, const char *text);

/*
 * Writes the list as a table, or as one JSON object in ASCII. It may have thousands of rows, so it
 * is written a part in each pass of the loop, and as text. `done` is called once, on a later pass.
 */
void who_report(struct session_shared *shared, bool as_json, who_done *done, void *context);
