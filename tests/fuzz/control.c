/* Any bytes as an order on the control socket, and its target as a ban. */
#include "base/text.h"
#include "daemon/ban_list.h"
#include "daemon/control_order.h"

#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length);

/* A ban must match its own target, and say so in text that is safe to show. */
static void check_ban(const struct control_order *order)
{
    struct network network;
    char text[ADDRESS_TEXT_SIZE];
    bool is_network = network_parse(order->target, &network);
    struct ban_list *list = ban_list_new();
    ban_list_add(
        list, &(struct ban){.kind = is_network ? BAN_NETWORK : BAN_ACCOUNT,
                            .target = is_network ? network_to_text(&network, text) : order->target,
                            .reason = order->text,
                            .until = order->seconds});
    const char *sentence = is_network ? ban_list_match_address(list, &network.base, 0)
                                      : ban_list_match_account(list, order->target, 0);
    if (!sentence || !text_all_printable(sentence))
        abort();
    ban_list_free(list);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
    struct control_order order;
    if (!control_order_parse(&order, (const char *)bytes, length))
        check_ban(&order);
    control_order_free(&order);
    return 0;
}
