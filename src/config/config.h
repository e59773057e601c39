/*
 * The settings: defaults, then the file, then -o. Every key is one row of the table in
 * config_table.c. A config owns all that it points to. Loading touches no global, so a reload can
 * run on a worker.
 */
#pragma once

#include "base/address.h"
#include "base/diagnostics.h"

#include <stdbool.h>
#include <stdint.h>

/* What the command line asked for. It is kept as it is for every reload. */
struct config_source {
    const char *file;             /* NULL for SYSCONFDIR/gloamd.conf, if that exists */
    const char *const *overrides; /* each SECTION.KEY=VALUE */
    size_t override_count;
    bool started_as_root; /* picks the default state folder, also after root is dropped */
};

struct address_list {
    struct address *items;
    size_t count; /* 0 for "off" */
};

struct network_list {
    struct network *items;
    size_t count;
};

/* A file that is read with the configuration. Both are NULL if none is named. */
struct config_file {
    char *path;
    char *text; /* UTF-8 with LF line ends */
};

/* A line of [keys]. Only the keymap knows the commands and the keys, so it does the checking. */
struct config_binding {
    char *command;
    char *keys;
    struct place place;
};

struct config_transport {
    struct address_list listen;
    struct network_list proxy_from;
};

/* 0 is no limit. Times are in seconds. */
struct config_limits {
    int sessions;
    int sessions_per_address;
    int connects_per_minute;
    int keys_per_second;
    int registrations_per_hour;
    int login_timeout;
    int lobby_timeout;
    int idle_timeout;
};

/* Paths are absolute. A string that may be NULL says so. */
struct config {
    char *file; /* as it was named, so perhaps relative; NULL if there is none */
    struct {
        char *name;
        struct config_file motd;
        char *maps_dir;
        char *state_dir;
        char *user;    /* NULL to stay who we are */
        int log_level; /* enum log_level */
    } server;
    struct config_transport telnet;
    bool telnet_passwords;
    struct config_transport ssh;
    char *ssh_host_key; /* NULL for the one in state_dir */
    struct address_list metrics_listen;
    struct config_limits limits;
    struct {
        char *world;  /* NULL for "keep" if it exists, else the first by name */
        int viewport; /* an index into config_viewport_names */
        int border;
        char *seed; /* NULL, or text for seed_from_text */
    } game;
    struct {
        bool guests;
        bool registration;
        struct config_file deny;
    } accounts;
    struct {
        bool enabled;
        int keep;         /* seconds; 0 for ever */
        int64_t max_size; /* bytes; 0 for no limit */
    } recording;
    struct config_binding *bindings; /* one for each command named; -o replaces the file's */
    size_t binding_count;
    struct place *places; /* for config_place */
};

/* centre, scroll, snap, border, lock, and NULL. */
extern const char *const config_viewport_names[];

/*
 * Reports all that is wrong, and is false if anything is. Either way `config` is complete, with
 * defaults in place of wrong values, and needs config_free.
 */
bool config_load(struct config *config, const struct config_source *source,
                 struct diagnostics *diagnostics);

/* The same for contents already in memory; `source->file` names them. */
bool config_parse(struct config *config, const struct config_source *source, const void *bytes,
                  size_t length, struct diagnostics *diagnostics);

void config_free(struct config *config);

/* Where a key such as "game.world" was set, for faults that only the caller can find. */
struct place config_place(const struct config *config, const char *name);

/* Every section but [keys], which the keymap prints, in a form that reads back the same. */
void config_print(const struct config *config, struct buffer *out);

/* For a reload: each changed key that needs a restart gets a warning, and its running value back.
 */
void config_keep_fixed(struct config *fresh, const struct config *running,
                       struct diagnostics *diagnostics);

/* Whether accounts.deny_file has a pattern that matches the name, in any case. */
bool config_denies_name(const struct config *config, const char *name);
