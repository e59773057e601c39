#include "ui/play/screen_character.h"

#include "draw/stat_block.h"
#include "game/knowledge.h"
#include "ui/common/screen_page.h"

static void write_condition(struct pen *pen, const struct game *game)
{
    const struct actor *hero = &game->hero;

    pen_label(pen, "Health");
    pen_printf(pen, INK_PLAIN, "%d/%d\n", hero->stats[STAT_HEALTH].current,
               hero->stats[STAT_HEALTH].maximum);
    pen_label(pen, "Rank");
    pen_printf(pen, INK_PLAIN, "%d (%d/%d experience)\n", game->rank, game->experience,
               game_next_rank_at(game));
    if (game->lantern.capacity > 0) {
        pen_label(pen, "Lantern");
        pen_printf(pen, INK_PLAIN, "%s, %d/%d oil\n", describe_flame(game->lantern.flame),
                   game->lantern.oil, game->lantern.capacity);
    }
    for (int effect = 0; effect < LASTING_EFFECT_COUNT; effect++) {
        if (hero->effects[effect] == 0)
            continue;
        pen_label(pen, describe_status(effect));
        pen_printf(pen, describe_is_harmful(effect) ? INK_BAD : INK_GOOD, "for %d more turn%s\n",
                   hero->effects[effect], hero->effects[effect] == 1 ? "" : "s");
    }
    pen_label(pen, "So far");
    pen_printf(pen, INK_PLAIN, "turn %d, score %d\n", game->turns, game_score(game));
}

static void write_character(struct pen *pen, const struct player *player, const void *text)
{
    const struct game *game = player->game;

    (void)text;
    write_condition(pen, game);
    pen_paragraph(pen);
    stat_block_stats(pen, &game->hero);
    pen_paragraph(pen);
    stat_block_prowess(pen, knowledge_prowess(game, &game->hero));
    pen_paragraph(pen);
    stat_block_gear(pen, game);
}

void screen_character_open(struct player *player)
{
    static const struct page page = {"Character", WINDOW_NARROW, write_character,
                                     .from_end = false};
    screen_page_open(player, &page, NULL);
}
