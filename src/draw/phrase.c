#include "draw/phrase.h"

#include "base/clock.h"
#include "base/text.h"

#include <stdio.h>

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
