#include "config/config_section.h"

#include "config/config_table.h"

#include <assert.h>

static const void *find_field(const struct config *config, const char *section, const char *name,
                              const struct config_type *type)
{
    const struct config_key *key = config_find_key(section, name);
    assert(key != NULL && key->type == type);
    return (const char *)config + key->offset;
}

const struct address_list *config_section_listen(const struct config *config, const char *section)
{
    return find_field(config, section, "listen", &config_addresses);
}

const struct network_list *config_section_proxy_from(const struct config *config,
                                                     const char *section)
{
    return find_field(config, section, "proxy_from", &config_networks);
}
