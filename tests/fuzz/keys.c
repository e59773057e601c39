/* Every key that any input makes is one that can be named, and a silence always ends a sequence. */
#include "term/keyboard.h"

#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length);

enum { SILENCE = 0xff };

static void check_key(uint32_t key)
{
    char name[KEY_NAME_SIZE];
    key &= ~(uint32_t)KEY_ALT;
    key_name(key, name);
    uint32_t typed = key & ~(uint32_t)KEY_PASTED;
    if ((key & KEY_PASTED && !key_is_character(typed)) ||
        (typed >= ' ' && typed != KEY_UNREADABLE && key_from_name(name) != typed))
        abort();
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
    struct keyboard keyboard = {0};
    for (const uint8_t *end = bytes + length; bytes < end;) {
        if (*bytes != SILENCE) {
            check_key(keyboard_next(&keyboard, &bytes, bytes + 1));
            continue;
        }
        bytes++;
        check_key(keyboard_flush(&keyboard));
        if (keyboard_timeout(&keyboard) != 0)
            abort();
    }
    return 0;
}
