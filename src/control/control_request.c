#include "control/control_request.h"

#include "base/text.h"

#include <jansson.h>
#include <limits.h>

static bool is_too_long(const char *text)
{
    int characters = 0;
    while (text_next(&text) != 0)
        characters++;
    return characters > CONTROL_TEXT_MAX;
}

static bool read_keys(struct control_request *request, const json_t *keys)
{
    for (; request->key_count < json_array_size(keys); request->key_count++) {
        const char *key = json_string_value(json_array_get(keys, request->key_count));
        if (request->key_count == CONTROL_KEYS_MAX || key == NULL || !text_all_printable(key) ||
            is_too_long(key))
            return false;
        request->keys[request->key_count] = key;
    }
    return true;
}

const char *control_request_parse(struct control_request *request, const char *line, size_t length)
{
    *request = (struct control_request){.command = "", .target = "", .text = "", .password = ""};
    request->json = json_loadb(line, length, JSON_REJECT_DUPLICATES, NULL);
    json_int_t seconds = 0;
    json_t *keys = NULL;
    if (json_unpack(request->json, "{ss s?s s?s s?s s?I s?o !}", "command", &request->command,
                    "target", &request->target, "text", &request->text, "password",
                    &request->password, "seconds", &seconds, "keys", &keys) != 0 ||
        !read_keys(request, keys) || seconds < 0 || seconds > INT_MAX)
        return "cannot read the order; is gloamctl of the same version as gloamd?";
    request->seconds = (int)seconds;

    const char *const strings[] = {request->command, request->target, request->text,
                                   request->password};
    for (size_t i = 0; i < COUNT_OF(strings); i++) {
        if (!text_all_printable(strings[i]))
            return "an argument has a control character; expected one line of plain text";
        if (is_too_long(strings[i]))
            return "an argument is too long; expected 200 characters at most";
    }
    return NULL;
}

void control_request_free(struct control_request *request)
{
    json_decref(request->json);
    request->json = NULL;
}
