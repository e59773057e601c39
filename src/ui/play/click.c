#include "ui/play/click.h"

#include "game/knowledge.h"
#include "pilot/scan.h"
#include "ui/play/play.h"
#include "ui/play/screen_details.h"

void click_look(struct player *player, struct point point, enum mouse_action action)
{
    struct known_cell cell = knowledge_cell(player->hero, point);
    bool is_bare = cell.terrain == NULL || cell.terrain == thing_builtin(TERRAIN_FLOOR) ||
                   cell.terrain == thing_builtin(TERRAIN_WALL);

    if (action == MOUSE_HOVER) {
        player->hovering = !is_bare || cell.monster != NULL || cell.item != NULL;
        player->hovered = point;
    } else if (cell.terrain != NULL || cell.monster != NULL) {
        screen_details_open(player, point);
    }
}

static enum command_kind command_for_here(const struct hero *hero)
{
    struct known_cell cell = knowledge_cell(hero, hero->actor.position);
    enum terrain_kind like = cell.terrain != NULL ? cell.terrain->terrain.like : TERRAIN_FLOOR;

    if (cell.item != NULL)
        return COMMAND_TAKE_HERE;
    if (like == TERRAIN_STAIRS_DOWN)
        return COMMAND_DESCEND;
    return like == TERRAIN_STAIRS_UP ? COMMAND_ASCEND : COMMAND_WAIT;
}

static int64_t distance_squared(struct point a, struct point b)
{
    struct point by = point_subtract(a, b);
    return (int64_t)by.x * by.x + (int64_t)by.y * by.y;
}

/* Steps onto the goal, or else onto the open ground that is nearest to it. */
static void step_towards(struct player *player, struct point goal)
{
    struct point from = player->hero->actor.position;
    int64_t least = distance_squared(from, goal);
    enum direction best = DIRECTION_COUNT;

    for (enum direction direction = 0; direction < DIRECTION_COUNT; direction++) {
        struct point next = point_step(from, direction);
        const struct thing *terrain = knowledge_terrain(player->hero, next);
        bool is_open = terrain == NULL || terrain->terrain.walkable || thing_is_door(terrain);
        if ((is_open || point_equal(next, goal)) && distance_squared(next, goal) < least) {
            least = distance_squared(next, goal);
            best = direction;
        }
    }
    if (best == DIRECTION_COUNT)
        player_hint(player, "Something is in the way.");
    else
        play_command(player, (struct command){.kind = COMMAND_MOVE, .direction = best});
}

void click_act(struct player *player, struct point point)
{
    const struct hero *hero = player->hero;
    const struct actor *enemies[SCAN_MONSTERS];
    const struct thing *terrain = knowledge_terrain(hero, point);
    int64_t distance = distance_squared(hero->actor.position, point);

    message_bar_mark_read(&player->message_bar, &hero->messages);
    if (distance == 0)
        play_command(player, (struct command){.kind = command_for_here(hero)});
    else if (distance <= 2 || terrain == NULL || scan_enemies(hero, enemies) > 0)
        step_towards(player, point);
    else
        play_start(player, (struct pilot_order){.task = PILOT_TRAVEL, .goal = point});
}
