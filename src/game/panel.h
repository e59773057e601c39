/* Story text that waits to be read. While a hero has one, only answers and abandoning work. */
#pragma once

#include "base/geometry.h"

#include <stddef.h>

struct panel_option {
    const char *name; /* in the world's vocabulary */
    char *text;
    bool enabled; /* its condition held as the menu opened */
};

struct panel {
    char *text;
    const char *question;         /* the name of what it asks, in the world's vocabulary; or NULL */
    struct point cell;            /* of the event that raised it */
    char *speaker;                /* or NULL */
    struct panel_option *options; /* a question with none is answered by yes or no */
    size_t option_count;
    bool offers_retry; /* after a death: yes goes back to the checkpoint, and no ends the game */
};

static inline bool panel_wants_yes_or_no(const struct panel *panel)
{
    return panel->offers_retry || (panel->question != NULL && panel->option_count == 0);
}

/* Frees what the panel owns, but not the struct itself. */
void panel_free(struct panel *panel);
