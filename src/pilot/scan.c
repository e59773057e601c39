#include "pilot/scan.h"

#include "game/describe.h"
#include "pilot/loot.h"

enum {
    RADIUS_MAX = 20,
    THREAT_STEPS = 24, /* an enemy that would have to come further round can wait */
    SWIMMER_REACH = 1
};

static unsigned hash_thing_at(const struct thing *thing, struct point point)
{
    return bloom_hash(thing->glyph, bloom_hash_point(point));
}

int scan_enemies(const struct hero *hero, const struct actor *enemies[SCAN_MONSTERS])
{
    int known = knowledge_monsters(hero, enemies, SCAN_MONSTERS);
    int count = 0;

    for (int i = 0; i < known; i++)
        if (actor_is_foe(enemies[i]) && knowledge_in_line_of_sight(hero, enemies[i]->position))
            enemies[count++] = enemies[i];
    return count;
}

static bool can_get_at_hero(const struct hero *hero, struct pathfinder *scratch,
                            const struct actor *enemy)
{
    struct pilot_route route;

    if (enemy->kind->monster.weights[BEHAVIOUR_SHOOT] > 0)
        return true;
    if (enemy->kind->monster.aquatic)
        return point_distance(hero->actor.position, enemy->position) <= SWIMMER_REACH;
    pathfind_begin(scratch, hero);
    pathfind_mark(scratch, enemy->position, PATHFIND_GOAL);
    return pathfind_search(
               scratch,
               (struct pathfind_query){.towards = &enemy->position, .most_steps = THREAT_STEPS},
               &route)
        .found;
}

static bool can_only_be_outrun(const struct hero *hero, const struct actor *enemy)
{
    return enemy->kind->monster.weights[BEHAVIOUR_STALK] > 0 &&
           enemy->kind->monster.weakness == WEAKNESS_NONE &&
           odds_of_blow(hero, &hero->actor, enemy).hits_to_kill == 0;
}

const struct actor *scan_threat(const struct hero *hero, struct pathfinder *scratch, bool flees)
{
    const struct actor *enemies[SCAN_MONSTERS];
    int count = scan_enemies(hero, enemies);

    for (int i = 0; i < count; i++)
        if (enemies[i]->mind.awareness != AWARENESS_ASLEEP &&
            !(flees && can_only_be_outrun(hero, enemies[i])) &&
            can_get_at_hero(hero, scratch, enemies[i]))
            return enemies[i];
    return NULL;
}

/* One look around: what is there now, and the first thing that was not there the last time. */
struct survey {
    struct task *task;
    struct bloom noticed;
    const struct thing *news;
};

static bool is_new(struct survey *survey, unsigned hash)
{
    bloom_add(&survey->noticed, hash);
    return !bloom_has(&survey->task->pilot->noticed, hash);
}

static void report(struct survey *survey, const struct thing *thing)
{
    if (survey->news == NULL)
        survey->news = thing;
}

/* A kind of fixture or of peaceful creature is worth one stop, but not on the way to a goal. */
static bool is_worth_a_look(struct pilot *pilot, const struct thing *kind)
{
    unsigned hash = bloom_hash(kind->glyph, kind->color);
    bool is_first = !bloom_has(&pilot->kinds_met, hash);

    bloom_add(&pilot->kinds_met, hash);
    return is_first && pilot->order.task != PILOT_TRAVEL;
}

static void survey_monsters(struct survey *survey)
{
    const struct hero *hero = survey->task->hero;
    const struct actor *monsters[SCAN_MONSTERS];
    int count = knowledge_monsters(hero, monsters, SCAN_MONSTERS);

    for (int i = 0; i < count; i++)
        if (!monsters[i]->mind.ally && knowledge_in_line_of_sight(hero, monsters[i]->position) &&
            is_new(survey, bloom_hash(0, monsters[i]->id)) &&
            (!actor_is_peaceful(monsters[i]) ||
             is_worth_a_look(survey->task->pilot, monsters[i]->kind)))
            report(survey, monsters[i]->kind);
}

