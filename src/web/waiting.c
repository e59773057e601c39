#include "web/waiting.h"

#include <stdlib.h>
#include <string.h>

enum { WAITING_MAX = 256, WAITING_PER_ADDRESS = 16 };

struct waiter {
    struct visit visit;
    TAILQ_ENTRY(waiter) in_waiting; /* the first is being served */
    struct http_client *client;
    struct address address;
    char *rest;
    void (*serve)(struct visit *visit);
};

static bool has_room(const struct web *web, const struct address *address)
{
    struct network site = network_site(address);
    int all = 0, own = 0;
    const struct waiter *waiter;
    TAILQ_FOREACH (waiter, &web->waiting, in_waiting) {
        all++;
        own += network_contains(&site, &waiter->address);
    }
    return all < WAITING_MAX && own < WAITING_PER_ADDRESS && !web->sessions->stopping;
}

void waiting_join(const struct visit *visit, void (*serve)(struct visit *visit))
{
    struct web *web = visit->web;
    if (!has_room(web, &visit->request->client)) {
        http_add_header(visit->response, "Retry-After", "1");
        http_refuse(visit->response, HTTP_UNAVAILABLE, "The server is busy. Please try again.");
        return;
    }
    struct waiter *waiter = xmalloc(sizeof *waiter);
    *waiter = (struct waiter){.visit = *visit,
                              .client = http_postpone(visit->request),
                              .address = visit->request->client,
                              .rest = xstrdup(visit->rest),
                              .serve = serve};
    waiter->visit.request = NULL;
    waiter->visit.rest = waiter->rest;
    TAILQ_INSERT_TAIL(&web->waiting, waiter, in_waiting);
    if (waiter == TAILQ_FIRST(&web->waiting))
        serve(&waiter->visit);
}

static void remove_waiter(struct waiter *waiter)
{
    TAILQ_REMOVE(&waiter->visit.web->waiting, waiter, in_waiting);
    http_send_postponed(waiter->client);
    free(waiter->rest);
    free(waiter);
}

void waiting_finish(struct visit *visit)
{
    struct waiter *waiter = (struct waiter *)visit;
    struct waiter *next = TAILQ_NEXT(waiter, in_waiting);
    remove_waiter(waiter);
    if (next != NULL)
        next->serve(&next->visit);
}

void waiting_free(struct web *web)
{
    for (struct waiter *waiter = TAILQ_FIRST(&web->waiting), *next; waiter != NULL; waiter = next) {
        next = TAILQ_NEXT(waiter, in_waiting);
        http_refuse(waiter->visit.response, HTTP_UNAVAILABLE, "The server is stopping.");
        remove_waiter(waiter);
    }
}
