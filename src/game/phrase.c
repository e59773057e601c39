#include "game/phrase.h"

#include "base/clock.h"
#include "base/text.h"

#include <stdio.h>
#include <string.h>

static bool is_proper(const char *name)
{
    return (name[0] >= 'A' && name[0] <= 'Z') || strncmp(name, "the ", strlen("the ")) == 0;
}

static struct phrase join(const char *article, const char *name)
{
    struct phrase phrase;
    snprintf(phrase.text, sizeof phrase.text, "%s%s", is_proper(name) ? "" : article, name);
    return phrase;
}

struct phrase phrase_the(const char *name)
{
    return join("the ", name);
}

/* The length of the part that takes the plural: "potion" in "potion of light". */
static size_t head_length(const char *name)
{
    const char *of = strstr(name, " of ");
    return of != NULL ? (size_t)(of - name) : strlen(name);
}

/* Boots and gloves, but not a cuirass or a fungus. */
static bool is_plural(const char *name)
{
    size_t head = head_length(name);
    return head > 2 && name[head - 1] == 's' && strchr("sui", name[head - 2]) == NULL;
}

struct phrase phrase_a(const char *name)
{
    if (is_plural(name))
        return join("", name);
    return join(name[0] != '\0' && strchr("aeiou", name[0]) != NULL ? "an " : "a ", name);
}

struct plural {
    const char *ending, *becomes;
};

/* For the noun that ends at that length. */
static struct plural plural_of(const char *name, size_t length)
{
    static const struct plural plurals[] = {
        {"s", "ses"},    {"x", "xes"},   {"ch", "ches"}, {"sh", "shes"}, {"af", "aves"},
        {"ife", "ives"}, {"by", "bies"}, {"ly", "lies"}, {"ry", "ries"},
    };
    for (size_t i = 0; i < COUNT_OF(plurals); i++) {
        size_t tail = strlen(plurals[i].ending);
        if (tail <= length && strncmp(name + length - tail, plurals[i].ending, tail) == 0)
            return plurals[i];
    }
    return (struct plural){"", "s"};
}

struct phrase phrase_counted(const char *name, int count)
{
    if (count == 1)
        return phrase_a(name);
    struct phrase phrase;
    size_t head = head_length(name);
    struct plural plural = is_plural(name) ? (struct plural){"", ""} : plural_of(name, head);
    snprintf(phrase.text, sizeof phrase.text, "%d %.*s%s%s", count,
             (int)(head - strlen(plural.ending)), name, plural.becomes, name + head);
    return phrase;
}

struct phrase phrase_bearing(struct point from, struct point to)
{
    struct point way = point_subtract(to, from);
    const char *up_or_down = phrase_compass(from, (struct point){from.x, to.y});
    const char *across = phrase_compass(from, (struct point){to.x, from.y});
    struct phrase phrase = {"here"};

    if (way.x != 0 && way.y != 0)
        snprintf(phrase.text, sizeof phrase.text, "%d %s %d %s", abs(way.y), up_or_down, abs(way.x),
                 across);
    else if (way.x != 0 || way.y != 0)
        snprintf(phrase.text, sizeof phrase.text, "%d %s", abs(way.x + way.y),
                 phrase_compass(from, to));
    return phrase;
}

const char *phrase_compass(struct point from, struct point to)
{
    struct point way = point_subtract(to, from);

    if (abs(way.x) > abs(way.y))
        return way.x < 0 ? "west" : "east";
    return way.y < 0 ? "north" : "south";
}

struct phrase phrase_duration(int seconds)
{
    struct phrase phrase;

    if (seconds < SECONDS_PER_MINUTE)
        snprintf(phrase.text, sizeof phrase.text, "%ds", seconds);
    else if (seconds < SECONDS_PER_HOUR)
        snprintf(phrase.text, sizeof phrase.text, "%dm", seconds / SECONDS_PER_MINUTE);
    else
        snprintf(phrase.text, sizeof phrase.text, "%dh", seconds / SECONDS_PER_HOUR);
    return phrase;
}

struct phrase phrase_capitalised(const char *text)
{
    struct phrase phrase;

    text_copy(phrase.text, sizeof phrase.text, text);
    if (phrase.text[0] >= 'a' && phrase.text[0] <= 'z')
        phrase.text[0] += 'A' - 'a';
    return phrase;
}
