/*
 * The real daemon under test. Whatever goes wrong fails the test, and shows the log.
 *
 * It runs with a configuration file that asks for free ports on 127.0.0.1, the state folder
 * test_scratch_path("state"), the worlds of tests/worlds, and no limits by address. So a second
 * start in one test finds the state that the first left.
 */
#pragma once

#include "base/buffer.h"
#include "support/process.h"

struct gloamd {
    pid_t process;
    int telnet_port, ssh_port, metrics_port; /* 0 for one that is off */
    const char *log_path;
    struct buffer log;
};

/* Each setting is given to -o: GLOAMD_START("game.seed=1", "ssh.listen=off"), or (NULL). */
#define GLOAMD_START(...) gloamd_start(WORDS(__VA_ARGS__))

/* Returns once it is ready. */
struct gloamd *gloamd_start(const char *const *settings);

/* The same for a whole command line, which may lead to gloamd through another program. */
struct gloamd *gloamd_start_command(const char *const *arguments, const char *const *environment);

/* The usual command line, for a start that should fail: process_run(gloamd_command(...).list). */
struct words gloamd_command(const char *const *settings);

/* A setting that names the folder of worlds, valid until the next call. */
const char *gloamd_maps_setting(const char *folder);

/* All of the log so far, valid until the next call. */
const char *gloamd_log(struct gloamd *gloamd);
int gloamd_count_log(struct gloamd *gloamd, const char *text);
void gloamd_await_log(struct gloamd *gloamd, const char *text);
void gloamd_await_log_count(struct gloamd *gloamd, const char *text, int count);

/* Runs gloamctl on the usual state folder's socket. */
#define GLOAMCTL(...) gloamd_control(WORDS(__VA_ARGS__))
struct outcome gloamd_control(const char *const *arguments);

/* All that its threads have used. */
int64_t gloamd_processor_microseconds(struct gloamd *gloamd);

/* Makes the daemon's writes to its database fail as on a full disk, or work again. */
void gloamd_set_disk_full(const struct gloamd *gloamd, bool full);

/* These free the struct. The first sends SIGTERM, and both it and the second require status 0. */
void gloamd_stop(struct gloamd *gloamd);
void gloamd_await_exit(struct gloamd *gloamd);
void gloamd_stop_with_loss(struct gloamd *gloamd); /* as gloamd_stop, but requires status 1 */
void gloamd_kill(struct gloamd *gloamd);
