/* What the daemon and systemd tell each other. */
#include "daemon/service.h"

#include "base/clock.h"
#include "base/log.h"
#include "config/config_section.h"
#include "net/socket.h"

#include <event2/event.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef HAVE_SYSTEMD
#include <systemd/sd-daemon.h>
#else
/* The answers that libsystemd gives outside systemd. */
enum { SD_LISTEN_FDS_START = 3 };
#define sd_notify(unset_environment, state) ((void)(state), 0)
#define sd_watchdog_enabled(unset_environment, microseconds) 0
#define sd_listen_fds_with_names(unset_environment, names) 0
#endif

/* Children inherit the variable too, so it counts only if it names our own standard error. */
bool service_logs_to_journal(void)
{
    const char *journal = getenv("JOURNAL_STREAM");
    struct stat stream;
    if (journal == NULL || fstat(STDERR_FILENO, &stream) != 0)
        return false;
    char *ours = xasprintf("%ju:%ju", (uintmax_t)stream.st_dev, (uintmax_t)stream.st_ino);
    bool same = strcmp(journal, ours) == 0;
    free(ours);
    return same;
}

/* Also the role's section of the configuration. */
static const char *role_name(int role)
{
    return role == SERVICE_METRICS ? "metrics" : transport_name((enum transport)role);
}

static bool find_role(const struct config *config, const char *name, struct service_socket *socket)
{
    for (socket->role = 0; socket->role <= SERVICE_METRICS; socket->role++)
        if (strcmp(name, role_name(socket->role)) == 0)
            return true;
    for (socket->role = 0; socket->role <= SERVICE_METRICS; socket->role++) {
        const struct address_list *listen = config_section_listen(config, role_name(socket->role));
        for (size_t i = 0; i < listen->count; i++)
            if (address_equal(&listen->items[i], &socket->address))
                return true;
    }
    return false;
}

static bool inherit(const struct config *config, int descriptor, const char *name,
                    struct service_sockets *sockets)
{
    if (!socket_adopt(descriptor)) {
        log_error("inherited socket \"%s\" does not listen for TCP; expected ListenStream= with "
                  "a port, and Accept=no",
                  name);
        return false;
    }
    struct service_socket socket = {.descriptor = descriptor,
                                    .address = socket_address(descriptor)};
    if (!find_role(config, name, &socket)) {
        char address[ADDRESS_TEXT_SIZE];
        struct buffer transports = {0};
        for (int role = 0; role < SERVICE_METRICS; role++)
            buffer_printf(&transports, "%s%s", role > 0 ? ", " : "", role_name(role));
        log_error(
            "inherited socket %s is named \"%s\"; expected FileDescriptorName= to be %s or metrics",
            address_to_text(&socket.address, address), name, buffer_text(&transports));
        buffer_free(&transports);
        return false;
    }
    *APPEND(sockets->items, sockets->count) = socket;
    return true;
}

bool service_inherit_sockets(const struct config *config, struct service_sockets *sockets)
{
    *sockets = (struct service_sockets){0};
    char **names = NULL;
    int count = sd_listen_fds_with_names(true, &names);
    if (count < 0) {
        log_error("cannot take the sockets from the service manager: %s", strerror(-count));
        return false;
    }
    bool right = true;
    for (int i = 0; i < count; i++) {
        if (!inherit(config, SD_LISTEN_FDS_START + i, names[i], sockets))
            right = false;
        free(names[i]);
    }
    free((void *)names);
    return right;
}

bool service_notify_refused(const struct diagnostics *diagnostics)
{
    const char *line = buffer_text(&diagnostics->text);
    for (const char *end; (end = strchr(line, '\n')) != NULL && end[1] != '\0'; line = end + 1)
        if (memmem(line, (size_t)(end - line), "warning: ", strlen("warning: ")) == NULL)
            break;
    char *state = xasprintf("STATUS=%.*s", (int)strcspn(line, "\n"), line);
    bool told = sd_notify(false, state) > 0;
    free(state);
    return told;
}

void service_notify_ready(void)
{
    (void)sd_notify(false, "READY=1");
}

void service_notify_reloading(void)
{
    char *state = xasprintf("RELOADING=1\nMONOTONIC_USEC=%" PRId64, clock_microseconds());
    (void)sd_notify(false, state);
    free(state);
}

void service_notify_stopping(void)
{
    (void)sd_notify(false, "STOPPING=1");
}

/* This also starts the watchdog's count anew. */
static void set_watchdog(uint64_t microseconds)
{
    char *state = xasprintf("WATCHDOG_USEC=%" PRIu64, microseconds);
    (void)sd_notify(false, state);
    free(state);
}

void service_ask_for_time(void)
{
    const uint64_t allowed = (uint64_t)SECONDS_PER_HOUR * MICROSECONDS_PER_SECOND;
    char *state = xasprintf("EXTEND_TIMEOUT_USEC=%" PRIu64, allowed);
    (void)sd_notify(false, state);
    free(state);
    if (sd_watchdog_enabled(false, NULL) > 0)
        set_watchdog(allowed);
}

static void feed_watchdog(evutil_socket_t unused, short events, void *context)
{
    (void)unused;
    (void)events;
    (void)context;
    (void)sd_notify(false, "WATCHDOG=1");
}

struct event *service_start_watchdog(struct event_base *loop)
{
    uint64_t timeout = 0;
    if (sd_watchdog_enabled(false, &timeout) <= 0)
        return NULL;
    set_watchdog(timeout);
    struct timeval interval = clock_timeval((int64_t)(timeout / 2));
    struct event *timer = event_new(loop, -1, EV_PERSIST, feed_watchdog, NULL);
    event_add(timer, &interval);
    return timer;
}
