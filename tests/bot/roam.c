/* Getting on: explore, then try whatever may lead further, the least tried first. */
#include "bot/retreat.h"
#include "bot/terrain.h"
#include "pilot/loot.h"
#include "pilot/scan.h"

enum { CHARACTERS_MAX = 16, WEARY_COMMANDS = 3000 };

static struct errand *find_errand(const struct level_notes *notes, struct point point)
{
    for (size_t i = 0; i < notes->errand_count; i++)
        if (point_equal(notes->errands[i].point, point))
            return &notes->errands[i];
    return NULL;
}

static struct errand *note_errand(struct level_notes *notes, struct point point)
{
    struct errand *errand = find_errand(notes, point);
    if (!errand) {
        errand = APPEND(notes->errands, notes->errand_count);
        errand->point = point;
    }
    return errand;
}

void roam_note_characters(struct bot *bot)
{
    const struct actor *monsters[CHARACTERS_MAX];

    for (int i = knowledge_monsters(bot->hero, monsters, CHARACTERS_MAX) - 1; i >= 0; i--) {
        if (monsters[i]->kind->monster.peaceful)
            note_errand(&bot->notes, monsters[i]->position);
        else if (monster_is_boss(monsters[i])) {
            if (!bot->notes.is_held_up && !bot->notes.has_keeper)
                note_errand(&bot->notes, monsters[i]->position);
            bot->notes.has_keeper = true;
            bot->notes.lair = monsters[i]->position;
        }
    }
}

static bool may_lead_on(const struct hero *hero, struct point point)
{
    const struct thing *terrain = knowledge_terrain(hero, point);
    return terrain->terrain.like == TERRAIN_STAIRS_DOWN ||
           terrain->terrain.like == TERRAIN_STAIRS_UP || terrain->terrain.fall > 0 ||
           pathfind_footing(hero, point) == FOOTING_BARRED ||
           (scan_is_fixture(terrain) && terrain->terrain.cost == 0);
}

static void note_terrains(struct bot *bot)
{
    struct size size = game_level_size(bot->hero->game);

    for (int i = 0; i < size.width * size.height; i++) {
        struct point point = {i % size.width, i / size.width};
        const struct thing *terrain = knowledge_terrain(bot->hero, point);
        /* A boss that has strayed is searched for from door to door. */
        if (terrain && (may_lead_on(bot->hero, point) ||
                        (bot->notes.is_held_up && terrain->terrain.like == TERRAIN_OPEN_DOOR)))
            note_errand(&bot->notes, point);
    }
}

static bool has_story_item(const struct hero *hero, struct point point)
{
    const struct thing *item = knowledge_cell(hero, point).item;
    return item && loot_belongs_to_story(hero, item);
}

static void note_story_items(struct bot *bot)
{
    struct known_item found;

    for (size_t cursor = 0; knowledge_next_item(bot->hero, &cursor, &found);)
        if (loot_belongs_to_story(bot->hero, found.item.kind))
            note_errand(&bot->notes, found.position);
}

static bool is_way_on(const struct bot *bot, struct point point)
{
    return pathfind_is_like(bot->hero, point,
                            bot->pursued ? TERRAIN_STAIRS_UP : TERRAIN_STAIRS_DOWN);
}

/*
 * Lower comes first: what a story has left lying, then the way on, then the rest. A chasm is for
 * when all those have failed. -1 is never.
 */
static int rank_of(const struct bot *bot, const struct errand *errand)
{
    enum { STORY_ITEM, WAY_ON, OTHER, KINDS, LAST_RESORT = 3 * KINDS };
    const struct thing *terrain = knowledge_terrain(bot->hero, errand->point);

    if (has_story_item(bot->hero, errand->point))
        return KINDS * errand->tries + STORY_ITEM;
    if (is_way_on(bot, errand->point))
        return bot->pursued ? 0 : KINDS * errand->tries + WAY_ON;
    if (terrain && (terrain->terrain.like == TERRAIN_STAIRS_UP ||
                    terrain->terrain.like == TERRAIN_STAIRS_DOWN))
        return -1;
    return KINDS * errand->tries + (terrain && terrain->terrain.fall > 0 ? LAST_RESORT : OTHER);
}

