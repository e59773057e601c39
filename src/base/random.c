#include "base/random.h"

#include "base/codec.h"
#include "base/hash.h"

#include <sodium.h>
#include <string.h>

struct seed seed_generate(void)
{
    struct seed seed;
    randombytes_buf(seed.bytes, sizeof seed.bytes);
    return seed;
}

struct seed seed_from_text(const char *text)
{
    struct seed seed;
    size_t length = strlen(text);
    if (length != SEED_TEXT_SIZE - 1 ||
        sodium_hex2bin(seed.bytes, sizeof seed.bytes, text, length, NULL, NULL, NULL) != 0) {
        struct hash hash = hash_bytes(text, length);
        memcpy(seed.bytes, hash.bytes, sizeof seed.bytes);
    }
    return seed;
}

void seed_to_text(const struct seed *seed, char text[SEED_TEXT_SIZE])
{
    sodium_bin2hex(text, SEED_TEXT_SIZE, seed->bytes, sizeof seed->bytes);
}

struct random random_stream(const struct seed *seed, const char *purpose, uint64_t index)
{
    struct buffer name = {0};
    buffer_add(&name, seed->bytes, sizeof seed->bytes);
    encode_text(&name, purpose);
    encode_unsigned(&name, index);
    struct hash hash = hash_bytes(name.data, name.length);
    buffer_free(&name);

    struct random random = {0};
    for (size_t i = 0; i < HASH_SIZE; i++)
        random.state[i / 8] |= (uint64_t)hash.bytes[i] << (i % 8 * 8);
    return random;
}

/* The SFC64 generator: three chaotic words, and a counter that rules out short cycles. */
uint64_t random_next(struct random *random)
{
    uint64_t *word = random->state;
    uint64_t result = word[0] + word[1] + word[3]++;
    word[0] = word[1] ^ (word[1] >> 11);
    word[1] = word[2] * 9;
    word[2] = (word[2] << 24 | word[2] >> 40) + result;
    return result;
}

int random_below(struct random *random, int bound)
{
    if (bound <= 0)
        return 0;
    return (int)((random_next(random) >> 32) * (uint64_t)bound >> 32);
}

int random_between(struct random *random, int low, int high)
{
    return low + random_below(random, high - low + 1);
}

bool random_chance(struct random *random, int percent)
{
    return random_below(random, 100) < percent;
}
