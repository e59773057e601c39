#include "author/replay.h"

#include "author/expectation.h"
#include "author/journey.h"
#include "author/trace.h"
#include "base/text.h"
#include "generate/level_cache.h"

#include <string.h>

enum { MESSAGES_SHOWN = 8 };

struct replay {
    const struct world *world;
    struct walker walker;
    size_t heard_before; /* the length of walker.heard when the last action began */
    struct buffer *out;
};

static bool is_met(struct replay *replay, const struct expectation *expectation)
{
    struct walker *walker = &replay->walker;

    buffer_clear(&walker->failure);
    return expectation_holds(expectation, walker->hero,
                             buffer_text(&walker->heard) + replay->heard_before, &walker->failure);
}

static struct command move(enum direction direction)
{
    return (struct command){.kind = COMMAND_MOVE, .direction = direction};
}

static bool stands_on(const struct walker *walker, struct step_target target)
{
    return journey_is_target(walker->hero->game, target, walker->hero->actor.position);
}

/*
 * Ends with one move onto or into the target. A turn that goes on something else, such as a blow at
 * an enemy who stands there, does not count as that move.
 */
static bool go(struct walker *walker, struct step_target target)
{
    const struct actor *actor = &walker->hero->actor;
    enum direction direction;

    for (int tries = 0; tries < JOURNEY_MAX_COMMANDS; tries++) {
        if (stands_on(walker, target))
            return true;
        if (!journey_approach(walker, target, &direction))
            return false;

        const struct actor *monster =
            stage_monster_at(walker->hero->game->stage, point_step(actor->position, direction));
        bool hindered = actor->effects[EFFECT_SNARE] > 0 || actor->effects[EFFECT_CONFUSION] > 0 ||
                        (actor_is_foe(monster) && monster->kind != target.thing);
        if (!walker_try(walker, move(direction)))
            return false;
        if (!hindered)
            return true;
    }
    return walker_fail(walker, "the hero is held back for good");
}

static bool reach_out(struct walker *walker, struct step_target target, enum command_kind kind)
{
    struct command command = {.kind = kind};

    if (kind == COMMAND_TAKE && stands_on(walker, target))
        command.kind = COMMAND_TAKE_HERE;
    else if (!journey_approach(walker, target, &command.direction))
        return false;
    return walker_do(walker, command);
}

static bool handle(struct walker *walker, const struct step *step, enum command_kind kind)
{
    const struct item *item = actor_item_of_kind(&walker->hero->actor, step->item);
    struct command command = {.kind = kind};

    if (item == NULL)
        return walker_fail(walker, "the hero has no %s", step->item->id);
    command.letter = item->letter;
    return (kind != COMMAND_THROW || journey_find(walker, step->target, &command.target)) &&
           walker_do(walker, command);
}

static bool take_stairs(struct walker *walker, bool down)
{
    struct step_target stairs = {.thing =
                                     thing_builtin(down ? TERRAIN_STAIRS_DOWN : TERRAIN_STAIRS_UP)};

    return go(walker, stairs) &&
           walker_do(walker, (struct command){.kind = down ? COMMAND_DESCEND : COMMAND_ASCEND});
}

static bool any_foe(const struct stage *stage, const struct thing *kind)
{
    for (size_t i = 0; i < stage->monster_count; i++)
        if (stage->monsters[i]->kind == kind && actor_is_foe(stage->monsters[i]))
            return true;
    return false;
}

/* Without `until`, a fight lasts while the level has an enemy of that kind. */
static bool fight(struct replay *replay, const struct step *step)
{
    struct walker *walker = &replay->walker;
    const struct game *game = walker->hero->game;
    const struct stage *stage = game->stage;

    if (!any_foe(stage, step->target.thing))
        return walker_fail(walker, "level %s has no %s to fight", stage->plan->id,
                           step->target.thing->id);
    for (int blows = 0; blows < WALKTHROUGH_MAX_COUNT; blows++) {
        if (!journey_step_aside(walker) && !go(walker, step->target))
            return false;
        if (is_met(replay, &step->expectation))
            return true;
        if (game->stage != stage || walker_outcome(game) != OUTCOME_PLAYING ||
            !any_foe(stage, step->target.thing))
            return step->expectation.kind == EXPECT_NOTHING;
    }
    return walker_fail(walker, "the fight is not over after %d blows", WALKTHROUGH_MAX_COUNT);
}

static bool pass_time(struct replay *replay, const struct step *step)
{
    for (int turns = 0; turns < step->number && !is_met(replay, &step->expectation); turns++)
        if (!walker_do(&replay->walker, (struct command){.kind = COMMAND_WAIT}))
            return false;
    return step->expectation.kind == EXPECT_NOTHING || is_met(replay, &step->expectation);
}

static bool choose(struct replay *replay, int option)
{
    const struct panel *menu = hero_panel(replay->walker.hero);
    const char *name = names_text(&replay->world->vocabulary.options, option);

    for (size_t i = 0; menu != NULL && i < menu->option_count; i++)
        if (strcmp(menu->options[i].name, name) == 0 && menu->options[i].enabled)
            return walker_reply(&replay->walker, (struct command){.kind = COMMAND_CHOOSE,
                                                                  .letter = (char)('a' + i)});
    return walker_fail(&replay->walker, menu != NULL ? "that is not on offer" : "no menu is open");
}

