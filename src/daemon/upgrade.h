/*
 * The old daemon's half of `gloamctl upgrade`. The new binary is run as a check; games are saved
 * while play goes on; input is paused until open requests have ended; and then the daemon forks.
 * The child keeps the connections, as a relay, and the parent executes the new binary (takeover.h).
 */
#pragma once

struct control_client;
struct server;

/* Answers the client only if the upgrade fails before the fork. Afterwards the new daemon does. */
void upgrade_request(void *daemon, struct control_client *client);

/* Calls off any upgrade that is under way, since the daemon is stopping. */
void upgrade_cancel(struct server *server);
