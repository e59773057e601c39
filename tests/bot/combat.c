/* Fighting: weigh the odds that the look command shows, and spend items as they worsen. */
#include "bot/pack.h"
#include "pilot/scan.h"

enum {
    STALEMATE_COMMANDS = 14,
    TRUCE_TURNS = 40,
    PATIENCE_COMMANDS = 3, /* of waiting for an enemy to come */
    PURSUIT_STEPS = 20,
    RETREAT_STEPS = 4,
    NARROW_NEIGHBOURS = 3,
    HARD_FIGHT_PERCENT = 60, /* of the hero's health, expected to be lost */
    FIT_PERCENT = 70,
    DIRE_PERCENT = 30,
    WARY_TURNS = 5,
    BRIGHT_ONE_IN = 8, /* the share of its health that a fight must threaten to be worth oil */
    DANGER_ONE_IN = 3  /* and to be worth the last of it */
};

static const uint64_t boons = EFFECT_BIT(EFFECT_HASTE) | EFFECT_BIT(EFFECT_MIGHT) |
                              EFFECT_BIT(EFFECT_WARD) | EFFECT_BIT(EFFECT_MENDING);

struct fight {
    const struct actor *foes[SCAN_MONSTERS]; /* nearest first */
    int count;
    const struct actor *target;
    int distance;      /* to the target */
    int worst_turn;    /* the harm of all who could strike next, should all hit */
    int expected_loss; /* if they are killed one after another */
};

static int distance_to(const struct hero *hero, const struct actor *monster)
{
    return point_distance(hero->actor.position, monster->position);
}

static bool shoots(const struct actor *monster)
{
    return monster->kind->monster.weights[BEHAVIOUR_SHOOT] > 0;
}

/* In hundredths of a turn. */
static int time_to_kill(const struct hero *hero, const struct actor *foe)
{
    enum { HOPELESS_HITS = 50 };
    struct odds odds = odds_of_blow(hero, &hero->actor, foe);
    return (odds.hits_to_kill > 0 ? odds.hits_to_kill : HOPELESS_HITS) * 100 * 100 /
           max_int(odds.chance, 1);
}

/* In hundredths of a point a turn. */
static int harm_rate(const struct hero *hero, const struct actor *foe)
{
    struct odds odds = odds_of_blow(hero, foe, &hero->actor);
    return odds.chance * odds.harm * actor_speed(foe) / actor_speed(&hero->actor);
}

static bool is_better_target(const struct hero *hero, const struct actor *foe,
                             const struct actor *rival)
{
    return distance_to(hero, foe) == 1 && harm_rate(hero, foe) * time_to_kill(hero, rival) >
                                              harm_rate(hero, rival) * time_to_kill(hero, foe);
}

/* A sleeper is attacked only if that is cheap, or it may be in the way. */
static bool is_foe(const struct bot *bot, const struct actor *monster)
{
    const struct hero *hero = bot->hero;

    if (distance_to(hero, monster) == 1)
        return true;
    if (hero->game->turns < bot->truce_until || monster->kind->monster.aquatic)
        return false;
    return monster->mind.awareness != AWARENESS_ASLEEP || bot_health_percent(bot) >= FIT_PERCENT;
}

static struct fight size_up(const struct bot *bot)
{
    const struct hero *hero = bot->hero;
    struct fight fight = {0};
    int seen = scan_enemies(hero, fight.foes), time = 0, loss = 0;

    for (int i = 0; i < seen; i++)
        if (is_foe(bot, fight.foes[i]))
            fight.foes[fight.count++] = fight.foes[i];
    for (int i = 0; i < fight.count; i++) {
        const struct actor *foe = fight.foes[i];
        if (!fight.target || is_better_target(hero, foe, fight.target))
            fight.target = foe;
        if (i > 0 && foe->mind.awareness == AWARENESS_ASLEEP)
            continue;
        time += time_to_kill(hero, foe);
        loss += time / 100 * harm_rate(hero, foe);
        if (distance_to(hero, foe) == 1 || shoots(foe))
            fight.worst_turn += odds_of_blow(hero, foe, &hero->actor).harm;
    }
    fight.expected_loss = loss / 100;
    fight.distance = fight.target ? distance_to(hero, fight.target) : 0;
    return fight;
}

