/* Whatever comes, the replies stay in proportion, and one byte at a time gives the same. */
#include "net/telnet.h"

#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length);

struct result {
    struct buffer typed, replies;
    struct terminal_info terminal;
};

static struct result receive(const uint8_t *bytes, size_t length, size_t piece)
{
    struct result result = {0};
    struct telnet telnet = {0};
    struct telnet_sink sink = {&result.typed, &result.replies, &result.terminal, false};
    telnet_start(&telnet, &result.replies);
    buffer_clear(&result.replies);
    for (size_t done = 0; done < length; done += piece)
        telnet_receive(&telnet, bytes + done, piece, &sink);
    return result;
}

static bool same_bytes(const struct buffer *a, const struct buffer *b)
{
    return a->length == b->length && memcmp(buffer_text(a), buffer_text(b), a->length) == 0;
}

static void result_free(struct result *result)
{
    buffer_free(&result->typed);
    buffer_free(&result->replies);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
    enum { REPLY_GROWTH_MAX = 5 };
    struct result whole = receive(bytes, length, length);
    struct result split = receive(bytes, length, 1);
    if (!same_bytes(&whole.typed, &split.typed) || !same_bytes(&whole.replies, &split.replies) ||
        !size_equal(whole.terminal.size, split.terminal.size) ||
        strcmp(whole.terminal.type, split.terminal.type) != 0 || whole.typed.length > length ||
        whole.replies.length > REPLY_GROWTH_MAX * length)
        abort();
    result_free(&whole);
    result_free(&split);
    return 0;
}
