#include "net/terminal_info.h"

void terminal_info_copy(char *field, size_t size, const void *bytes, size_t length)
{
    const char *text = bytes;
    size_t i = 0;
    for (; i < length && i + 1 < size; i++)
        field[i] = (char)(text[i] >= ' ' && text[i] <= '~' ? text[i] : '?');
    field[i] = '\0';
}
