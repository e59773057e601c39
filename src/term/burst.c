#include "term/burst.h"

#include "term/key.h"

#include <ctype.h>

/* Fingers send a few keys at once at most; and a player's moves repeat a few letters. */
enum { BURST_BYTES_MIN = 4, WORD_BYTES_MIN = 3, WORD_LETTERS_MIN = 3, PROSE_LETTERS_MIN = 6 };

static struct burst measure(const uint8_t *start, const uint8_t *end)
{
    size_t length = 0;
    uint32_t letters = 0; /* a bit for each that occurs */
    bool has_words = false;

    for (; start + length < end && !iscntrl(start[length]); length++) {
        if (!isalpha(start[length]))
            continue;
        has_words |= letters != 0 && start[length - 1] == ' ';
        letters |= 1U << (tolower(start[length]) - 'a');
    }
    if (has_words && __builtin_popcount(letters) >= PROSE_LETTERS_MIN)
        return (struct burst){length, KEY_IN_BURST | KEY_IN_PROSE};
    /* Even a short word may end as the keys that abandon a game do. */
    if (__builtin_popcount(letters) >= WORD_LETTERS_MIN ||
        (length == WORD_BYTES_MIN && start[length - 1] == '!'))
        return (struct burst){length, KEY_IN_BURST | KEY_IN_WORD};
    return (struct burst){length, length >= BURST_BYTES_MIN ? KEY_IN_BURST : 0};
}

uint32_t burst_mark(struct burst *burst, uint32_t key, const uint8_t *start, const uint8_t *next,
                    const uint8_t *end)
{
    size_t used = (size_t)(next - start);

    if (burst->left == 0) {
        while (start < next && iscntrl(*start)) /* such as the LF of a CR LF */
            start++, used--;
        *burst = measure(start, end);
    }
    burst->left -= used < burst->left ? used : burst->left;
    if (key_is_character(key))
        return key | burst->marks;
    burst->left = 0;
    return key;
}
