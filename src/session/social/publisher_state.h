/* The part of struct session_shared that publisher.h works on. */
#pragma once

#include "news/news.h"

/* The sessions that look at news are of two kinds, each with a budget of its own. */
enum reader_kind { READER_ACTIVE, READER_IDLE, READER_KIND_COUNT };

struct publisher {
    struct news news;
    struct livelog *livelog; /* borrowed from the daemon */
    struct event *timer;
    bool changed;     /* since the last round */
    uint32_t edition; /* goes up with each round that follows a change */
    uint32_t rounds;
    size_t readers[READER_KIND_COUNT]; /* as the last round counted them */
};
