/*
 * How the heroes of a game stand to each other: who is on the map, who shares a fight, and who is
 * awaited. All of it holds for a lone hero too. rules/party/ has the rules that change it.
 */
#pragma once

#include "game/game.h"
#include "game/phrase.h"

enum {
    PARTY_NEAR = 12,         /* steps within which heroes share experience, talk and the pace */
    PARTY_GIVE_RANGE = 3,    /* steps across which an item can be handed */
    PARTY_MISSES_TO_IDLE = 2 /* turns missed in a row, after which nobody waits for that hero */
};

/* Why the host's clock should run for a hero. */
enum party_wait {
    PARTY_WAIT_NONE,
    PARTY_WAIT_ROUND, /* a friend in the same fight has acted */
    PARTY_WAIT_STALL  /* the fight stands still while friends elsewhere play on */
};

/* Whether the hero is on the map and has not fallen. */
static inline bool party_is_standing(const struct hero *hero)
{
    return !hero->away && !hero->actor.dead;
}

/* Whether the hero stands, and has a player who is worth waiting for. */
static inline bool party_is_attentive(const struct hero *hero)
{
    return party_is_standing(hero) && hero->seat.attendance == ATTENDANCE_PLAYING &&
           hero->round.missed < PARTY_MISSES_TO_IDLE;
}

static inline bool party_share_fight(const struct hero *hero, const struct hero *other)
{
    return (hero->round.fight >> other->seat.number & 1) != 0;
}

/* Whether the hero has used up this round, and must wait for the others of the fight. */
static inline bool party_must_wait(const struct hero *hero)
{
    return hero->round.spent >= TURN_TIME;
}

/* The game's turns as far as this hero has come: it goes up with each turn of the hero's own. */
static inline int party_turns(const struct hero *hero)
{
    return hero->game->turns - hero->game->party.clock.credit[hero->seat.number];
}

/* Walks over the other heroes who stand: start with NULL, and go on until NULL. */
struct hero *party_next_friend(const struct hero *hero, const struct hero *previous);

/* The hero who stands there, or with `fallen` the one whose lantern lies there; else NULL. */
struct hero *party_hero_at(const struct game *game, struct point point, bool fallen);

/* The standing hero nearest to a point, or NULL if none stands. */
struct hero *party_nearest(const struct game *game, struct point point);

/* The hero whom a monster is hunting nearby, and on whose turns alone it acts; else NULL. */
struct hero *party_quarry(const struct game *game, const struct actor *monster);

/* Whether a hero other than this one, which may be NULL, could still carry the game on. */
bool party_has_survivor(const struct game *game, const struct hero *except);

/* Whether a friend is fighting without this hero, who does not mend meanwhile. */
bool party_fights_elsewhere(const struct hero *hero);

enum party_wait party_wait_for(const struct hero *hero);

/* "Ann and Bob": those for whom the hero waits in this round. */
struct phrase party_awaited(const struct hero *hero);

/* The hero who has called the party to the stairs, or NULL. */
struct hero *party_climber(const struct game *game);

/* Whether a newcomer may join: the party has never left its first level. */
bool party_is_on_first_level(const struct game *game);

/* Works out what is not saved: each hero's gear, view and fight. */
void party_refresh(struct game *game);

/* Adds a message for each other hero who is on the map. */
void party_say(const struct hero *hero, enum tone tone, const char *format, ...) PRINTF_LIKE(3, 4);

/* A hero's death. It ends the game, unless a friend is left who could relight the lantern. */
void party_lose_hero(struct hero *hero, const char *ending, const char *killer);
