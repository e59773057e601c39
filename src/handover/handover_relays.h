/*
 * The relays that upgrades have left (net/relay/relay.h), which are all children of the daemon.
 * Each runs the code and libraries of its day and adds a hop, so none is kept for ever.
 */
#pragma once

#include "handover/handover_state.h"
#include "session/countdown.h"

enum { RELAYS_MAX = 4, RELAY_DAYS_MAX = 7, RELAY_VERSION_SIZE = 32 };

struct relay_process {
    int upgrade; /* the one that left it, from 1; its sessions have this as `relay` */
    int pid;
    int64_t since; /* Unix time */
    char version[RELAY_VERSION_SIZE];
    struct countdown retirement; /* to the closing of its sessions */
};

/* Counts an upgrade, and returns the record of its relay, which lacks only its `pid`. */
struct relay_process *handover_relays_add(struct handover *handover);

/*
 * Call about once a second. Reaps the relays that have ended. The sessions of one that is too old,
 * or too many hops away, get a countdown and are then closed.
 */
void handover_relays_tend(struct handover *handover);

/* A new array with an object for each, for `gloamctl status`. */
json_t *handover_relays_describe(const struct handover *handover);

json_t *handover_relays_write(struct handover *handover);
void handover_relays_read(struct handover *handover, const json_t *part);
