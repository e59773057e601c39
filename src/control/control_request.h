/* What gloamctl asks for: {"command": "ban", "target": "bob", "text": "spam", "seconds": 3600}. */
#pragma once

#include <stddef.h>

enum {
    CONTROL_REQUEST_MAX_SIZE = 8192,
    CONTROL_KEYS_MAX = 16,
    CONTROL_TEXT_MAX = 200 /* characters */
};

/* Each string is printable UTF-8, and "" where the request leaves it out. */
struct control_request {
    const char *command;
    const char *target;
    const char *text;
    const char *password;
    const char *keys[CONTROL_KEYS_MAX]; /* fingerprints */
    size_t key_count;
    int seconds;         /* 0 or more */
    struct json_t *json; /* owns the strings */
};

/* NULL, or a constant sentence about what is wrong. Call control_request_free either way. */
const char *control_request_parse(struct control_request *request, const char *line, size_t length);

/* Takes a zeroed request too. */
void control_request_free(struct control_request *request);
