#include "store/recording/recorder.h"

#include "base/clock.h"
#include "base/log.h"
#include "base/worker.h"
#include "store/append.h"
#include "store/recording/prune.h"

#include <ctype.h>
#include <dirent.h>
#include <errno.h>
#include <event2/event.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <sys/queue.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>
#include <zlib.h>

enum {
    CHUNK_SIZE = 4096,
    QUEUE_CAPACITY = 32768, /* the timer sends a chunk of every recording at once */
    GZIP_WINDOW_BITS = 16 + 13,
    GZIP_MEMORY_LEVEL = 6,
    FOLDER_MODE = S_IRWXU | S_IRGRP | S_IXGRP | S_IROTH | S_IXOTH
};

static const struct timeval flush_interval = {.tv_sec = 10};
static const struct timeval prune_interval = {.tv_sec = SECONDS_PER_HOUR};

struct recorder {
    char *folder;
    struct worker *worker;

    /* For the loop's thread only. */
    struct recorder_limits limits;
    LIST_HEAD(, recording) recordings;
    struct event *flush_timer, *prune_timer;
    bool failing;
    int64_t known_size; /* total_size, as of the last chunk that is done */

    /* For the worker only. */
    int64_t total_size;
};

struct recording {
    struct recorder *recorder;
    char *path;

    /* For the loop's thread only. */
    LIST_ENTRY(recording) link;
    struct buffer frames;
    int references; /* its owner and each of its chunks */
    bool stopped;

    /* For the worker only. */
    enum { FILE_UNMADE, FILE_GROWING, FILE_BROKEN } file;
};

/* A job for the worker: frames to append to a recording. With no recording, it only prunes. */
struct chunk {
    struct job job;
    struct recorder *recorder;
    struct recording *recording;
    struct recorder_limits limits;
    struct buffer frames;
    int error;
    int64_t total_size; /* of all recordings, afterwards */
};

static bool compress_frames(const struct buffer *frames, struct buffer *member)
{
    z_stream stream = {.next_in = (Bytef *)frames->data, .avail_in = (uInt)frames->length};
    if (deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, GZIP_WINDOW_BITS,
                     GZIP_MEMORY_LEVEL, Z_DEFAULT_STRATEGY) != Z_OK) {
        errno = ENOMEM;
        return false;
    }
    stream.avail_out = (uInt)deflateBound(&stream, frames->length);
    stream.next_out = (Bytef *)buffer_reserve(member, stream.avail_out);
    deflate(&stream, Z_FINISH);
    buffer_commit(member, stream.total_out);
    deflateEnd(&stream);
    return true;
}

/* A failure here shows when the file is opened. */
static void make_folders(const struct recording *recording)
{
    char *player_folder = xstrdup(recording->path);
    *strrchr(player_folder, '/') = '\0';
    mkdir(recording->recorder->folder, FOLDER_MODE);
    mkdir(player_folder, FOLDER_MODE);
    free(player_folder);
}

/* Only the first chunk makes the file: one that was pruned must not come back without its start. */
static void append_chunk(struct chunk *chunk)
{
    struct recording *recording = chunk->recording;
    bool first = recording->file == FILE_UNMADE;
    if (first)
        make_folders(recording);
    struct buffer member = {0};
    if (compress_frames(&chunk->frames, &member) &&
        append_whole(recording->path, first ? O_CREAT | O_EXCL : 0, &member)) {
        recording->file = FILE_GROWING;
        chunk->recorder->total_size += (int64_t)member.length;
    } else {
        recording->file = FILE_BROKEN;
        chunk->error = errno;
    }
    buffer_free(&member);
}

static void run_chunk(struct job *job)
{
    struct chunk *chunk = (struct chunk *)job;
    struct recorder *recorder = chunk->recorder;
    if (chunk->recording != NULL && chunk->recording->file != FILE_BROKEN)
        append_chunk(chunk);
    if (chunk->recording == NULL ||
        (chunk->limits.max_bytes > 0 && recorder->total_size > chunk->limits.max_bytes))
        recorder->total_size = prune_recordings(recorder->folder, &chunk->limits);
    chunk->total_size = recorder->total_size;
}

static void release(struct recording *recording)
{
    if (--recording->references > 0)
        return;
    buffer_free(&recording->frames);
    free(recording->path);
    free(recording);
}

/* A full disk stops every recording, so only the first failure is logged. */
static void note_outcome(struct recording *recording, int error)
{
    if (recording->stopped)
        return;
    if (error != 0 && !recording->recorder->failing)
        log_warning("recording %s ends early: %s", recording->path, strerror(error));
    recording->stopped = recording->recorder->failing = error != 0;
}

