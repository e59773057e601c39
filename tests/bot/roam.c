/* Getting on: explore, then try whatever may lead further, the least tried first. */
#include "bot/mind.h"
#include "pilot/loot.h"
#include "pilot/scan.h"

enum { CHARACTERS_MAX = 16 };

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

    for (int i = knowledge_monsters(bot->hero, monsters, CHARACTERS_MAX) - 1; i >= 0; i--)
        if (monsters[i]->kind->monster.peaceful)
            note_errand(&bot->notes, monsters[i]->position);
}

static bool may_lead_on(const struct hero *hero, struct point point)
{
    const struct thing *terrain = knowledge_terrain(hero, point);
    return terrain->terrain.like == TERRAIN_STAIRS_DOWN ||
           pathfind_footing(hero, point) == FOOTING_BARRED || scan_is_fixture(terrain);
}

static void note_terrains(struct bot *bot)
{
    struct size size = game_level_size(bot->hero->game);

    for (int i = 0; i < size.width * size.height; i++) {
        struct point point = {i % size.width, i / size.width};
        const struct thing *terrain = knowledge_terrain(bot->hero, point);
        if (terrain && may_lead_on(bot->hero, point))
            note_errand(&bot->notes, point)->is_way_down =
                terrain->terrain.like == TERRAIN_STAIRS_DOWN;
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

/* Lower comes first: what a story has left lying, then the way down, then the rest. */
static int rank_of(const struct bot *bot, const struct errand *errand)
{
    enum { STORY_ITEM, WAY_DOWN, OTHER, KINDS };

    if (has_story_item(bot->hero, errand->point))
        return KINDS * errand->tries + STORY_ITEM;
    return KINDS * errand->tries + (errand->is_way_down ? WAY_DOWN : OTHER);
}

/* What is done standing on the place; all else is done by walking into it. */
static bool is_done_underfoot(const struct bot *bot, const struct errand *errand)
{
    return errand->is_way_down || has_story_item(bot->hero, errand->point);
}

static bool run_errand_of_rank(struct bot *bot, int rank)
{
    struct point here = bot->hero->actor.position;
    struct errand *errand = find_errand(&bot->notes, here);

    if (errand && rank_of(bot, errand) == rank && is_done_underfoot(bot, errand)) {
        errand->tries++;
        return bot_do(bot,
                      (struct command){.kind = has_story_item(bot->hero, here) ? COMMAND_TAKE_HERE
                                                                               : COMMAND_DESCEND});
    }
    pathfind_begin(bot->scratch, bot->hero);
    for (size_t i = 0; i < bot->notes.errand_count; i++)
        if (rank_of(bot, &bot->notes.errands[i]) == rank)
            pathfind_mark(bot->scratch, bot->notes.errands[i].point, PATHFIND_GOAL);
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

static bool is_worth_a_visit(const struct hero *hero, struct point point, enum footing footing)
{
    return footing == FOOTING_UNKNOWN ||
           (footing >= FOOTING_CLEAR && loot_is_worth_taking_at(hero, point));
}

/* Where the pilot will not go on: past a trap, or under the eyes of an enemy that keeps away. */
static bool explore_by_hand(struct bot *bot)
{
    if (loot_is_worth_taking_at(bot->hero, bot->hero->actor.position))
        return bot_do(bot, (struct command){.kind = COMMAND_TAKE_HERE});
    pathfind_begin(bot->scratch, bot->hero);
    return bot_walk(bot, (struct pathfind_query){.is_goal = is_worth_a_visit});
}

static bool explore_by_pilot(struct bot *bot)
{
    struct pilot_reason reason;

    if (pilot_next(&bot->pilot, bot->hero, bot->scratch, &bot->command, &reason))
        return true;
    pilot_start(&bot->pilot, (struct pilot_order){.task = PILOT_EXPLORE});
    return pilot_next(&bot->pilot, bot->hero, bot->scratch, &bot->command, &reason);
}

bool roam_consider(struct bot *bot)
{
    struct level_notes *notes = &bot->notes;
    bool explored = notes->commands < notes->explored_until;

    if (!explored) {
        if (explore_by_pilot(bot) || explore_by_hand(bot))
            return true;
        note_terrains(bot);
        note_story_items(bot);
    }
    if (!run_errand(bot))
        return bot_wait(bot);
    if (!explored)
        notes->explored_until = notes->commands + bot->route.length;
    return true;
}
