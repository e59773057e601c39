#include "game/messages.h"

#include <assert.h>
#include <string.h>

static void forget_oldest(struct messages *messages)
{
    int length = (int)strlen(messages->texts) + 1;
    messages->used -= length;
    messages->count--;
    memmove(messages->texts, messages->texts + length, (size_t)messages->used);
    for (int i = 0; i < messages->count; i++) {
        messages->entries[i] = messages->entries[i + 1];
        messages->entries[i].offset = (uint16_t)(messages->entries[i].offset - length);
    }
}

void messages_add(struct messages *messages, enum tone tone, const char *text)
{
    messages->total++;
    messages->notable += tone != TONE_PLAIN;
    if (messages->count > 0) {
        struct message last = messages_get(messages, 0);
        if (last.repeats < UINT8_MAX && strcmp(last.text, text) == 0) {
            messages->entries[messages->count - 1].repeats++;
            return;
        }
    }
    int length = (int)strlen(text) + 1;
    assert(length <= MESSAGE_SIZE);
    while (messages->count == MESSAGES_KEPT || messages->used + length > MESSAGES_SPACE)
        forget_oldest(messages);
    messages->entries[messages->count].offset = (uint16_t)messages->used;
    messages->entries[messages->count].tone = (uint8_t)tone;
    messages->entries[messages->count++].repeats = 1;
    memcpy(messages->texts + messages->used, text, (size_t)length);
    messages->used += length;
}

struct message messages_get(const struct messages *messages, int age)
{
    int index = messages->count - 1 - age;
    assert(age >= 0 && index >= 0);
    uint32_t serial = messages->total;
    for (int newer = index + 1; newer < messages->count; newer++)
        serial -= messages->entries[newer].repeats;
    return (struct message){messages->texts + messages->entries[index].offset,
                            (enum tone)messages->entries[index].tone,
                            messages->entries[index].repeats, serial};
}
