#include "rules/lens.h"

#include "game/flight.h"
#include "game/odds.h"
#include "game/offer.h"
#include "game/phrase.h"
#include "rules/awareness.h"
#include "rules/effect.h"
#include "rules/lantern.h"
#include "rules/spawn.h"
#include "rules/turn.h"

/* The cells where the effect happens. Returns how many. */
static int cells_reached(const struct hero *hero, enum aim aim, struct point target,
                         struct point cells[THROW_RANGE_MAX])
{
    if (aim == AIM_BEAM)
        return flight_beam(hero, target, false, cells);
    int length = aim == AIM_BOLT ? flight_path(hero, target, false, cells) : 0;
    cells[0] = length > 0 ? cells[length - 1] : hero->actor.position;
    return aim == AIM_SELF || length > 0;
}

enum command_result lens_use(struct hero *hero, const struct thing *lens, struct point target)
{
    struct phrase name = phrase_the(lens->name);
    enum aim aim = lens->item.aim;
    if (!thing_is_power(lens))
        return hero_refuse(hero, "%s works by itself.", name.text);
    struct point cells[THROW_RANGE_MAX];
    int count = cells_reached(hero, aim, target, cells);
    if (count == 0)
        return hero_refuse(hero, "%s needs room, and something to aim at.", name.text);
    if (!lantern_pay(hero, lens->item.cost))
        return hero_refuse(hero, "%s takes %d oil, which you cannot spare.", name.text,
                           lens->item.cost);

    hero_say(hero, TONE_PLAIN, "%s flares.", name.text);
    struct thing grown = *lens;
    grown.effect = odds_lens_effect(hero, lens);
    for (int i = 0; i < count; i++) {
        struct actor *monster = stage_monster_at(hero->game->stage, cells[i]);
        if (actor_is_foe(monster) && effect_types[lens->effect.kind].harmful)
            awareness_alert(hero, monster);
        effect_release(hero, &grown, cells[i], aim == AIM_SELF ? &hero->actor : NULL);
    }
    return turn_pass(hero, TURN_TIME);
}

enum command_result lens_choose(struct hero *hero, char letter)
{
    struct offer offer = offer_to(hero);
    if (letter < 'a' || letter >= 'a' + offer.count)
        return hero_refuse(hero, "No such lens is on offer.");
    const struct thing *lens = offer.lenses[letter - 'a'];
    if (actor_letter_for(&hero->actor, lens) == '\0')
        return hero_refuse(hero, "Your backpack has no room for a lens. Put something down first.");
    hero->next_offer = offer.number + 1;
    spawn_give(hero, spawn_item(hero->game, lens));
    hero_say(hero, TONE_GOOD, "You set %s in the lantern. %s", phrase_the(lens->name).text,
             thing_is_power(lens) ? "Press {lens} to use it." : "It works by itself.");
    return COMMAND_INSTANT;
}
