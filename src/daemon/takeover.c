#include "daemon/takeover.h"

#include "base/json_map.h"
#include "base/log.h"
#include "base/text.h"
#include "daemon/server.h"
#include "daemon/service.h"
#include "handover/handover.h"
#include "net/relay/relay_source.h"
#include "store/rehearsal.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/auxv.h>
#include <sys/mman.h>
#include <unistd.h>

static json_t *load_document(const char *variable)
{
    long long descriptor = -1;
    FILE *file =
        text_to_number(variable, 0, INT_MAX, &descriptor) ? fdopen((int)descriptor, "r") : NULL;
    if (file == NULL)
        return NULL;
    json_t *document = fseek(file, 0, SEEK_SET) == 0 ? json_loadf(file, 0, NULL) : NULL;
    (void)fclose(file);
    return document;
}

bool takeover_init(struct takeover *takeover, char *const *arguments, struct config_source *source)
{
    const char *variable = getenv(TAKEOVER_VARIABLE);
    json_t *document = variable != NULL ? load_document(variable) : NULL;
    int64_t version = json_map_number(document, "handover");
    /* The path as it was given, so that it may lead through a link which an upgrade changes. */
    const char *program = json_map_text(document, "program");
    if (program == NULL)
        program = (const char *)getauxval(AT_EXECFN); /* NOLINT(performance-no-int-to-ptr) */
    *takeover = (struct takeover){arguments, xstrdup(program), document};
    if (variable == NULL)
        return true;
    unsetenv(TAKEOVER_VARIABLE);
    source->started_as_root = json_is_true(json_object_get(document, "started_as_root"));
    if (version == HANDOVER_VERSION)
        return true;
    fprintf(stderr, "gloamd: the hand-over has version %lld; expected %d. Restart instead.\n",
            (long long)version, HANDOVER_VERSION);
    return false;
}

void takeover_free(struct takeover *takeover)
{
    json_decref(takeover->document);
    free(takeover->program);
}

/* Text that is not UTF-8 is left out, and the new daemon then goes by its own. */
json_t *takeover_begin_document(const struct server *server)
{
    json_t *arguments = json_array();
    for (char *const *word = server->takeover->arguments; *word != NULL && arguments != NULL;
         word++) {
        if (json_array_append_new(arguments, json_string(*word)) != 0) {
            json_decref(arguments);
            arguments = NULL;
        }
    }
    return json_pack("{si ss so? so? sb so?}", "handover", HANDOVER_VERSION, "version",
                     PACKAGE_VERSION, "program", json_string(server->takeover->program),
                     "arguments", arguments, "started_as_root", server->source->started_as_root,
                     "state_dir", json_string(server->files.config.server.state_dir));
}

int takeover_store(const json_t *document)
{
    char *text = json_dumps(document, JSON_COMPACT);
    int file = text != NULL ? memfd_create("hand-over", 0) : -1;
    if (file >= 0 && write(file, text, strlen(text)) != (ssize_t)strlen(text)) {
        close(file);
        file = -1;
    }
    free(text);
    return file;
}

static int named_descriptor(const json_t *document, const char *name)
{
    const json_t *value = json_object_get(json_object_get(document, "descriptors"), name);
    return json_is_integer(value) ? (int)json_integer_value(value) : -1;
}

/* Calls `act` for each descriptor that the document names. */
static void each_descriptor(const json_t *document, int (*act)(int descriptor))
{
    const char *name;
    const json_t *value, *listeners = json_object_get(document, "listeners");
    json_object_foreach (json_object_get(document, "descriptors"), name, value)
        if (named_descriptor(document, name) >= 0)
            act(named_descriptor(document, name));
    for (size_t i = 0; i < json_array_size(listeners); i++)
        act((int)json_map_number(json_array_get(listeners, i), "descriptor"));
}

static int keep_through_exec(int descriptor)
{
    return fcntl(descriptor, F_SETFD, 0);
}

/* Returns the descriptor of the stored document, or -1. */
static int prepare_exec(const json_t *document)
{
    int file = takeover_store(document);
    char *number = xasprintf("%d", file);
    setenv(TAKEOVER_VARIABLE, number, true);
    free(number);
    each_descriptor(document, keep_through_exec);
    log_flush();
    return file;
}

