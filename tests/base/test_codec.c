#include "base/codec.h"
#include "base/random.h"
#include "support/test.h"

static struct buffer bytes;

static void encode_sample(void)
{
    encode_unsigned(&bytes, 300);
    encode_signed(&bytes, -2);
    encode_text(&bytes, "hi");
    encode_signed(&bytes, INT64_MIN);
}

static bool decodes_to_sample(size_t length)
{
    struct decoder in = decoder_over(bytes.data, length);
    bool same = decode_unsigned(&in) == 300;
    same &= decode_signed(&in) == -2;
    same &= strcmp(decode_text(&in), "hi") == 0;
    same &= decode_signed(&in) == INT64_MIN;
    REQUIRE(same != in.failed, "a cut at %zu went unnoticed", length);
    return same;
}

/* Saves depend on these very bytes. */
TEST(the_encoding_is_fixed)
{
    encode_sample();
    ck_assert_mem_eq(bytes.data, "\xAC\x02\x03\x03hi\0\xFF", 8);
    ck_assert(decodes_to_sample(bytes.length));
}

TEST(a_cut_at_any_byte_is_a_failure)
{
    encode_sample();
    for (size_t length = 0; length < bytes.length; length++)
        ck_assert(!decodes_to_sample(length));
}

TEST(any_flipped_bit_fails_a_checked_block)
{
    encode_checked_block(&bytes, "moves", strlen("moves"));
    struct decoder in = decoder_over(bytes.data, bytes.length);
    ck_assert_mem_eq(decode_checked_block(&in).next, "moves", strlen("moves"));
    ck_assert(!in.failed && in.left == 0);
    uint8_t *data = (uint8_t *)bytes.data;
    for (size_t bit = 0; bit < 8 * bytes.length; bit++) {
        data[bit / 8] ^= (uint8_t)(1U << bit % 8);
        in = decoder_over(data, bytes.length);
        REQUIRE(decode_checked_block(&in).failed && in.failed, "bit %zu went unnoticed", bit);
        data[bit / 8] ^= (uint8_t)(1U << bit % 8);
    }
}

TEST(a_count_cannot_promise_more_than_is_left)
{
    struct decoder in = decoder_over("\x05xy", 3);
    ck_assert_uint_eq(decode_count(&in), 0);
    ck_assert(in.failed);
}

TEST(a_seed_reads_back_and_each_purpose_has_its_own_stream)
{
    struct seed seed = seed_generate();
    char text[SEED_TEXT_SIZE];
    seed_to_text(&seed, text);
    struct seed typed = seed_from_text(text);
    struct random first = random_stream(&seed, "level", 1);
    struct random again = random_stream(&typed, "level", 1);
    struct random other = random_stream(&seed, "level", 2);

    uint64_t number = random_next(&first);
    ck_assert(number == random_next(&again));
    ck_assert(number != random_next(&other));
}

TEST(a_range_is_covered_evenly)
{
    enum { ROLLS = 60000 };
    struct seed seed = seed_from_text("dice");
    struct random random = random_stream(&seed, "test", 0);
    int counts[7] = {0};
    for (int i = 0; i < ROLLS; i++)
        counts[random_between(&random, 1, 6)]++;
    for (int face = 1; face <= 6; face++)
        ck_assert(counts[face] > ROLLS / 6 - 400 && counts[face] < ROLLS / 6 + 400);
}
