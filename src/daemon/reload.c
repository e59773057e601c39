#include "daemon/reload.h"

#include "base/log.h"
#include "base/worker.h"
#include "daemon/listeners.h"
#include "daemon/server.h"
#include "daemon/service.h"

struct waiter {
    control_reloaded *done;
    void *context;
};

/* One reading of the files, and who waits for it. */
struct reload {
    struct job job;
    struct server *server;
    const struct config_source *source;
    struct operator_files fresh;
    bool usable; /* nothing is wrong with `fresh` but perhaps some worlds */
    struct diagnostics diagnostics;
    struct waiter *waiters;
    size_t waiter_count;
    struct reload *next; /* asked for while this one was under way */
};

static void begin(struct reload *reload);

static void read_files(struct job *job)
{
    struct reload *reload = (struct reload *)job;
    reload->usable = operator_files_load(&reload->fresh, reload->source, &reload->diagnostics);
}

static bool put_in_force(struct reload *reload)
{
    struct server *server = reload->server;
    struct diagnostics *diagnostics = &reload->diagnostics;
    if (server->stopping)
        diagnostics_error(diagnostics, (struct file_position){0}, "the server is stopping");
    if (server->stopping || !reload->usable)
        return false;
    config_keep_fixed(&reload->fresh.config, &server->files.config, diagnostics);
    if (!operator_files_settle_worlds(&reload->fresh, &server->files, diagnostics) ||
        !server_load_host_key(server, &reload->fresh, diagnostics) ||
        !listeners_apply(server->listeners, &reload->fresh.config, diagnostics))
        return false;
    server_apply_files(server, &reload->fresh);
    return true;
}

static void finish(struct job *job)
{
    struct reload *reload = (struct reload *)job;
    struct server *server = reload->server;
    bool applied = put_in_force(reload);
    bool succeeded = applied && reload->diagnostics.errors == 0;
    const char *outcome = applied ? "the configuration and the worlds without errors are in force"
                                  : "nothing has changed";
    diagnostics_log(&reload->diagnostics);
    server->metrics.reloads++;
    server->metrics.reload_failures += !succeeded;
    if (succeeded)
        log_info("reloaded");
    else
        log_error("reload failed; %s", outcome);
    if (!server->stopping)
        service_notify_ready();

    server->reload = reload->next;
    if (reload->next != NULL)
        begin(reload->next);
    for (size_t i = 0; i < reload->waiter_count; i++)
        reload->waiters[i].done(reload->waiters[i].context, succeeded ? NULL : outcome,
                                buffer_text(&reload->diagnostics.text));
    operator_files_free(&reload->fresh);
    diagnostics_free(&reload->diagnostics);
    free(reload->waiters);
    free(reload);
}

static void begin(struct reload *reload)
{
    log_info("reloading");
    service_notify_reloading();
    worker_submit(reload->server->loader, &reload->job);
}

void reload_request(void *daemon, control_reloaded *done, void *context)
{
    struct server *server = daemon;
    struct reload **slot = server->reload == NULL ? &server->reload : &server->reload->next;
    if (*slot == NULL) {
        *slot = xcalloc(1, sizeof **slot);
        **slot = (struct reload){
            .job = {.run = read_files, .done = finish}, .server = server, .source = server->source};
        if (slot == &server->reload)
            begin(*slot);
    }
    if (done != NULL)
        *APPEND((*slot)->waiters, (*slot)->waiter_count) = (struct waiter){done, context};
}
