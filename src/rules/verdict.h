/* What the stories made of an event. Ordered, so that the greatest speaks for several events. */
#pragma once

enum verdict {
    VERDICT_SILENT, /* no rule matched */
    VERDICT_RAN,    /* the game goes on to do what it would have done */
    VERDICT_BLOCKED,
    VERDICT_MOVED /* the hero is elsewhere or about to be, or the game is over */
};

static inline enum verdict verdict_worse(enum verdict a, enum verdict b)
{
    return a > b ? a : b;
}
