/* Any bytes as gloamd.conf. What loads must print as a file that loads, and prints the same. */
#include "config/config.h"

#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length);

static bool load_and_print(const void *bytes, size_t length, struct buffer *printed)
{
    /* The input must not choose files for the fuzzer to read. */
    static const char *const overrides[] = {"server.motd_file=none", "accounts.deny_file=none"};
    const struct config_source source = {"/fuzz.conf", overrides, COUNT_OF(overrides), true};
    struct diagnostics diagnostics = {0};
    struct config config;
    bool right = config_parse(&config, &source, bytes, length, &diagnostics);
    config_print(&config, printed);
    config_free(&config);
    diagnostics_free(&diagnostics);
    return right;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
    struct buffer first = {0};
    struct buffer second = {0};
    if (load_and_print(bytes, length, &first) &&
        (!load_and_print(first.data, first.length, &second) ||
         strcmp(first.data, second.data) != 0))
        abort();
    buffer_free(&first);
    buffer_free(&second);
    return 0;
}
