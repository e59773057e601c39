/* The event loop, set up as the daemon needs it. */
#pragma once

struct event_base;

/* Microseconds. Work that can wait stops after this long, and goes on once sockets are served. */
enum { LOOP_SLICE = 1000 };

/*
 * Makes a loop for one thread, with timers that are exact to well under a millisecond; or NULL.
 * From then on libevent allocates as base/memory.h does, so event_new and its like never fail.
 */
struct event_base *loop_new(void);
