#include "draw/stat_block.h"

#include "game/knowledge.h"
#include "game/phrase.h"

enum { CHANGE_COLUMN = 19, BRIEF_COLUMN = 11, BRIEF_VALUE_COLUMN = 8 };
enum { PROWESS_COUNT = 4 };

static const char *const prowess_labels[PROWESS_COUNT] = {"Attack", "Damage", "Defense", "Absorbs"};

static int prowess_value(struct combat_stats stats, int index)
{
    const int values[PROWESS_COUNT] = {stats.attack, stats.damage, stats.defense, stats.absorbs};
    return values[index];
}

static void write_stat(struct pen *pen, struct stat_value stat)
{
    if (stat.current < stat.maximum)
        pen_printf(pen, INK_WARNING, "%d/%d", stat.current, stat.maximum);
    else
        pen_printf(pen, INK_PLAIN, "%d", stat.current);
}

void stat_block_brief(struct pen *pen, const struct hero *hero)
{
    static const char *const short_stat_labels[PROWESS_COUNT] = {"Str ", "Int ", "Sta ", "Dex "};
    struct combat_stats stats = odds_combat_stats(hero, &hero->actor);

    for (int i = 0; i < PROWESS_COUNT; i++) {
        pen_text(pen, INK_DIM, short_stat_labels[i]);
        write_stat(pen, hero->actor.stats[STAT_STRENGTH + i]);
        pen_tab(pen, BRIEF_COLUMN);
        pen_text(pen, INK_DIM, prowess_labels[i]);
        pen_tab(pen, BRIEF_COLUMN + BRIEF_VALUE_COLUMN);
        pen_printf(pen, INK_PLAIN, "%d\n", prowess_value(stats, i));
    }
}

void stat_block_stats(struct pen *pen, const struct actor *actor)
{
    for (int stat = STAT_STRENGTH; stat < STAT_COUNT; stat++) {
        pen_label(pen, phrase_capitalised(thing_stat_words[stat]).text);
        write_stat(pen, actor->stats[stat]);
        pen_end_line(pen);
    }
}

void stat_block_prowess(struct pen *pen, struct combat_stats stats)
{
    for (int i = 0; i < PROWESS_COUNT; i++) {
        pen_label(pen, prowess_labels[i]);
        pen_printf(pen, INK_PLAIN, "%d\n", prowess_value(stats, i));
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

void stat_block_item_prowess(struct pen *pen, const struct item *item, const struct item *replaced)
{
    for (int i = 0; i < PROWESS_COUNT; i++) {
        int value = prowess_value(actor_item_combat_stats(item), i);
        int old_value = replaced != NULL ? prowess_value(actor_item_combat_stats(replaced), i) : 0;
        if (value == 0 && old_value == 0)
            continue;
        pen_label(pen, prowess_labels[i]);
        pen_printf(pen, INK_PLAIN, "%+d", value);
        if (replaced != NULL)
            write_change(pen, value - old_value);
        pen_end_line(pen);
    }
}

void stat_block_gear(struct pen *pen, const struct hero *hero)
{
    int worn = 0;

    for (int i = 0; i < SLOT_COUNT; i++) {
        enum slot slot = (SLOT_WEAPON + i) % SLOT_COUNT;
        const struct item *item = actor_equipped(&hero->actor, slot);
        if (item == NULL)
            continue;
        pen_label(pen, phrase_capitalised(thing_slot_words[slot]).text);
        pen_printf(pen, INK_PLAIN, "%s\n", describe_item(hero, item, 1).text);
        worn++;
    }
    if (worn == 0) {
        pen_label(pen, "Gear");
        pen_text(pen, INK_PLAIN, "none\n");
    }
}

void stat_block_lenses(struct pen *pen, const struct hero *hero)
{
    int count = 0;

    for (int i = 0; i < hero->actor.item_count; i++) {
        const struct thing *kind = hero->actor.items[i].kind;
        if (!thing_is_lens(kind))
            continue;
        if (count++ == 0)
            pen_label(pen, "Lenses");
        else
            pen_text(pen, INK_PLAIN, ", ");
        pen_text(pen, INK_PLAIN, kind->name);
    }
    if (count > 0)
        pen_end_line(pen);
}
