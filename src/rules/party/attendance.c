#include "rules/party/attendance.h"

#include "game/describe.h"
#include "game/party.h"
#include "rules/arrival.h"
#include "rules/spawn.h"

struct hero *attendance_add_hero(struct game *game)
{
    struct hero *hero = game_add_hero(game, ++game->last_id);
    hero->away = true;
    hero->seat.attendance = ATTENDANCE_VACANT;
    hero->actor.position = game->heroes[0]->actor.position;
    spawn_outfit_hero(hero);
    return hero;
}

static bool has_members(const struct game *game)
{
    for (size_t i = 0; i < game->hero_count; i++) {
        if (game->heroes[i]->seat.attendance != ATTENDANCE_VACANT)
            return true;
    }
    return false;
}

enum command_result attendance_set(struct hero *hero, enum attendance attendance)
{
    static const char *const news[] = {[ATTENDANCE_PLAYING] = "is back",
                                       [ATTENDANCE_DROPPED] = "has gone for now",
                                       [ATTENDANCE_VACANT] = "has left the party"};
    enum attendance before = hero->seat.attendance;
    if (before == attendance || (before == ATTENDANCE_VACANT && attendance == ATTENDANCE_DROPPED))
        return COMMAND_REFUSED;
    hero->seat.attendance = attendance;
    hero->round.missed = 0;
    party_say(hero, TONE_NOTICE, "%s %s.", hero->seat.name,
              before == ATTENDANCE_VACANT ? "joins the party" : news[attendance]);
    if (!has_members(hero->game))
        game_end(hero->game, OUTCOME_ABANDONED, "Gave up", NULL);
    return COMMAND_INSTANT;
}

/* A standing friend who has a player, or NULL. */
static struct hero *playing_friend(const struct hero *hero)
{
    struct hero *friend = party_next_friend(hero, NULL);
    while (friend != NULL && friend->seat.attendance != ATTENDANCE_PLAYING)
        friend = party_next_friend(hero, friend);
    return friend;
}

static void step_in(struct hero *hero)
{
    const struct hero *friend = playing_friend(hero);
    if (friend == NULL)
        friend = party_next_friend(hero, NULL);
    arrival_place(hero, friend != NULL ? friend->actor.position : hero->actor.position);
    hero->away = false;
    hero->view.stage = NULL;
    hero->game->party.clock.credit[hero->seat.number] = 0;
}

/* What a story or a lock may need must not go out of reach with its bearer. */
static void pass_on_keys(struct hero *hero, struct hero *heir)
{
    for (int i = 0; i < hero->actor.item_count;) {
        const struct item *item = &hero->actor.items[i];
        if (item->kind->item.type != ITEM_KEY && item->kind->item.type != ITEM_PLAIN) {
            i++;
            continue;
        }
        hero_say(heir, TONE_NOTICE, "%s leaves you %s.", hero->seat.name,
                 describe_item(heir, item, 1).text);
        spawn_give(heir, actor_remove_item(&hero->actor, item));
    }
}

void attendance_settle(struct game *game)
{
    bool someone_plays = false;
    for (size_t i = 0; i < game->hero_count; i++) {
        struct hero *hero = game->heroes[i];
        someone_plays |= hero->seat.attendance == ATTENDANCE_PLAYING;
        if (hero->away && hero->seat.attendance == ATTENDANCE_PLAYING)
            step_in(hero);
    }
    party_refresh(game);
    for (size_t i = 0; i < game->hero_count; i++) {
        struct hero *hero = game->heroes[i];
        struct hero *friend = playing_friend(hero);
        if (hero->actor.dead)
            hero->actor.stats[STAT_HEALTH].current = 0;
        /* The last to go stays in place, as a lone hero does. */
        if (friend == NULL)
            continue;
        if (hero->seat.attendance != ATTENDANCE_PLAYING && hero->round.fight == 0)
            hero->away = true;
        if (!party_is_standing(hero))
            pass_on_keys(hero, friend);
    }
    if (someone_plays && !party_has_survivor(game, NULL))
        game_end(game, OUTCOME_DIED, "Left in the dark", "darkness");
}
