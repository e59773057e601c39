/* What reports are made from. All is borrowed, and a reload changes what the first two hold. */
#pragma once

struct report_sources {
    const struct config *config;
    const struct world_list *worlds;
    struct store *store;
};
