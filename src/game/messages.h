/* The latest messages to a hero, in a fixed space, with repeats folded. Zeroed, it is empty. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { MESSAGES_KEPT = 48, MESSAGES_SPACE = 1400, MESSAGE_SIZE = 256 };

enum tone {
    TONE_PLAIN, /* routine: the only tone that is not worth stopping for */
    TONE_NOTICE,
    TONE_GOOD,
    TONE_BAD,
    TONE_STORY,
    TONE_COUNT
};

struct message {
    const char *text; /* good until the next command; story text may hold {command} */
    enum tone tone;
    int repeats;     /* 1 if it was said once */
    uint32_t serial; /* the value of `total` when it was last said */
};

struct messages {
    uint32_t total;   /* how many were ever said, repeats included */
    uint32_t notable; /* of those, how many were not TONE_PLAIN */
    int count;        /* of entries */
    int used;         /* bytes of `texts` */
    struct {
        uint16_t offset;
        uint8_t tone, repeats;
    } entries[MESSAGES_KEPT]; /* oldest first */
    char texts[MESSAGES_SPACE];
};

/* `text` is shorter than MESSAGE_SIZE. */
void messages_add(struct messages *messages, enum tone tone, const char *text);

/* Age 0 is the newest, and count - 1 the oldest. */
struct message messages_get(const struct messages *messages, int age);
