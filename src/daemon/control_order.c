#include "daemon/control_order.h"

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

const char *control_order_parse(struct control_order *order, const char *line, size_t length)
{
    *order = (struct control_order){.command = "", .target = "", .text = "", .password = ""};
    order->json = json_loadb(line, length, JSON_REJECT_DUPLICATES, NULL);
    json_int_t seconds = 0;
    if (json_unpack(order->json, "{ss s?s s?s s?s s?I !}", "command", &order->command, "target",
                    &order->target, "text", &order->text, "password", &order->password, "seconds",
                    &seconds) != 0 ||
        seconds < 0 || seconds > INT_MAX)
        return "cannot read the order; is gloamctl of the same version as gloamd?";
    order->seconds = (int)seconds;

    const char *const strings[] = {order->command, order->target, order->text, order->password};
    for (size_t i = 0; i < COUNT_OF(strings); i++) {
        if (!text_all_printable(strings[i]))
            return "an argument has a control character; expected one line of plain text";
        if (is_too_long(strings[i]))
            return "an argument is too long; expected 200 characters at most";
    }
    return NULL;
}

void control_order_free(struct control_order *order)
{
    json_decref(order->json);
    order->json = NULL;
}
