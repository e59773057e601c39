#include "store/livelog.h"

#include "base/log.h"
#include "base/worker.h"
#include "store/append.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_WAITING_LINES = 4096 };

struct livelog {
    struct worker *worker;
    char *path;
    bool failing; /* the last line was dropped, and that has been logged */
};

struct line {
    struct job job;
    struct livelog *livelog;
    struct buffer text;
    int error;
};

struct livelog *livelog_start(struct event_base *loop, const char *folder)
{
    struct worker_options options = {
        .name = "livelog", .capacity = MAX_WAITING_LINES, .background = true};
    struct livelog livelog = {.worker = worker_start(loop, &options)};
    if (livelog.worker == NULL)
        return NULL;
    livelog.path = xasprintf("%s/livelog", folder);
    return xmemdup(&livelog, sizeof livelog);
}

void livelog_stop(struct livelog *livelog)
{
    if (livelog == NULL)
        return;
    worker_stop(livelog->worker);
    free(livelog->path);
    free(livelog);
}

/* The file is opened each time, so that the operator can rotate it. */
static void write_line(struct job *job)
{
    struct line *line = (struct line *)job;
    line->error = append_whole(line->livelog->path, O_CREAT, &line->text) ? 0 : errno;
}

static void finish_line(struct job *job)
{
    struct line *line = (struct line *)job;
    struct livelog *livelog = line->livelog;
    if (line->error != 0 && !livelog->failing)
        log_warning("cannot write %s, so its lines are dropped: %s", livelog->path,
                    strerror(line->error));
    livelog->failing = line->error != 0;
    buffer_free(&line->text);
    free(line);
}

void livelog_add(struct livelog *livelog, const struct livelog_entry *entry)
{
    struct line *line = xmalloc(sizeof *line);
    *line = (struct line){.job = {.run = write_line, .done = finish_line}, .livelog = livelog};
    buffer_printf(&line->text, "curtime=%lld\tstarttime=%lld\tturns=%lld\tdepth=%d",
                  (long long)entry->time, (long long)entry->started, (long long)entry->turns,
                  entry->depth);
    append_field(&line->text, "name", entry->name);
    append_field(&line->text, "world", entry->world);
    append_field(&line->text, "message", entry->message);
    buffer_add_byte(&line->text, '\n');
    if (!worker_submit(livelog->worker, &line->job)) {
        line->error = ENOBUFS;
        finish_line(&line->job);
    }
}
