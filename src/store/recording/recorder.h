/*
 * Recordings of games, as NAME/DATE.TIME.WORLD.ttyrec.gz under one folder. Only the last few
 * seconds of frames are in memory; a worker compresses each such chunk and appends it to the file
 * as a gzip member, so the file can be played at any time. Every function is for the loop's
 * thread. Nothing here fails: a chunk that cannot be written ends its recording, with a log line.
 */
#pragma once

#include "base/geometry.h"
#include "store/recording/recorder_limits.h"

#include <stddef.h>
#include <stdint.h>

struct event_base;
struct recorder;
struct recording;

/* The folder is made when first needed. NULL, with errno set, if the worker cannot start. */
struct recorder *recorder_start(struct event_base *loop, const char *folder,
                                struct recorder_limits limits);
void recorder_set_limits(struct recorder *recorder, struct recorder_limits limits);

/* The bytes of all recordings on disk. */
int64_t recorder_size(const struct recorder *recorder);

/* The recordings of one name, or those of them that were deleted. */
struct recording_tally {
    int files;
    int64_t bytes;
    int error; /* an errno if some could not be counted or deleted, else 0 */
};

typedef void recorder_tallied(void *context, struct recording_tally tally);

/* Both wait for the recordings that have ended to be written. */
void recorder_count(struct recorder *recorder, const char *name, recorder_tallied *done,
                    void *context);
void recorder_delete(struct recorder *recorder, const char *name, recorder_tallied *done,
                     void *context);

/* Moves the recordings of a name, which must all have ended, unless the new name has some. */
void recorder_rename(struct recorder *recorder, const char *name, const char *new_name);

/* Blocks until all is written. Every recording must have ended. Takes NULL. */
void recorder_stop(struct recorder *recorder);

/* The first output should draw the whole screen. */
struct recording *recording_begin(struct recorder *recorder, const char *name, const char *world,
                                  struct size screen);
void recording_add_output(struct recording *recording, const void *bytes, size_t length);
void recording_resize(struct recording *recording, struct size screen);

/* For an upgrade: the file of a recording, or NULL for NULL; and going on with one that has ended.
 */
const char *recording_path(const struct recording *recording);
struct recording *recording_resume(struct recorder *recorder, const char *path);

/* Frees the recording. Takes NULL. */
void recording_end(struct recording *recording);
