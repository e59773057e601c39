#include "rules/party/aid.h"

#include "game/describe.h"
#include "game/line.h"
#include "game/party.h"
#include "rules/lantern.h"
#include "rules/spawn.h"

/* A relit hero has this part of full health. Without lanterns, the friend loses such a part. */
enum { RISEN_ONE_IN = 3 };

/* Why the item cannot be given, or NULL. */
static const char *obstacle(const struct hero *hero, const struct item *item,
                            const struct hero *friend)
{
    if (item == NULL)
        return "You have no such item.";
    if (item->kind->item.type == ITEM_LENS)
        return "A lens, once set, is part of the lantern.";
    if (friend == NULL || friend == hero ||
        point_distance(friend->actor.position, hero->actor.position) > PARTY_GIVE_RANGE ||
        !line_is_clear(hero->game->stage, hero->actor.position, friend->actor.position))
        return "No friend is there to take it.";
    return actor_letter_for(&friend->actor, item->kind) == '\0'
               ? "Your friend's backpack has no room for it."
               : NULL;
}

bool aid_give(struct hero *hero, char letter, struct point target)
{
    const struct item *item = actor_item_by_letter(&hero->actor, letter);
    struct hero *friend = party_hero_at(hero->game, target, false);
    const char *why_not = obstacle(hero, item, friend);
    if (why_not != NULL) {
        hero_refuse(hero, "%s", why_not);
        return false;
    }
    struct phrase name = describe_item(hero, item, 1);
    char new_letter = spawn_give(friend, actor_remove_item(&hero->actor, item));
    hero_say(hero, TONE_PLAIN, "You give %s to %s.", name.text, friend->seat.name);
    hero_say(friend, TONE_GOOD, "%s gives you %s (%c).", hero->seat.name, name.text, new_letter);
    return true;
}

bool aid_relight(struct hero *hero, struct hero *fallen)
{
    int cost = hero->game->world->party.relight;
    if (hero->lantern.capacity == 0) {
        actor_change_stat(&hero->actor, STAT_HEALTH,
                          -actor_stat(&hero->actor, STAT_HEALTH) / RISEN_ONE_IN, false);
    } else if (!lantern_pay(hero, cost)) {
        hero_refuse(hero, "Relighting %s takes %d oil, which you cannot spare.", fallen->seat.name,
                    cost);
        return false;
    }
    struct stat_value *health = &fallen->actor.stats[STAT_HEALTH];
    health->current = (int16_t)max_int(health->maximum / RISEN_ONE_IN, 1);
    fallen->actor.dead = false;
    hero->game->party.clock.credit[fallen->seat.number] = 0;
    party_say(fallen, TONE_GOOD, "%s relights the lantern, and %s rises.", hero->seat.name,
              fallen->seat.name);
    hero_say(fallen, TONE_GOOD, "%s relights your lantern. You rise.", hero->seat.name);
    return true;
}
