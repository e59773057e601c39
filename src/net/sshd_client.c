#include "net/sshd_client.h"

#include "base/text.h"
#include "net/fingerprint.h"
#include "net/sshd_packet_size.h"

#include <string.h>

/* What channel callbacks return; the one for a terminal has a refusal of its own. */
enum { GRANTED = 0, DENIED = 1, TERMINAL_DENIED = -1 };

/* Later ones override earlier ones. */
static const char *const locale_variables[] = {"LANG", "LC_CTYPE", "LC_ALL"};

/* Everyone gets in. Only the first success counts, so an identity cannot be changed afterwards. */
static int let_in(struct sshd_client *client, const char *user)
{
    if (client->user != NULL || user == NULL)
        return SSH_AUTH_DENIED;
    client->user = xstrdup(user);
    return SSH_AUTH_SUCCESS;
}

/* The method "none" is for `guest` only: a client that passes with it never offers its key. */
static int on_no_method(ssh_session session, const char *user, void *context)
{
    (void)session;
    return user != NULL && strcmp(user, "guest") == 0 ? let_in(context, user) : SSH_AUTH_DENIED;
}

static int on_password(ssh_session session, const char *user, const char *password, void *context)
{
    (void)session;
    (void)password;
    return let_in(context, user);
}

static int on_public_key(ssh_session session, const char *user, ssh_key key, char signature,
                         void *context)
{
    (void)session;
    struct sshd_client *client = context;
    if (signature == SSH_PUBLICKEY_STATE_NONE)
        return SSH_AUTH_SUCCESS; /* an unsigned offer: this only invites a signature */
    if (signature != SSH_PUBLICKEY_STATE_VALID)
        return SSH_AUTH_DENIED;
    int result = let_in(client, user);
    if (result == SSH_AUTH_SUCCESS) {
        client->fingerprint = fingerprint_of_key(key);
        client->certificate = fingerprint_of_certificate(key);
    }
    return result;
}

/* Keyboard-interactive has no callback of its own before libssh 0.12. Returning 1 refuses. */
static int on_other_message(ssh_session session, ssh_message message, void *context)
{
    (void)session;
    if (ssh_message_type(message) != SSH_REQUEST_AUTH ||
        ssh_message_subtype(message) != SSH_AUTH_METHOD_INTERACTIVE ||
        ssh_message_auth_kbdint_is_response(message) ||
        let_in(context, ssh_message_auth_user(message)) != SSH_AUTH_SUCCESS)
        return 1;
    ssh_message_auth_reply_success(message, 0);
    return 0;
}

/* The sizes are unsigned on the wire. */
static int cells(int count)
{
    return count < 0 || count > UINT16_MAX ? UINT16_MAX : count;
}

static int on_resize(ssh_session session, ssh_channel channel, int width, int height,
                     int pixel_width, int pixel_height, void *context)
{
    (void)session, (void)channel, (void)pixel_width, (void)pixel_height;
    struct link *link = ((struct sshd_client *)context)->link;
    struct size size = {cells(width), cells(height)};
    link->terminal_changed |= !size_equal(size, link->terminal.size);
    link->terminal.size = size;
    return GRANTED;
}

static int on_terminal(ssh_session session, ssh_channel channel, const char *type, int width,
                       int height, int pixel_width, int pixel_height, void *context)
{
    struct sshd_client *client = context;
    struct terminal_info *terminal = &client->link->terminal;
    if (client->link->request != NULL)
        return TERMINAL_DENIED;
    client->request.has_terminal = true;
    terminal_info_copy(terminal->type, sizeof terminal->type, type, strlen(type));
    return on_resize(session, channel, width, height, pixel_width, pixel_height, context);
}

static bool is_east_asian(const char *locale)
{
    return strcspn(locale, "_.@") == 2 &&
           (strncmp(locale, "ja", 2) == 0 || strncmp(locale, "zh", 2) == 0 ||
            strncmp(locale, "ko", 2) == 0);
}

/* A locale reads language_TERRITORY.charset@modifier; on macOS it may be the charset alone. */
static int on_variable(ssh_session session, ssh_channel channel, const char *name,
                       const char *value, void *context)
{
    (void)session, (void)channel;
    struct sshd_client *client = context;
    struct terminal_info *terminal = &client->link->terminal;
    int rank = text_find_word(name, locale_variables, COUNT_OF(locale_variables));
    if (rank < 0 || client->link->request != NULL)
        return DENIED;
    if (value[0] != '\0' && rank >= client->locale_rank) {
        const char *charset = strchr(value, '.') != NULL ? strchr(value, '.') + 1 : value;
        terminal_info_copy(terminal->charset, sizeof terminal->charset, charset,
                           strcspn(charset, "@"));
        terminal->east_asian = is_east_asian(value);
        client->locale_rank = rank;
    }
    return GRANTED;
}

static int on_command(ssh_session session, ssh_channel channel, const char *command, void *context)
{
    (void)session;
    struct sshd_client *client = context;
    if (client->link->request != NULL)
        return DENIED;
    if (!sshd_packet_size_is_safe(channel)) {
        link_fail(client->link, "maximum packet size too small");
        return DENIED;
    }
    client->command = command != NULL ? xstrdup(command) : NULL;
    client->request.command = client->command;
    client->request.user = client->user;
    client->request.fingerprint = client->fingerprint;
    client->request.certificate = client->certificate;
    client->link->request = &client->request;
    return GRANTED;
}

static int on_shell(ssh_session session, ssh_channel channel, void *context)
{
    return on_command(session, channel, NULL, context);
}

/* Takes all the data, since libssh would buffer the rest without bound. */
static int on_data(ssh_session session, ssh_channel channel, void *bytes, uint32_t length,
                   int is_stderr, void *context)
{
    (void)session, (void)channel;
    if (!is_stderr)
        buffer_add(&((struct sshd_client *)context)->link->input, bytes, length);
    return (int)length;
}

static void on_close(ssh_session session, ssh_channel channel, void *context)
{
    (void)session, (void)channel;
    ((struct sshd_client *)context)->channel_closed = true;
}

static ssh_channel on_open(ssh_session session, void *context)
{
    struct sshd_client *client = context;
    if (client->channel != NULL || client->user == NULL)
        return NULL;
    client->channel_callbacks = (struct ssh_channel_callbacks_struct){
        .userdata = client,
        .channel_data_function = on_data,
        .channel_close_function = on_close,
        .channel_pty_request_function = on_terminal,
        .channel_pty_window_change_function = on_resize,
        .channel_env_request_function = on_variable,
        .channel_shell_request_function = on_shell,
        .channel_exec_request_function = on_command,
    };
    ssh_callbacks_init(&client->channel_callbacks);
    client->channel = ssh_channel_new(session);
    if (client->channel != NULL)
        ssh_set_channel_callbacks(client->channel, &client->channel_callbacks);
    return client->channel;
}

void sshd_client_set_callbacks(struct sshd_client *client)
{
    client->server_callbacks = (struct ssh_server_callbacks_struct){
        .userdata = client,
        .auth_none_function = on_no_method,
        .auth_password_function = on_password,
        .auth_pubkey_function = on_public_key,
        .channel_open_request_session_function = on_open,
    };
    ssh_callbacks_init(&client->server_callbacks);
    ssh_set_server_callbacks(client->session, &client->server_callbacks);
    ssh_set_message_callback(client->session, on_other_message, client);
    ssh_set_auth_methods(client->session, SSH_AUTH_METHOD_PUBLICKEY | SSH_AUTH_METHOD_INTERACTIVE |
                                              SSH_AUTH_METHOD_PASSWORD);
}
