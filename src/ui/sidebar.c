#include "ui/sidebar.h"

#include "base/digest.h"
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
    HEADING_ROWS = 2,
    MONSTER_ROWS = 2,
    MONSTER_GAUGE_WIDTH = 8,
    RANK_GAUGE_COLUMN = 9,
    GEAR_FROM = 30, /* rows */
};

struct surroundings {
    const struct actor *monsters[MONSTERS_LISTED];
    struct known_item items[ITEMS_LISTED];
    int monster_count, item_count;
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

static void write_monsters(struct pen *pen, const struct hero *hero,
                           const struct actor *const *monsters, int count)
{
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

static void write_items_here(struct pen *pen, const struct hero *hero,
                             const struct known_item *items, int count)
{
    if (count > 0)
        pen_heading(pen, "Underfoot");
    for (int i = 0; i < count; i++)
        write_name(pen, hero, items[i].item.kind, describe_item(hero, &items[i].item, 1).text);
}

static void digest_item(uint64_t *digest, const struct hero *hero, const struct item *item)
{
    digest_add_address(digest, item->kind);
    digest_add(digest, item->bonus);
    digest_add(digest, knowledge_is_identified(hero, item->kind));
}

/* Of all that write_hero and write_gear show and that can change while the same screen is open. */
static uint64_t digest_hero(const struct player *player)
{
    const struct hero *hero = player->hero;
    const struct actor *actor = &hero->actor;
    struct combat_stats stats = odds_combat_stats(hero, actor);
    const int numbers[] = {hero->rank,   hero->experience, stats.attack,
                           stats.damage, stats.defense,    stats.absorbs};
    uint64_t digest = DIGEST_START;

    digest_add_text(&digest, player->watched != NULL ? player->watched : player->name);
    for (size_t i = 0; i < COUNT_OF(numbers); i++)
        digest_add(&digest, numbers[i]);
    for (int stat = STAT_STRENGTH; stat < STAT_COUNT; stat++) {
        digest_add(&digest, actor->stats[stat].current);
        digest_add(&digest, actor->stats[stat].maximum);
    }
    for (int i = 0; i < actor->item_count; i++)
        if (actor->items[i].equipped || thing_is_lens(actor->items[i].kind))
            digest_item(&digest, hero, &actor->items[i]);
    return digest;
}

static uint64_t digest_surroundings(const struct hero *hero, const struct surroundings *around)
{
    uint64_t digest = DIGEST_START;

    for (int i = 0; i < around->monster_count; i++) {
        const struct actor *monster = around->monsters[i];
        digest_add_address(&digest, monster->kind);
        digest_add(&digest, monster->stats[STAT_HEALTH].current);
        digest_add(&digest, monster->stats[STAT_HEALTH].maximum);
        digest_add(&digest, monster->mind.awareness);
        digest_add_address(&digest, describe_mood(monster));
    }
    for (int i = 0; i < around->item_count; i++)
        digest_item(&digest, hero, &around->items[i].item);
    return digest;
}

/* The patch starts at the pen's row. */
static void add_patch(const struct pen *pen, int end_row)
{
    struct box rows = {{pen->box.corner.x, pen->box.corner.y + pen->at.y},
                       {pen->box.size.width, end_row - pen->at.y}};
    grid_add_patch(pen->canvas->grid, box_overlap(rows, pen->box));
}

void sidebar_draw(const struct player *player, const struct canvas *canvas,
                  struct sidebar_memory *memory)
{
    const struct hero *hero = player->hero;
    struct box box = layout_sidebar(player->size);
    struct surroundings around;

    if (box.size.width == 0)
        return;
    if (!canvas->grid->partial)
        canvas_vertical_line(canvas, box.corner, box.size.height);
    box.corner.x += INSET;
    box.size.width -= INSET;
    around.monster_count = knowledge_monsters(hero, around.monsters, MONSTERS_LISTED);
    around.item_count = knowledge_items_at(hero, hero->actor.position, around.items, ITEMS_LISTED);

    struct pen pen = pen_make(canvas, box);
    struct sidebar_memory then = *memory;
    memory->hero = digest_hero(player);
    memory->surroundings = digest_surroundings(hero, &around);
    if (memory->hero != then.hero) {
        add_patch(&pen, box.size.height);
        write_hero(&pen, player);
        if (box.size.height >= GEAR_FROM)
            write_gear(&pen, hero);
        memory->hero_end = pen.at.y;
    } else if (memory->surroundings != then.surroundings) {
        int most_rows = 2 * HEADING_ROWS + MONSTER_ROWS * around.monster_count + around.item_count;
        pen.at.y = then.hero_end;
        add_patch(&pen, max_int(then.surroundings_end, pen.at.y + most_rows));
    } else {
        return;
    }
    write_monsters(&pen, hero, around.monsters, around.monster_count);
    write_items_here(&pen, hero, around.items, around.item_count);
    memory->surroundings_end = pen.at.y;
}
