/* The order of concerns in a fight: the ground, the flame, its skin, its powers, then blows. */
#include "bot/aim.h"
#include "bot/light.h"
#include "bot/pack.h"
#include "bot/retreat.h"
#include "bot/terrain.h"

enum {
    STALEMATE_COMMANDS = 24,
    TRUCE_TURNS = 40,
    PURSUIT_STEPS = 20,
    LURE_STEPS = 25,
    HARD_FIGHT_PERCENT = 70, /* of the hero's health, expected to be lost */
    FIT_PERCENT = 70,
    DIRE_PERCENT = 30
};

static const uint64_t boons = EFFECT_BIT(EFFECT_HASTE) | EFFECT_BIT(EFFECT_MIGHT) |
                              EFFECT_BIT(EFFECT_WARD) | EFFECT_BIT(EFFECT_MENDING);

static void watch_for_stalemate(struct bot *bot, const struct foe *target)
{
    int health = actor_stat(target->actor, STAT_HEALTH);
    bool is_same = target->actor->id == bot->foe_id;

    if (is_same && health < bot->foe_health)
        bot->stalemate = 0;
    if (!is_same || health < bot->foe_health)
        bot->foe_health = health;
    bot->foe_id = target->actor->id;
    if (++bot->stalemate > STALEMATE_COMMANDS * (target->actor->kind->unique ? 2 : 1)) {
        bot->stalemate = 0;
        bot->truce_until = bot->hero->game->turns + TRUCE_TURNS;
    }
}

static bool prepare(struct bot *bot, const struct fight *fight)
{
    uint64_t wanted = boons;

    if (100 * fight->loss < HARD_FIGHT_PERCENT * bot->health || fight->hunters == 0 ||
        fight->target->distance > 2)
        return false;
    for (enum effect_kind effect = 0; effect < LASTING_EFFECT_COUNT; effect++)
        if (bot->hero->actor.effects[effect] > 0)
            wanted &= ~EFFECT_BIT(effect);
    return pack_use_for(bot, wanted);
}

static bool flee_downstairs(struct bot *bot)
{
    return !bot->pursued &&
           pathfind_is_like(bot->hero, bot->hero->actor.position, TERRAIN_STAIRS_DOWN) &&
           bot->command.kind != COMMAND_DESCEND &&
           bot_do(bot, (struct command){.kind = COMMAND_DESCEND});
}

static bool is_in_peril(const struct bot *bot, const struct fight *fight)
{
    return bot->health <= fight->worst_turn ||
           (bot->health <= 3 * fight->worst_turn / 2 && bot->health <= 2 * fight->loss);
}

static bool heal(struct bot *bot)
{
    return bot_health_percent(bot) < FIT_PERCENT && pack_heal(bot);
}

static bool save_skin(struct bot *bot, const struct fight *fight)
{
    if (bot->style.only_tabs)
        return is_in_peril(bot, fight) && heal(bot);
    return is_in_peril(bot, fight) &&
           (aim_blink_away(bot, fight) || heal(bot) ||
            pack_use_for(bot, EFFECT_BIT(EFFECT_TELEPORT)) || flee_downstairs(bot) ||
            (fight->target && aim_consider(bot, fight)) ||
            pack_use(bot, pack_find_unknown(bot, ITEM_POTION)));
}

static bool hasten(struct bot *bot)
{
    return bot->pursued && !bot->style.only_tabs && bot->hero->actor.effects[EFFECT_HASTE] == 0 &&
           pack_use_for(bot, EFFECT_BIT(EFFECT_HASTE));
}

/* A lamp or a pool may be some way off. The other weaknesses are met by flame, aim and stand. */
static bool answer_shield(struct bot *bot, const struct fight *fight)
{
    const struct foe *foe = fight->target;

    if (!foe_hunts(foe) || !terrain_is_of_use(bot, fight) ||
        !odds_is_shielded(bot->hero, foe->actor))
        return false;
    if (foe_weakness(foe) == WEAKNESS_WATER)
        return terrain_wade_in(bot, LURE_STEPS);
    return foe_weakness(foe) == WEAKNESS_REFUGE && terrain_seek_refuge(bot, LURE_STEPS, STAT_MAX);
}