static void watch_for_stalemate(struct bot *bot, const struct fight *fight)
{
    int health = fight->target->stats[STAT_HEALTH].current + bot->hero->kills;

    bot->stalemate = health == bot->health_in_sight || fight->distance > 1 ? bot->stalemate + 1 : 0;
    bot->health_in_sight = health;
    if (bot->stalemate > STALEMATE_COMMANDS) {
        bot->stalemate = 0;
        bot->truce_until = bot->hero->game->turns + TRUCE_TURNS;
    }
}

/* Passes unless it would get there, and burst at a safe distance. */
static bool throw_at_target(struct bot *bot, const struct fight *fight, const struct item *item)
{
    struct point path[THROW_RANGE_MAX], target = fight->target->position;

    if (!item || fight->distance <= item->kind->effect.radius)
        return false;
    int length = knowledge_throw_path(bot->hero, target, path);
    return length > 0 && point_equal(path[length - 1], target) && pack_throw(bot, item, target);
}

static bool hinder(struct bot *bot, const struct fight *fight)
{
    const struct item *scroll = pack_find_known(bot, ITEM_SCROLL, HOSTILE_EFFECTS);
    const struct item *potion = pack_find_known(bot, ITEM_POTION, HOSTILE_EFFECTS);
    const struct item *missile = pack_find_known(bot, ITEM_MISSILE, HOSTILE_EFFECTS);

    for (enum effect_kind effect = 0; effect < LASTING_EFFECT_COUNT; effect++)
        if (fight->target->effects[effect] > 0 && HOSTILE_EFFECTS & EFFECT_BIT(effect))
            return false;
    if (scroll && fight->distance <= scroll->kind->effect.radius &&
        bot->hero->actor.effects[EFFECT_BLINDNESS] == 0)
        return pack_use(bot, scroll);
    return throw_at_target(bot, fight, missile) || throw_at_target(bot, fight, potion);
}

static bool prepare(struct bot *bot, const struct fight *fight)
{
    uint64_t wanted = boons;

    if (100 * fight->expected_loss <
            HARD_FIGHT_PERCENT * bot->hero->actor.stats[STAT_HEALTH].current ||
        fight->target->mind.awareness != AWARENESS_HUNTING)
        return false;
    for (enum effect_kind effect = 0; effect < LASTING_EFFECT_COUNT; effect++)
        if (bot->hero->actor.effects[effect] > 0)
            wanted &= ~EFFECT_BIT(effect);
    return hinder(bot, fight) || (fight->distance <= 2 && pack_use_for(bot, wanted));
}

static bool flee_downstairs(struct bot *bot)
{
    return pathfind_is_like(bot->hero, bot->hero->actor.position, TERRAIN_STAIRS_DOWN) &&
           bot_do(bot, (struct command){.kind = COMMAND_DESCEND});
}

static bool save_skin(struct bot *bot, const struct fight *fight)
{
    int health = bot->hero->actor.stats[STAT_HEALTH].current;

    if (health > 2 * fight->worst_turn ||
        (health > fight->worst_turn && health > 2 * fight->expected_loss))
        return false;
    return (bot_health_percent(bot) < FIT_PERCENT && pack_heal(bot)) ||
           pack_use_for(bot, EFFECT_BIT(EFFECT_TELEPORT)) || hinder(bot, fight) ||
           flee_downstairs(bot) || pack_use(bot, pack_find_unknown(bot, ITEM_POTION));
}

static bool is_narrow(const struct hero *hero, struct point point, enum footing footing)
{
    int open = 0;

    for (enum direction direction = 0; direction < DIRECTION_COUNT; direction++)
        open += pathfind_footing(hero, point_step(point, direction)) != FOOTING_SOLID;
    return footing == FOOTING_CLEAR && open <= NARROW_NEIGHBOURS &&
           !knowledge_cell(hero, point).monster;
}

