/* Rereads the configuration and the worlds on a worker, and takes them over if all is well. */
#pragma once

#include <stdbool.h>

struct server;

/* `report` holds the errors and warnings, a line each; they have been logged too. */
typedef void reload_done(void *context, bool succeeded, const char *report);

/*
 * `done` may be NULL; otherwise it is called once, from the loop. The files are always read after
 * the request, even if a reload is already under way.
 */
void reload_request(struct server *server, reload_done *done, void *context);
