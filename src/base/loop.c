#include "base/loop.h"

#include "base/memory.h"

#include <event2/event.h>
#include <stdlib.h>

static void *reallocate(void *old, size_t size)
{
    return xreallocarray(old, 1, size);
}

struct event_base *loop_new(void)
{
    event_set_mem_functions(xmalloc, reallocate, free);
    struct event_config *options = event_config_new();
    event_config_set_flag(options, EVENT_BASE_FLAG_NOLOCK | EVENT_BASE_FLAG_PRECISE_TIMER);
    struct event_base *loop = event_base_new_with_config(options);
    event_config_free(options);
    return loop;
}
