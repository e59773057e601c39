/* The value of every setting, as plain data. config.h loads them; gloamd.conf(5) explains each. */
#pragma once

#include "base/address.h"
#include "base/diagnostics.h"

#include <stdbool.h>
#include <stdint.h>

struct address_list {
    struct address *items;
    size_t count; /* 0 for "off" */
};

struct network_list {
    struct network *items;
    size_t count;
};

struct name_list {
    char **items;
    size_t count;
};

/* A file that is read with the configuration. Both are NULL if none is named. */
struct config_file {
    char *path;
    char *text; /* UTF-8 with LF line ends */
};

/* A line of [keys]. Only the keymap knows the commands and the keys, and checks them. */
struct config_binding {
    char *command;
    char *keys;
    struct file_position place;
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
    int guest_games;
    int guest_games_per_address;
    int login_timeout;
    int lobby_timeout;
    int idle_timeout;
    int relay_notice;
};

enum chat_talkers { CHAT_EVERYONE, CHAT_ACCOUNTS, CHAT_NOBODY };

/* Paths are absolute. A string that may be NULL says so. */
struct config {
    char *file; /* as it was named, so perhaps relative; NULL if there is none */
    struct {
        char *name;
        struct config_file motd;
        char *maps_dir;
        char *extra_maps_dir; /* or NULL */
        struct name_list hidden_worlds;
        char *state_dir;
        char *user;    /* to drop root for; NULL to keep the current user */
        int log_level; /* enum log_level */
    } server;
    struct config_transport telnet;
    bool telnet_passwords;
    struct config_transport ssh;
    char *ssh_host_key; /* NULL for the one in state_dir */
    struct config_transport web;
    bool web_passwords;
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
        bool strangers;
        struct config_file deny;
    } accounts;
    struct {
        int talk, watchers; /* enum chat_talkers */
    } chat;
    struct {
        bool enabled;
        int keep;         /* seconds; 0 for ever */
        int64_t max_size; /* bytes; 0 for no limit */
    } recording;
    struct config_binding *bindings; /* one for each command named; -o replaces the file's */
    size_t binding_count;
    struct file_position *places; /* where each row of config_keys was set */
};

/* centre, scroll, snap, border, lock, and NULL. */
extern const char *const config_viewport_names[];
