/*
 * The requests whose answers take time, most of them in the store. They are served one at a time,
 * so however many pages are asked for, a save waits behind one of them at most.
 */
#pragma once

#include "web/visit.h"

/*
 * Calls `serve` in its turn, with a copy of the visit that has no `request`. That, or a later pass
 * of the loop, must call waiting_finish. If too many wait, the answer is a refusal instead.
 */
void waiting_join(const struct visit *visit, void (*serve)(struct visit *visit));

/* Sends the response, and frees the copy. Never call it straight from `serve`. */
void waiting_finish(struct visit *visit);

/* Forgets those that still wait. Call it before http_free. */
void waiting_free(struct web *web);
