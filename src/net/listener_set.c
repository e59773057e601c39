/*
 * An update works like a transaction. It marks every listener as going, unmarks those that are
 * still wanted, and opens the missing ones. If all of them open, the marked ones are closed; if
 * not, the new ones are closed instead.
 */
#include "net/listener_set.h"

#include "base/log.h"
#include "net/socket.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* What the update under way is about to do with a listener. */
enum fate {
    FATE_STAYS,
    FATE_NEW,
    FATE_GOES,
    FATE_YIELDED, /* goes, and has already stopped listening so that a new one can have its port */
};

struct listener_set_member {
    struct listener *listener;
    const struct listener_service *service;
    int descriptor;
    struct address asked, bound; /* they differ if the port asked for was 0 */
    enum fate fate;
    bool adopted;
    struct listener_set_member *next;
};

static struct listener_set_member *
add_member(struct listener_set *set, const struct listener_service *service, int descriptor)
{
    struct listener_set_member **end = &set->members;
    while (*end != NULL)
        end = &(*end)->next;
    *end = xmalloc(sizeof **end);
    **end = (struct listener_set_member){
        .listener = listener_new(set->loop, service, descriptor),
        .service = service,
        .descriptor = descriptor,
        .bound = socket_address(descriptor),
    };
    return *end;
}

static void remove_member(struct listener_set_member **place)
{
    struct listener_set_member *member = *place;
    *place = member->next;
    listener_free(member->listener);
    free(member);
}

static void announce(const struct listener_set_member *member, const char *event)
{
    char address[ADDRESS_TEXT_SIZE];
    log_info("%s %s %s", event, member->service->name, address_to_text(&member->bound, address));
}

bool listener_set_adopt(struct listener_set *set, const struct listener_service *service,
                        int descriptor, struct diagnostics *diagnostics)
{
    if (!socket_adopt(descriptor)) {
        diagnostics_error(diagnostics, (struct file_position){0},
                          "the socket passed for %s is not one that listens for TCP",
                          service->name);
        close(descriptor);
        return false;
    }
    struct listener_set_member *member = add_member(set, service, descriptor);
    member->adopted = true;
    announce(member, "listening");
    return true;
}

bool listener_set_get(const struct listener_set *set, size_t index, struct listener_socket *socket)
{
    const struct listener_set_member *member = set->members;
    for (; member != NULL && index > 0; index--)
        member = member->next;
    if (member != NULL)
        *socket = (struct listener_socket){member->service, member->descriptor, member->asked};
    return member != NULL;
}

void listener_set_take_over(struct listener_set *set, struct listener_socket socket)
{
    if (!socket_adopt(socket.descriptor)) {
        close(socket.descriptor);
        return;
    }
    struct listener_set_member *member = add_member(set, socket.service, socket.descriptor);
    member->asked = socket.asked;
    member->adopted = socket.asked.family == 0;
}

/* Keeps a listener that already serves the address, if there is one. */
static bool keep_listener(struct listener_set *set, const struct listener_service *service,
                          const struct address *address)
{
    for (struct listener_set_member *member = set->members; member != NULL; member = member->next) {
        if (member->service != service)
            continue;
        if (member->adopted)
            return true;
        if (member->fate == FATE_GOES && address_equal(&member->asked, address)) {
            member->fate = FATE_STAYS;
            return true;
        }
    }
    return false;
}

/*
 * In a change from 127.0.0.1:23 to 0.0.0.0:23, the old socket keeps the new one from binding. Once
 * shut down it does not, and yet it stays bound, so it can listen again if the update fails.
 */
static void yield_port(struct listener_set *set, uint16_t port)
{
    for (struct listener_set_member *member = set->members; member != NULL; member = member->next)
        if (member->fate == FATE_GOES && member->asked.port == port &&
            shutdown(member->descriptor, SHUT_RD) == 0)
            member->fate = FATE_YIELDED;
}

static bool open_listener(struct listener_set *set, const struct listener_wanted *wanted,
                          struct diagnostics *diagnostics)
{
    const struct address *address = &wanted->address;
    int descriptor = socket_listen(address);
    if (descriptor < 0 && errno == EADDRINUSE) {
        yield_port(set, address->port);
        descriptor = socket_listen(address);
    }
    if (descriptor < 0) {
        const char *cause = strerror(errno);
        char text[ADDRESS_TEXT_SIZE];
        diagnostics_error(diagnostics, wanted->place, "cannot listen for %s on %s: %s",
                          wanted->service->name, address_to_text(address, text), cause);
        return false;
    }
    struct listener_set_member *member = add_member(set, wanted->service, descriptor);
    member->asked = *address;
    member->fate = FATE_NEW;
    return true;
}

static void commit(struct listener_set *set)
{
    for (struct listener_set_member **place = &set->members; *place != NULL;) {
        enum fate fate = (*place)->fate;
        if (fate != FATE_STAYS)
            announce(*place, fate == FATE_NEW ? "listening" : "closed");
        if (fate == FATE_STAYS || fate == FATE_NEW)
            place = &(*place)->next;
        else
            remove_member(place);
    }
}

static void roll_back(struct listener_set *set)
{
    for (struct listener_set_member **place = &set->members; *place != NULL;) {
        if ((*place)->fate == FATE_NEW)
            remove_member(place);
        else
            place = &(*place)->next;
    }
    for (struct listener_set_member *member = set->members; member != NULL; member = member->next)
        if (member->fate == FATE_YIELDED && listen(member->descriptor, SOMAXCONN) != 0)
            log_error("cannot listen again on port %u: %s", member->bound.port, strerror(errno));
}

bool listener_set_update(struct listener_set *set, const struct listener_wanted *wanted,
                         size_t count, struct diagnostics *diagnostics)
{
    for (struct listener_set_member *member = set->members; member != NULL; member = member->next)
        member->fate = member->adopted ? FATE_STAYS : FATE_GOES;
    /* All that stay are known before any is opened, so that none of them yields its port. */
    struct listener_wanted *missing = NULL;
    size_t missing_count = 0;
    for (size_t i = 0; i < count; i++)
        if (!keep_listener(set, wanted[i].service, &wanted[i].address))
            *APPEND(missing, missing_count) = wanted[i];
    bool opened = true;
    for (size_t i = 0; i < missing_count; i++)
        opened &= open_listener(set, &missing[i], diagnostics);
    free(missing);
    if (opened)
        commit(set);
    else
        roll_back(set);
    return opened;
}

const struct address *listener_set_address(const struct listener_set *set,
                                           const struct listener_service *service, size_t index)
{
    for (const struct listener_set_member *member = set->members; member != NULL;
         member = member->next)
        if (member->service == service && index-- == 0)
            return &member->bound;
    return NULL;
}

void listener_set_close(struct listener_set *set, const struct listener_service *service)
{
    for (struct listener_set_member **place = &set->members; *place != NULL;) {
        if ((*place)->service == service)
            remove_member(place);
        else
            place = &(*place)->next;
    }
}
