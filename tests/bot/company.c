#include "bot/company.h"

#include "bot/light.h"
#include "bot/mind.h"
#include "game/line.h"
#include "game/party.h"
#include "rules/rules.h"

#include <assert.h>

enum { CLOSE = 2, STRAGGLING = 5, PATIENCE = 40, OIL_TO_SPARE = 60 };

struct company {
    struct bot *bots[PARTY_MAX];
    int size, active; /* those from seat `active` on are parked */
    int waited;       /* turns for which the leader has stood still for the others */
};

static bool is_parked(const struct company *company, const struct hero *hero)
{
    for (int seat = 0; seat < company->active; seat++) {
        if (party_is_standing(hero->game->heroes[seat]))
            return hero->seat.number >= company->active;
    }
    return false;
}

/* Whoever has the prize; else each takes a level in turn, and so gets first pick of the loot. */
static const struct bot *find_leader(const struct company *company)
{
    const struct bot *leader = NULL;
    for (int i = 0; i < company->size; i++) {
        const struct bot *bot =
            company->bots[(game_depth(company->bots[0]->hero->game) + i) % company->size];
        if (party_is_standing(bot->hero) && !is_parked(company, bot->hero) &&
            (leader == NULL || hero_score(bot->hero) - bot->hero->experience >= FABULOUS_WORTH))
            leader = bot;
    }
    return leader;
}

bool company_follows(const struct bot *bot)
{
    const struct bot *leader = bot->company != NULL ? find_leader(bot->company) : bot;
    return leader != bot &&
           point_distance(leader->hero->actor.position, bot->hero->actor.position) <= PARTY_NEAR;
}

static int count_carried(const struct hero *hero, const struct thing *kind)
{
    int count = 0;
    for (int i = 0; i < hero->actor.item_count; i++)
        count += hero->actor.items[i].kind == kind;
    return count;
}

static bool needs_more(const struct bot *friend, const struct hero *giver, const struct item *item)
{
    const struct thing *kind = item->kind;
    if (item->equipped || thing_is_lens(kind) || !knowledge_has_room(friend->hero, kind))
        return false;
    if (kind->item.type == ITEM_KEY)
        return friend == find_leader(friend->company);
    if (kind->item.type == ITEM_OIL)
        return light_oil_in_hand(giver) - kind->item.oil > light_oil_in_hand(friend->hero);
    if (!thing_is_gear(kind))
        return kind->item.type >= ITEM_POTION &&
               count_carried(giver, kind) > count_carried(friend->hero, kind) + 1;
    const struct item *worn = actor_equipped(&friend->hero->actor, kind->item.slot);
    return count_carried(friend->hero, kind) == 0 &&
           taste_merit(friend->taste, item) > (worn != NULL ? taste_merit(friend->taste, worn) : 0);
}

static bool share_with(struct bot *bot, const struct bot *friend)
{
    const struct hero *hero = bot->hero;
    struct point there = friend->hero->actor.position;
    if (point_distance(hero->actor.position, there) > PARTY_GIVE_RANGE ||
        !line_is_clear(hero->game->stage, hero->actor.position, there))
        return false;
    for (int i = 0; i < hero->actor.item_count; i++) {
        if (needs_more(friend, hero, &hero->actor.items[i]))
            return bot_do(bot, (struct command){COMMAND_GIVE, .letter = hero->actor.items[i].letter,
                                                .target = there});
    }
    return false;
}

static bool help(struct bot *bot, const struct bot *friend)
{
    const struct hero *hero = bot->hero;
    struct point there = friend->hero->actor.position;
    if (friend->hero->actor.dead)
        return hero->lantern.oil > hero->game->world->party.relight + OIL_TO_SPARE &&
               bot_walk_to(bot, there, 0);
    /* One who is not fighting back is hunted from across water or a drop, and needs no help. */
    if (friend->hero->round.fight != 0 && hero->round.fight == 0 &&
        hero->game->turns <= friend->last_threat + 1)
        return bot_walk_to(bot, there, 0);
    return !is_parked(bot->company, friend->hero) && share_with(bot, friend);
}

