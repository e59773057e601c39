#include "ui/play/outcome.h"

const char *outcome_title(const struct game *game)
{
    if (game->outcome == OUTCOME_WON)
        return "Victory";
    return game->outcome == OUTCOME_DIED ? "You died" : "Game abandoned";
}

void outcome_write(struct pen *pen, const struct game *game, const struct keymap *keymap)
{
    /* What the story told in the last turn was never shown, since the game ended first. */
    for (size_t i = 0; i < game->panel_count && game->outcome != OUTCOME_ABANDONED; i++) {
        keymap_write(pen, INK_STORY, keymap, game->panels[i].text);
        pen_paragraph(pen);
    }
    keymap_write(pen, game->outcome == OUTCOME_WON ? INK_GOOD : INK_BAD, keymap, game->ending);
    pen_paragraph(pen);
    pen_label(pen, "Score");
    pen_printf(pen, INK_TITLE, "%d\n", game_score(game));
    pen_label(pen, "Depth");
    pen_printf(pen, INK_PLAIN, "%d, %s\n", game_depth(game), game_level_name(game));
    pen_label(pen, "Turns");
    pen_printf(pen, INK_PLAIN, "%d\n", game->turns);
    pen_label(pen, "Kills");
    pen_printf(pen, INK_PLAIN, "%d\n", game->kills);
}
