#include "ui/sheet.h"

#include "game/knowledge.h"
#include "ui/story_panel.h"
#include "ui/wording.h"

enum { VALUE_COLUMN = 14, CHANGE_COLUMN = 19, BRIEF_COLUMN = 11, BRIEF_VALUE_COLUMN = 8 };
enum { PROWESS_COUNT = 4 };

static const char *const prowess_labels[PROWESS_COUNT] = {"Attack", "Damage", "Defense", "Absorbs"};

static int prowess_value(struct prowess prowess, int index)
{
    const int values[PROWESS_COUNT] = {prowess.attack, prowess.damage, prowess.defense,
                                       prowess.absorbs};
    return values[index];
}

void sheet_label(struct pen *pen, const char *label)
{
    pen_text(pen, INK_DIM, label);
    pen_tab(pen, VALUE_COLUMN);
}

static void write_stat(struct pen *pen, struct stat_value stat)
{
    if (stat.current < stat.maximum)
        pen_printf(pen, INK_WARNING, "%d/%d", stat.current, stat.maximum);
    else
        pen_printf(pen, INK_PLAIN, "%d", stat.current);
}

void sheet_brief_numbers(struct pen *pen, const struct game *game)
{
    static const char *const short_stat_labels[PROWESS_COUNT] = {"Str ", "Int ", "Sta ", "Dex "};
    struct prowess prowess = knowledge_prowess(game, &game->hero);

    for (int i = 0; i < PROWESS_COUNT; i++) {
        pen_text(pen, INK_DIM, short_stat_labels[i]);
        write_stat(pen, game->hero.stats[STAT_STRENGTH + i]);
        pen_tab(pen, BRIEF_COLUMN);
        pen_text(pen, INK_DIM, prowess_labels[i]);
        pen_tab(pen, BRIEF_COLUMN + BRIEF_VALUE_COLUMN);
        pen_printf(pen, INK_PLAIN, "%d\n", prowess_value(prowess, i));
    }
}

void sheet_stats(struct pen *pen, const struct actor *actor)
{
    for (int stat = STAT_STRENGTH; stat < STAT_COUNT; stat++) {
        sheet_label(pen, wording_capitalised(thing_stat_words[stat]).text);
        write_stat(pen, actor->stats[stat]);
        pen_end_line(pen);
    }
}

void sheet_prowess(struct pen *pen, struct prowess prowess)
{
    for (int i = 0; i < PROWESS_COUNT; i++) {
        sheet_label(pen, prowess_labels[i]);
        pen_printf(pen, INK_PLAIN, "%d\n", prowess_value(prowess, i));
    }
}

static void write_change(struct pen *pen, int change)
{
    pen_tab(pen, CHANGE_COLUMN);
    if (change > 0)
        pen_printf(pen, INK_GOOD, "%d better", change);
    else if (change < 0)
        pen_printf(pen, INK_BAD, "%d worse", -change);
    else
        pen_text(pen, INK_DIM, "the same");
}

void sheet_item_prowess(struct pen *pen, const struct item *item, const struct item *replaced)
{
    for (int i = 0; i < PROWESS_COUNT; i++) {
        int value = prowess_value(actor_item_prowess(item), i);
        int old_value = replaced ? prowess_value(actor_item_prowess(replaced), i) : 0;
        if (value == 0 && old_value == 0)
            continue;
        sheet_label(pen, prowess_labels[i]);
        pen_printf(pen, INK_PLAIN, "%+d", value);
        if (replaced)
            write_change(pen, value - old_value);
        pen_end_line(pen);
    }
}

void sheet_gear(struct pen *pen, const struct game *game)
{
    int worn = 0;

    for (int i = 0; i < SLOT_COUNT; i++) {
        enum slot slot = (SLOT_WEAPON + i) % SLOT_COUNT;
        const struct item *item = actor_equipped(&game->hero, slot);
        if (!item)
            continue;
        sheet_label(pen, wording_capitalised(thing_slot_words[slot]).text);
        pen_printf(pen, INK_PLAIN, "%s\n", describe_item(game, item, 1).text);
        worn++;
    }
    if (worn == 0) {
        sheet_label(pen, "Gear");
        pen_text(pen, INK_PLAIN, "none\n");
    }
}

const char *sheet_outcome_title(const struct game *game)
{
    if (game->outcome == OUTCOME_WON)
        return "Victory";
    return game->outcome == OUTCOME_DIED ? "You died" : "Game abandoned";
}

void sheet_outcome(struct pen *pen, const struct game *game, const struct keymap *keymap)
{
    /* What the story told in the last turn was never shown, since the game ended first. */
    for (size_t i = 0; i < game->panel_count && game->outcome != OUTCOME_ABANDONED; i++) {
        story_panel_write(pen, INK_STORY, keymap, game->panels[i].text);
        pen_paragraph(pen);
    }
    story_panel_write(pen, game->outcome == OUTCOME_WON ? INK_GOOD : INK_BAD, keymap, game->ending);
    pen_paragraph(pen);
    sheet_label(pen, "Score");
    pen_printf(pen, INK_TITLE, "%d\n", game_score(game));
    sheet_label(pen, "Depth");
    pen_printf(pen, INK_PLAIN, "%d, %s\n", game_depth(game), game_level_name(game));
    sheet_label(pen, "Turns");
    pen_printf(pen, INK_PLAIN, "%d\n", game->turns);
    sheet_label(pen, "Kills");
    pen_printf(pen, INK_PLAIN, "%d\n", game->kills);
}
