/* Any bytes as a request on the control socket, and its target as a ban. */
#include "base/text.h"
#include "control/control_request.h"
#include "limits/ban_list.h"

#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length);

/* A ban must match its own target, and say so in text that is safe to show. */
static void check_ban(const struct control_request *request)
{
    struct network network;
    char text[ADDRESS_TEXT_SIZE];
    bool is_network = network_parse(request->target, &network);
    struct ban_list *list = ban_list_new();
    ban_list_add(list, &(struct ban){.kind = is_network ? BAN_NETWORK : BAN_ACCOUNT,
                                     .target = is_network ? network_to_text(&network, text)
                                                          : request->target,
                                     .reason = request->text,
                                     .until = request->seconds});
    const char *sentence = is_network ? ban_list_match_address(list, &network.base, 0)
                                      : ban_list_match_account(list, request->target, 0);
    if (sentence == NULL || !text_all_printable(sentence))
        abort();
    ban_list_free(list);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
    struct control_request request;
    if (control_request_parse(&request, (const char *)bytes, length) == NULL)
        check_ban(&request);
    control_request_free(&request);
    return 0;
}
