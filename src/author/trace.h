/* Says which story rule took an event, for --trace. */
#pragma once

#include "world/world.h"

/* As "hall.story:12: enter marta". The caller frees it. */
NEVER_NULL char *trace_line(const struct world *world, const struct story *story,
                            const struct story_rule *rule, const struct story_event *event);
