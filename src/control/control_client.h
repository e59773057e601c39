/*
 * One connection to the control socket. Once its request has been read, the client is handed to a
 * command, which must answer exactly once, at once or later. Until then the client stays valid,
 * even if gloamctl has gone; after the answer has been sent it frees itself.
 */
#pragma once

#include "base/long_list.h"
#include "control/control_request.h"
#include "control/control_shared.h"
#include "store/store.h"

#include <jansson.h>
#include <sys/queue.h>

struct control_client;

LIST_HEAD(control_client_list, control_client);

typedef void control_command(struct control_client *client);

struct control_client {
    const struct control_shared *shared;
    struct control_request request;
    struct long_list rows; /* a command that lists things fills this */

    /* For a command of several steps. */
    int64_t account;
    json_t *result; /* released with the client */

    /* The rest is private to control_client.c. */
    LIST_ENTRY(control_client) in_list;
    struct bufferevent *stream;
    control_command *dispatch;
    int64_t connected_at;
    json_t *(*row_to_json)(const void *row);
    int backup; /* the descriptor of the copy that is being sent, or -1 */
};

/* Takes over the socket. The client stays in `clients` until it is freed. */
void control_client_start(const struct control_shared *shared, int socket,
                          struct control_client_list *clients, control_command *dispatch);
void control_client_free(struct control_client *client);

/* True if the client has had a second to give its order, and has not. */
bool control_client_is_silent(const struct control_client *client);

/* The user id of the process at the other end, for the log; -1 if the system does not tell. */
long control_client_user(const struct control_client *client);

/* For a new daemon to answer on, with a line of its own. The client keeps it. */
int control_client_socket(const struct control_client *client);

/* Answers with `result`, and takes over the reference to it. */
void control_client_answer(struct control_client *client, json_t *result);
void control_client_answer_message(struct control_client *client, const char *format, ...)
    PRINTF_LIKE(2, 3);

/* Answers with an array of the client's `rows`. */
void control_client_answer_rows(struct control_client *client,
                                json_t *(*row_to_json)(const void *row));

/* Answers with the size of a copy from store_backup, then its bytes. Takes over the descriptor. */
void control_client_answer_backup(struct control_client *client, int descriptor, int64_t size);

/* These answer with an error. `report` is lines of diagnostics to go with it. */
void control_client_fail(struct control_client *client, const char *format, ...) PRINTF_LIKE(2, 3);
void control_client_fail_with_report(struct control_client *client, const char *error,
                                     const char *report);

/* For a store's callback: unless the status is STORE_OK, answers with an error and returns true. */
bool control_client_store_failed(struct control_client *client, enum store_status status);
