/*
 * A certificate is a run of strings, each after its 32-bit length: its type, a nonce, the fields of
 * the key, and more. The plain key is its own type and the same fields. libssh has no function that
 * gives the one from the other.
 */
#include "net/fingerprint.h"

#include "base/buffer.h"

#include <arpa/inet.h>
#include <sodium.h>
#include <stdlib.h>
#include <string.h>

static const struct certificate_type {
    const char *key_name;
    enum ssh_keytypes_e type;
    int key_fields;
} certificate_types[] = {
    {"ssh-ed25519", SSH_KEYTYPE_ED25519_CERT01, 1},
    {"ssh-rsa", SSH_KEYTYPE_RSA_CERT01, 2},
    {"ecdsa-sha2-nistp256", SSH_KEYTYPE_ECDSA_P256_CERT01, 2},
    {"ecdsa-sha2-nistp384", SSH_KEYTYPE_ECDSA_P384_CERT01, 2},
    {"ecdsa-sha2-nistp521", SSH_KEYTYPE_ECDSA_P521_CERT01, 2},
    {"sk-ssh-ed25519@openssh.com", SSH_KEYTYPE_SK_ED25519_CERT01, 2},
    {"sk-ecdsa-sha2-nistp256@openssh.com", SSH_KEYTYPE_SK_ECDSA_CERT01, 3},
};

static const struct certificate_type *find_certificate_type(ssh_key key)
{
    for (size_t i = 0; i < COUNT_OF(certificate_types); i++)
        if (certificate_types[i].type == ssh_key_type(key))
            return &certificate_types[i];
    return NULL;
}

/* The key or certificate as it is sent; empty on failure. */
static struct buffer export_key(ssh_key key)
{
    struct buffer bytes = {0};
    char *text = NULL;
    if (ssh_pki_export_pubkey_base64(key, &text) != SSH_OK)
        return bytes;
    size_t room = strlen(text);
    size_t length = 0;
    if (sodium_base642bin((uint8_t *)buffer_reserve(&bytes, room), room, text, room, NULL, &length,
                          NULL, sodium_base64_VARIANT_ORIGINAL) == 0)
        buffer_commit(&bytes, length);
    ssh_string_free_char(text);
    return bytes;
}

/* The offset after the first `count` strings; 0 if there are fewer. */
static size_t skip_strings(const struct buffer *bytes, int count)
{
    size_t offset = 0;
    for (int i = 0; i < count; i++) {
        uint32_t length = 0;
        if (bytes->length - offset < sizeof length)
            return 0;
        memcpy(&length, bytes->data + offset, sizeof length);
        offset += sizeof length;
        if (ntohl(length) > bytes->length - offset)
            return 0;
        offset += ntohl(length);
    }
    return offset;
}

/* Empty if the certificate is cut short. */
static struct buffer extract_key(const struct buffer *certificate,
                                 const struct certificate_type *type)
{
    struct buffer key = {0};
    size_t start = skip_strings(certificate, 2);
    size_t end = skip_strings(certificate, 2 + type->key_fields);
    if (end == 0)
        return key;
    uint32_t name_length = htonl((uint32_t)strlen(type->key_name));
    buffer_add(&key, &name_length, sizeof name_length);
    buffer_add_text(&key, type->key_name);
    buffer_add(&key, certificate->data + start, end - start);
    return key;
}

/* Frees the bytes. NULL if there are none. */
static char *hash_and_free(struct buffer bytes)
{
    char *fingerprint = NULL;
    if (bytes.length > 0) {
        uint8_t hash[crypto_hash_sha256_BYTES];
        char text[2 * sizeof hash];
        crypto_hash_sha256(hash, (const uint8_t *)bytes.data, bytes.length);
        sodium_bin2base64(text, sizeof text, hash, sizeof hash,
                          sodium_base64_VARIANT_ORIGINAL_NO_PADDING);
        fingerprint = xasprintf("SHA256:%s", text);
    }
    buffer_free(&bytes);
    return fingerprint;
}

char *fingerprint_of_key(ssh_key key)
{
    const struct certificate_type *type = find_certificate_type(key);
    struct buffer bytes = export_key(key);
    if (type == NULL)
        return hash_and_free(bytes);
    char *fingerprint = hash_and_free(extract_key(&bytes, type));
    buffer_free(&bytes);
    return fingerprint;
}

char *fingerprint_of_certificate(ssh_key key)
{
    return find_certificate_type(key) != NULL ? hash_and_free(export_key(key)) : NULL;
}
