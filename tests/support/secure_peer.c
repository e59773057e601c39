/* RFC 4253, with curve25519-sha256 (RFC 8731) and OpenSSH's chacha20-poly1305. */
#include "support/secure_peer.h"

#include "support/test.h"

#include <arpa/inet.h>
#include <sodium.h>

enum { NUMBER_SIZE = 4, BLOCK_SIZE = 8, TAG_SIZE = crypto_onetimeauth_BYTES, COOKIE_SIZE = 16 };

static const char banner[] = "SSH-2.0-test";
static const char cipher[] = "chacha20-poly1305@openssh.com";
static const char mac[] = "hmac-sha2-256-etm@openssh.com";

static void add_number(struct buffer *out, size_t number)
{
    buffer_add(out, &(uint32_t){htonl((uint32_t)number)}, NUMBER_SIZE);
}

static uint32_t number_at(const void *bytes)
{
    uint32_t number = 0;
    memcpy(&number, bytes, NUMBER_SIZE);
    return ntohl(number);
}

static void pack(struct buffer *out, const char *format, va_list fields)
{
    for (; *format; format++) {
        if (*format == 'b') {
            buffer_add_byte(out, (unsigned char)va_arg(fields, int));
        } else if (*format == 'u') {
            add_number(out, va_arg(fields, unsigned));
        } else {
            const char *bytes = va_arg(fields, const char *);
            size_t length = *format == 'd' ? va_arg(fields, size_t) : strlen(bytes);
            add_number(out, length);
            buffer_add(out, bytes, length);
        }
    }
}

void secure_pack(struct buffer *out, const char *format, ...)
{
    va_list fields;
    va_start(fields, format);
    pack(out, format, fields);
    va_end(fields);
}

/* The length has a key of its own; block 0 of the other key makes the tag's key. */
enum part { PART_TAG_KEY, PART_BODY, PART_LENGTH };

static void apply_cipher(const struct secure_stream *stream, enum part part, void *bytes,
                         size_t length)
{
    uint32_t nonce[] = {0, htonl(stream->sequence)};
    const uint8_t *key = stream->key + (part == PART_LENGTH ? SECURE_KEY_SIZE / 2 : 0);
    if (stream->keyed)
        crypto_stream_chacha20_xor_ic(bytes, bytes, length, (uint8_t *)nonce, part == PART_BODY,
                                      key);
}

static void seal(struct secure_stream *stream, const struct buffer *payload, struct buffer *out)
{
    static const char zeroes[2 * BLOCK_SIZE];
    size_t start = out->length;
    size_t aligned = (stream->keyed ? 0 : NUMBER_SIZE) + 1 + payload->length;
    size_t padding = sizeof zeroes - aligned % BLOCK_SIZE;
    size_t length = 1 + payload->length + padding;
    secure_pack(out, "ub", (unsigned)length, (int)padding);
    buffer_add(out, payload->data, payload->length);
    buffer_add(out, zeroes, padding);
    if (stream->keyed) {
        uint8_t *packet = (uint8_t *)out->data + start;
        uint8_t tag_key[crypto_onetimeauth_KEYBYTES] = {0};
        uint8_t tag[TAG_SIZE];
        apply_cipher(stream, PART_TAG_KEY, tag_key, sizeof tag_key);
        apply_cipher(stream, PART_LENGTH, packet, NUMBER_SIZE);
        apply_cipher(stream, PART_BODY, packet + NUMBER_SIZE, length);
        crypto_onetimeauth(tag, packet, NUMBER_SIZE + length, tag_key);
        buffer_add(out, tag, sizeof tag);
    }
    stream->sequence++;
}

static void send_payload(struct secure_peer *ssh, struct buffer *payload)
{
    struct buffer packet = {0};
    seal(&ssh->out, payload, &packet);
    peer_send(&ssh->peer, packet.data, packet.length);
    buffer_free(&packet);
    buffer_free(payload);
}

void secure_peer_send(struct secure_peer *ssh, const char *format, ...)
{
    struct buffer payload = {0};
    va_list fields;
    va_start(fields, format);
    pack(&payload, format, fields);
    va_end(fields);
    send_payload(ssh, &payload);
}

void secure_peer_seal(struct secure_peer *ssh, struct buffer *out, const char *format, ...)
{
    struct buffer payload = {0};
    va_list fields;
    va_start(fields, format);
    pack(&payload, format, fields);
    va_end(fields);
    seal(&ssh->out, &payload, out);
    buffer_free(&payload);
}

static bool await_bytes(struct peer *peer, size_t count)
{
    PEER_AWAIT_THAT(peer, peer->received.length >= count || peer->closed);
    return peer->received.length >= count;
}

