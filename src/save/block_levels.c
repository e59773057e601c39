/* The blocks "levels", with every stage and which is the current one, and "cooldowns". */
#include "save/block.h"

#include "base/text.h"

/* Bits of one number in each stage. Its palette follows only if it was repainted. */
enum { STAGE_ALL_SEEN = 1, STAGE_REPAINTED = 2 };

static void write_palette(struct buffer *out, const struct stage *stage)
{
    for (int i = 0; i < stage->level->palette_count; i++)
        field_write_terrain(out, stage->palette[i].thing);
}

static void read_palette(struct snapshot_reader *reader, struct stage *stage)
{
    for (int i = 0; i < stage->level->palette_count; i++)
        stage_repaint(stage, i, field_read_terrain(reader));
}

static void write_ground(struct buffer *out, const struct stage *stage)
{
    encode_unsigned(out, stage->seen.count);
    for (size_t i = 0; i < stage->seen.count; i++) {
        field_write_point(out, seen_origin(&stage->seen.chunks[i]));
        for (int row = 0; row < SEEN_SIDE; row++)
            field_write_number(out, stage->seen.chunks[i].rows[row]);
    }
    encode_unsigned(out, stage->change_count);
    for (size_t i = 0; i < stage->change_count; i++) {
        const struct cell_change *change = &stage->changes[i];
        field_write_point(out, stage_point(stage, change->cell));
        field_write_terrain(out, change->terrain);
        field_write_terrain(out, change->remembered);
        field_write_number(out, change->cover_turns);
        field_write_number(out, change->spotted);
    }
}

static void read_ground(struct snapshot_reader *reader, struct stage *stage)
{
    for (size_t left = decode_count(&reader->in); field_more(reader, &left);) {
        struct point origin = field_read_point(reader, stage->level->size);
        field_require(reader, origin.x % SEEN_SIDE == 0 && origin.y % SEEN_SIDE == 0);
        struct seen_chunk *chunk = seen_chunk_at(&stage->seen, origin);
        for (int row = 0; row < SEEN_SIDE; row++)
            chunk->rows[row] = (uint16_t)field_read_number(reader, UINT16_MAX);
    }
    for (size_t left = decode_count(&reader->in); field_more(reader, &left);) {
        struct cell_change *change =
            stage_change(stage, field_read_point(reader, stage->level->size));
        field_require(reader, change->cover == NULL);
        change->terrain = field_read_terrain(reader);
        change->remembered = field_read_terrain(reader);
        /* The block "covers" says which of these are something else than fire. */
        int turns = field_read_byte(reader);
        stage_set_cover(stage, change, turns > 0 ? thing_builtin(TERRAIN_FIRE) : NULL, turns);
        change->spotted = field_read_flag(reader);
    }
}

static void write_contents(struct buffer *out, const struct stage *stage)
{
    encode_unsigned(out, stage->item_count);
    for (size_t i = 0; i < stage->item_count; i++) {
        const struct floor_item *lying = &stage->items[i];
        field_write_point(out, stage_point(stage, lying->cell));
        field_write_item(out, &lying->item);
        field_write_number(out, lying->seen);
        field_write_number(out, lying->gone);
        field_write_number(out, lying->dropped);
    }
    for (size_t i = 0; i < stage->monster_count; i++) {
        if (!stage->monsters[i]->dead) {
            encode_text(out, stage->monsters[i]->kind->id);
            field_write_actor(out, stage->monsters[i]);
        }
    }
    encode_text(out, "");
}

static void read_contents(struct snapshot_reader *reader, struct stage *stage)
{
    for (size_t left = decode_count(&reader->in); field_more(reader, &left);) {
        struct point point = field_read_point(reader, stage->level->size);
        struct floor_item *lying = stage_add_item(stage, point, field_read_item(reader));
        lying->seen = field_read_flag(reader);
        lying->gone = field_read_flag(reader);
        lying->dropped = field_read_flag(reader);
    }
    for (const char *id; field_read_name(reader, &id);) {
        struct actor monster = {.kind = field_find_thing(reader, id, THING_MONSTER)};
        if (field_require(reader, stage->monster_count < STAGE_MAX_MONSTERS))
            field_read_actor(reader, stage, stage_add_monster(stage, monster));
    }
}

/* NULL if the game has not been to that level. */
static struct stage *find_stage(const struct game *game, const char *id)
{
    for (size_t i = 0; i < game->stage_count; i++) {
        if (text_equal_nocase(game->stages[i]->plan->id, id))
            return game->stages[i];
    }
    return NULL;
}

