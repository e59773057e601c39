#include "pilot/pilot.h"

#include "game/describe.h"
#include "game/foresight.h"
#include "game/party.h"
#include "pilot/loot.h"
#include "pilot/scan.h"

#include <string.h>

enum {
    STEPS_MAX = 2000,  /* a ring of corridor has no end */
    WEAK_FRACTION = 4, /* of full health */
};

/* When a task would be reckless. */
enum caution {
    MINDS_ENEMIES = 1 << 0,
    MINDS_WOUNDS = 1 << 1,
    WALKS = 1 << 2, /* needs sure feet, and eyes */
    FLEES = 1 << 3  /* goes on ahead of what can only be outrun */
};

static const struct task_kind {
    bool (*next)(struct task *task);
    const char *verb;
    unsigned cautions;
} task_kinds[] = {
    [PILOT_RUN] = {run_next, "run", MINDS_ENEMIES | WALKS | FLEES},
    [PILOT_EXPLORE] = {explore_next, "explore", MINDS_ENEMIES | MINDS_WOUNDS | WALKS},
    [PILOT_TRAVEL] = {travel_next, "travel", MINDS_ENEMIES | WALKS | FLEES},
    [PILOT_STAIRS_DOWN] = {travel_to_stairs, "travel", MINDS_ENEMIES | WALKS | FLEES},
    [PILOT_STAIRS_UP] = {travel_to_stairs, "travel", MINDS_ENEMIES | WALKS | FLEES},
    [PILOT_FIGHT] = {fight_next, "fight without thinking", MINDS_WOUNDS},
    [PILOT_REST] = {rest_next, "rest", MINDS_ENEMIES},
    [PILOT_FOLLOW] = {follow_next, "follow", MINDS_ENEMIES | WALKS | FLEES},
};

void pilot_start(struct pilot *pilot, struct pilot_order order)
{
    pilot->order = order;
    pilot->steps = 0;
    pilot->route = (struct pilot_route){0};
}

void pilot_cancel(struct pilot *pilot)
{
    pilot->order.task = PILOT_IDLE;
}

bool pilot_is_active(const struct pilot *pilot)
{
    return pilot->order.task != PILOT_IDLE;
}

bool pilot_has_work(const struct pilot *pilot, const struct hero *hero)
{
    return pilot_is_active(pilot) &&
           (pilot->order.task != PILOT_FOLLOW || !follow_has_caught_up(pilot, hero));
}

/* A friend who has changed places with the hero is no reason to stop, only to plan anew. */
static void allow_for_friends(struct pilot *pilot, const struct hero *hero)
{
    struct point here = hero->actor.position;

    if (!hero->game->party.gathered || party_turns(hero) == pilot->turns ||
        point_equal(here, pilot->expected) || point_distance(here, pilot->expected) > 2)
        return;
    pilot->expected = here;
    pilot->route = (struct pilot_route){0};
}

static void add_setback(struct pilot *pilot, struct point point)
{
    memmove(&pilot->setbacks[1], &pilot->setbacks[0], sizeof pilot->setbacks - sizeof point);
    pilot->setbacks[0] = point;
    pilot->setback_count = min_int(pilot->setback_count + 1, PILOT_SETBACKS);
}

/* A story may refuse a step, an opening or a taking; the next task should try something else. */
static bool note_setback(struct task *task)
{
    struct pilot *pilot = task->pilot;
    struct point here = task->hero->actor.position;
    struct point target = point_step(here, pilot->command.direction);
    bool failed = false;

    if (!point_equal(here, pilot->position))
        return false;
    if (pilot->command.kind == COMMAND_MOVE)
        failed = !point_equal(here, pilot->expected);
    if (pilot->command.kind == COMMAND_OPEN)
        failed = pathfind_footing(task->hero, target) == FOOTING_DOOR;
    if (pilot->command.kind == COMMAND_TAKE_HERE) {
        target = here;
        failed = loot_is_worth_taking_at(task->hero, here);
    }
    if (failed && !task_is_setback(task, target))
        add_setback(pilot, target);
    return failed;
}

static bool is_weak(const struct actor *hero)
{
    return hero->stats[STAT_HEALTH].current * WEAK_FRACTION <= hero->stats[STAT_HEALTH].maximum;
}

/* Poison takes its toll every turn, which is no news until little health is left. */
static bool was_hurt(const struct task *task)
{
    int loss = task->pilot->health - task->hero->actor.stats[STAT_HEALTH].current;
    return loss >
           (task->hero->actor.effects[EFFECT_POISON] > 0 && !is_weak(&task->hero->actor) ? 1 : 0);
}

