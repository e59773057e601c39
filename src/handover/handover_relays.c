#include "handover/handover_relays.h"

#include "base/clock.h"
#include "base/json_map.h"
#include "base/log.h"
#include "net/relay/relay_source.h"
#include "session/schedule.h"
#include "session/session_close.h"

#include <stdlib.h>
#include <sys/wait.h>
#include <time.h>

static const struct json_map relay_members[] = {
    JSON_MAP("upgrade", NUMBER, struct relay_process, upgrade),
    JSON_MAP("pid", NUMBER, struct relay_process, pid),
    JSON_MAP("since", NUMBER, struct relay_process, since),
    JSON_MAP("version", TEXT, struct relay_process, version),
    JSON_MAP("retirement_due", NUMBER, struct relay_process, retirement.due),
    JSON_MAP("retirement_told", NUMBER, struct relay_process, retirement.told),
    {0},
};

struct relay_process *handover_relays_add(struct handover *handover)
{
    struct relay_process *relay = APPEND(handover->relays, handover->relay_count);
    *relay = (struct relay_process){
        .upgrade = ++handover->upgrades, .since = time(NULL), .version = PACKAGE_VERSION};
    return relay;
}

/* A session whose handshake ended in a relay has no number yet, and counts as the newest's. */
static bool holds(const struct handover *handover, const struct relay_process *relay,
                  const struct session *session)
{
    return relay_source_carries(session->connection) &&
           (session->relay != 0 ? session->relay : handover->upgrades) == relay->upgrade;
}

static void warn_or_close(const struct handover *handover, const struct relay_process *relay)
{
    char *left = countdown_describe(&relay->retirement);
    char *notice =
        xasprintf("Please reconnect within %s. Only the games of accounts are kept.", left);
    size_t position = 0;
    for (struct session *session = TAILQ_FIRST(&handover->sessions->open), *next; session != NULL;
         session = next) {
        next = TAILQ_NEXT(session, in_open);
        if (!holds(handover, relay, session))
            continue;
        if (countdown_left(&relay->retirement) == 0) {
            session_close(session, "relay retired",
                          "This connection was to an old version of the server. Please reconnect.");
        } else if (session->state == SESSION_SCREEN) {
            player_notify(&session->player, notice);
            schedule_staggered_frame(session, position++);
        }
    }
    free(notice);
    free(left);
}

static void retire_in_time(const struct handover *handover, size_t index)
{
    struct relay_process *relay = &handover->relays[index];
    if (relay->retirement.due != 0) {
        if (countdown_take_turn(&relay->retirement) || countdown_left(&relay->retirement) == 0)
            warn_or_close(handover, relay);
    } else if (handover->relay_count - index > RELAYS_MAX ||
               time(NULL) - relay->since > (int64_t)RELAY_DAYS_MAX * SECONDS_PER_DAY) {
        log_info("relay %d is retiring", relay->pid);
        relay->retirement = countdown_start(handover->sessions->config->limits.relay_notice);
        warn_or_close(handover, relay);
    }
}

static bool has_ended(const struct relay_process *relay)
{
    int status = 0;
    if (relay->pid > 0 && waitpid(relay->pid, &status, WNOHANG) == 0)
        return false;
    if (WIFSIGNALED(status))
        log_warning("relay %d was killed by signal %d", relay->pid, WTERMSIG(status));
    else if (relay->pid > 0)
        log_info("relay %d has ended", relay->pid);
    return true;
}

void handover_relays_tend(struct handover *handover)
{
    size_t kept = 0;
    for (size_t i = 0; i < handover->relay_count; i++)
        if (!has_ended(&handover->relays[i]))
            handover->relays[kept++] = handover->relays[i];
    handover->relay_count = kept;
    for (size_t i = 0; i < kept; i++)
        retire_in_time(handover, i);
}

json_t *handover_relays_describe(const struct handover *handover)
{
    json_t *list = json_array();
    for (size_t i = 0; i < handover->relay_count; i++) {
        const struct relay_process *relay = &handover->relays[i];
        int sessions = 0;
        const struct session *session;
        TAILQ_FOREACH (session, &handover->sessions->open, in_open)
            sessions += holds(handover, relay, session);
        json_array_append_new(list, json_pack("{si ss sI si sb}", "pid", relay->pid, "version",
                                              relay->version, "age_seconds",
                                              (json_int_t)(time(NULL) - relay->since), "sessions",
                                              sessions, "retiring", relay->retirement.due != 0));
    }
    return list;
}

json_t *handover_relays_write(struct handover *handover)
{
    json_t *list = json_array();
    for (size_t i = 0; i < handover->relay_count; i++)
        json_array_append_new(list, json_map_write(relay_members, &handover->relays[i]));
    return json_pack("{si so}", "upgrades", handover->upgrades, "list", list);
}

void handover_relays_read(struct handover *handover, const json_t *part)
{
    const json_t *list = json_object_get(part, "list");
    handover->upgrades = (int)json_map_number(part, "upgrades");
    for (size_t i = 0; i < json_array_size(list); i++)
        if (json_map_number(json_array_get(list, i), "pid") > 0)
            json_map_read(relay_members, json_array_get(list, i),
                          APPEND(handover->relays, handover->relay_count));
}
