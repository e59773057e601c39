#include "net/pool.h"

#include <assert.h>
#include <event2/event.h>
#include <unistd.h>

static const struct timeval next_pass = {0, 0};

void pool_move(struct pool_entry *entry, struct pool_list *list)
{
    if (entry->list != NULL) {
        TAILQ_REMOVE(&entry->list->entries, entry, in_list);
        entry->list->count--;
    }
    entry->list = list;
    if (list != NULL) {
        TAILQ_INSERT_TAIL(&list->entries, entry, in_list);
        list->count++;
    }
}

struct connection *pool_oldest(const struct pool_list *list)
{
    assert(list->count > 0);
    return TAILQ_FIRST(&list->entries)->connection;
}

void pool_schedule_waiting(struct pool *pool)
{
    event_add(pool->waiting_timer, &next_pass);
}

void pool_check_empty(struct pool *pool)
{
    if (pool->empty_timer != NULL &&
        pool->ownerless.count + pool->handshaking.count + pool->open.count == 0)
        event_add(pool->empty_timer, &next_pass);
}

void pool_pass_to_http(struct pool *pool, int descriptor, const struct address *peer, bool is_proxy)
{
    if (pool->add_http_client != NULL)
        pool->add_http_client(pool->http, descriptor, peer, is_proxy);
    else
        close(descriptor);
}
