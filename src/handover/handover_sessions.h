/*
 * How sessions cross an upgrade. Open menus and forms do not, nor the long command under way, and
 * the screen is drawn anew.
 */
#pragma once

#include "handover/handover_state.h"

/* False for a session that is in its handshake or runs a command, and for a browser's. */
bool handover_sessions_crosses(const struct session *session);

json_t *handover_sessions_write(struct handover *handover);
void handover_sessions_read(struct handover *handover, const json_t *part);
