#include "ui/sidebar.h"

#include "draw/layout.h"
#include "draw/map.h"
#include "draw/stat_block.h"
#include "draw/vitals.h"
#include "world/world.h"

enum {
    INSET = 2, /* the rule and a blank */
    MONSTERS_LISTED = 16,
    ITEMS_LISTED = 6,
    NAME_COLUMN = 2,
    MONSTER_GAUGE_WIDTH = 8,
    RANK_GAUGE_COLUMN = 9,
    GEAR_FROM = 30, /* rows */
};

static void write_name(struct pen *pen, const struct hero *hero, const struct thing *thing,
                       const char *name)
{
    pen_cell(pen, map_thing_cell(hero, pen->canvas, thing));
    pen_tab(pen, NAME_COLUMN);
    pen_clipped(pen, INK_PLAIN, pen->box.size.width, name);
    pen_end_line(pen);
}

static void write_hero(struct pen *pen, const struct player *player)
{
    const struct hero *hero = player->hero;
    const char *name = player_is_guest(player) ? "Guest" : player->name;

    pen_clipped(pen, INK_TITLE, pen->box.size.width,
                player->watched != NULL ? player->watched : name);
    pen_end_line(pen);
    pen_clipped(pen, INK_DIM, pen->box.size.width, hero->game->world->name);
    pen_end_line(pen);
    pen_printf(pen, INK_PLAIN, "Rank %d", hero->rank);
    pen_tab(pen, RANK_GAUGE_COLUMN);
    pen_printf(pen, INK_DIM, "%d/%d xp\n", hero->experience, hero_next_rank_at(hero));
    stat_block_brief(pen, hero);
}

static void write_gear(struct pen *pen, const struct hero *hero)
{
    pen_heading(pen, "Gear");
    if (actor_equipped(&hero->actor, SLOT_WEAPON) == NULL)
        pen_text(pen, INK_DIM, "  bare hands\n");
    for (int slot = SLOT_COUNT - 1; slot >= 0; slot--) {
        const struct item *item = actor_equipped(&hero->actor, slot);
        if (item != NULL)
            write_name(pen, hero, item->kind, describe_item(hero, item, 1).text);
    }
    for (int i = 0; i < hero->actor.item_count; i++) {
        const struct thing *kind = hero->actor.items[i].kind;
        if (thing_is_lens(kind))
            write_name(pen, hero, kind, kind->name);
    }
}

static void write_monsters(struct pen *pen, const struct hero *hero)
{
    const struct actor *monsters[MONSTERS_LISTED];
    int count = knowledge_monsters(hero, monsters, MONSTERS_LISTED);

    if (count > 0)
        pen_heading(pen, "In sight");
    for (int i = 0; i < count; i++) {
        const struct actor *monster = monsters[i];
        write_name(pen, hero, monster->kind, knowledge_name(hero, monster->kind));
        pen_tab(pen, NAME_COLUMN);
        pen_gauge(pen, vitals_health_gauge(monster, MONSTER_GAUGE_WIDTH));
        pen_printf(pen, monster->mind.awareness == AWARENESS_HUNTING ? INK_BAD : INK_DIM, " %s\n",
                   describe_mood(monster));
    }
}

static void write_items_here(struct pen *pen, const struct hero *hero)
{
    struct known_item items[ITEMS_LISTED];
    int count = knowledge_items_at(hero, hero->actor.position, items, ITEMS_LISTED);

    if (count > 0)
        pen_heading(pen, "Underfoot");
    for (int i = 0; i < count; i++)
        write_name(pen, hero, items[i].item.kind, describe_item(hero, &items[i].item, 1).text);
}

void sidebar_draw(const struct player *player, const struct canvas *canvas)
{
    struct box box = layout_sidebar(player->size);

    if (box.size.width == 0)
        return;
    canvas_vertical_line(canvas, box.corner, box.size.height);
    box.corner.x += INSET;
    box.size.width -= INSET;

    struct pen pen = pen_make(canvas, box);
    write_hero(&pen, player);
    if (box.size.height >= GEAR_FROM)
        write_gear(&pen, player->hero);
    write_monsters(&pen, player->hero);
    write_items_here(&pen, player->hero);
}