/* Against a crowd, backs into a place where they must come one at a time. */
static bool retreat(struct bot *bot, const struct fight *fight)
{
    const struct hero *hero = bot->hero;

    if (fight->count < 2 || fight->distance == 1 || shoots(fight->target) ||
        fight->target->mind.awareness != AWARENESS_HUNTING ||
        bot->stalemate > RETREAT_STEPS + PATIENCE_COMMANDS)
        return false;
    if (is_narrow(hero, hero->actor.position, FOOTING_CLEAR))
        return bot_wait(bot);
    pathfind_begin(bot->scratch, hero);
    return bot_walk(bot,
                    (struct pathfind_query){.is_goal = is_narrow, .most_steps = RETREAT_STEPS}) &&
           point_distance(bot->route.goal, fight->target->position) > bot->route.length;
}

static bool shoot(struct bot *bot, const struct fight *fight)
{
    return fight->distance > 1 && fight->expected_loss > 0 &&
           throw_at_target(bot, fight, pack_find_known(bot, ITEM_MISSILE, EFFECT_BIT(EFFECT_NONE)));
}

/* Whoever steps into reach takes the first blow, so an enemy that is coming is left to. */
static bool attack(struct bot *bot, const struct fight *fight)
{
    const struct actor *target = fight->target;

    if (fight->distance == 2 && target->mind.awareness == AWARENESS_HUNTING && !shoots(target) &&
        bot->command.kind != COMMAND_WAIT)
        return bot_wait(bot);
    pathfind_begin(bot->scratch, bot->hero);
    pathfind_mark(bot->scratch, target->position, PATHFIND_GOAL);
    return bot_walk(bot, (struct pathfind_query){.most_steps = PURSUIT_STEPS});
}

static enum light_need light_needed(const struct bot *bot, const struct fight *fight)
{
    const struct thing *kind = fight->target->kind;

    if (fight->expected_loss * DANGER_ONE_IN > bot->health)
        return LIGHT_TO_SURVIVE;
    if (kind->monster.weights[BEHAVIOUR_DRINK_LIGHT] > 0 && fight->count == 1)
        return LIGHT_TO_HIDE;
    return fight->expected_loss * BRIGHT_ONE_IN > bot->health || shoots(fight->target)
               ? LIGHT_TO_FIGHT
               : LIGHT_TO_SKIRMISH;
}

/* The flame changes the odds, so it is set at most once a turn. */
static bool light_the_fight(struct bot *bot, const struct fight *fight)
{
    return fight->target->mind.awareness == AWARENESS_HUNTING &&
           bot->command.kind != COMMAND_LANTERN && light_suit(bot, light_needed(bot, fight));
}

static void notice_blows(struct bot *bot)
{
    int loss = bot->health - bot->hero->actor.stats[STAT_HEALTH].current;
    int ailing = (bot->hero->actor.effects[EFFECT_POISON] > 0) +
                 2 * (bot->hero->actor.effects[EFFECT_BURNING] > 0);

    bot->health = bot->hero->actor.stats[STAT_HEALTH].current;
    if (loss > ailing) {
        bot->wary_until = bot->hero->game->turns + WARY_TURNS;
        bot->truce_until = bot->stalemate = 0;
    }
}

/* A bright flame shows whoever is shooting from the dark; failing that, it does not stand still. */
static bool face_the_unseen(struct bot *bot)
{
    if (bot->hero->game->turns >= bot->wary_until || bot->hero->game->turns <= bot->last_threat + 1)
        return false;
    return light_suit(bot, LIGHT_TO_SURVIVE) ||
           (bot_health_percent(bot) < DIRE_PERCENT &&
            (pack_heal(bot) || pack_use_for(bot, EFFECT_BIT(EFFECT_TELEPORT))));
}

bool combat_consider(struct bot *bot)
{
    notice_blows(bot);
    struct fight fight = size_up(bot);
    if (fight.count == 0)
        return face_the_unseen(bot);
    bot->last_threat = bot->hero->game->turns;
    watch_for_stalemate(bot, &fight);
    return light_the_fight(bot, &fight) || save_skin(bot, &fight) || prepare(bot, &fight) ||
           shoot(bot, &fight) || retreat(bot, &fight) || attack(bot, &fight);
}
