#include "store/account/password.h"

#include "base/log.h"
#include "base/memory.h"

#include <errno.h>
#include <string.h>
#include <utf8proc.h>

/* 19 MiB and two passes take about 20 ms. A hash names its costs, so these may be raised. */
enum { HASH_PASSES = 2, HASH_MEMORY = 19 * 1024 * 1024 };

/* The parts of "$argon2id$v=19$m=KIBIBYTES,t=PASSES,p=1$SALT$KEY". */
struct hash_parts {
    unsigned long kibibytes, passes;
    uint8_t salt[crypto_pwhash_SALTBYTES], key[crypto_pwhash_STRBYTES];
    size_t salt_length, key_length;
};

static enum store_status report_no_memory(void)
{
    log_warning("no memory to hash a password");
    return STORE_BUSY;
}

/* A copy with its accents composed or decomposed, for free_secret. Invalid UTF-8 stays as it is. */
static char *normalise(const char *password, utf8proc_option_t form)
{
    utf8proc_uint8_t *text = NULL;
    utf8proc_map((const utf8proc_uint8_t *)password, 0, &text,
                 UTF8PROC_NULLTERM | UTF8PROC_STABLE | form);
    return text != NULL ? (char *)text : xstrdup(password);
}

enum store_status password_hash(const char *password, char hash[crypto_pwhash_STRBYTES])
{
    char *composed = normalise(password, UTF8PROC_COMPOSE);
    int result = crypto_pwhash_str_alg(hash, composed, strlen(composed), HASH_PASSES, HASH_MEMORY,
                                       crypto_pwhash_ALG_ARGON2ID13);
    free_secret(composed);
    return result == 0 ? STORE_OK : report_no_memory();
}

static bool skip(const char **text, const char *expected)
{
    bool found = strncmp(*text, expected, strlen(expected)) == 0;
    *text += found ? strlen(expected) : 0;
    return found;
}

static bool read_number(const char **text, unsigned long *number)
{
    enum { DECIMAL = 10 };
    char *end;
    *number = strtoul(*text, &end, DECIMAL);
    *text = end;
    return *number > 0;
}

static bool read_base64(const char **text, uint8_t *bytes, size_t size, size_t *length)
{
    return sodium_base642bin(bytes, size, *text, strlen(*text), NULL, length, text,
                             sodium_base64_VARIANT_ORIGINAL_NO_PADDING) == 0;
}

static bool split_hash(const char *text, struct hash_parts *parts)
{
    return skip(&text, "$argon2id$v=19$m=") && read_number(&text, &parts->kibibytes) &&
           skip(&text, ",t=") && read_number(&text, &parts->passes) && skip(&text, ",p=1$") &&
           read_base64(&text, parts->salt, sizeof parts->salt, &parts->salt_length) &&
           skip(&text, "$") &&
           read_base64(&text, parts->key, sizeof parts->key, &parts->key_length);
}

/* crypto_pwhash_str_verify will not do: it reports a lack of memory as a wrong password. */
static enum store_status check_exactly(const char *password, const char *hash)
{
    enum { KIBIBYTE = 1024 };
    struct hash_parts stored = {0};
    uint8_t key[sizeof stored.key];
    if (!split_hash(hash, &stored))
        return STORE_WRONG_PASSWORD;
    errno = 0;
    if (crypto_pwhash(key, stored.key_length, password, strlen(password), stored.salt,
                      stored.passes, stored.kibibytes * KIBIBYTE,
                      crypto_pwhash_ALG_ARGON2ID13) != 0)
        return errno == EINVAL ? STORE_WRONG_PASSWORD : report_no_memory();
    return sodium_memcmp(key, stored.key, stored.key_length) == 0 ? STORE_OK : STORE_WRONG_PASSWORD;
}

/* A hash from the first release is of the password as it was typed, in whichever form. */
enum store_status password_check(const char *password, const char *hash)
{
    char *composed = normalise(password, UTF8PROC_COMPOSE);
    char *decomposed = normalise(password, UTF8PROC_DECOMPOSE);
    enum store_status status = check_exactly(composed, hash);
    if (status == STORE_WRONG_PASSWORD && strcmp(decomposed, composed) != 0)
        status = check_exactly(decomposed, hash);
    if (status == STORE_WRONG_PASSWORD && strcmp(password, composed) != 0 &&
        strcmp(password, decomposed) != 0)
        status = check_exactly(password, hash);
    free_secret(composed);
    free_secret(decomposed);
    return status;
}

bool password_is_outdated(const char *hash)
{
    return crypto_pwhash_str_needs_rehash(hash, HASH_PASSES, HASH_MEMORY) != 0;
}
