#include "game/party.h"

#include "game/flight.h"
#include "game/line.h"
#include "game/sight.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

struct hero *party_next_friend(const struct hero *hero, const struct hero *previous)
{
    const struct game *game = hero->game;
    for (size_t i = previous != NULL ? (size_t)previous->seat.number + 1 : 0; i < game->hero_count;
         i++) {
        if (game->heroes[i] != hero && party_is_standing(game->heroes[i]))
            return game->heroes[i];
    }
    return NULL;
}

struct hero *party_hero_at(const struct game *game, struct point point, bool fallen)
{
    for (size_t i = 0; i < game->hero_count; i++) {
        struct hero *hero = game->heroes[i];
        if (!hero->away && hero->actor.dead == fallen && point_equal(hero->actor.position, point))
            return hero;
    }
    return NULL;
}

struct hero *party_nearest(const struct game *game, struct point point)
{
    struct hero *nearest = NULL;
    for (size_t i = 0; i < game->hero_count; i++) {
        struct hero *hero = game->heroes[i];
        if (party_is_standing(hero) &&
            (nearest == NULL || point_distance(hero->actor.position, point) <
                                    point_distance(nearest->actor.position, point)))
            nearest = hero;
    }
    return nearest;
}

static bool is_hunting(const struct actor *monster)
{
    return monster->mind.awareness == AWARENESS_HUNTING && actor_is_foe(monster);
}

struct hero *party_quarry(const struct game *game, const struct actor *monster)
{
    struct hero *hero = game->heroes[monster->mind.quarry];
    return is_hunting(monster) && party_is_standing(hero) &&
                   point_distance(hero->actor.position, monster->position) <= PARTY_NEAR
               ? hero
               : NULL;
}

bool party_has_survivor(const struct game *game, const struct hero *except)
{
    for (size_t i = 0; i < game->hero_count; i++) {
        const struct hero *hero = game->heroes[i];
        if (hero != except && party_is_standing(hero) && hero->seat.attendance != ATTENDANCE_VACANT)
            return true;
    }
    return false;
}

bool party_fights_elsewhere(const struct hero *hero)
{
    for (const struct hero *friend = NULL;
         hero->round.fight == 0 && (friend = party_next_friend(hero, friend)) != NULL;) {
        if (friend->round.fight != 0 && party_is_attentive(friend))
            return true;
    }
    return false;
}

enum party_wait party_wait_for(const struct hero *hero)
{
    const struct game *game = hero->game;
    if (hero->round.fight == 0 || party_must_wait(hero) || game->outcome != OUTCOME_PLAYING ||
        game_awaits_retry(game))
        return PARTY_WAIT_NONE;
    for (const struct hero *friend = NULL; (friend = party_next_friend(hero, friend)) != NULL;) {
        if (!party_share_fight(hero, friend) || !party_is_attentive(friend))
            continue;
        /* One who is not attentive is carried along by the rounds of this friend. */
        if (!party_is_attentive(hero))
            return PARTY_WAIT_NONE;
        if (party_must_wait(friend))
            return PARTY_WAIT_ROUND;
    }
    return hero->round.stalls ? PARTY_WAIT_STALL : PARTY_WAIT_NONE;
}

struct phrase party_awaited(const struct hero *hero)
{
    struct phrase names = {""};
    for (const struct hero *friend = NULL; (friend = party_next_friend(hero, friend)) != NULL;) {
        size_t length = strlen(names.text);
        if (party_share_fight(hero, friend) && party_wait_for(friend) == PARTY_WAIT_ROUND)
            snprintf(names.text + length, sizeof names.text - length, "%s%s",
                     length > 0 ? " and " : "", friend->seat.name);
    }
    return names;
}

struct hero *party_climber(const struct game *game)
{
    return game->party.climbing ? game->heroes[game->party.climber] : NULL;
}

bool party_is_on_first_level(const struct game *game)
{
    return game->stage_count == 1;
}

/* A bit by seat for each hero that a hunting monster is after, or could see. */
static unsigned engaged_by(const struct game *game, const struct actor *monster)
{
    const struct hero *quarry = party_quarry(game, monster);
    unsigned seats = 0;
    for (size_t i = 0; i < game->hero_count; i++) {
        const struct hero *hero = game->heroes[i];
        if (hero == quarry ||
            (party_is_standing(hero) &&
             point_distance(hero->actor.position, monster->position) <= THROW_RANGE_MAX &&
             line_is_clear(game->stage, hero->actor.position, monster->position)))
            seats |= 1U << i;
    }
    return seats;
}

/* Fights that have a hero in common are one fight. */
static void find_fights(struct game *game)
{
    for (size_t i = 0; i < game->hero_count; i++)
        game->heroes[i]->round.fight = 0;
    for (size_t m = 0; game->party.gathered && m < game->stage->monster_count; m++) {
        if (!is_hunting(game->stage->monsters[m]))
            continue;
        unsigned seats = engaged_by(game, game->stage->monsters[m]);
        for (size_t i = 0; i < game->hero_count; i++)
            seats |= (seats >> i & 1) != 0 ? game->heroes[i]->round.fight : 0;
        for (size_t i = 0; i < game->hero_count; i++) {
            if ((seats >> i & 1) != 0)
                game->heroes[i]->round.fight = (uint8_t)seats;
        }
    }
}

void party_refresh(struct game *game)
{
    /* Each view depends on the light of the others, and that on their gear. */
    for (size_t i = 1; i < game->hero_count; i++)
        game->heroes[i]->gear = actor_gear_traits(&game->heroes[i]->actor);
    for (size_t i = 0; i < game->hero_count; i++)
        sight_refresh(game->heroes[i]);
    find_fights(game);
}

void party_say(const struct hero *hero, enum tone tone, const char *format, ...)
{
    char text[2 * MESSAGE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    for (size_t i = 0; i < hero->game->hero_count; i++) {
        struct hero *other = hero->game->heroes[i];
        if (other != hero && !other->away)
            hero_say(other, tone, "%s", text);
    }
}

void party_lose_hero(struct hero *hero, const char *ending, const char *killer)
{
    if (!party_has_survivor(hero->game, hero)) {
        game_end(hero->game, OUTCOME_DIED, ending, killer);
        return;
    }
    hero->actor.dead = true;
    memset(hero->actor.effects, 0, sizeof hero->actor.effects);
    hero_say(hero, TONE_BAD, "Your lantern gutters on the floor. A friend can relight it.");
    party_say(hero, TONE_BAD, "%s has fallen! Step onto the lantern to relight it.",
              hero->seat.name);
}
