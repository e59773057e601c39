#include "rules/party/stairs.h"

#include "game/party.h"
#include "rules/walk.h"

enum { GATHERED_RANGE = 5 };

static bool is_on_stairs(const struct hero *hero, bool down)
{
    return stage_terrain(hero->game->stage, hero->actor.position)->terrain.like ==
           (down ? TERRAIN_STAIRS_DOWN : TERRAIN_STAIRS_UP);
}

static bool all_are_near(const struct hero *hero)
{
    for (const struct hero *friend = NULL; (friend = party_next_friend(hero, friend)) != NULL;) {
        if (friend->seat.attendance == ATTENDANCE_PLAYING &&
            point_distance(friend->actor.position, hero->actor.position) > GATHERED_RANGE)
            return false;
    }
    return true;
}

static enum command_result climb(struct hero *hero, bool down)
{
    return down ? walk_descend(hero) : walk_ascend(hero);
}

enum command_result stairs_call(struct hero *hero, bool down)
{
    struct party *party = &hero->game->party;
    const char *way = down ? "down" : "up";
    if (!is_on_stairs(hero, down) || all_are_near(hero))
        return climb(hero, down);
    if (party->climbing)
        return hero_refuse(hero, "The party has been called to the stairs already.");
    party->climbing = true;
    party->climber = hero->seat.number;
    party->climbs_down = down;
    hero_say(hero, TONE_NOTICE, "You call the others: all go %s in ten seconds.", way);
    party_say(hero, TONE_NOTICE, "%s is taking the party %s. Press {stay} to ask for time.",
              hero->seat.name, way);
    return COMMAND_INSTANT;
}

enum command_result stairs_stay(struct hero *hero)
{
    const struct hero *climber = party_climber(hero->game);
    if (climber == NULL)
        return hero_refuse(hero, "Nobody is taking the stairs.");
    if (hero != climber && hero->has_stayed)
        return hero_refuse(hero, "You have held the party back once on this level.");
    hero->has_stayed |= hero != climber;
    hero->game->party.climbing = false;
    hero_say(hero, TONE_NOTICE, "You ask the party to stay.");
    party_say(hero, TONE_NOTICE, "%s asks the party to stay.", hero->seat.name);
    return COMMAND_INSTANT;
}

enum command_result stairs_climb(struct hero *hero)
{
    if (party_climber(hero->game) != hero)
        return COMMAND_REFUSED;
    hero->game->party.climbing = false;
    return climb(hero, hero->game->party.climbs_down);
}

void stairs_settle(struct game *game)
{
    struct hero *climber = party_climber(game);
    if (climber == NULL)
        return;
    if (!party_is_standing(climber) || climber->seat.attendance != ATTENDANCE_PLAYING ||
        !is_on_stairs(climber, game->party.climbs_down)) {
        game->party.climbing = false;
        party_say(climber, TONE_PLAIN, "%s has left the stairs.", climber->seat.name);
    } else if (all_are_near(climber)) {
        stairs_climb(climber);
    }
}
