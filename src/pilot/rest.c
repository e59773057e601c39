/* Rest: wait until wounds have closed and ailments have worn off. */
#include "game/describe.h"
#include "game/party.h"
#include "pilot/scan.h"

static bool has_ailment(const struct actor *hero)
{
    for (enum effect_kind effect = 0; effect < LASTING_EFFECT_COUNT; effect++)
        if (hero->effects[effect] > 0 && describe_is_harmful(effect))
            return true;
    return false;
}

/* One that cannot get at the hero, across a drop, would otherwise make the rest endless. */
static const struct actor *find_hunter(const struct hero *hero)
{
    const struct actor *enemies[SCAN_MONSTERS];

    for (int i = 0, count = scan_enemies(hero, enemies); i < count; i++)
        if (odds_stops_mending(hero, enemies[i]))
            return enemies[i];
    return NULL;
}

bool rest_next(struct task *task)
{
    const struct hero *hero = task->hero;
    struct stat_value health = hero->actor.stats[STAT_HEALTH];

    if (pathfind_is_like(hero, hero->actor.position, TERRAIN_FIRE))
        return task_stop(task, "You cannot rest in a fire.");
    if (!has_ailment(&hero->actor)) {
        if (health.current >= health.maximum)
            return task_stop(task,
                             task->pilot->steps == 0 ? "You need no rest." : "You are rested.");
        if (party_fights_elsewhere(hero))
            return task_stop(task, "You cannot mend while a friend fights.");
        if (!knowledge_can_mend(hero))
            return task_stop(task, "Wounds mend only in light.");
        const struct actor *hunter = find_hunter(hero);
        if (hunter != NULL)
            return task_stop(task, "Wounds do not mend while %s hunts you.",
                             phrase_the(hunter->kind->name).text);
    }
    return task_do(task, (struct command){.kind = COMMAND_WAIT});
}