static void go_back(const struct takeover *takeover, json_t *document, const char *failure)
{
    int binary = named_descriptor(document, "binary");
    if (binary < 0 || json_object_get(document, "failure") != NULL)
        return;
    log_error("the upgrade failed, so version %s takes over again",
              json_map_text(document, "version"));
    if (json_object_set_new(document, "failure", json_string(failure)) != 0)
        json_object_set_new(document, "failure", json_string(""));
    const json_t *words = json_object_get(document, "arguments");
    char **arguments = (char **)xcalloc(json_array_size(words) + 1, sizeof *arguments);
    for (size_t i = 0; i < json_array_size(words); i++)
        arguments[i] = (char *)json_string_value(json_array_get(words, i));
    prepare_exec(document);
    fexecve(binary, arguments[0] != NULL ? arguments : takeover->arguments, environ);
    log_error("cannot execute the old binary: %s", strerror(errno));
    free((void *)arguments);
}

void takeover_execute(const struct takeover *takeover, json_t *document)
{
    int file = prepare_exec(document);
    if (file >= 0)
        execv(takeover->program, takeover->arguments);
    char *failure = xasprintf("cannot execute %s: %s\n", takeover->program, strerror(errno));
    close(file);
    go_back(takeover, document, failure);
    free(failure);
}

void takeover_give_up(const struct takeover *takeover, const char *diagnostics)
{
    go_back(takeover, takeover->document, diagnostics);
}

void takeover_check(const struct takeover *takeover, const struct config *config,
                    struct buffer *out, struct diagnostics *diagnostics)
{
    const char *running = json_map_text(takeover->document, "state_dir");
    struct buffer error = {0};
    if (running != NULL && strcmp(running, config->server.state_dir) != 0)
        diagnostics_error(diagnostics, config_place(config, "server.state_dir"),
                          "server.state_dir is no longer %s, which needs a restart", running);
    else if (diagnostics->errors == 0 && !rehearsal_run(config->server.state_dir, &error))
        diagnostics_error(diagnostics, (struct file_position){0}, "%s", buffer_text(&error));
    buffer_free(&error);
    buffer_clear(out);
    if (diagnostics->errors == 0)
        buffer_add_text(out, TAKEOVER_CONSENT PACKAGE_VERSION "\n");
}

/* The originals stay as they are until the start has succeeded, in case it has to go back. */
int takeover_descriptor(const struct takeover *takeover, const char *name)
{
    return fcntl(named_descriptor(takeover->document, name), F_DUPFD_CLOEXEC, 0);
}

static json_t *describe_success(const struct server *server, const char *diagnostics)
{
    const char *old = json_map_text(server->takeover->document, "version");
    size_t sessions = server->sessions.open_count;
    struct buffer message = {0};
    buffer_printf(&message, "Upgraded from %s to " PACKAGE_VERSION ". Sessions kept: %zu.", old,
                  sessions);
    if (sessions > 0)
        buffer_add_text(&message, "\nUntil they end, a relay with the old code and libraries holds "
                                  "their connections.\nAfter a security fix to those, restart.");
    log_info("upgraded from=%s sessions=%zu", old, sessions);
    json_t *answer = json_pack("{s{ss ss sI so?}}", "result", "message", buffer_text(&message),
                               "version", PACKAGE_VERSION, "sessions", (json_int_t)sessions,
                               "diagnostics", json_string(diagnostics));
    buffer_free(&message);
    return answer;
}

void takeover_finish(struct server *server, const char *diagnostics)
{
    struct takeover *takeover = server->takeover;
    if (takeover->document == NULL)
        return;
    server->handover.source = relay_source_new(server->net, takeover_descriptor(takeover, "relay"));
    handover_read(&server->handover, takeover->document);

    const char *failure = json_map_text(takeover->document, "failure");
    if (failure != NULL)
        service_name_process("gloamd"); /* fexecve names it after the descriptor */
    json_t *answer =
        failure == NULL ? describe_success(server, diagnostics)
                        : json_pack("{ss ss}", "error",
                                    "the new binary could not start, and the old one serves again; "
                                    "see the log",
                                    "diagnostics", failure);
    char *line = json_dumps(answer, JSON_COMPACT);
    dprintf(named_descriptor(takeover->document, "operator"), "%s\n", line);
    free(line);
    json_decref(answer);
    each_descriptor(takeover->document, close);
    json_decref(takeover->document);
    takeover->document = NULL;
}
