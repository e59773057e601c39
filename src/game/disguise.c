#include "game/disguise.h"

#include "game/phrase.h"

static void deal_type(struct game *game, struct random *random, enum item_type type)
{
    const struct catalogue *catalogue = &game->world->catalogue;
    size_t first = game->disguise_count;
    for (int i = 0; i < catalogue->count; i++) {
        const struct thing *kind = catalogue->things[i];
        if (kind->kind != THING_ITEM || kind->item.type != type || kind->item.guise == NULL)
            continue;
        struct disguise *added = APPEND(game->disguises, game->disguise_count);
        size_t dealt = game->disguise_count - first;
        struct disguise *other = &game->disguises[first + (size_t)random_below(random, (int)dealt)];
        added->kind = kind;
        added->looks_like = other->looks_like;
        other->looks_like = kind;
    }
}

void disguise_deal(struct game *game)
{
    if (!game->world->generated)
        return;
    struct random random = random_stream(&game->seed, "guises", 0);
    deal_type(game, &random, ITEM_POTION);
    deal_type(game, &random, ITEM_SCROLL);
}

struct disguise *disguise_find(const struct game *game, const struct thing *kind)
{
    if (kind->kind != THING_ITEM || kind->item.guise == NULL)
        return NULL;
    for (size_t i = 0; i < game->disguise_count; i++) {
        if (game->disguises[i].kind == kind)
            return &game->disguises[i];
    }
    return NULL;
}

void disguise_reveal(struct hero *hero, const struct thing *kind)
{
    struct disguise *disguise = disguise_find(hero->game, kind);
    if (disguise == NULL || disguise->known)
        return;
    disguise->known = true;
    hero_say(hero, TONE_NOTICE, "%s is %s.", phrase_the(disguise->looks_like->item.guise).text,
             phrase_a(kind->name).text);
}