static void chunk_done(struct job *job)
{
    struct chunk *chunk = (struct chunk *)job;
    chunk->recorder->known_size = chunk->total_size;
    if (chunk->recording != NULL) {
        note_outcome(chunk->recording, chunk->error);
        release(chunk->recording);
    }
    buffer_free(&chunk->frames);
    free(chunk);
}

static void submit_chunk(struct recorder *recorder, struct recording *recording)
{
    struct chunk *chunk = xmalloc(sizeof *chunk);
    *chunk = (struct chunk){.job = {.run = run_chunk, .done = chunk_done},
                            .recorder = recorder,
                            .recording = recording,
                            .limits = recorder->limits,
                            .total_size = recorder->known_size};
    if (recording != NULL) {
        recording->references++;
        chunk->frames = recording->frames;
        recording->frames = (struct buffer){0};
    }
    if (!worker_submit(recorder->worker, &chunk->job)) {
        chunk->error = ENOBUFS;
        chunk_done(&chunk->job);
    }
}

static void flush(struct recording *recording)
{
    if (recording->frames.length > 0 && !recording->stopped)
        submit_chunk(recording->recorder, recording);
}

static void on_flush_timer(evutil_socket_t descriptor, short events, void *context)
{
    (void)descriptor, (void)events;
    struct recorder *recorder = context;
    struct recording *recording;
    LIST_FOREACH (recording, &recorder->recordings, link)
        flush(recording);
}

static void on_prune_timer(evutil_socket_t descriptor, short events, void *recorder)
{
    (void)descriptor, (void)events;
    submit_chunk(recorder, NULL);
}

struct recorder *recorder_start(struct event_base *loop, const char *folder,
                                struct recorder_limits limits)
{
    struct worker_options options = {
        .name = "recorder", .capacity = QUEUE_CAPACITY, .background = true};
    struct worker *worker = worker_start(loop, &options);
    if (worker == NULL)
        return NULL;
    struct recorder *recorder = xcalloc(1, sizeof *recorder);
    recorder->folder = xstrdup(folder);
    recorder->worker = worker;
    recorder->flush_timer = evtimer_new(loop, on_flush_timer, recorder);
    recorder->prune_timer = event_new(loop, -1, EV_PERSIST, on_prune_timer, recorder);
    evtimer_add(recorder->prune_timer, &prune_interval);
    recorder_set_limits(recorder, limits);
    return recorder;
}

void recorder_set_limits(struct recorder *recorder, struct recorder_limits limits)
{
    recorder->limits = limits;
    submit_chunk(recorder, NULL);
}

int64_t recorder_size(const struct recorder *recorder)
{
    return recorder->known_size;
}

void recorder_stop(struct recorder *recorder)
{
    if (recorder == NULL)
        return;
    worker_stop(recorder->worker);
    event_free(recorder->flush_timer);
    event_free(recorder->prune_timer);
    free(recorder->folder);
    free(recorder);
}

static void add_path_word(struct buffer *path, const char *word)
{
    for (; *word; word++) {
        unsigned char byte = (unsigned char)*word;
        buffer_add_byte(path, (byte <= SCHAR_MAX && isalnum(byte)) || byte == '-' ? byte : '_');
    }
}

static char *path_for(const struct recorder *recorder, const char *name, const char *world)
{
    struct timeval now;
    gettimeofday(&now, NULL);
    struct buffer path = {0};
    buffer_printf(&path, "%s/", recorder->folder);
    add_path_word(&path, name);
    buffer_printf(&path, "/%s-%06ld.", clock_format(now.tv_sec, "%Y-%m-%d.%H%M%S").text,
                  (long)now.tv_usec);
    add_path_word(&path, world);
    buffer_add_text(&path, ".ttyrec.gz");
    return buffer_take(&path);
}

/* Takes over `path`. */
static struct recording *recording_new(struct recorder *recorder, char *path)
{
    struct recording *recording = xcalloc(1, sizeof *recording);
    recording->recorder = recorder;
    recording->path = path;
    recording->references = 1;
    LIST_INSERT_HEAD(&recorder->recordings, recording, link);
    return recording;
}

struct recording *recording_begin(struct recorder *recorder, const char *name, const char *world,
                                  struct size screen)
{
    struct recording *recording = recording_new(recorder, path_for(recorder, name, world));
    recording_resize(recording, screen);
    return recording;
}

const char *recording_path(const struct recording *recording)
{
    return recording != NULL ? recording->path : NULL;
}

struct recording *recording_resume(struct recorder *recorder, const char *path)
{
    struct recording *recording = recording_new(recorder, xstrdup(path));
    recording->file = FILE_GROWING;
    return recording;
}

