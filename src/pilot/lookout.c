#include "pilot/lookout.h"

#include "game/describe.h"
#include "pilot/loot.h"

enum {
    RADIUS_MAX = 20,
    THREAT_STEPS = 24, /* an enemy that would have to come further round can wait */
    SWIMMER_REACH = 1
};

static unsigned hash_sight(const struct thing *thing, struct point point)
{
    return set_hash(thing->glyph, set_hash_point(point));
}

int lookout_enemies(const struct game *game, const struct actor *enemies[LOOKOUT_MONSTERS])
{
    int known = knowledge_monsters(game, enemies, LOOKOUT_MONSTERS);
    int count = 0;

    for (int i = 0; i < known; i++)
        if (!enemies[i]->kind->monster.peaceful &&
            knowledge_in_line_of_sight(game, enemies[i]->position))
            enemies[count++] = enemies[i];
    return count;
}

static bool can_get_at_hero(const struct game *game, struct pilot_scratch *scratch,
                            const struct actor *enemy)
{
    struct pilot_route route;

    if (enemy->kind->monster.weights[BEHAVIOUR_SHOOT] > 0)
        return true;
    if (enemy->kind->monster.aquatic)
        return point_distance(game->hero.position, enemy->position) <= SWIMMER_REACH;
    way_begin(scratch, game);
    way_mark(scratch, enemy->position, WAY_GOAL);
    return way_find(scratch,
                    (struct way_query){.towards = &enemy->position, .most_steps = THREAT_STEPS},
                    &route)
        .found;
}

const struct actor *lookout_threat(const struct game *game, struct pilot_scratch *scratch)
{
    const struct actor *enemies[LOOKOUT_MONSTERS];
    int count = lookout_enemies(game, enemies);

    for (int i = 0; i < count; i++)
        if (enemies[i]->mind.awareness != AWARENESS_ASLEEP &&
            can_get_at_hero(game, scratch, enemies[i]))
            return enemies[i];
    return NULL;
}

/* One look around: what is there now, and the first thing that was not there the last time. */
struct survey {
    struct task *task;
    struct set sights;
    const struct thing *news;
};

static bool is_new(struct survey *survey, unsigned hash)
{
    set_add(&survey->sights, hash);
    return !set_has(&survey->task->pilot->sights, hash);
}

static void report(struct survey *survey, const struct thing *thing)
{
    if (!survey->news)
        survey->news = thing;
}

static void survey_monsters(struct survey *survey)
{
    const struct game *game = survey->task->game;
    const struct actor *monsters[LOOKOUT_MONSTERS];
    int count = knowledge_monsters(game, monsters, LOOKOUT_MONSTERS);

    for (int i = 0; i < count; i++)
        if (knowledge_in_line_of_sight(game, monsters[i]->position) &&
            is_new(survey, set_hash(0, monsters[i]->id)))
            report(survey, monsters[i]->kind);
}

static bool is_landmark(const struct thing *terrain)
{
    enum terrain_kind like = terrain->terrain.like;
    return like == TERRAIN_STAIRS_DOWN || like == TERRAIN_STAIRS_UP ||
           like == TERRAIN_LOCKED_DOOR || like == TERRAIN_TELEPORTER;
}

bool lookout_is_fixture(const struct thing *terrain)
{
    return terrain->terrain.notable ||
           (terrain->effect.kind != EFFECT_NONE && !knowledge_is_hazard(terrain));
}

/* Each kind is worth one stop. */
static bool is_first_fixture(struct pilot *pilot, const struct thing *terrain)
{
    unsigned hash = set_hash(terrain->glyph, terrain->color);

    if (!lookout_is_fixture(terrain) || set_has(&pilot->fixtures_met, hash))
        return false;
    set_add(&pilot->fixtures_met, hash);
    return true;
}

static void survey_cell(struct survey *survey, const struct known_cell *cell, struct point point,
                        bool surveyed_before)
{
    struct task *task = survey->task;
    bool exploring = task->pilot->order.task == PILOT_EXPLORE;

    if (cell->item && is_new(survey, hash_sight(cell->item, point)) && surveyed_before) {
        if (exploring && loot_is_worth_taking_at(task->game, point))
            task->pilot->route.length = 0;
        else
            report(survey, cell->item);
    }
    if (!cell->terrain)
        return;
    if (is_landmark(cell->terrain)) {
        if (is_new(survey, hash_sight(cell->terrain, point)) && surveyed_before)
            report(survey, cell->terrain);
    } else if (cell->brightness != BRIGHTNESS_REMEMBERED) {
        if (cell->terrain->terrain.like == TERRAIN_GATE)
            set_add(&task->pilot->gates_seen, set_hash_point(point));
        if (is_first_fixture(task->pilot, cell->terrain))
            report(survey, cell->terrain);
    }
}

/* It reaches one cell beyond sight, so whatever is in sight after a step was covered before it. */
static void survey_ground(struct survey *survey)
{
    const struct game *game = survey->task->game;
    struct point hero = game->hero.position;
    int radius = min_int(game->view.radius + 1, RADIUS_MAX);
    struct known_cell cells[2 * RADIUS_MAX + 1];

    for (int y = hero.y - radius; y <= hero.y + radius; y++) {
        int count = knowledge_row(game, (struct point){hero.x - radius, y}, 2 * radius + 1, cells);
        for (int i = 0; i < count; i++) {
            struct point point = {cells[i].x, y};
            survey_cell(survey, &cells[i], point,
                        cells[i].brightness != BRIGHTNESS_REMEMBERED &&
                            point_distance(point, hero) < radius);
        }
    }
}

bool lookout_sees_nothing_new(struct task *task)
{
    struct survey survey = {.task = task};

    if (task->game->messages.notable != task->pilot->notable_messages)
        task->pilot->gates_seen = (struct set){0};
    survey_monsters(&survey);
    survey_ground(&survey);
    task->pilot->sights = survey.sights;
    if (!survey.news || task->pilot->steps == 0)
        return true;

    const char *name = knowledge_name(task->game, survey.news);
    if (survey.news->kind == THING_MONSTER)
        return task_stop(task, "%s comes into view.", describe_a(name).text);
    if (survey.news->kind == THING_TERRAIN)
        return task_stop(task, "You find %s.", describe_the(name).text);
    return task_stop(task, "You see %s.", describe_a(name).text);
}
