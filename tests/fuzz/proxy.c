/* A header is judged by its own bytes alone, and not before they have all come. */
#include "net/proxy.h"

#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length);

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
    struct address client = {0};
    size_t header_length = 0;
    enum proxy_status status = proxy_parse(bytes, length, &header_length, &client);
    if (status == PROXY_INCOMPLETE && length >= PROXY_HEADER_MAX)
        abort();
    if (status != PROXY_COMPLETE)
        return 0;
    struct address again = {0};
    size_t unused = 0;
    if (header_length > length ||
        proxy_parse(bytes, header_length - 1, &unused, &again) != PROXY_INCOMPLETE ||
        proxy_parse(bytes, header_length, &unused, &again) != PROXY_COMPLETE ||
        !address_equal(&client, &again))
        abort();
    return 0;
}
