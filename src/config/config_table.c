#include "config/config_table.h"

#include "base/log.h"
#include "base/text.h"

enum { MAX_TITLE_CELLS = 60, MAX_BORDER = 50, MAX_LIMIT = 1000000 };

const char *const config_viewport_names[] = {"centre", "scroll", "snap", "border", "lock", NULL};

static const char *const log_levels[] = {[LOG_LEVEL_ERROR] = "error",
                                         [LOG_LEVEL_WARNING] = "warning",
                                         [LOG_LEVEL_INFO] = "info",
                                         [LOG_LEVEL_DEBUG] = "debug",
                                         NULL};

static const char *const talkers[] = {
    [CHAT_EVERYONE] = "everyone", [CHAT_ACCOUNTS] = "accounts", [CHAT_NOBODY] = "nobody", NULL};

#define KEY(in_section, key_name, value_type, field, ...)                                          \
    {                                                                                              \
        .section = (in_section), .name = (key_name), .type = &config_##value_type,                 \
        .offset = offsetof(struct config, field), .default_text = __VA_ARGS__                      \
    }

/* A test holds gloamd.conf(5) and the sample file to this table. */
const struct config_key config_keys[] = {
    KEY("server", "name", title, server.name, "gloamd", .max = MAX_TITLE_CELLS),
    KEY("server", "motd_file", contents, server.motd, "none"),
    KEY("server", "maps_dir", folder, server.maps_dir, NULL),
    KEY("server", "extra_maps_dir", path, server.extra_maps_dir, "none"),
    KEY("server", "hidden_worlds", names, server.hidden_worlds, "none"),
    KEY("server", "state_dir", folder, server.state_dir, NULL, .needs_restart = true),
    KEY("server", "user", word, server.user, "none", .needs_restart = true),
    KEY("server", "log_level", choice, server.log_level, "info", .words = log_levels),

    KEY("telnet", "listen", addresses, telnet.listen, "127.0.0.1:2323"),
    KEY("telnet", "passwords", flag, telnet_passwords, "yes"),
    KEY("telnet", "proxy_from", networks, telnet.proxy_from, "none"),

    KEY("ssh", "listen", addresses, ssh.listen, "127.0.0.1:2222"),
    KEY("ssh", "host_key", path, ssh_host_key, "none", .needs_restart = true),
    KEY("ssh", "proxy_from", networks, ssh.proxy_from, "none"),

    KEY("web", "listen", addresses, web.listen, "off"),
    KEY("web", "passwords", flag, web_passwords, "yes"),
    KEY("web", "proxy_from", networks, web.proxy_from, "none"),

    KEY("metrics", "listen", addresses, metrics_listen, "off"),

    KEY("limits", "sessions", number, limits.sessions, "10000", .max = MAX_LIMIT),
    KEY("limits", "sessions_per_address", number, limits.sessions_per_address, "64",
        .max = MAX_LIMIT),
    KEY("limits", "connects_per_minute", number, limits.connects_per_minute, "240",
        .max = MAX_LIMIT),
    KEY("limits", "keys_per_second", number, limits.keys_per_second, "200", .max = MAX_LIMIT),
    KEY("limits", "guest_games", number, limits.guest_games, "10000", .max = MAX_LIMIT),
    KEY("limits", "guest_games_per_address", number, limits.guest_games_per_address, "64",
        .max = MAX_LIMIT),
    KEY("limits", "registrations_per_hour", number, limits.registrations_per_hour, "10",
        .max = MAX_LIMIT),
    KEY("limits", "login_timeout", duration, limits.login_timeout, "60s"),
    KEY("limits", "lobby_timeout", duration, limits.lobby_timeout, "10m"),
    KEY("limits", "idle_timeout", duration, limits.idle_timeout, "1h"),
    KEY("limits", "relay_notice", duration, limits.relay_notice, "30m"),

    KEY("game", "world", word, game.world, "none"),
    KEY("game", "viewport", choice, game.viewport, "border", .words = config_viewport_names),
    KEY("game", "border", number, game.border, "2", .max = MAX_BORDER),
    KEY("game", "seed", word, game.seed, "none"),

    KEY("accounts", "guests", flag, accounts.guests, "yes"),
    KEY("accounts", "registration", flag, accounts.registration, "yes"),
    KEY("accounts", "strangers", flag, accounts.strangers, "yes"),
    KEY("accounts", "deny_file", contents, accounts.deny, "none"),

    KEY("chat", "talk", choice, chat.talk, "accounts", .words = talkers),
    KEY("chat", "watchers", choice, chat.watchers, "everyone", .words = talkers),

    KEY("recording", "enabled", flag, recording.enabled, "no"),
    KEY("recording", "keep", duration, recording.keep, "30d"),
    KEY("recording", "max_size", size, recording.max_size, "1G"),
};

const size_t config_key_count = COUNT_OF(config_keys);

const struct config_key *config_find_key(const char *section, const char *name)
{
    for (size_t i = 0; i < config_key_count; i++)
        if (text_equal_nocase(config_keys[i].section, section) &&
            text_equal_nocase(config_keys[i].name, name))
            return &config_keys[i];
    return NULL;
}

void *config_field(struct config *config, const struct config_key *key)
{
    return (char *)config + key->offset;
}

void config_print_value(const struct config *config, const struct config_key *key,
                        struct buffer *out)
{
    key->type->print((const char *)config + key->offset, key, out);
}
