#include "ui/play/aim.h"

#include "draw/inspect.h"
#include "draw/map.h"
#include "game/foresight.h"
#include "game/party.h"

enum { MONSTERS_AIMED_AT = 32 };

enum shot { SHOT_CLEAR, SHOT_RISKY, SHOT_BLOCKED, SHOT_OUT_OF_SIGHT, SHOT_COUNT };

struct point aim_point(const struct hero *hero, const struct thing *kind, struct point target)
{
    return thing_is_beam(kind) ? target : flight_aim(hero, target);
}

static struct foresight foresee(const struct hero *hero, const struct item *item,
                                struct point target)
{
    return foresight_of(hero, (struct command){.kind = COMMAND_THROW,
                                               .letter = item->letter,
                                               .target = aim_point(hero, item->kind, target)});
}

static struct throw_forecast forecast_at(const struct hero *hero, const struct item *item,
                                         struct point target)
{
    return foresight_throw(hero, item->kind, aim_point(hero, item->kind, target));
}

static enum shot judge(const struct hero *hero, const struct item *item, struct point target)
{
    if (!point_equal(forecast_at(hero, item, target).landing, target))
        return knowledge_in_line_of_sight(hero, target) ? SHOT_BLOCKED : SHOT_OUT_OF_SIGHT;
    return foresee(hero, item, target).warning.text[0] == '\0' ? SHOT_CLEAR : SHOT_RISKY;
}

/* Best first. Returns how many. */
static int list_enemies(const struct hero *hero, const struct item *item,
                        const struct actor *enemies[MONSTERS_AIMED_AT])
{
    const struct actor *shown[MONSTERS_AIMED_AT];
    enum shot shots[MONSTERS_AIMED_AT];
    int shown_count = knowledge_monsters(hero, shown, MONSTERS_AIMED_AT);
    int count = 0;

    for (int i = 0; i < shown_count; i++)
        shots[i] = judge(hero, item, shown[i]->position);
    for (enum shot shot = 0; shot < SHOT_COUNT; shot++)
        for (int i = 0; i < shown_count; i++)
            if (shots[i] == shot && actor_is_foe(shown[i]))
                enemies[count++] = shown[i];
    return count;
}

struct point aim_first(const struct hero *hero, const struct item *item, uint32_t last_target)
{
    const struct actor *enemies[MONSTERS_AIMED_AT];
    int count = list_enemies(hero, item, enemies);

    for (int i = 0; i < count; i++)
        if (enemies[i]->id == last_target && judge(hero, item, enemies[i]->position) < SHOT_BLOCKED)
            return enemies[i]->position;
    if (count == 0 || judge(hero, item, enemies[0]->position) == SHOT_OUT_OF_SIGHT)
        return hero->actor.position;
    return enemies[0]->position;
}

struct point aim_next(const struct hero *hero, const struct item *item, struct point from,
                      bool forward)
{
    const struct actor *enemies[MONSTERS_AIMED_AT];
    int count = list_enemies(hero, item, enemies);

    for (int i = 0; i < count; i++)
        if (point_equal(enemies[i]->position, from))
            return enemies[(i + (forward ? 1 : count - 1)) % count]->position;
    return count > 0 ? enemies[forward ? 0 : count - 1]->position : from;
}

/* A creature keeps its glyph under a mark, and is shown in reverse if a blast would catch it. */
static void mark(const struct hero *hero, const struct canvas *canvas, struct point origin,
                 struct point point, char glyph, enum ink ink)
{
    uint32_t *cell = map_cell_to_mark(canvas, origin, point);
    struct style style = canvas_style(canvas, ink);

    if (cell == NULL)
        return;
    style.reverse = true;
    if (knowledge_cell(hero, point).monster == NULL && !point_equal(point, hero->actor.position))
        *cell = cell_make((uint32_t)glyph, canvas_style(canvas, ink));
    else if (ink == INK_BAD)
        *cell = cell_make(cell_character(*cell), style);
}

static void mark_blast(const struct hero *hero, const struct canvas *canvas, struct point origin,
                       struct point centre, int radius)
{
    for (int y = -radius; y <= radius; y++) {
        for (int x = -radius; x <= radius; x++) {
            struct point point = point_add(centre, (struct point){x, y});
            const struct thing *terrain = knowledge_terrain(hero, point);
            if (terrain != NULL && terrain->terrain.walkable &&
                foresight_blast_reaches(hero, centre, radius, point))
                mark(hero, canvas, origin, point, 'x', INK_BAD);
        }
    }
}

