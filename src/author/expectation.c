#include "author/expectation.h"

#include "author/journey.h"
#include "rules/scenery.h"

#include <string.h>

static bool holds_item(const struct expectation *expectation, const struct actor *actor,
                       struct buffer *found)
{
    int count = 0;

    for (int i = 0; i < actor->item_count; i++)
        count += actor->items[i].kind == expectation->thing;
    buffer_printf(found, "the hero has %d", count);
    return expectation->count < 0 ? count > 0 : count == expectation->count;
}

static bool holds_property(const struct expectation *expectation, const struct game *game,
                           struct buffer *found)
{
    int property = expectation->property.property;
    int value = property == STORY_PROPERTY_LIGHT ? game->stage->lit : game->properties[property];

    buffer_add_text(found, "its value is ");
    vocabulary_write_value(&game->world->vocabulary, value, found);
    return expectation->count > 0 ? value == expectation->property.value
                                  : value != STORY_VALUE_CLEAR;
}

static bool has_ally(const struct stage *stage, const struct thing *kind)
{
    struct allies allies = stage_allies(stage);

    for (int i = 0; i < allies.count; i++)
        if (allies.all[i]->kind == kind)
            return true;
    return false;
}

static bool holds_ending(const struct expectation *expectation, const struct game *game,
                         struct buffer *found)
{
    if (walker_outcome(game) == OUTCOME_PLAYING)
        buffer_add_text(found, "the game goes on");
    else
        buffer_printf(found, "the game is %s: %s",
                      walker_outcome(game) == OUTCOME_WON ? "won" : "lost", walker_ending(game));
    return walker_outcome(game) == (expectation->kind == EXPECT_WIN ? OUTCOME_WON : OUTCOME_DIED) &&
           strstr(walker_ending(game), expectation->text) != NULL;
}

static bool holds(const struct expectation *expectation, const struct hero *hero, const char *heard,
                  struct buffer *found)
{
    const struct game *game = hero->game;

    switch (expectation->kind) {
    case EXPECT_TEXT:
        buffer_printf(found, "that was%s said", expectation->negated ? "" : " not");
        return strstr(heard, expectation->text) != NULL;
    case EXPECT_ITEM:
        return holds_item(expectation, &hero->actor, found);
    case EXPECT_PROPERTY:
        return holds_property(expectation, game, found);
    case EXPECT_LEVEL:
        buffer_printf(found, "the level is %s", game->stage->plan->id);
        return game->stage->plan->index == expectation->level;
    case EXPECT_THING:
        buffer_printf(found, "the level has %s", expectation->negated ? "one" : "none");
        return scenery_any(game->stage, expectation->thing, NULL);
    case EXPECT_AT:
        buffer_printf(found, "the hero is %s", expectation->negated ? "there" : "elsewhere");
        return journey_is_target(game, (struct step_target){.thing = expectation->thing},
                                 hero->actor.position);
    case EXPECT_ALLY:
        buffer_printf(found, "the hero has %s such ally", expectation->negated ? "one" : "no");
        return has_ally(game->stage, expectation->thing);
    case EXPECT_WIN:
    case EXPECT_DEATH:
        return holds_ending(expectation, game, found);
    default:
        return false;
    }
}

bool expectation_holds(const struct expectation *expectation, const struct hero *hero,
                       const char *heard, struct buffer *found)
{
    return holds(expectation, hero, heard, found) != expectation->negated;
}
