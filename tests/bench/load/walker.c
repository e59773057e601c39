#include "bench/load/walker.h"

#include <ctype.h>
#include <string.h>

enum { TURNING_PERCENT = 20 };

static struct press step(enum direction direction)
{
    static const char *const keys[DIRECTION_COUNT] = {"k", "u", "l", "n", "j", "b", "h", "y"};
    return (struct press){keys[direction], true};
}

struct press walker_step(struct client *client, struct point hero, const char *walkable,
                         enum gait gait)
{
    enum direction open[DIRECTION_COUNT];
    unsigned stride = gait == GAIT_SHUFFLING ? 2 : 1;
    int open_count = 0;
    bool can_go_on = false;

    for (enum direction direction = 0; direction < DIRECTION_COUNT; direction += stride) {
        char glyph = screen_at(client->screen, point_step(hero, direction));
        if (isalpha((unsigned char)glyph))
            return step(direction);
        if (strchr(walkable, glyph)) {
            open[open_count++] = direction;
            can_go_on |= direction == client->heading;
        }
    }
    if (open_count == 0)
        return step((enum direction)random_below(&client->random, DIRECTION_COUNT));
    if (gait == GAIT_SHUFFLING || !can_go_on || random_chance(&client->random, TURNING_PERCENT))
        client->heading = open[random_below(&client->random, open_count)];
    return step(client->heading);
}