void aim_draw(const struct hero *hero, const struct item *item, struct point target,
              const struct canvas *canvas, struct point origin)
{
    struct throw_forecast forecast = forecast_at(hero, item, target);
    struct point path[THROW_RANGE_MAX];
    int length = thing_is_beam(item->kind)
                     ? flight_beam(hero, target, true, path)
                     : knowledge_throw_path(hero, flight_aim(hero, target), path);

    mark_blast(hero, canvas, origin, forecast.landing, forecast.radius);
    for (int i = 0; i < length && thing_is_beam(item->kind); i++)
        mark_blast(hero, canvas, origin, path[i], forecast.radius);
    for (int i = 0; i < length; i++)
        mark(hero, canvas, origin, path[i], '*', INK_KEY);
}

static void write_power(struct pen *pen, const struct hero *hero, const struct thing *lens)
{
    struct effect effect = odds_lens_effect(hero, lens);

    if (effect.kind == EFFECT_HARM)
        pen_printf(pen, INK_GOOD, "It hits 100%% for %d", effect.power);
    else if (lens->spills.thing != NULL)
        pen_printf(pen, INK_GOOD, "It spreads %s", lens->spills.thing->name);
    else
        pen_printf(pen, INK_GOOD, "It %s", effect_types[effect.kind].description);
    pen_printf(pen, hero->lantern.oil > lens->item.cost ? INK_PLAIN : INK_BAD,
               ", and burns %d of your %d oil.", lens->item.cost, hero->lantern.oil);
}

/* What comes of a throw that lands where it is meant to. */
static void write_result(struct pen *pen, const struct hero *hero, const struct item *item,
                         const struct actor *monster)
{
    const struct thing *kind = item->kind;
    const struct effect *effect = &kind->effect;

    if (flight_strikes(kind)) {
        if (actor_is_foe(monster))
            inspect_throw(pen, hero, item, monster);
    } else if (!knowledge_is_identified(hero, kind)) {
        pen_text(pen, INK_DIM, "You do not know what it will do.");
    } else if (kind->item.type == ITEM_OIL) {
        pen_text(pen, INK_GOOD, "It starts a fire there.");
    } else if (effect->kind == EFFECT_NONE) {
        pen_text(pen, INK_DIM, flight_breaks(kind) ? "It bursts there." : "It does no harm.");
    } else if (actor_is_foe(monster) && effect_types[effect->kind].target == EFFECT_ON_ACTORS &&
               effect_set_has(actor_gear_traits(monster).resists, effect->kind)) {
        pen_printf(pen, INK_WARNING, "It is proof against %s.", effect_types[effect->kind].word);
    } else if (thing_is_lens(kind)) {
        write_power(pen, hero, kind);
    } else if (effect->kind == EFFECT_HARM) {
        pen_printf(pen, INK_GOOD, "It bursts: 100%% for %d", effect->power);
    } else {
        pen_printf(pen, INK_GOOD, "It bursts, and %s.", effect_types[effect->kind].description);
    }
}

static void write_target(struct pen *pen, const struct hero *hero, struct point target)
{
    struct known_cell cell = knowledge_cell(hero, target);

    if (cell.terrain == NULL || cell.monster != NULL ||
        party_hero_at(hero->game, target, false) != NULL)
        inspect_cell_headline(pen, hero, target);
    else
        pen_printf(pen, INK_PLAIN, "You aim at %s.",
                   phrase_the(knowledge_name(hero, cell.terrain)).text);
}

void aim_describe(struct pen *pen, const struct hero *hero, const struct item *item,
                  struct point target)
{
    struct throw_forecast forecast = forecast_at(hero, item, target);
    struct phrase warning = foresee(hero, item, target).warning;

    write_target(pen, hero, target);
    pen_end_line(pen);
    if (point_equal(target, hero->actor.position))
        pen_text(pen, INK_DIM, "Move the cursor to aim.");
    else if (warning.text[0] != '\0')
        pen_text(pen, INK_WARNING, warning.text);
    else if (!point_equal(forecast.landing, target))
        pen_text(pen, INK_WARNING, forecast.obstacle.text);
    else
        write_result(pen, hero, item, knowledge_cell(hero, target).monster);
}
