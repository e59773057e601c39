#include "game/offer.h"

/* Enough draws to fill an offer, even if a backpack full of lenses comes up first. */
enum { DRAWS_MAX = OFFER_SIZE + BACKPACK_LETTERS };

struct drawing {
    const struct catalogue *catalogue;
    int depth;
    const struct thing *drawn[DRAWS_MAX];
    int count;
};

static int weight_of(const struct drawing *drawing, const struct thing *thing)
{
    const struct occurrence *occurrence = &thing->occurrence;
    if (!thing_is_lens(thing) || drawing->depth < occurrence->min_depth ||
        drawing->depth > occurrence->max_depth)
        return 0;
    for (int i = 0; i < drawing->count; i++) {
        if (drawing->drawn[i] == thing)
            return 0;
    }
    return occurrence->frequency;
}

/* NULL once every lens has been drawn. */
static const struct thing *draw(struct drawing *drawing, struct random *random)
{
    const struct thing *chosen = NULL;
    int total = 0;
    for (int i = 0; i < drawing->catalogue->count; i++) {
        int weight = weight_of(drawing, drawing->catalogue->things[i]);
        total += weight;
        if (weight > 0 && random_below(random, total) < weight)
            chosen = drawing->catalogue->things[i];
    }
    if (chosen != NULL)
        drawing->drawn[drawing->count++] = chosen;
    return chosen;
}

/* Lenses that the hero has are drawn and passed over, so that all heroes meet the same order. */
static void fill(struct offer *offer, const struct hero *hero, int depth)
{
    struct drawing drawing = {.catalogue = &hero->game->world->catalogue, .depth = depth};
    struct random random = random_stream(&hero->game->seed, "lenses", (uint64_t)depth);
    const struct thing *lens;
    while (offer->count < OFFER_SIZE && drawing.count < DRAWS_MAX &&
           (lens = draw(&drawing, &random)) != NULL) {
        if (actor_item_of_kind(&hero->actor, lens) == NULL)
            offer->lenses[offer->count++] = lens;
    }
}

struct offer offer_to(const struct hero *hero)
{
    const struct depth_list *depths = &hero->actor.kind->monster.lens_depths;
    struct offer offer = {.number = hero->next_offer};
    if (hero->game->outcome != OUTCOME_PLAYING)
        return offer;
    for (; offer.number < depths->count && depths->all[offer.number] <= hero->game->deepest;
         offer.number++) {
        fill(&offer, hero, depths->all[offer.number]);
        if (offer.count > 0)
            break;
    }
    return offer;
}
