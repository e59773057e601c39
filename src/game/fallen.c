#include "game/fallen.h"

const char *const fallen_lines[FALLEN_LINE_COUNT] = {
    "Keep it burning.",
    "It looked smaller in the dark.",
    "I was saving that potion.",
    "One more room, I said.",
    "Run. I mean it.",
    "Shutter your flame here.",
    "Bring more oil than I did.",
    "Let it sleep.",
    "The stairs were so close.",
    "Fire is nobody's friend.",
    "I regret nothing.",
    "Go further than I did.",
};

const struct thing *fallen_terrain(const struct game *game)
{
    return game->world->generated ? game->world->hero->monster.fallen_lantern.thing : NULL;
}

const struct fallen_lantern *fallen_on_level(const struct game *game)
{
    for (int i = 0; i < game->fallen.count; i++) {
        if (game->fallen.all[i].level == game->stage->plan->index)
            return &game->fallen.all[i];
    }
    return NULL;
}

const struct fallen_lantern *fallen_at(const struct game *game, struct point point)
{
    const struct fallen_lantern *lantern = fallen_on_level(game);
    return lantern != NULL && point_equal(lantern->at, point) &&
                   stage_terrain(game->stage, point) == game->stage->floor
               ? lantern
               : NULL;
}

bool fallen_is_left(const struct game *game)
{
    return game->outcome == OUTCOME_DIED && fallen_terrain(game) != NULL;
}