static bool act(struct replay *replay, const struct step *step)
{
    struct walker *walker = &replay->walker;

    switch (step->kind) {
    case STEP_GO:
        return go(walker, step->target);
    case STEP_OPEN:
        return reach_out(walker, step->target, COMMAND_OPEN);
    case STEP_CLOSE:
        return reach_out(walker, step->target, COMMAND_CLOSE);
    case STEP_TAKE:
        return reach_out(walker, step->target, COMMAND_TAKE);
    case STEP_USE:
        return handle(walker, step, COMMAND_USE);
    case STEP_DROP:
        return handle(walker, step, COMMAND_DROP);
    case STEP_THROW:
        return handle(walker, step, COMMAND_THROW);
    case STEP_FIGHT:
        return fight(replay, step);
    case STEP_WAIT:
        return pass_time(replay, step);
    case STEP_MOVE:
        return walker_try(walker, move((enum direction)step->number));
    case STEP_DESCEND:
    case STEP_ASCEND:
        return take_stairs(walker, step->kind == STEP_DESCEND);
    case STEP_FLAME:
        return (int)walker->hero->lantern.flame == step->number ||
               walker_do(walker, (struct command){.kind = COMMAND_LANTERN,
                                                  .flame = (enum flame)step->number});
    case STEP_ANSWER:
        return walker_reply(walker,
                            (struct command){.kind = step->number == 1 ? COMMAND_YES : COMMAND_NO});
    case STEP_CHOOSE:
        return choose(replay, step->number);
    default:
        return walker_reply(walker, (struct command){.kind = COMMAND_DISMISS});
    }
}

/* Whether the expectations that follow a step include the ending that the game has come to. */
static bool is_ending_expected(const struct step *step, const struct step *end)
{
    for (const struct step *next = step; next < end && (next == step || next->kind == STEP_EXPECT);
         next++) {
        enum expectation_kind kind = next->expectation.kind;
        if ((kind == EXPECT_WIN || kind == EXPECT_DEATH) && !next->expectation.negated)
            return true;
    }
    return false;
}

/* An ending may cut a step short if it is expected next, and otherwise fails the step. */
static bool take_step(struct replay *replay, const struct step *step, const struct step *end)
{
    struct walker *walker = &replay->walker;
    const struct game *game = walker->hero->game;
    bool was_playing = walker_outcome(game) == OUTCOME_PLAYING;

    if (step->kind == STEP_EXPECT)
        return is_met(replay, &step->expectation);
    replay->heard_before = walker->heard.length;

    bool done = act(replay, step);
    if (!was_playing || walker_outcome(game) == OUTCOME_PLAYING)
        return done;
    if (step->expectation.kind != EXPECT_NOTHING && !is_met(replay, &step->expectation))
        return walker_fail(walker, "the game ends first: %s", walker_ending(game));
    return is_ending_expected(step, end) ||
           walker_fail(walker, "the game ends: %s", walker_ending(game));
}

static void on_rule(void *context, const struct story *story, const struct story_rule *rule,
                    const struct story_event *event)
{
    struct replay *replay = context;
    char *line = trace_line(replay->world, story, rule, event);

    buffer_printf(replay->out, "    %s\n", line);
    free(line);
}

static void add_step(const struct step *step, struct buffer *out)
{
    text_add_escaped(out, step->place.file);
    buffer_printf(out, ":%d: ", step->place.line);
    text_add_escaped(out, step->line);
}

static void report_failure(const struct walker *walker, const struct step *step, struct buffer *out)
{
    const struct hero *hero = walker->hero;
    const char *heard = buffer_text(&walker->heard);
    size_t start = walker->heard.length;

    add_step(step, out);
    buffer_printf(out, ": %s\n    The hero is at %d,%d of level %s, on turn %d.%s\n",
                  buffer_text(&walker->failure), hero->actor.position.x, hero->actor.position.y,
                  hero->game->stage->plan->id, hero->game->turns,
                  start > 0 ? " The last messages:" : "");
    for (int lines = 0; start > 0 && (lines += heard[start - 1] == '\n') <= MESSAGES_SHOWN;)
        start--;
    while (heard[start] != '\0') {
        size_t length = strcspn(heard + start, "\n") + 1;
        buffer_printf(out, "    | %.*s", (int)length, heard + start);
        start += length;
    }
}

bool replay_walkthrough(const struct walkthrough *walkthrough, bool trace, struct buffer *out)
{
    struct level_cache *cache = level_cache_new();
    struct trial trial = walkthrough->trial;
    struct replay replay = {.world = trial.world, .out = out};
    const struct step *step = walkthrough->steps;
    const struct step *end = step + walkthrough->step_count;

    trial.trace = (struct story_trace){trace ? on_rule : NULL, &replay};

    struct game *game = trial_start(&trial, cache);
    replay.walker = (struct walker){
        .hero = game->heroes[0], .invincible = walkthrough->invincible, .wary = walkthrough->wary};
    walker_listen(&replay.walker);
    for (; step < end; step++) {
        if (trace) {
            add_step(step, out);
            buffer_add_byte(out, '\n');
        }
        if (!take_step(&replay, step, end))
            break;
    }
    if (step < end) {
        report_failure(&replay.walker, step, out);
    } else {
        text_add_escaped(out, walkthrough->path);
        buffer_printf(out, ": ok, in %d turn%s%s\n", game->turns, game->turns == 1 ? "" : "s",
                      walkthrough->invincible ? "; invincible, so its fights are not tested" : "");
    }
    walker_free(&replay.walker);
    game_free(game);
    level_cache_free(cache);
    return step == end;
}
