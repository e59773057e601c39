#include "game/knowledge.h"

#include "game/disguise.h"
#include "game/fallen.h"
#include "game/party.h"

#include <limits.h>

/* A fallen lantern is shown in place of the floor that is known to be there. */
static const struct thing *with_lantern(const struct game *game, struct point point,
                                        const struct thing *known)
{
    return game->fallen.count > 0 && known == game->stage->floor && fallen_at(game, point) != NULL
               ? fallen_terrain(game)
               : known;
}

const struct thing *knowledge_terrain(const struct hero *hero, struct point point)
{
    return with_lantern(hero->game, point, stage_known_terrain(hero->game->stage, point));
}

struct known_cell knowledge_cell(const struct hero *hero, struct point point)
{
    struct known_cell cell = {.x = point.x};
    if (stage_contains(hero->game->stage, point))
        knowledge_row(hero, point, 1, &cell);
    return cell;
}

/* Lists the known cells of a row as the shared level has them, and returns how many. */
static int list_terrain(const struct stage *stage, int y, int first, int last,
                        struct known_cell *restrict cells)
{
    const uint8_t *row = &stage->level->cells[stage_cell(stage, (struct point){0, y})];
    const struct level_terrain *palette = stage->palette;
    int count = 0;
    if (stage->all_seen) {
        for (int x = first; x <= last; x++)
            cells[count++] =
                (struct known_cell){stage_apparent(stage, palette[row[x]].thing), .x = x};
        return count;
    }
    struct seen_span span = seen_span(&stage->seen, y, first, last);
    for (const struct seen_chunk *chunk = span.first; chunk != span.end; chunk++) {
        int origin = seen_origin(chunk).x;
        unsigned bits = chunk->rows[y % SEEN_SIDE] & UINT_MAX << max_int(first - origin, 0) &
                        ~(UINT_MAX << min_int(last + 1 - origin, SEEN_SIDE));
        for (; bits != 0; bits &= bits - 1) {
            int x = origin + __builtin_ctz(bits);
            cells[count++] =
                (struct known_cell){stage_apparent(stage, palette[row[x]].thing), .x = x};
        }
    }
    return count;
}

static void add_changes(const struct stage *stage, int y, struct known_cell *cells, int count)
{
    int32_t row = stage_cell(stage, (struct point){0, y});
    int index = 0;
    for (size_t i = stage_first_change(stage, row + cells[0].x);
         i < stage->change_count && stage->changes[i].cell <= row + cells[count - 1].x; i++) {
        while (row + cells[index].x < stage->changes[i].cell)
            index++;
        if (row + cells[index].x == stage->changes[i].cell)
            cells[index].terrain = stage->changes[i].remembered;
    }
}

static void add_lantern(const struct game *game, int y, struct known_cell *cells, int count)
{
    const struct fallen_lantern *lantern = fallen_on_level(game);
    for (int i = 0; lantern != NULL && lantern->at.y == y && i < count; i++)
        cells[i].terrain = with_lantern(game, (struct point){cells[i].x, y}, cells[i].terrain);
}

static void add_brightness(const struct view *view, int y, struct known_cell *restrict cells,
                           int count)
{
    if (view->whole) {
        for (int i = 0; i < count; i++)
            cells[i].brightness = BRIGHTNESS_FULL;
    } else if (y >= view->lit.corner.y && y < box_end(view->lit).y) {
        unsigned side = 2 * (unsigned)view->radius + 1;
        struct point corner = box_around(view->centre, view->radius).corner;
        const uint8_t *sights = &view->cells[(size_t)(y - corner.y) * side];
        for (int i = 0; i < count; i++) {
            unsigned x = (unsigned)(cells[i].x - corner.x);
            if (x < side && sights[x] > SIGHT_DARK + cells[i].brightness)
                cells[i].brightness = (enum brightness)(sights[x] - SIGHT_DARK);
        }
    }
}

/* The entry for that column, inserted if its terrain is unknown. */
static struct known_cell *cell_at(struct known_cell *cells, int *count, int x)
{
    int index = 0;
    while (index < *count && cells[index].x < x)
        index++;
    if (index == *count || cells[index].x != x) {
        for (int i = (*count)++; i > index; i--)
            cells[i] = cells[i - 1];
        cells[index] = (struct known_cell){.x = x};
    }
    return &cells[index];
}

