#include "author/rummage.h"

#include "author/journey.h"
#include "rules/scenery.h"
#include "support/chaos.h"

enum { BLOWS_MAX = 40, ANSWERS_MAX = 100, WAIT_TURNS = 10, FUMBLES = 20 };

/* The greater a deed's reluctance, the less often it is done. */
enum { EAGER = 1, WILLING = 3, UNWILLING = 12 };

struct deed {
    const struct level_plan *level;
    enum command_kind kind; /* MOVE is to walk into the thing */
    const struct thing *thing;
    int tries;
};

struct rummage {
    struct walker *walker;
    struct random *random;
    struct deed *deeds;
    size_t deed_count;
    size_t best; /* of the deeds considered for this go */
    int best_score;
};

static bool is_over(const struct walker *walker)
{
    return walker_outcome(walker->hero->game) != OUTCOME_PLAYING;
}

/* Scores a deed by how often it has been tried, and by luck. The lowest is done. */
static void consider(struct rummage *rummage, enum command_kind kind, const struct thing *thing,
                     int reluctance)
{
    const struct level_plan *level = rummage->walker->hero->game->stage->plan;
    size_t i = 0;

    while (i < rummage->deed_count &&
           (rummage->deeds[i].level != level || rummage->deeds[i].kind != kind ||
            rummage->deeds[i].thing != thing))
        i++;
    if (i == rummage->deed_count)
        *APPEND(rummage->deeds, rummage->deed_count) = (struct deed){level, kind, thing, 0};

    int score = (rummage->deeds[i].tries + 1) * reluctance * random_between(rummage->random, 1, 99);
    if (score < rummage->best_score) {
        rummage->best = i;
        rummage->best_score = score;
    }
}

static void consider_event(struct rummage *rummage, const struct story_event *event)
{
    const struct hero *hero = rummage->walker->hero;

    if (event->thing == NULL)
        return;
    if (event->kind == STORY_ON_USE || event->kind == STORY_ON_DROP) {
        if (actor_item_of_kind(&hero->actor, event->thing) != NULL)
            consider(rummage, event->kind == STORY_ON_USE ? COMMAND_USE : COMMAND_DROP,
                     event->thing, WILLING);
    } else if (scenery_any(hero->game->stage, event->thing, NULL)) {
        consider(rummage, event->kind == STORY_ON_OPEN ? COMMAND_OPEN : COMMAND_MOVE, event->thing,
                 WILLING);
    }
}

static void consider_story(struct rummage *rummage, const struct story *story)
{
    struct story_cursor cursor = {0};
    const struct story_rule *rule;

    while (story != NULL && (rule = story_next_rule(story, &cursor)) != NULL)
        for (int i = 0; i < rule->event_count; i++)
            consider_event(rummage, &rule->events[i]);
}

static struct deed choose(struct rummage *rummage)
{
    const struct game *game = rummage->walker->hero->game;
    const struct catalogue *catalogue = &game->world->catalogue;

    rummage->best_score = INT_MAX;
    consider_story(rummage, game->stage->plan->story);
    consider_story(rummage, game->world->story);
    for (int i = 0; i < (int)catalogue->count; i++) {
        const struct thing *thing = catalogue->things[i];

        if (thing->kind == THING_ITEM && scenery_any(game->stage, thing, NULL))
            consider(rummage, COMMAND_TAKE_HERE, thing, EAGER);
        else if ((thing->kind == THING_MONSTER ||
                  (thing->kind == THING_TERRAIN && thing->terrain.cost > 0)) &&
                 scenery_any(game->stage, thing, NULL))
            consider(rummage, COMMAND_MOVE, thing, WILLING);
    }
    consider(rummage, COMMAND_DESCEND, thing_builtin(TERRAIN_STAIRS_DOWN), WILLING);
    consider(rummage, COMMAND_ASCEND, thing_builtin(TERRAIN_STAIRS_UP), UNWILLING);
    consider(rummage, COMMAND_WAIT, NULL, WILLING);
    rummage->deeds[rummage->best].tries++;
    return rummage->deeds[rummage->best];
}

