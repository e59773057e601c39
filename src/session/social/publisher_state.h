/* The part of struct session_shared that publisher.h works on. */
#pragma once

#include "news/news.h"

#include <sys/queue.h>

/* A reader is a session whose screen shows news. It is idle after a minute without a key. */
enum reader_kind { READER_ACTIVE, READER_IDLE, READER_KIND_COUNT };

TAILQ_HEAD(reader_queue, session);

struct publisher {
    struct news news;
    struct livelog *livelog; /* borrowed from the daemon */
    struct event *timer;
    uint64_t edition;                               /* goes up with each change of the news */
    struct reader_queue readers[READER_KIND_COUNT]; /* the one drawn longest ago first */
    bool players_changed;                           /* since they were listed in the news */
};

/* A session's place among the readers. */
struct reader {
    TAILQ_ENTRY(session) in_queue;
    struct reader_queue *queue; /* NULL if it is in none */
    uint64_t edition;           /* that its last frame showed */
};
