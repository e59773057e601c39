#include "scene/plane.h"

#include "scene/record.h"

#include <stdlib.h>
#include <string.h>

static bool is_worthwhile(struct grid_shift shift, struct size size)
{
    return (shift.by.x != 0 || shift.by.y != 0) && abs(shift.by.x) < shift.width &&
           abs(shift.by.y) < shift.height && shift.width <= size.width && shift.top >= 0 &&
           shift.top + shift.height <= size.height;
}

static void apply_shift(struct grid *grid, struct grid_shift shift)
{
    int kept = shift.width - abs(shift.by.x);
    for (int i = 0; i < shift.height; i++) {
        int y = shift.by.y > 0 ? shift.height - 1 - i : i;
        int from = y - shift.by.y;
        uint32_t *row = grid_row(grid, shift.top + y);
        if (from < 0 || from >= shift.height) {
            memset(row, 0, (size_t)shift.width * sizeof *row);
            continue;
        }
        memmove(row + max_int(0, shift.by.x),
                grid_row(grid, shift.top + from) + max_int(0, -shift.by.x),
                (size_t)kept * sizeof *row);
        memset(row + (shift.by.x > 0 ? 0 : kept), 0, (size_t)abs(shift.by.x) * sizeof *row);
    }
}

static void add_steps(uint32_t *sent, const uint32_t *wanted, size_t count, struct buffer *out)
{
    uint32_t last = 0;
    for (size_t at = 0, end = 0; at < count; at = end) {
        while (end < count && sent[end] == wanted[end])
            end++;
        if (end > at) {
            record_add_number(out, 4 * (end - at));
        } else if (wanted[at] == last) {
            while (end < count && wanted[end] == last)
                sent[end++] = last;
            record_add_number(out, 4 * (end - at) + 2);
        } else {
            record_add_number(out, 2 * (uint64_t)(wanted[at] ^ last) + 1);
            last = sent[end++] = wanted[at];
        }
    }
}

void plane_update(struct grid *sent, const struct grid *wanted, char letter, struct buffer *out)
{
    size_t count = (size_t)wanted->size.width * (size_t)wanted->size.height;
    struct grid_shift shift = {0};
    if (!size_equal(sent->size, wanted->size)) {
        grid_free(sent);
        grid_reset(sent, wanted->size, true);
    } else if (count == 0 || memcmp(sent->cells, wanted->cells, count * sizeof(uint32_t)) == 0) {
        return;
    } else if (is_worthwhile(wanted->shift, wanted->size)) {
        shift = wanted->shift;
        apply_shift(sent, shift);
    }
    buffer_add_byte(out, (uint8_t)letter);
    const int header[] = {wanted->size.width, wanted->size.height, shift.top, shift.height,
                          shift.width};
    for (size_t i = 0; i < COUNT_OF(header); i++)
        record_add_number(out, (uint64_t)header[i]);
    record_add_signed(out, shift.by.x);
    record_add_signed(out, shift.by.y);
    add_steps(sent->cells, wanted->cells, count, out);
}