static void answer(struct rummage *rummage)
{
    struct walker *walker = rummage->walker;
    const struct panel *panel;

    for (int i = 0; !is_over(walker) && (panel = hero_panel(walker->hero)) != NULL; i++) {
        struct command command = {.kind = COMMAND_DISMISS};

        if (panel->option_count > 0 && i < ANSWERS_MAX) {
            command.kind = COMMAND_CHOOSE;
            command.letter = (char)('a' + random_below(rummage->random, (int)panel->option_count));
        } else if (panel_wants_yes_or_no(panel) && random_chance(rummage->random, 50)) {
            command.kind = COMMAND_YES;
        }
        walker_reply(walker, command);
    }
}

/* Any one cell with that terrain or item, lest it always be the nearest. */
static struct step_target pick_target(const struct rummage *rummage, const struct thing *thing)
{
    const struct game *game = rummage->walker->hero->game;
    struct step_target any = {.thing = thing}, picked = any;
    struct size size = game_level_size(game);
    int found = 0;

    if (thing->kind == THING_MONSTER || thing->kind == THING_MARKER)
        return any;
    for (int32_t i = 0; i < size.width * size.height; i++) {
        struct point cell = stage_point(game->stage, i);

        if (journey_is_target(game, any, cell) && random_below(rummage->random, ++found) == 0)
            picked = (struct step_target){.cell = cell};
    }
    return picked;
}

/* Walks into the target; if it is an enemy, until that is dead. */
static bool reach(struct walker *walker, struct step_target target, enum command_kind kind)
{
    const struct hero *hero = walker->hero;
    struct command command = {.kind = kind};

    for (int blows = 0, kills = hero->kills; blows < BLOWS_MAX && hero->kills == kills; blows++) {
        if (!journey_approach(walker, target, &command.direction))
            return false;

        bool strikes = actor_is_foe(stage_monster_at(
            hero->game->stage, point_step(hero->actor.position, command.direction)));
        if (!walker_try(walker, command) || !strikes)
            break;
    }
    return true;
}

static void perform(struct rummage *rummage, struct deed deed)
{
    struct walker *walker = rummage->walker;
    struct command command = {.kind = deed.kind};

    walker_try(walker, (struct command){.kind = COMMAND_LANTERN,
                                        .flame = random_below(rummage->random, FLAME_COUNT)});
    if (deed.kind == COMMAND_WAIT) {
        for (int turn = 0; turn < WAIT_TURNS; turn++)
            walker_try(walker, command);
    } else if (deed.kind == COMMAND_USE || deed.kind == COMMAND_DROP) {
        command.letter = actor_item_of_kind(&walker->hero->actor, deed.thing)->letter;
        walker_try(walker, command);
    } else if (deed.kind == COMMAND_MOVE || deed.kind == COMMAND_OPEN) {
        reach(walker, pick_target(rummage, deed.thing), deed.kind);
    } else if (reach(walker, pick_target(rummage, deed.thing), COMMAND_MOVE)) {
        walker_try(walker, command);
    }
}

static void fumble(struct rummage *rummage)
{
    struct walker *walker = rummage->walker;

    for (int i = 0; i < FUMBLES; i++) {
        struct command command = chaos_command(walker->hero, rummage->random);

        if (command.kind < COMMAND_DISMISS)
            walker_try(walker, command);
    }
}

static void rummage_for(struct walker *walker, struct random *random, int deeds, bool reckless)
{
    struct rummage rummage = {.walker = walker, .random = random};

    walker_listen(walker);
    answer(&rummage);
    while (deeds-- > 0 && !is_over(walker)) {
        buffer_clear(&walker->heard);
        perform(&rummage, choose(&rummage));
        answer(&rummage);
        if (reckless)
            fumble(&rummage);
        answer(&rummage);
    }
    free(rummage.deeds);
}

void rummage_recklessly(struct walker *walker, struct random *random, int deeds)
{
    rummage_for(walker, random, deeds, true);
}

bool rummage_to_the_end(struct walker *walker, struct random *random, int deeds)
{
    rummage_for(walker, random, deeds, false);
    return is_over(walker);
}