/* What is done standing on the place; all else is done by walking into it. */
static bool is_done_underfoot(const struct bot *bot, const struct errand *errand)
{
    return is_way_on(bot, errand->point) || has_story_item(bot->hero, errand->point);
}

static bool run_errand_of_rank(struct bot *bot, int rank)
{
    struct point here = bot->hero->actor.position;
    struct errand *errand = find_errand(&bot->notes, here);

    if (errand && rank_of(bot, errand) == rank && is_done_underfoot(bot, errand)) {
        errand->tries++;
        bot->notes.is_held_up = true; /* or else these notes are soon thrown away */
        return bot_do(bot,
                      (struct command){.kind = has_story_item(bot->hero, here) ? COMMAND_TAKE_HERE
                                               : bot->pursued                  ? COMMAND_ASCEND
                                                                               : COMMAND_DESCEND});
    }
    pathfind_begin(bot->scratch, bot->hero);
    for (size_t i = 0; i < bot->notes.errand_count; i++)
        if (rank_of(bot, &bot->notes.errands[i]) == rank)
            pathfind_mark(bot->scratch, bot->notes.errands[i].point, PATHFIND_GOAL);
    retreat_mark_shunned(bot, PATHFIND_AVOID);
    if (!bot_walk(bot, (struct pathfind_query){0}))
        return false;
    errand = find_errand(&bot->notes, bot->route.goal);
    errand->tries += bot->route.length == 1 && !is_done_underfoot(bot, errand);
    return true;
}

/* The lowest rank above `rank` that some errand has, or -1. */
static int next_rank(const struct bot *bot, int rank)
{
    int next = -1;

    for (size_t i = 0; i < bot->notes.errand_count; i++) {
        int candidate = rank_of(bot, &bot->notes.errands[i]);
        if (candidate > rank && (next < 0 || candidate < next))
            next = candidate;
    }
    return next;
}

static bool run_errand(struct bot *bot)
{
    for (int rank = next_rank(bot, -1); rank >= 0; rank = next_rank(bot, rank))
        if (run_errand_of_rank(bot, rank))
            return true;
    return false;
}

static bool is_unseen(const struct hero *hero, struct point point, enum footing footing)
{
    (void)hero, (void)point;
    return footing == FOOTING_UNKNOWN;
}

/* Unlike the game's own explore, it goes past traps, and under the eyes of an enemy. */
static bool explore(struct bot *bot)
{
    const struct hero *hero = bot->hero;
    struct known_item found;

    pathfind_begin(bot->scratch, hero);
    for (size_t cursor = 0; knowledge_next_item(hero, &cursor, &found);) {
        bool is_prize = found.item.kind->item.worth >= FABULOUS_WORTH;
        if (!(is_prize || loot_is_worth_taking(hero, &found)) ||
            hero->game->turns < bot->notes.refused_until)
            continue;
        if (point_equal(found.position, hero->actor.position))
            return bot_do(bot, (struct command){.kind = COMMAND_TAKE_HERE});
        if (pathfind_footing(hero, found.position) >= FOOTING_CLEAR)
            pathfind_mark(bot->scratch, found.position, PATHFIND_GOAL);
    }
    retreat_mark_shunned(bot, PATHFIND_BLOCKED);
    return bot_walk(bot, (struct pathfind_query){.is_goal = is_unseen});
}

/* What it would gain by the item, on the scale of taste_merit. */
static int worth_of_prize(const struct bot *bot, const struct item *prize)
{
    enum { SUPPLY = 15, LASTING_GAIN = 30 };
    const struct thing *kind = prize->kind;

    if (kind->item.type == ITEM_LENS)
        return actor_item_of_kind(&bot->hero->actor, kind) ? 0 : taste_merit(bot->taste, prize);
    if (!thing_is_gear(kind))
        return knowledge_is_identified(bot->hero, kind) && kind->item.permanent ? LASTING_GAIN
                                                                                : SUPPLY;
    const struct item *worn = actor_equipped(&bot->hero->actor, kind->item.slot);
    return taste_merit(bot->taste, prize) - (worn ? taste_merit(bot->taste, worn) : 0);
}

