/* The milestones of a game, for its dump and for the server's news. Zeroed, a timeline is empty. */
#pragma once

#include "game/phrase.h"
#include "world/thing.h"

enum { TIMELINE_MAX = 100 };

/* Snapshots store these numbers. */
enum milestone_kind {
    MILESTONE_DEPTH, /* deeper than ever before in this game */
    MILESTONE_KILL,  /* of a unique monster */
    MILESTONE_ITEM   /* a lens or a unique item */
};

struct milestone {
    enum milestone_kind kind;
    int turn, depth;
    const struct thing *thing; /* NULL for a depth */
};

struct timeline {
    struct milestone *milestones; /* oldest first; the holder frees them */
    size_t count;
};

/* Does nothing if the timeline is full, or has a milestone for the same thing. */
void timeline_add(struct timeline *timeline, struct milestone milestone);

enum tense { TENSE_PAST, TENSE_PERFECT };

/* "reached depth 5", "took the Dawnstone"; or to continue "NAME has", "taken the Dawnstone". */
struct phrase timeline_phrase(const struct milestone *milestone, enum tense tense);
