#include "game/plot.h"

#include "base/text.h"

int plot_property(const struct game *game, int property)
{
    if (property == STORY_PROPERTY_LIGHT)
        return game->stage->lit ? STORY_VALUE_SET : STORY_VALUE_CLEAR;
    return game->properties[property];
}

void plot_set_property(struct game *game, int property, int value)
{
    if (property == STORY_PROPERTY_LIGHT)
        game->stage->lit = value != STORY_VALUE_CLEAR;
    else
        game->properties[property] = value;
}

int plot_count_items(const struct hero *hero, const struct thing *kind)
{
    int count = 0;
    for (int i = 0; i < hero->actor.item_count; i++)
        count += hero->actor.items[i].kind == kind;
    return count;
}

static void add_insert(const struct hero *hero, const char *name, struct buffer *out)
{
    const struct world *world = hero->game->world;
    const struct thing *thing = catalogue_find(&world->catalogue, name);
    int property = names_find(&world->vocabulary.properties, name);
    int timer = names_find(&world->vocabulary.timers, name);
    if (thing != NULL && thing->kind == THING_ITEM)
        buffer_printf(out, "%d", plot_count_items(hero, thing));
    else if (timer >= 0 &&
             (property < 0 || plot_property(hero->game, property) == STORY_VALUE_CLEAR))
        buffer_printf(out, "%d", max_int(hero->game->timers[timer] - hero->game->turns, 0));
    else if (property >= 0)
        vocabulary_write_value(&world->vocabulary, plot_property(hero->game, property), out);
}

char *plot_fill_in(const struct hero *hero, const char *text)
{
    struct buffer filled = {0};
    char name[NAME_MAX_LENGTH + 1];
    const char *after;
    for (const char *brace; (brace = story_find_insert(text, name, &after)) != NULL; text = after) {
        buffer_add(&filled, text, (size_t)(brace - text));
        add_insert(hero, name, &filled);
    }
    buffer_add_text(&filled, text);

    char cut[STORY_MAX_TEXT + 1];
    text_copy(cut, sizeof cut, buffer_text(&filled));
    buffer_free(&filled);
    return xstrdup(cut);
}
