/*
 * Only libssh's log shows that a request has come, so the log is switched on for the length of one
 * poll. The request was dropped if no packet went out after its line.
 */
#include "net/sshd_login.h"

#include <string.h>

enum { BAD_SIGNATURES_MAX = 3 };

struct last_request {
    struct sshd_client *client;
    bool seen;
    uint64_t packets_sent; /* before it came */
};

/* How libssh's private struct ssh_message_struct starts, which is all that a refusal reads. */
struct message_start {
    ssh_session session;
    int type;
};

static void on_log(int priority, const char *function, const char *line, void *context)
{
    (void)priority;
    struct last_request *request = context;
    if (strcmp(function, "ssh_packet_userauth_request") != 0)
        return;
    if (strstr(line, "Auth request for service") != NULL) {
        request->seen = true;
        request->packets_sent = request->client->packets.out_packets;
    } else if (strcasestr(line, "invalid signature") != NULL) {
        request->client->bad_signatures++;
    }
}

/* libssh can refuse only a message, and has freed the real one. */
static void refuse(struct sshd_client *client)
{
    struct message_start start = {client->session, SSH_REQUEST_AUTH};
    ssh_message message = (ssh_message)&start;
    if (ssh_message_type(message) != SSH_REQUEST_AUTH ||
        ssh_message_reply_default(message) == SSH_ERROR)
        link_fail(client->link, "handshake failed");
}

int sshd_login_poll(struct sshd_client *client)
{
    struct last_request request = {.client = client};
    ssh_set_log_callback(on_log);
    ssh_set_log_userdata(&request);
    ssh_set_log_level(SSH_LOG_PACKET);
    int result = ssh_event_dopoll(client->poller, 0);
    ssh_set_log_level(SSH_LOG_NOLOG);
    ssh_set_log_userdata(NULL);

    if (client->bad_signatures >= BAD_SIGNATURES_MAX)
        link_fail(client->link, "bad signatures");
    else if (result != SSH_ERROR && request.seen &&
             request.packets_sent == client->packets.out_packets)
        refuse(client);
    return result;
}
