#include "ui/play/screen_character.h"

#include "draw/inspect.h"
#include "draw/stat_block.h"
#include "game/knowledge.h"
#include "ui/common/screen_page.h"

static void write_condition(struct pen *pen, const struct hero *hero)
{

    pen_label(pen, "Health");
    pen_printf(pen, INK_PLAIN, "%d/%d\n", hero->actor.stats[STAT_HEALTH].current,
               hero->actor.stats[STAT_HEALTH].maximum);
    pen_label(pen, "Rank");
    pen_printf(pen, INK_PLAIN, "%d (%d/%d experience)\n", hero->rank, hero->experience,
               hero_next_rank_at(hero));
    if (hero->lantern.capacity > 0) {
        pen_label(pen, "Lantern");
        pen_printf(pen, INK_PLAIN, "%s, %d/%d oil\n", describe_flame(hero->lantern.flame),
                   hero->lantern.oil, hero->lantern.capacity);
    }
    for (int effect = 0; effect < LASTING_EFFECT_COUNT; effect++) {
        if (hero->actor.effects[effect] == 0)
            continue;
        pen_label(pen, describe_status(effect));
        pen_printf(pen, describe_is_harmful(effect) ? INK_BAD : INK_GOOD, "for %d more turn%s\n",
                   hero->actor.effects[effect], hero->actor.effects[effect] == 1 ? "" : "s");
    }
    pen_label(pen, "So far");
    pen_printf(pen, INK_PLAIN, "turn %d, score %d\n", hero->game->turns, game_score(hero->game));
}

static void write_build(struct pen *pen, const struct hero *hero)
{
    for (int i = 0; i < hero->actor.item_count; i++) {
        const struct item *item = &hero->actor.items[i];
        if (!thing_is_lens(item->kind))
            continue;
        pen_heading(pen, phrase_capitalised(item->kind->name).text);
        inspect_item(pen, hero, item);
    }
}

/* What the world's own rules of light and the hero's gear add up to. */
static void write_traits(struct pen *pen, const struct hero *hero)
{
    int count = 0;

    for (enum trait trait = 0; trait < TRAIT_COUNT; trait++) {
        if (hero_trait(hero, trait) == 0)
            continue;
        if (count++ == 0)
            pen_heading(pen, "In all");
        pen_printf(pen, INK_PLAIN, "%s%d%s\n", trait_types[trait].before, hero_trait(hero, trait),
                   trait_types[trait].after);
    }
}

static void write_character(struct pen *pen, const struct player *player, const void *text)
{
    const struct hero *hero = player->hero;

    (void)text;
    write_condition(pen, hero);
    pen_paragraph(pen);
    stat_block_stats(pen, &hero->actor);
    pen_paragraph(pen);
    stat_block_prowess(pen, odds_combat_stats(hero, &hero->actor));
    pen_paragraph(pen);
    stat_block_gear(pen, hero);
    stat_block_lenses(pen, hero);
    write_build(pen, hero);
    write_traits(pen, hero);
}

void screen_character_open(struct player *player)
{
    static const struct page page = {"Character", WINDOW_NARROW, write_character,
                                     .from_end = false};
    screen_page_open(player, &page, NULL);
}