/* Whoever steps into reach takes the first blow, so an enemy that is coming is left to. */
static bool attack(struct bot *bot, const struct fight *fight)
{
    const struct hero *hero = bot->hero;
    const struct foe *target = fight->target;
    bool is_adjusting = hero->lantern.flame == FLAME_SHUTTERED &&
                        hero->game->turns < bot->dark_until &&
                        hero->lantern.adjusted < EYES_ADJUST_TURNS;
    bool lunges = actor_style(&hero->actor) == STYLE_LUNGE;
    bool holds_refuge = hero->view.refuge && terrain_is_of_use(bot, fight);

    if (fight->hunters == 0 && is_adjusting && target->distance > 1)
        return bot_wait(bot);
    if (foe_hunts(target) && !foe_shoots(target) && target->distance > 1 &&
        ((holds_refuge && bot->stalemate < STALEMATE_COMMANDS / 3) ||
         (target->distance == 2 && !lunges && bot->command.kind != COMMAND_WAIT)))
        return bot_wait(bot);
    return bot_walk_to(bot, target->actor->position, PURSUIT_STEPS);
}

static bool press_tab(struct bot *bot)
{
    struct pilot pilot = {0};
    struct pilot_reason reason;

    pilot_start(&pilot, (struct pilot_order){.task = PILOT_FIGHT, .reckless = true});
    return pilot_next(&pilot, bot->hero, bot->scratch, &bot->command, &reason);
}

static void notice_blows(struct bot *bot)
{
    const struct actor *body = &bot->hero->actor;
    int loss = bot->health - actor_stat(body, STAT_HEALTH);

    bot->health = actor_stat(body, STAT_HEALTH);
    if (loss < 0 && bot->resting)
        bot->last_mended = bot->hero->game->turns;
    if (loss > POISON_HARM + BURNING_HARM * (body->effects[EFFECT_BURNING] > 0)) {
        bot->wary_until = bot->hero->game->turns + WARY_TURNS;
        bot->truce_until = 0;
    }
}

/* A bright flame shows whoever is shooting from the dark; failing that, it does not stand still. */
static bool face_the_unseen(struct bot *bot)
{
    if (bot->hero->game->turns >= bot->wary_until || bot->hero->game->turns <= bot->last_threat + 1)
        return false;
    return light_for_search(bot) ||
           (bot_health_percent(bot) < DIRE_PERCENT &&
            (pack_heal(bot) || pack_use_for(bot, EFFECT_BIT(EFFECT_TELEPORT))));
}

bool combat_consider(struct bot *bot)
{
    struct fight fight;

    notice_blows(bot);
    fight_size_up(bot, bot->hero, &fight);
    if (terrain_leave_harm(bot, &fight))
        return true;
    if (!fight.target)
        return (fight.worst_turn > 0 && (save_skin(bot, &fight) || hasten(bot))) ||
               retreat_run_on(bot) || (fight.count == 0 && face_the_unseen(bot));
    bot->last_threat = bot->hero->game->turns;
    watch_for_stalemate(bot, fight.target);
    if (bot->style.only_tabs)
        return save_skin(bot, &fight) || press_tab(bot) || attack(bot, &fight);
    /* Where manoeuvres have come to nothing, it has it out with whoever is still in reach. */
    if (bot->hero->game->turns < bot->truce_until)
        return save_skin(bot, &fight) || aim_consider(bot, &fight) || attack(bot, &fight);
    return light_top_up(bot) || aim_flame_at_fumes(bot, &fight) || light_for_fight(bot, &fight) ||
           (fight.target->actor->kind->monster.aquatic && retreat_consider(bot, &fight)) ||
           save_skin(bot, &fight) || answer_shield(bot, &fight) || aim_consider(bot, &fight) ||
           retreat_consider(bot, &fight) || terrain_line_up_knock(bot, &fight) ||
           terrain_take_stand(bot, &fight) || prepare(bot, &fight) || attack(bot, &fight);
}
