#include "net/sshd.h"

#include "net/host_key.h"
#include "net/libssh.h"

#include <arpa/inet.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define CIPHERS                                                                                    \
    "chacha20-poly1305@openssh.com,aes256-gcm@openssh.com,aes128-gcm@openssh.com,aes256-ctr,"      \
    "aes128-ctr"
#define MACS                                                                                       \
    "hmac-sha2-256-etm@openssh.com,hmac-sha2-512-etm@openssh.com,hmac-sha2-256,hmac-sha2-512"

/* RFC 4253, sections 6 and 11.1. */
enum {
    MESSAGE_DISCONNECT = 1,
    DISCONNECT_BY_APPLICATION = 11,
    BLOCK_SIZE = 8,
    PADDING_MIN = 4,
};

struct sshd {
    ssh_bind bind;
};

/* The client chooses among these, and any other key exchange would let it stall the loop. */
static const struct {
    enum ssh_bind_options_e option;
    const char *names;
} algorithms[] = {
    {SSH_BIND_OPTIONS_KEY_EXCHANGE,
     "mlkem768x25519-sha256,curve25519-sha256,curve25519-sha256@libssh.org"},
    {SSH_BIND_OPTIONS_HOSTKEY_ALGORITHMS, "ssh-ed25519"},
    {SSH_BIND_OPTIONS_CIPHERS_C_S, CIPHERS},
    {SSH_BIND_OPTIONS_CIPHERS_S_C, CIPHERS},
    {SSH_BIND_OPTIONS_HMAC_C_S, MACS},
    {SSH_BIND_OPTIONS_HMAC_S_C, MACS},
};

/* Takes ownership of the key, even on failure. */
static bool configure(ssh_bind bind, ssh_key key)
{
    if (bind == NULL || ssh_bind_options_set(bind, SSH_BIND_OPTIONS_IMPORT_KEY, key) != SSH_OK) {
        ssh_key_free(key);
        return false;
    }
    for (size_t i = 0; i < COUNT_OF(algorithms); i++)
        if (ssh_bind_options_set(bind, algorithms[i].option, algorithms[i].names) != SSH_OK)
            return false;
    bool read_system_files = false;
    return ssh_bind_options_set(bind, SSH_BIND_OPTIONS_PROCESS_CONFIG, &read_system_files) ==
           SSH_OK;
}

struct sshd *sshd_new(const char *host_key_path, struct diagnostics *diagnostics)
{
    ssh_key key = host_key_read(host_key_path, diagnostics);
    if (key == NULL)
        return NULL;
    struct sshd *sshd = xmalloc(sizeof *sshd);
    sshd->bind = ssh_init() == SSH_OK ? ssh_bind_new() : NULL;
    if (configure(sshd->bind, key))
        return sshd;
    diagnostics_error(diagnostics, (struct file_position){0}, "cannot set up SSH: %s",
                      sshd->bind != NULL ? ssh_get_error(sshd->bind) : "libssh did not start");
    sshd_free(sshd);
    return NULL;
}

void sshd_free(struct sshd *sshd)
{
    if (sshd == NULL)
        return;
    ssh_bind_free(sshd->bind);
    ssh_finalize();
    free(sshd);
}

struct ssh_session_struct *sshd_accept(const struct sshd *sshd, int descriptor)
{
    ssh_session session = ssh_new();
    /* Compression would cost over 100 KB a session. */
    if (session != NULL &&
        ssh_options_set(session, SSH_OPTIONS_COMPRESSION_C_S, "none") == SSH_OK &&
        ssh_options_set(session, SSH_OPTIONS_COMPRESSION_S_C, "none") == SSH_OK &&
        ssh_bind_accept_fd(sshd->bind, session, descriptor) == SSH_OK) {
        ssh_set_blocking(session, 0);
        return session;
    }
    if (session == NULL || ssh_get_fd(session) != descriptor)
        close(descriptor);
    ssh_free(session);
    return NULL;
}

static void add_number(struct buffer *out, size_t number)
{
    uint32_t big_endian = htonl((uint32_t)number);
    buffer_add(out, &big_endian, sizeof big_endian);
}

void sshd_refusal(const char *reason, struct buffer *out)
{
    static const char zeroes[BLOCK_SIZE + PADDING_MIN];
    struct buffer payload = {0};
    buffer_add_byte(&payload, MESSAGE_DISCONNECT);
    add_number(&payload, DISCONNECT_BY_APPLICATION);
    add_number(&payload, strlen(reason));
    buffer_add_text(&payload, reason);
    add_number(&payload, 0); /* no language tag */

    size_t unpadded = sizeof(uint32_t) + 1 + payload.length;
    size_t padding =
        PADDING_MIN + (BLOCK_SIZE - (unpadded + PADDING_MIN) % BLOCK_SIZE) % BLOCK_SIZE;
    buffer_add_text(out, "SSH-2.0-gloamd\r\n");
    add_number(out, 1 + payload.length + padding);
    buffer_add_byte(out, (unsigned char)padding);
    buffer_add(out, payload.data, payload.length);
    buffer_add(out, zeroes, padding);
    buffer_free(&payload);
}
