/* The keys that several sections share, found by the section's name, such as "ssh". */
#pragma once

#include "config/config.h"

/* The section must have the key. */
const struct address_list *config_section_listen(const struct config *config, const char *section);
const struct network_list *config_section_proxy_from(const struct config *config,
                                                     const char *section);
