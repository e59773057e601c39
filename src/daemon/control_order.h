/* What gloamctl asks for: {"command": "ban", "target": "bob", "text": "spam", "seconds": 3600}. */
#pragma once

#include <stddef.h>

enum { CONTROL_ORDER_MAX_SIZE = 8192, CONTROL_TEXT_MAX = 200 /* characters */ };

/* Each string is printable UTF-8, and "" where the order leaves it out. */
struct control_order {
    const char *command;
    const char *target;
    const char *text;
    const char *password;
    int seconds; /* 0 or more */
    struct json_t *json;
};

/* NULL, or a constant sentence about what is wrong. control_order_free is needed either way. */
const char *control_order_parse(struct control_order *order, const char *line, size_t length);

/* Takes a zeroed order too. */
void control_order_free(struct control_order *order);