int secure_peer_receive(struct secure_peer *ssh)
{
    struct buffer *received = &ssh->peer.received;
    if (!await_bytes(&ssh->peer, NUMBER_SIZE))
        return 0;
    apply_cipher(&ssh->in, PART_LENGTH, received->data, NUMBER_SIZE);
    size_t length = number_at(received->data);
    size_t total = NUMBER_SIZE + length + (ssh->in.keyed ? TAG_SIZE : 0);
    if (!await_bytes(&ssh->peer, total))
        return 0;
    uint8_t *body = (uint8_t *)received->data + NUMBER_SIZE;
    apply_cipher(&ssh->in, PART_BODY, body, length);
    ssh->in.sequence++;
    buffer_clear(&ssh->message);
    buffer_add(&ssh->message, body + 1, length - 1 - body[0]);
    buffer_consume(received, total);
    size_t data_start = 1 + 2 * NUMBER_SIZE;
    if (ssh->message.data[0] == MESSAGE_DATA)
        buffer_add(&ssh->data, ssh->message.data + data_start, ssh->message.length - data_start);
    return (uint8_t)ssh->message.data[0];
}

void secure_peer_expect(struct secure_peer *ssh, enum message type)
{
    for (int next; (next = secure_peer_receive(ssh)) != (int)type;)
        REQUIRE(next != 0, "disconnected while waiting for SSH message %d", type);
}

void secure_peer_await(struct secure_peer *ssh, const char *text)
{
    if (ssh->step == STEP_CONNECTED) {
        peer_await(&ssh->peer, text);
        return;
    }
    while (!strstr(buffer_text(&ssh->data), text))
        REQUIRE(secure_peer_receive(ssh) != 0, "disconnected while waiting for: %s", text);
}

void secure_peer_add_keys(struct secure_peer *ssh, struct buffer *out, const char *keys,
                          size_t length)
{
    for (size_t part; length > 0; keys += part, length -= part) {
        part = length < SECURE_PACKET_SIZE / 2 ? length : SECURE_PACKET_SIZE / 2;
        if (ssh->step == STEP_CONNECTED)
            buffer_add(out, keys, part);
        else
            secure_peer_seal(ssh, out, "bud", MESSAGE_DATA, ssh->channel, keys, part);
    }
}

void secure_peer_type(struct secure_peer *ssh, const char *keys)
{
    struct buffer bytes = {0};
    secure_peer_add_keys(ssh, &bytes, keys, strlen(keys));
    peer_send(&ssh->peer, buffer_text(&bytes), bytes.length);
    buffer_free(&bytes);
}

static void exchange_banners(struct secure_peer *ssh)
{
    peer_send(&ssh->peer, BYTES(banner));
    peer_send(&ssh->peer, BYTES("\r\n"));
    peer_await(&ssh->peer, "\r\n");
    size_t length = strcspn(ssh->peer.received.data, "\r");
    buffer_add(&ssh->server_banner, ssh->peer.received.data, length);
    buffer_consume(&ssh->peer.received, length + 2);
}

static void exchange_algorithms(struct secure_peer *ssh)
{
    struct buffer offer = {0};
    buffer_add(&offer, (char[1 + COOKIE_SIZE]){MESSAGE_KEX_INIT}, 1 + COOKIE_SIZE);
    secure_pack(&offer, "ssssssssssbu", "curve25519-sha256", "ssh-ed25519", cipher, cipher, mac,
                mac, "none", "none", "", "", 0, 0);
    buffer_clear(&ssh->transcript);
    secure_pack(&ssh->transcript, "ssd", banner, ssh->server_banner.data, offer.data, offer.length);
    send_payload(ssh, &offer);
    secure_peer_expect(ssh, MESSAGE_KEX_INIT);
    secure_pack(&ssh->transcript, "d", ssh->message.data, ssh->message.length);
}

static void add_big_number(struct buffer *out, const uint8_t *bytes, size_t length)
{
    for (; length > 0 && bytes[0] == 0; length--)
        bytes++;
    bool looks_negative = length > 0 && bytes[0] > INT8_MAX;
    add_number(out, length + looks_negative);
    buffer_add(out, "", looks_negative);
    buffer_add(out, bytes, length);
}

/* `seed` is the shared secret and then the exchange hash. */
static void derive_key(const struct secure_peer *ssh, const struct buffer *seed, char letter,
                       struct secure_stream *stream)
{
    struct buffer input = {0};
    buffer_add(&input, seed->data, seed->length);
    buffer_add(&input, &letter, 1);
    buffer_add(&input, ssh->session_id, SECURE_HASH_SIZE);
    crypto_hash_sha256(stream->key, (uint8_t *)input.data, input.length);
    memcpy(input.data + seed->length, stream->key, SECURE_HASH_SIZE);
    crypto_hash_sha256(stream->key + SECURE_HASH_SIZE, (uint8_t *)input.data,
                       seed->length + SECURE_HASH_SIZE);
    stream->keyed = true;
    buffer_free(&input);
}

