#include "bench/floor_ssh.h"

#include "base/memory.h"
#include "net/libssh.h"

#include <err.h>
#include <event2/event.h>
#include <netinet/tcp.h>
#include <stdbool.h>
#include <stdlib.h>

struct guest {
    ssh_session session;
    ssh_channel channel;
    ssh_event poller; /* NULL until keys are exchanged */
    struct event *readable;
    struct ssh_server_callbacks_struct on_session;
    struct ssh_channel_callbacks_struct on_channel;
    uint32_t owed; /* answers */
};

static int take_keys(ssh_session session, ssh_channel channel, void *keys, uint32_t count,
                     int is_stderr, void *guest)
{
    (void)session, (void)channel, (void)keys, (void)is_stderr;
    ((struct guest *)guest)->owed += count;
    return (int)count;
}

static int grant_terminal(ssh_session session, ssh_channel channel, const char *type, int width,
                          int height, int pixels_across, int pixels_down, void *guest)
{
    (void)session, (void)channel, (void)type, (void)width, (void)height;
    (void)pixels_across, (void)pixels_down, (void)guest;
    return 0;
}

static int grant_shell(ssh_session session, ssh_channel channel, void *guest)
{
    (void)session, (void)channel;
    ((struct guest *)guest)->owed = 1; /* the greeting */
    return 0;
}

static ssh_channel open_channel(ssh_session session, void *data)
{
    struct guest *guest = data;
    guest->on_channel =
        (struct ssh_channel_callbacks_struct){.size = sizeof guest->on_channel,
                                              .userdata = guest,
                                              .channel_data_function = take_keys,
                                              .channel_pty_request_function = grant_terminal,
                                              .channel_shell_request_function = grant_shell};
    guest->channel = ssh_channel_new(session);
    ssh_set_channel_callbacks(guest->channel, &guest->on_channel);
    return guest->channel;
}

static int accept_key(ssh_session session, const char *user, ssh_key key, char state, void *guest)
{
    (void)session, (void)user, (void)key, (void)state, (void)guest;
    return SSH_AUTH_SUCCESS;
}

/* False once the session has ended. */
static bool serve(struct guest *guest)
{
    static const char answers[FLOOR_KEYS_PER_READ * FLOOR_ANSWER_SIZE];

    if (guest->poller == NULL) {
        int result = ssh_handle_key_exchange(guest->session);
        if (result == SSH_OK) {
            guest->poller = ssh_event_new();
            ssh_event_add_session(guest->poller, guest->session);
        }
        return result != SSH_ERROR;
    }
    if (ssh_event_dopoll(guest->poller, 0) == SSH_ERROR || guest->owed > FLOOR_KEYS_PER_READ)
        return false;
    if (guest->owed > 0)
        ssh_channel_write(guest->channel, answers, guest->owed * FLOOR_ANSWER_SIZE);
    guest->owed = 0;
    return ssh_is_connected(guest->session);
}

static void on_readable(evutil_socket_t socket, short what, void *data)
{
    struct guest *guest = data;
    (void)socket, (void)what;

    if (serve(guest))
        return;
    event_free(guest->readable);
    if (guest->poller != NULL) {
        ssh_event_remove_session(guest->poller, guest->session);
        ssh_event_free(guest->poller);
    }
    ssh_free(guest->session);
    free(guest);
}

void floor_ssh_admit(struct evconnlistener *listener, evutil_socket_t socket,
                     struct sockaddr *address, int length, void *bind)
{
    struct guest *guest = xcalloc(1, sizeof *guest);
    (void)address, (void)length;

    setsockopt(socket, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int));
    guest->session = ssh_new();
    if (ssh_bind_accept_fd(bind, guest->session, socket) != SSH_OK)
        errx(EXIT_FAILURE, "cannot start SSH: %s", ssh_get_error(bind));
    guest->on_session =
        (struct ssh_server_callbacks_struct){.size = sizeof guest->on_session,
                                             .userdata = guest,
                                             .auth_pubkey_function = accept_key,
                                             .channel_open_request_session_function = open_channel};
    ssh_set_server_callbacks(guest->session, &guest->on_session);
    ssh_set_blocking(guest->session, 0);
    guest->readable = event_new(evconnlistener_get_base(listener), socket, EV_READ | EV_PERSIST,
                                on_readable, guest);
    event_add(guest->readable, NULL);
    on_readable(socket, 0, guest);
}

void *floor_ssh_new(void)
{
    ssh_bind bind = ssh_bind_new();
    ssh_key key;

    if (libssh_generate_ed25519(&key) != SSH_OK ||
        ssh_bind_options_set(bind, SSH_BIND_OPTIONS_IMPORT_KEY, key) != SSH_OK ||
        ssh_bind_options_set(bind, SSH_BIND_OPTIONS_PROCESS_CONFIG, &(bool){false}) != SSH_OK)
        errx(EXIT_FAILURE, "cannot make a host key");
    return bind;
}