/* Returns the new count. */
static int add_items(const struct stage *stage, int y, struct known_cell *cells, int count)
{
    int32_t row = stage_cell(stage, (struct point){0, y});
    for (size_t i = stage_first_item(stage, row + cells[0].x);
         i < stage->item_count && stage->items[i].cell <= row + cells[count - 1].x; i++) {
        if (stage->items[i].seen)
            cell_at(cells, &count, stage->items[i].cell - row)->item = stage->items[i].item.kind;
    }
    return count;
}

/* By seat, since `viewer` may be a copy. */
static bool lends_eyes(const struct hero *hero, const struct hero *viewer)
{
    return hero->seat.number == viewer->seat.number || party_is_standing(hero);
}

int knowledge_ground_row(const struct hero *hero, struct point start, int width,
                         struct known_cell *cells)
{
    const struct stage *stage = hero->game->stage;
    int first = max_int(start.x, 0);
    int last = min_int(start.x + width, stage->level->size.width) - 1;
    if (start.y < 0 || start.y >= stage->level->size.height || first > last)
        return 0;
    int count = list_terrain(stage, start.y, first, last, cells);
    if (count == 0)
        return 0;
    add_changes(stage, start.y, cells, count);
    if (hero->game->fallen.count > 0)
        add_lantern(hero->game, start.y, cells, count);
    for (size_t i = 0; i < hero->game->hero_count; i++) {
        if (lends_eyes(hero->game->heroes[i], hero))
            add_brightness(&hero->game->heroes[i]->view, start.y, cells, count);
    }
    return add_items(stage, start.y, cells, count);
}

bool knowledge_shows_monster(const struct hero *hero, const struct actor *monster)
{
    for (size_t i = 0; i < hero->game->hero_count; i++) {
        if (lends_eyes(hero->game->heroes[i], hero) &&
            sight_shows_monster(hero->game->heroes[i], monster))
            return true;
    }
    return false;
}

int knowledge_row(const struct hero *hero, struct point start, int width, struct known_cell *cells)
{
    const struct stage *stage = hero->game->stage;
    int count = knowledge_ground_row(hero, start, width, cells);
    for (size_t i = 0; i < stage->monster_count; i++) {
        const struct actor *monster = stage->monsters[i];
        struct point at = monster->position;
        if (at.y == start.y && at.x >= start.x && at.x < start.x + width &&
            knowledge_shows_monster(hero, monster))
            cell_at(cells, &count, at.x)->monster = monster;
    }
    return count;
}

void knowledge_add_residents(const struct hero *hero, int y, struct known_cell *cells, int count)
{
    for (size_t i = 0; i < hero->game->stage->monster_count; i++) {
        const struct actor *monster = hero->game->stage->monsters[i];
        if (monster->position.y != y || !actor_is_peaceful(monster))
            continue;
        for (int j = 0; j < count; j++) {
            if (cells[j].x == monster->position.x && cells[j].terrain != NULL)
                cells[j].monster = monster;
        }
    }
}

const struct thing *knowledge_key(const struct hero *hero, struct point point)
{
    const struct thing *terrain = knowledge_terrain(hero, point);
    if (terrain == NULL || terrain->terrain.like != TERRAIN_LOCKED_DOOR)
        return NULL;
    return level_first_placed(hero->game->stage->level, PLACEMENT_LOCK, point);
}

bool knowledge_is_hazard(const struct thing *terrain)
{
    return terrain->terrain.like == TERRAIN_FIRE || terrain->terrain.like == TERRAIN_TRAP ||
           terrain->terrain.fall > 0 || thing_lingering_harm(terrain) != EFFECT_NONE ||
           (terrain->effect.kind != EFFECT_NONE && effect_types[terrain->effect.kind].harmful);
}

static struct known_item known_item(const struct stage *stage, const struct floor_item *item)
{
    return (struct known_item){item->item, stage_point(stage, item->cell), item->dropped};
}

int knowledge_items_at(const struct hero *hero, struct point point, struct known_item *items,
                       int most)
{
    const struct stage *stage = hero->game->stage;
    if (!stage_contains(stage, point))
        return 0;
    int32_t cell = stage_cell(stage, point);
    int count = 0;
    for (size_t i = stage_first_item(stage, cell + 1);
         count < most && i > 0 && stage->items[i - 1].cell == cell; i--) {
        if (stage->items[i - 1].seen)
            items[count++] = known_item(stage, &stage->items[i - 1]);
    }
    return count;
}

