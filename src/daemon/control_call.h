/*
 * One connection to the control socket. A command is given the call once its order has been read,
 * and must answer exactly once, at once or later. Until then the call stays valid, even if gloamctl
 * has gone; afterwards it frees itself.
 */
#pragma once

#include "base/memory.h"
#include "daemon/control_order.h"
#include "store/store.h"

#include <jansson.h>
#include <sys/queue.h>

struct control_call;
struct server;

LIST_HEAD(control_call_list, control_call);

typedef void control_command(struct control_call *call);

/* Plain copies of what a listing shows, so that it can be sent a little at a time. */
struct control_rows {
    void *items; /* one allocation, which the call frees */
    size_t count;
    json_t *(*to_json)(const void *items, size_t index);
};

struct control_call {
    struct server *server;
    struct control_order order;

    /* The rest is control_call.c's own. */
    LIST_ENTRY(control_call) in_list;
    struct bufferevent *stream;
    control_command *dispatch;
    struct control_rows rows;
    size_t rows_sent;
};

/* Takes over the socket, and stays in `calls` until it is freed. */
void control_call_start(struct server *server, int socket, struct control_call_list *calls,
                        control_command *dispatch);
void control_call_free(struct control_call *call);

/* The caller's user id, for the log; -1 if the system does not tell. */
long control_call_user(const struct control_call *call);

/* The answers. Those that are given JSON take over its reference. */
void control_answer(struct control_call *call, json_t *result);
void control_answer_message(struct control_call *call, const char *format, ...) PRINTF_LIKE(2, 3);
void control_answer_rows(struct control_call *call, struct control_rows rows);
void control_answer_file(struct control_call *call, int descriptor, int64_t size);
void control_fail(struct control_call *call, const char *format, ...) PRINTF_LIKE(2, 3);
void control_fail_with_report(struct control_call *call, const char *error, const char *report);

/* For a store's callback: fails the call and is true, unless the status is STORE_OK. */
bool control_store_failed(struct control_call *call, enum store_status status);