static void add_little_endian(struct buffer *out, uint32_t value)
{
    for (size_t i = 0; i < sizeof value; i++)
        buffer_add_byte(out, (unsigned char)(value >> (i * CHAR_BIT)));
}

void recording_add_output(struct recording *recording, const void *bytes, size_t length)
{
    if (recording->stopped || length == 0)
        return;
    struct timeval now;
    gettimeofday(&now, NULL);
    add_little_endian(&recording->frames, (uint32_t)now.tv_sec);
    add_little_endian(&recording->frames, (uint32_t)now.tv_usec);
    add_little_endian(&recording->frames, (uint32_t)length);
    buffer_add(&recording->frames, bytes, length);

    struct event *timer = recording->recorder->flush_timer;
    if (recording->frames.length >= CHUNK_SIZE)
        flush(recording);
    else if (!evtimer_pending(timer, NULL))
        evtimer_add(timer, &flush_interval);
}

/* ttyrec has no field for the size, but playback programs obey xterm's sequence to resize. */
void recording_resize(struct recording *recording, struct size screen)
{
    char *sequence = xasprintf("\033[8;%d;%dt", screen.height, screen.width);
    recording_add_output(recording, sequence, strlen(sequence));
    free(sequence);
}

void recording_end(struct recording *recording)
{
    if (recording == NULL)
        return;
    flush(recording);
    LIST_REMOVE(recording, link);
    release(recording);
}

static struct buffer folder_of(const struct recorder *recorder, const char *name)
{
    struct buffer folder = {0};
    buffer_printf(&folder, "%s/", recorder->folder);
    add_path_word(&folder, name);
    return folder;
}

struct renaming {
    struct job job;
    struct buffer from, to;
};

static void run_renaming(struct job *job)
{
    const struct renaming *renaming = (struct renaming *)job;
    if (rename(renaming->from.data, renaming->to.data) != 0 && errno != ENOENT)
        log_warning("cannot rename %s: %s", renaming->from.data, strerror(errno));
}

static void free_renaming(struct job *job)
{
    struct renaming *renaming = (struct renaming *)job;
    buffer_free(&renaming->from);
    buffer_free(&renaming->to);
    free(renaming);
}

void recorder_rename(struct recorder *recorder, const char *name, const char *new_name)
{
    struct renaming *renaming = xmalloc(sizeof *renaming);
    *renaming = (struct renaming){{.run = run_renaming, .done = free_renaming},
                                  folder_of(recorder, name),
                                  folder_of(recorder, new_name)};
    if (!worker_submit(recorder->worker, &renaming->job))
        free_renaming(&renaming->job);
}

/* A job for the worker: counting one name's recordings, and perhaps deleting them. */
struct survey {
    struct job job;
    struct buffer folder;
    bool deletes;
    struct recording_tally tally;
    recorder_tallied *done;
    void *context;
};

static void run_survey(struct job *job)
{
    struct survey *survey = (struct survey *)job;
    DIR *folder = opendir(survey->folder.data);
    if (folder == NULL) {
        survey->tally.error = errno != ENOENT ? errno : 0;
        return;
    }
    for (const struct dirent *entry; (entry = readdir(folder)) != NULL;) {
        struct stat file;
        if (entry->d_name[0] == '.')
            continue;
        if (fstatat(dirfd(folder), entry->d_name, &file, AT_SYMLINK_NOFOLLOW) != 0 ||
            (survey->deletes && unlinkat(dirfd(folder), entry->d_name, 0) != 0)) {
            survey->tally.error = errno;
            continue;
        }
        survey->tally.files++;
        survey->tally.bytes += file.st_size;
    }
    closedir(folder);
    if (survey->deletes)
        rmdir(survey->folder.data);
}

static void survey_done(struct job *job)
{
    struct survey *survey = (struct survey *)job;
    survey->done(survey->context, survey->tally);
    buffer_free(&survey->folder);
    free(survey);
}

static void submit_survey(struct recorder *recorder, const char *name, struct survey wanted)
{
    struct survey *survey = xmemdup(&wanted, sizeof wanted);
    survey->job = (struct job){.run = run_survey, .done = survey_done};
    survey->folder = folder_of(recorder, name);
    if (!worker_submit(recorder->worker, &survey->job)) {
        survey->tally.error = ENOBUFS;
        survey_done(&survey->job);
    }
}

void recorder_count(struct recorder *recorder, const char *name, recorder_tallied *done,
                    void *context)
{
    submit_survey(recorder, name, (struct survey){.done = done, .context = context});
}

void recorder_delete(struct recorder *recorder, const char *name, recorder_tallied *done,
                     void *context)
{
    submit_survey(recorder, name,
                  (struct survey){.deletes = true, .done = done, .context = context});
    submit_chunk(recorder, NULL); /* to count what is left */
}