static bool is_behind(const struct bot *leader, const struct bot *friend)
{
    return party_is_standing(friend->hero) && !is_parked(leader->company, friend->hero) &&
           (friend->resting || point_distance(friend->hero->actor.position,
                                              leader->hero->actor.position) > STRAGGLING);
}

bool company_consider(struct bot *bot)
{
    struct company *company = bot->company;
    if (company == NULL)
        return false;
    const struct bot *leader = find_leader(company);
    bool waits = false;
    for (int seat = 0; seat < company->size; seat++) {
        if (company->bots[seat] != bot && !leader->pursued && help(bot, company->bots[seat]))
            return true;
        waits |= company->bots[seat] != bot && is_behind(bot, company->bots[seat]);
    }
    if (leader == bot) {
        company->waited = waits ? company->waited + 1 : 0;
        return waits && !bot->pursued && company->waited < PATIENCE && bot_wait(bot);
    }
    struct point there = leader->hero->actor.position;
    return (point_distance(there, bot->hero->actor.position) > CLOSE &&
            bot_walk_to(bot, there, 0)) ||
           bot_wait(bot);
}

static void give_up(const struct company *company)
{
    for (int seat = 0; seat < company->size; seat++)
        bot_apply(company->bots[seat], (struct command){.kind = COMMAND_ABANDON});
}

/* Two who kept changing places would get nowhere, so a follower does so only to save its life. */
static bool jostles(const struct bot *bot, struct command command)
{
    const struct hero *friend = party_hero_at(
        bot->hero->game, point_step(bot->hero->actor.position, command.direction), false);
    return command.kind == COMMAND_MOVE && friend != NULL && !is_parked(bot->company, friend) &&
           2 * bot_health_percent(bot) >=
               bot_health_percent(bot->company->bots[friend->seat.number]);
}

/* Nobody stops the count at the stairs, so it runs out at once. */
static void take_turn(const struct company *company, struct hero *hero)
{
    if (!party_is_standing(hero) || party_must_wait(hero) ||
        (is_parked(company, hero) && hero->round.fight == 0))
        return;
    struct bot *bot = company->bots[hero->seat.number];
    struct command command = bot_choose(bot);
    if (find_leader(company) != bot && (command.kind == COMMAND_ABANDON || jostles(bot, command)))
        command.kind = COMMAND_WAIT;
    if (command.kind == COMMAND_ABANDON)
        give_up(company);
    else
        bot_apply(bot, command);
    if (party_climber(hero->game) == hero)
        bot_apply(bot, (struct command){.kind = COMMAND_CLIMB});
}

void company_play(struct game *game, struct bot_style style, int size, int parked)
{
    static const char *const names[PARTY_MAX] = {"Ann", "Bob", "Cy", "Di"};
    struct company company = {.size = size, .active = size - parked};

    assert(parked >= 0 && parked < size && size <= PARTY_MAX);
    for (int seat = 0; seat < size; seat++) {
        struct hero *hero = rules_seat(game, seat, names[seat]);
        company.bots[seat] = bot_new(hero, style);
        bot_apply(company.bots[seat], (struct command){.kind = COMMAND_RETURN});
        company.bots[seat]->company = &company;
        style.build = (enum bot_build)((style.build + 1) % BOT_BUILD_COUNT);
    }
    for (int seat = 0; game->outcome == OUTCOME_PLAYING; seat = (seat + 1) % size) {
        if (game_awaits_retry(game))
            bot_apply(company.bots[seat], (struct command){.kind = COMMAND_NO});
        else
            take_turn(&company, game->heroes[seat]);
    }
    for (int seat = 0; seat < size; seat++)
        bot_free(company.bots[seat]);
}
