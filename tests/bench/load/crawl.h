/* The second peer: Debian's Dungeon Crawl Stone Soup, one process on a pty for each player. */
#pragma once

#include "bench/load/crowd.h"

bool crawl_is_installed(void);

/* Each client adds its process to the crowd's server. The first must join alone: it makes caches.
 */
extern const struct role crawl_role;

struct press crawl_play(struct client *client);
