#include "ctl/show.h"

#include "base/clock.h"
#include "base/text.h"

#include <stdlib.h>

enum { COLUMN_GAP = 2 };

static void add_duration(json_int_t total, struct buffer *out)
{
    long long days = total / SECONDS_PER_DAY;
    long long hours = total % SECONDS_PER_DAY / SECONDS_PER_HOUR;
    long long minutes = total % SECONDS_PER_HOUR / SECONDS_PER_MINUTE;
    long long seconds = total % SECONDS_PER_MINUTE;
    if (days > 0)
        buffer_printf(out, "%lldd%02lldh", days, hours);
    else if (hours > 0)
        buffer_printf(out, "%lldh%02lldm", hours, minutes);
    else if (minutes > 0)
        buffer_printf(out, "%lldm%02llds", minutes, seconds);
    else
        buffer_printf(out, "%llds", seconds);
}

static void add_scalar(const json_t *value, enum column_format format, struct buffer *out)
{
    if (json_is_boolean(value))
        buffer_add_text(out, json_is_true(value) ? "yes" : "no");
    else if (json_is_string(value))
        text_add_escaped(out, json_string_value(value));
    else if (json_is_integer(value) && format == FORMAT_DURATION)
        add_duration(json_integer_value(value), out);
    else if (json_is_integer(value) && format == FORMAT_TIME)
        buffer_add_text(out, clock_format(json_integer_value(value), "%FT%RZ").text);
    else if (json_is_integer(value))
        buffer_printf(out, "%" JSON_INTEGER_FORMAT, json_integer_value(value));
}

/* An object becomes words of the form key=value. */
static void add_item(json_t *item, enum column_format format, struct buffer *out)
{
    const char *key, *gap = "";
    const json_t *value;
    add_scalar(item, format, out);
    json_object_foreach (item, key, value) {
        buffer_add_text(out, gap);
        text_add_escaped(out, key);
        buffer_add_byte(out, '=');
        add_scalar(value, format, out);
        gap = " ";
    }
}

/* Never empty, so that awk finds the columns. */
static char *cell_text(const json_t *row, const struct column *column)
{
    const json_t *value = json_object_get(row, column->field);
    struct buffer text = {0};
    add_scalar(value, column->format, &text);
    for (size_t i = 0; i < json_array_size(value); i++) {
        buffer_add_text(&text, i > 0 ? ", " : "");
        add_item(json_array_get(value, i), column->format, &text);
    }
    if (text.length == 0)
        buffer_add_byte(&text, '-');
    return buffer_take(&text);
}

/* `cells` holds the rows one after another. */
static void align(char *const *cells, size_t count, size_t per_row, struct buffer *out)
{
    int *widths = xcalloc(per_row, sizeof *widths);
    for (size_t i = 0; i < count; i++)
        if (text_width(cells[i]) > widths[i % per_row])
            widths[i % per_row] = text_width(cells[i]);
    for (size_t i = 0; i < count; i++)
        if (i % per_row == per_row - 1)
            buffer_printf(out, "%s\n", cells[i]);
        else
            buffer_printf(out, "%s%*s", cells[i],
                          widths[i % per_row] - text_width(cells[i]) + COLUMN_GAP, "");
    free(widths);
}

static bool is_shown(const json_t *rows, const struct column *column)
{
    bool shown = column->format != FORMAT_IF_ANY;
    for (size_t i = 0; !shown && i < json_array_size(rows); i++)
        shown = json_is_string(json_object_get(json_array_get(rows, i), column->field));
    return shown;
}

void show_result(const json_t *result, const struct column *columns, struct buffer *out)
{
    char **cells = NULL;
    size_t count = 0;
    const struct column *end = columns;
    while (end->heading != NULL && is_shown(result, end))
        end++;
    for (const struct column *column = columns; column < end; column++) {
        *APPEND(cells, count) = xstrdup(column->heading);
        if (!json_is_array(result))
            *APPEND(cells, count) = cell_text(result, column);
    }
    size_t per_row = json_is_array(result) ? count : 2;
    for (size_t i = 0; i < json_array_size(result); i++)
        for (const struct column *column = columns; column < end; column++)
            *APPEND(cells, count) = cell_text(json_array_get(result, i), column);
    align(cells, count, per_row, out);
    while (count > 0)
        free(cells[--count]);
    free((void *)cells);
}