/* Where no reason is given, the rules have just said it in a message. */
static bool last_step_was_uneventful(struct task *task)
{
    const struct pilot *pilot = task->pilot;
    const struct hero *hero = task->hero;

    allow_for_friends(task->pilot, hero);
    bool failed = note_setback(task);
    /* Whatever else is news, the friend in front has seen it first. */
    if (pilot->order.task == PILOT_FOLLOW && !failed && !was_hurt(task))
        return true;

    if (pilot->order.task == PILOT_FIGHT || hero_panel(hero) != NULL ||
        hero->messages.notable != pilot->notable_messages)
        return false;
    if (was_hurt(task))
        return task_stop(task, "You are hurt.");
    if (failed)
        return task_stop(task, "Something prevents you.");
    if (!point_equal(hero->actor.position, pilot->expected))
        return task_stop(task, "You are somewhere else.");
    if (pilot->steps >= STEPS_MAX)
        return task_stop(task, "You pause to get your bearings.");
    return true;
}

static bool is_prudent(struct task *task, const struct task_kind *kind)
{
    const struct hero *hero = task->hero;
    const uint8_t *effects = hero->actor.effects;
    const struct actor *threat = kind->cautions & MINDS_ENEMIES
                                     ? scan_threat(hero, task->scratch, kind->cautions & FLEES)
                                     : NULL;

    if (threat != NULL)
        return task_stop(task, "You cannot %s with %s about.", kind->verb,
                         phrase_a(threat->kind->name).text);
    if (kind->cautions & WALKS && effects[EFFECT_CONFUSION] > 0)
        return task_stop(task, "You are too confused to %s. Rest until it passes.", kind->verb);
    if (kind->cautions & WALKS && effects[EFFECT_SNARE] > 0)
        return task_stop(task, "You cannot %s while you are held fast. Rest until it passes.",
                         kind->verb);
    if (kind->cautions & WALKS && effects[EFFECT_BLINDNESS] > 0)
        return task_stop(task, "You cannot %s while you are blind. Rest until it passes.",
                         kind->verb);
    /* With no light to mend by, exploring is the way to find some. */
    if (kind->cautions & MINDS_WOUNDS && !task->pilot->order.reckless && is_weak(&hero->actor) &&
        (knowledge_can_mend(hero) || !(kind->cautions & MINDS_ENEMIES)))
        return task_stop(task, "You are too badly hurt to %s.", kind->verb);
    return true;
}

static bool picked_command_is_safe(struct task *task)
{
    struct foresight foresight = foresight_of(task->hero, task->pilot->command);

    if (foresight.fatal)
        return task_stop(task, "%s could kill you this turn: up to %d harm.",
                         phrase_the(foresight.culprit).text, foresight.harm);
    if (foresight.warning.text[0] != '\0')
        return task_stop(task, "%s", foresight.warning.text);
    return true;
}

static bool pick_command(struct task *task)
{
    struct pilot *pilot = task->pilot;
    const struct hero *hero = task->hero;
    const struct task_kind *kind = &task_kinds[pilot->order.task];

    if (pilot->stage != hero->game->stage) {
        pilot->stage = hero->game->stage;
        pilot->setback_count = 0;
        pilot->gates_seen = (struct bloom){0};
        if (pilot->steps > 0 && pilot->order.task != PILOT_FOLLOW)
            return false;
    }
    if (hero->actor.dead)
        return task_stop(task, "You have fallen, and can only watch until a friend comes.");
    if (hero->game->outcome != OUTCOME_PLAYING ||
        (pilot->steps > 0 && !last_step_was_uneventful(task)))
        return false;
    return hero_panel(hero) == NULL &&
           (pilot->order.task == PILOT_FOLLOW || scan_finds_nothing_new(task)) &&
           is_prudent(task, kind) && kind->next(task) &&
           (pilot->order.reckless || picked_command_is_safe(task));
}

bool pilot_next(struct pilot *pilot, const struct hero *hero, struct pathfinder *scratch,
                struct command *command, struct pilot_reason *reason)
{
    struct task task = {pilot, hero, scratch, reason};

    reason->text[0] = '\0';
    if (!pilot_is_active(pilot) || !pick_command(&task)) {
        pilot_cancel(pilot);
        return false;
    }
    pilot->steps++;
    pilot->turns = party_turns(hero);
    pilot->position = hero->actor.position;
    pilot->health = hero->actor.stats[STAT_HEALTH].current;
    pilot->notable_messages = hero->messages.notable;
    *command = pilot->command;
    return true;
}
