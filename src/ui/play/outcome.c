#include "ui/play/outcome.h"

const char *outcome_title(const struct hero *hero)
{
    if (hero->game->outcome == OUTCOME_WON)
        return "Victory";
    return hero->game->outcome == OUTCOME_DIED ? "You died" : "Game abandoned";
}

void outcome_write(struct pen *pen, const struct hero *hero, const struct keymap *keymap)
{
    /* What the story told in the last turn was never shown, since the game ended first. */
    for (size_t i = 0; i < hero->panel_count && hero->game->outcome != OUTCOME_ABANDONED; i++) {
        keymap_write(pen, INK_STORY, keymap, hero->panels[i].text);
        pen_paragraph(pen);
    }
    keymap_write(pen, hero->game->outcome == OUTCOME_WON ? INK_GOOD : INK_BAD, keymap,
                 hero->game->ending);
    pen_paragraph(pen);
    pen_label(pen, "Score");
    pen_printf(pen, INK_TITLE, "%d\n", game_score(hero->game));
    pen_label(pen, "Depth");
    pen_printf(pen, INK_PLAIN, "%d, %s\n", game_depth(hero->game), game_level_name(hero->game));
    pen_label(pen, "Turns");
    pen_printf(pen, INK_PLAIN, "%d\n", hero->game->turns);
    pen_label(pen, "Kills");
    pen_printf(pen, INK_PLAIN, "%d\n", hero->kills);
}