static void exchange_keys(struct secure_peer *ssh)
{
    uint8_t private_key[crypto_scalarmult_BYTES];
    uint8_t public_key[crypto_scalarmult_BYTES];
    uint8_t secret[crypto_scalarmult_BYTES];
    crypto_box_keypair(public_key, private_key);
    secure_peer_send(ssh, "bd", MESSAGE_ECDH_INIT, public_key, sizeof public_key);
    secure_peer_expect(ssh, MESSAGE_ECDH_REPLY);
    const char *host_key = ssh->message.data + 1;
    size_t host_key_size = NUMBER_SIZE + number_at(host_key);
    const uint8_t *server_key = (const uint8_t *)host_key + host_key_size + NUMBER_SIZE;
    REQUIRE(crypto_scalarmult(secret, private_key, server_key) == 0, "a weak key came");

    struct buffer seed = {0};
    add_big_number(&seed, secret, sizeof secret);
    buffer_add(&ssh->transcript, host_key, host_key_size);
    secure_pack(&ssh->transcript, "dd", public_key, sizeof public_key, server_key,
                sizeof public_key);
    buffer_add(&ssh->transcript, seed.data, seed.length);
    uint8_t hash[SECURE_HASH_SIZE];
    crypto_hash_sha256(hash, (uint8_t *)ssh->transcript.data, ssh->transcript.length);
    buffer_add(&seed, hash, sizeof hash);
    if (!ssh->out.keyed)
        memcpy(ssh->session_id, hash, sizeof hash);

    secure_peer_send(ssh, "b", MESSAGE_NEW_KEYS);
    secure_peer_expect(ssh, MESSAGE_NEW_KEYS);
    derive_key(ssh, &seed, 'C', &ssh->out);
    derive_key(ssh, &seed, 'D', &ssh->in);
    buffer_free(&seed);
}

void secure_peer_rekey(struct secure_peer *ssh)
{
    exchange_algorithms(ssh);
    exchange_keys(ssh);
}

static void ask_for_service(struct secure_peer *ssh)
{
    secure_peer_send(ssh, "bs", MESSAGE_SERVICE_REQUEST, "ssh-userauth");
    secure_peer_expect(ssh, MESSAGE_SERVICE_ACCEPT);
}

static void log_in(struct secure_peer *ssh)
{
    secure_peer_send(ssh, "bsss", MESSAGE_AUTH_REQUEST, "guest", "ssh-connection", "none");
    secure_peer_expect(ssh, MESSAGE_AUTH_SUCCESS);
}

static void open_channel(struct secure_peer *ssh)
{
    secure_peer_send(ssh, "bsuuu", MESSAGE_OPEN, "session", 0, ssh->window, SECURE_PACKET_SIZE);
    secure_peer_expect(ssh, MESSAGE_OPEN_CONFIRMATION);
    ssh->channel = number_at(ssh->message.data + 1 + NUMBER_SIZE);
}

static void ask_for_terminal(struct secure_peer *ssh)
{
    secure_peer_send(ssh, "busbsuuuud", MESSAGE_REQUEST, ssh->channel, "pty-req", true, "xterm", 80,
                     24, 0, 0, "", (size_t)1);
    secure_peer_expect(ssh, MESSAGE_REQUEST_SUCCESS);
}

static void ask_for_shell(struct secure_peer *ssh)
{
    secure_peer_send(ssh, "busb", MESSAGE_REQUEST, ssh->channel, "shell", false);
}

void secure_peer_advance(struct secure_peer *ssh, enum handshake_step step)
{
    static void (*const steps[])(struct secure_peer *) = {
        [STEP_BANNER] = exchange_banners,
        [STEP_ALGORITHMS] = exchange_algorithms,
        [STEP_KEYS] = exchange_keys,
        [STEP_SERVICE] = ask_for_service,
        [STEP_LOGIN] = log_in,
        [STEP_CHANNEL] = open_channel,
        [STEP_TERMINAL] = ask_for_terminal,
        [STEP_SHELL] = ask_for_shell,
    };
    while (ssh->step < step)
        steps[++ssh->step](ssh);
}

bool secure_peer_try_shell(struct secure_peer *ssh, uint32_t packet_size)
{
    secure_peer_send(ssh, "bsuuu", MESSAGE_OPEN, "session", 0, ssh->window, packet_size);
    /* So that some answer comes, even if that message gets none. */
    secure_peer_send(ssh, "bsb", MESSAGE_GLOBAL_REQUEST, "keepalive@openssh.com", true);
    if (secure_peer_receive(ssh) != MESSAGE_OPEN_CONFIRMATION)
        return false;
    ssh->channel = number_at(ssh->message.data + 1 + NUMBER_SIZE);
    ssh->step = STEP_CHANNEL;
    secure_peer_advance(ssh, STEP_SHELL);
    return true;
}

struct secure_peer secure_peer_connect(int port, void (*meanwhile)(void))
{
    REQUIRE(sodium_init() >= 0, "libsodium did not start");
    return (struct secure_peer){.peer = peer_connect(port, meanwhile), .window = INT32_MAX};
}

static void free_buffers(struct secure_peer *ssh)
{
    buffer_free(&ssh->message);
    buffer_free(&ssh->data);
    buffer_free(&ssh->transcript);
    buffer_free(&ssh->server_banner);
}

void secure_peer_close(struct secure_peer *ssh)
{
    peer_close(&ssh->peer);
    free_buffers(ssh);
}

void secure_peer_reset(struct secure_peer *ssh)
{
    peer_reset(&ssh->peer);
    free_buffers(ssh);
}