bool knowledge_next_item(const struct hero *hero, size_t *cursor, struct known_item *item)
{
    while (*cursor < hero->game->stage->item_count) {
        const struct floor_item *next = &hero->game->stage->items[(*cursor)++];
        if (next->seen) {
            *item = known_item(hero->game->stage, next);
            return true;
        }
    }
    return false;
}

int knowledge_monsters(const struct hero *hero, const struct actor **monsters, int most)
{
    struct point here = hero->actor.position;
    int count = 0;
    for (size_t i = 0; i < hero->game->stage->monster_count; i++) {
        const struct actor *monster = hero->game->stage->monsters[i];
        if (!sight_shows_monster(hero, monster))
            continue;
        int distance = point_distance(monster->position, here);
        int place = count;
        for (; place > 0 && point_distance(monsters[place - 1]->position, here) > distance;
             place--) {
            if (place < most)
                monsters[place] = monsters[place - 1];
        }
        if (place < most)
            monsters[place] = monster;
        count = min_int(count + 1, most);
    }
    return count;
}

bool knowledge_in_line_of_sight(const struct hero *hero, struct point point)
{
    return sight_at(&hero->view, point) != SIGHT_BLOCKED;
}

int knowledge_inventory(const struct hero *hero, struct inventory_entry entries[BACKPACK_LETTERS])
{
    struct inventory_entry by_letter[BACKPACK_LETTERS] = {0};
    for (int i = 0; i < hero->actor.item_count; i++) {
        struct inventory_entry *entry = &by_letter[hero->actor.items[i].letter - 'a'];
        if (entry->count++ == 0)
            entry->item = &hero->actor.items[i];
    }
    int count = 0;
    for (int i = 0; i < BACKPACK_LETTERS; i++) {
        if (by_letter[i].count > 0)
            entries[count++] = by_letter[i];
    }
    return count;
}

bool knowledge_has_room(const struct hero *hero, const struct thing *kind)
{
    return actor_letter_for(&hero->actor, kind) != '\0';
}

bool knowledge_is_identified(const struct hero *hero, const struct thing *kind)
{
    const struct disguise *disguise = disguise_find(hero->game, kind);
    return disguise == NULL || disguise->known;
}

const char *knowledge_name(const struct hero *hero, const struct thing *kind)
{
    const struct disguise *disguise = disguise_find(hero->game, kind);
    return disguise == NULL || disguise->known ? kind->name : disguise->looks_like->item.guise;
}

uint32_t knowledge_color(const struct hero *hero, const struct thing *kind)
{
    const struct disguise *disguise = disguise_find(hero->game, kind);
    return disguise == NULL ? kind->color : disguise->looks_like->color;
}

const struct sprite *knowledge_sprite(const struct hero *hero, const struct thing *kind)
{
    const struct disguise *disguise = disguise_find(hero->game, kind);
    return sprite_of(&hero->game->world->sprites, disguise == NULL ? kind : disguise->looks_like);
}

bool knowledge_can_mend(const struct hero *hero)
{
    return (sight_hero_is_lit(hero) || hero_trait(hero, TRAIT_DARK_MENDING) > 0) &&
           !party_fights_elsewhere(hero) && hero->actor.effects[EFFECT_POISON] == 0 &&
           hero->actor.effects[EFFECT_BURNING] == 0 && actor_stat(&hero->actor, STAT_STAMINA) > 0;
}

bool knowledge_can_throw(const struct thing *kind)
{
    enum item_type type = kind->item.type;
    if (type == ITEM_LENS)
        return kind->item.aim == AIM_BOLT || kind->item.aim == AIM_BEAM;
    return type == ITEM_MISSILE || type == ITEM_WEAPON || type == ITEM_POTION || type == ITEM_OIL;
}

int knowledge_throw_path(const struct hero *hero, struct point target,
                         struct point path[THROW_RANGE_MAX])
{
    return flight_path(hero, target, true, path);
}

struct inventory_entry knowledge_flasks(const struct hero *hero)
{
    struct inventory_entry entries[BACKPACK_LETTERS];
    int count = knowledge_inventory(hero, entries);
    for (int i = 0; i < count; i++) {
        if (entries[i].item->kind->item.type == ITEM_OIL)
            return entries[i];
    }
    return (struct inventory_entry){0};
}