static const struct level *read_level(struct snapshot_reader *reader, const struct level_plan *plan)
{
    if (plan->drawn != NULL)
        return plan->drawn;
    struct hash hash;
    decode_raw(&reader->in, &hash, sizeof hash);
    for (size_t i = 0; i < reader->level_count; i++) {
        if (hash_equal(&reader->levels[i]->hash, &hash))
            return reader->levels[i];
    }
    reader->incomplete = !reader->in.failed;
    return NULL;
}

static void write_stage(struct buffer *out, const struct stage *stage)
{
    encode_text(out, stage->plan->id);
    if (stage->plan->drawn == NULL)
        buffer_add(out, &stage->level->hash, sizeof stage->level->hash);
    field_write_optional(out, stage->above != NULL ? stage->above->plan->id : NULL);
    if (stage->above != NULL)
        field_write_point(out, stage->above_cell);
    field_write_number(out, stage->depth);
    field_write_number(out, stage->lit);
    field_write_number(out, (stage->all_seen ? STAGE_ALL_SEEN : 0) |
                                (stage_is_repainted(stage) ? STAGE_REPAINTED : 0));
    if (stage_is_repainted(stage))
        write_palette(out, stage);
    field_write_progress(out, stage->plan->story, &stage->progress);
    write_ground(out, stage);
    write_contents(out, stage);
}

static void read_stage(struct snapshot_reader *reader)
{
    struct game *game = reader->game;
    const char *id = decode_text(&reader->in);
    const struct level_plan *plan = world_find_level(game->world, id);
    const struct level *level = plan != NULL ? read_level(reader, plan) : NULL;
    if (!field_require(reader, level != NULL && find_stage(game, id) == NULL))
        return;
    struct stage *stage = stage_new(game->world, plan, level_retain(level));
    if (field_read_name(reader, &id)) {
        stage->above = find_stage(game, id);
        if (field_require(reader, stage->above != NULL))
            stage->above_cell = field_read_point(reader, stage->above->level->size);
    }
    game_add_stage(game, stage);
    stage->depth = field_read_number(reader, (int)game->stage_count);
    stage->lit = field_read_flag(reader);
    int flags = field_read_number(reader, STAGE_ALL_SEEN | STAGE_REPAINTED);
    stage->all_seen = (flags & STAGE_ALL_SEEN) != 0;
    if ((flags & STAGE_REPAINTED) != 0)
        read_palette(reader, stage);
    field_read_progress(reader, plan->story, &stage->progress);
    read_ground(reader, stage);
    read_contents(reader, stage);
}

void block_write_levels(struct buffer *out, const struct game *game)
{
    encode_unsigned(out, game->stage_count);
    for (size_t i = 0; i < game->stage_count; i++)
        write_stage(out, game->stages[i]);
    encode_text(out, game->stage->plan->id);
}

void block_read_levels(struct snapshot_reader *reader)
{
    for (size_t left = decode_count(&reader->in); field_more(reader, &left);)
        read_stage(reader);
    reader->game->stage = find_stage(reader->game, decode_text(&reader->in));
    field_require(reader, reader->game->stage != NULL);
}

/* For each monster, in the order of the block "levels". */
void block_write_cooldowns(struct buffer *out, const struct game *game)
{
    for (size_t i = 0; i < game->stage_count; i++) {
        for (size_t j = 0; j < game->stages[i]->monster_count; j++) {
            const struct actor *monster = game->stages[i]->monsters[j];
            if (!monster->dead)
                buffer_add(out, monster->mind.cooldowns, sizeof monster->mind.cooldowns);
        }
    }
}

void block_read_cooldowns(struct snapshot_reader *reader)
{
    const struct game *game = reader->game;
    for (size_t i = 0; i < game->stage_count; i++) {
        for (size_t j = 0; j < game->stages[i]->monster_count; j++) {
            struct mind *mind = &game->stages[i]->monsters[j]->mind;
            decode_raw(&reader->in, mind->cooldowns, sizeof mind->cooldowns);
        }
    }
}

void block_write_covers(struct buffer *out, const struct game *game)
{
    for (size_t i = 0; i < game->stage_count; i++) {
        const struct stage *stage = game->stages[i];
        for (size_t j = 0; j < stage->change_count; j++) {
            if (stage->changes[j].cover != NULL)
                field_write_terrain(out, stage->changes[j].cover);
        }
    }
}

void block_read_covers(struct snapshot_reader *reader)
{
    for (size_t i = 0; i < reader->game->stage_count; i++) {
        struct stage *stage = reader->game->stages[i];
        for (size_t j = 0; j < stage->change_count; j++) {
            if (stage->changes[j].cover != NULL)
                stage->changes[j].cover = field_read_terrain(reader);
        }
    }
}