static bool is_landmark(const struct thing *terrain)
{
    enum terrain_kind like = terrain->terrain.like;
    return like == TERRAIN_STAIRS_DOWN || like == TERRAIN_STAIRS_UP ||
           like == TERRAIN_LOCKED_DOOR || like == TERRAIN_TELEPORTER;
}

bool scan_is_fixture(const struct thing *terrain)
{
    return terrain->terrain.notable || terrain->terrain.cost > 0 || terrain->terrain.pedestal ||
           (terrain->effect.kind != EFFECT_NONE && !knowledge_is_hazard(terrain));
}

static void survey_cell(struct survey *survey, const struct known_cell *cell, struct point point,
                        bool surveyed_before)
{
    struct task *task = survey->task;
    bool exploring = task->pilot->order.task == PILOT_EXPLORE;

    if (cell->item != NULL && is_new(survey, hash_thing_at(cell->item, point)) && surveyed_before) {
        if (exploring && loot_is_worth_taking_at(task->hero, point))
            task->pilot->route.length = 0;
        else
            report(survey, cell->item);
    }
    if (cell->terrain == NULL)
        return;
    if (is_landmark(cell->terrain)) {
        if (is_new(survey, hash_thing_at(cell->terrain, point)) && surveyed_before)
            report(survey, cell->terrain);
    } else if (cell->brightness != BRIGHTNESS_REMEMBERED) {
        if (cell->terrain->terrain.like == TERRAIN_GATE)
            bloom_add(&task->pilot->gates_seen, bloom_hash_point(point));
        if (scan_is_fixture(cell->terrain) && is_worth_a_look(task->pilot, cell->terrain))
            report(survey, cell->terrain);
    }
}

/* It reaches one cell beyond sight, so whatever is in sight after a step was covered before it. */
static void survey_ground(struct survey *survey)
{
    const struct hero *hero = survey->task->hero;
    struct point here = hero->actor.position;
    int radius = min_int(hero->view.radius + 1, RADIUS_MAX);
    struct known_cell cells[2 * RADIUS_MAX + 1];

    for (int y = here.y - radius; y <= here.y + radius; y++) {
        int count = knowledge_row(hero, (struct point){here.x - radius, y}, 2 * radius + 1, cells);
        for (int i = 0; i < count; i++) {
            struct point point = {cells[i].x, y};
            survey_cell(survey, &cells[i], point,
                        cells[i].brightness != BRIGHTNESS_REMEMBERED &&
                            point_distance(point, here) < radius);
        }
    }
}

/* Also true if the news is too old to be kept. */
static bool story_has_spoken(const struct messages *messages, uint32_t since)
{
    for (int age = 0; age < messages->count; age++) {
        struct message message = messages_get(messages, age);
        if (message.serial <= since)
            return false;
        if (message.tone == TONE_STORY)
            return true;
    }
    return messages->total != since && since > 0;
}

bool scan_finds_nothing_new(struct task *task)
{
    struct survey survey = {.task = task};

    if (story_has_spoken(&task->hero->messages, task->pilot->messages_heard))
        task->pilot->gates_seen = (struct bloom){0};
    task->pilot->messages_heard = task->hero->messages.total;
    survey_monsters(&survey);
    survey_ground(&survey);
    task->pilot->noticed = survey.noticed;
    if (survey.news == NULL || task->pilot->steps == 0)
        return true;

    const char *name = knowledge_name(task->hero, survey.news);
    if (survey.news->kind == THING_MONSTER)
        return task_stop(task, "%s comes into view.", phrase_a(name).text);
    if (survey.news->kind == THING_TERRAIN)
        return task_stop(task, "You find %s.", phrase_the(name).text);
    return task_stop(task, "You see %s.", phrase_a(name).text);
}