/* Takes the best of what lies on pedestals, which explore leaves alone. */
static bool take_prize(struct bot *bot)
{
    const struct hero *hero = bot->hero;
    struct known_item found;
    struct point best = {0};
    int most = 0;

    for (size_t cursor = 0; knowledge_next_item(hero, &cursor, &found);) {
        if (knowledge_terrain(hero, found.position)->terrain.pedestal && !found.dropped &&
            knowledge_has_room(hero, found.item.kind) && worth_of_prize(bot, &found.item) > most) {
            most = worth_of_prize(bot, &found.item);
            best = found.position;
        }
    }
    if (most > 0 && point_equal(best, hero->actor.position))
        return bot_do(bot, (struct command){.kind = COMMAND_TAKE_HERE});
    return most > 0 && bot_walk_to(bot, best, 0);
}

static bool has_the_prize(const struct hero *hero)
{
    for (int i = 0; i < hero->actor.item_count; i++)
        if (hero->actor.items[i].kind->item.worth >= FABULOUS_WORTH)
            return true;
    return false;
}

/* On the way out it makes for the stairs, and lights the lamps beside its way to delay pursuit. */
static bool hurry(struct bot *bot)
{
    if (bot->notes.errand_count == 0)
        note_terrains(bot);
    return (!bot->style.only_tabs && !bot->style.ignores_terrain &&
            terrain_light_lamp_nearby(bot)) ||
           run_errand_of_rank(bot, 0);
}

static bool seek_keeper(struct bot *bot)
{
    struct level_notes *notes = &bot->notes;

    if (notes->is_held_up && notes->has_keeper && bot_walk_to(bot, notes->lair, 0))
        return true;
    if (notes->is_held_up)
        notes->has_keeper = false;
    return false;
}

/* The last step is left to a new search, which knows what the way was for. */
static bool follow_way(struct bot *bot)
{
    const struct hero *hero = bot->hero;
    struct pilot_route *way = &bot->way;

    if (way->taken + 1 >= way->length ||
        (bot->way_explores && knowledge_terrain(hero, way->goal)) ||
        !point_equal(hero->actor.position, bot->way_point))
        return false;
    enum direction direction = way->directions[way->taken++];
    bot->way_point = point_step(bot->way_point, direction);
    return pathfind_footing(hero, bot->way_point) == FOOTING_CLEAR &&
           !knowledge_cell(hero, bot->way_point).monster &&
           bot_do(bot, (struct command){.kind = COMMAND_MOVE, .direction = direction});
}

static void remember_way(struct bot *bot)
{
    bot->way = bot->route;
    bot->way.taken = 1;
    bot->way_explores = !knowledge_terrain(bot->hero, bot->way.goal);
    bot->way_point = point_step(bot->hero->actor.position, bot->route.directions[0]);
}

static bool knows_way_on(const struct bot *bot)
{
    for (size_t i = 0; i < bot->notes.errand_count; i++)
        if (is_way_on(bot, bot->notes.errands[i].point))
            return true;
    return false;
}

/* A corner behind a sentry looks open from afar, and would draw it back for ever. */
static bool leave_the_rest(struct bot *bot)
{
    if (bot->notes.commands < WEARY_COMMANDS + bot->style.idle_turns || bot->notes.is_held_up)
        return false;
    note_terrains(bot);
    return knows_way_on(bot) && run_errand(bot);
}

static bool get_on(struct bot *bot)
{
    struct level_notes *notes = &bot->notes;

    if (notes->commands < notes->explored_until)
        return run_errand(bot);
    if (leave_the_rest(bot) || explore(bot) || take_prize(bot))
        return true;
    note_terrains(bot);
    note_story_items(bot);
    if (notes->shunned_count > 0 && (notes->is_held_up || !knows_way_on(bot))) {
        notes->shunned_count = 0;
        return get_on(bot);
    }
    if (!run_errand(bot))
        return false;
    notes->explored_until = notes->commands + bot->route.length;
    return true;
}

void roam_choose(struct bot *bot)
{
    if (!bot->pursued && has_the_prize(bot->hero)) {
        bot->pursued = true;
        note_terrains(bot);
    }
    if (!bot->pursued && follow_way(bot))
        return;
    bot->route.length = 0;
    if (!(bot->pursued && hurry(bot)) && !seek_keeper(bot) && !get_on(bot))
        bot_wait(bot);
    remember_way(bot);
}
