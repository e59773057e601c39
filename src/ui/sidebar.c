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

static void write_name(struct pen *pen, const struct game *game, const struct thing *thing,
                       const char *name)
{
    pen_cell(pen, map_thing_cell(game, pen->canvas, thing));
    pen_tab(pen, NAME_COLUMN);
    pen_clipped(pen, INK_PLAIN, pen->box.size.width, name);
    pen_end_line(pen);
}

static void write_hero(struct pen *pen, const struct player *player)
{
    const struct game *game = player->game;
    const char *name = player_is_guest(player) ? "Guest" : player->name;

    pen_clipped(pen, INK_TITLE, pen->box.size.width,
                player->watched != NULL ? player->watched : name);
    pen_end_line(pen);
    pen_clipped(pen, INK_DIM, pen->box.size.width, game->world->name);
    pen_end_line(pen);
    pen_printf(pen, INK_PLAIN, "Rank %d", game->rank);
    pen_tab(pen, RANK_GAUGE_COLUMN);
    pen_printf(pen, INK_DIM, "%d/%d xp\n", game->experience, game_next_rank_at(game));
    stat_block_brief(pen, game);
}

static void write_gear(struct pen *pen, const struct game *game)
{
    pen_heading(pen, "Gear");
    if (actor_equipped(&game->hero, SLOT_WEAPON) == NULL)
        pen_text(pen, INK_DIM, "  bare hands\n");
    for (int slot = SLOT_COUNT - 1; slot >= 0; slot--) {
        const struct item *item = actor_equipped(&game->hero, slot);
        if (item != NULL)
            write_name(pen, game, item->kind, describe_item(game, item, 1).text);
    }
}

static void write_monsters(struct pen *pen, const struct game *game)
{
    const struct actor *monsters[MONSTERS_LISTED];
    int count = knowledge_monsters(game, monsters, MONSTERS_LISTED);

    if (count > 0)
        pen_heading(pen, "In sight");
    for (int i = 0; i < count; i++) {
        const struct actor *monster = monsters[i];
        write_name(pen, game, monster->kind, knowledge_name(game, monster->kind));
        pen_tab(pen, NAME_COLUMN);
        pen_gauge(pen, vitals_health_gauge(monster, MONSTER_GAUGE_WIDTH));
        pen_printf(pen, monster->mind.awareness == AWARENESS_HUNTING ? INK_BAD : INK_DIM, " %s\n",
                   describe_mood(monster));
    }
}

static void write_items_here(struct pen *pen, const struct game *game)
{
    struct known_item items[ITEMS_LISTED];
    int count = knowledge_items_at(game, game->hero.position, items, ITEMS_LISTED);

    if (count > 0)
        pen_heading(pen, "Underfoot");
    for (int i = 0; i < count; i++)
        write_name(pen, game, items[i].item.kind, describe_item(game, &items[i].item, 1).text);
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
        write_gear(&pen, player->game);
    write_monsters(&pen, player->game);
    write_items_here(&pen, player->game);
}
