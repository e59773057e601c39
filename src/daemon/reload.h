/*
 * Rereads the configuration and the worlds on a worker, and puts them in force. An error in the
 * configuration changes nothing; one in a world holds back only that world.
 */
#pragma once

#include "control/control_shared.h"

/*
 * `daemon` is the struct server. `done` may be NULL; otherwise it is called once, from the loop.
 * The files are always read after the request, even if a reload is already under way.
 */
void reload_request(void *daemon, control_reloaded *done, void *context);
