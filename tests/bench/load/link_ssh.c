#include "bench/load/link.h"

#include "base/memory.h"
#include "bench/load/screen.h"

#include <stdlib.h>

struct ssh_link {
    struct link link;
    ssh_session session;
    ssh_channel channel;
    ssh_key key;
    const char *terminal;
    size_t stage; /* the index in `stages` of what is not yet done */
};

static int exchange_keys(struct ssh_link *ssh)
{
    return ssh_connect(ssh->session);
}

static int authenticate(struct ssh_link *ssh)
{
    int result = ssh_userauth_publickey(ssh->session, NULL, ssh->key);
    if (result == SSH_AUTH_AGAIN)
        return SSH_AGAIN;
    return result == SSH_AUTH_SUCCESS ? SSH_OK : SSH_ERROR;
}

static int open_channel(struct ssh_link *ssh)
{
    if (!ssh->channel)
        ssh->channel = ssh_channel_new(ssh->session);
    return ssh_channel_open_session(ssh->channel);
}

static int request_terminal(struct ssh_link *ssh)
{
    return ssh_channel_request_pty_size(ssh->channel, ssh->terminal, SCREEN_WIDTH, SCREEN_HEIGHT);
}

static int request_shell(struct ssh_link *ssh)
{
    return ssh_channel_request_shell(ssh->channel);
}

static int (*const stages[])(struct ssh_link *) = {exchange_keys, authenticate, open_channel,
                                                   request_terminal, request_shell};

/* SSH_OK once there is a shell. */
static int advance(struct ssh_link *ssh)
{
    for (; ssh->stage < COUNT_OF(stages); ssh->stage++) {
        int result = stages[ssh->stage](ssh);
        if (result != SSH_OK)
            return result;
    }
    return SSH_OK;
}

static ssize_t secure_read(struct link *link, char *bytes, size_t size)
{
    struct ssh_link *ssh = (struct ssh_link *)link;
    int result = advance(ssh);

    if (result == SSH_OK)
        result = ssh_channel_read_nonblocking(ssh->channel, bytes, (uint32_t)size, 0);
    if (result == SSH_AGAIN)
        return 0;
    return result < 0 || !ssh_is_connected(ssh->session) ? LINK_CLOSED : result;
}

static bool secure_write(struct link *link, const char *bytes, size_t length)
{
    struct ssh_link *ssh = (struct ssh_link *)link;
    return ssh_channel_write(ssh->channel, bytes, (uint32_t)length) == (int)length;
}

static void secure_close(struct link *link)
{
    struct ssh_link *ssh = (struct ssh_link *)link;
    ssh_free(ssh->session);
    free(ssh);
}

struct link *link_ssh(int descriptor, const char *terminal, ssh_key key)
{
    struct ssh_link *ssh = xmalloc(sizeof *ssh);
    *ssh = (struct ssh_link){.link = {descriptor, secure_read, secure_write, secure_close, NULL},
                             .session = ssh_new(),
                             .key = key,
                             .terminal = terminal};

    ssh_options_set(ssh->session, SSH_OPTIONS_FD, &descriptor);
    ssh_options_set(ssh->session, SSH_OPTIONS_HOST, "127.0.0.1");
    ssh_options_set(ssh->session, SSH_OPTIONS_USER, "player");
    ssh_options_set(ssh->session, SSH_OPTIONS_PROCESS_CONFIG, &(bool){false});
    ssh_options_set(ssh->session, SSH_OPTIONS_HOSTKEYS, "ssh-ed25519");
    ssh_set_blocking(ssh->session, 0);
    advance(ssh);
    return &ssh->link;
}
