/*
 * The values that snapshot blocks are made of. Things, effects, states and properties go by name,
 * so that adding or reordering those spoils no save.
 *
 * Nothing that is read is trusted. After a fault every read gives a harmless value and every loop
 * stops, so a block need not check at each step.
 */
#pragma once

#include "base/codec.h"
#include "game/game.h"

/* A bound for numbers that have no natural one. */
enum { SMALL_NUMBER_MAX = 10000 };

struct snapshot_reader {
    struct decoder in;
    int version; /* of the block in hand */
    struct game *game;
    const struct level *const *levels; /* the generated levels that were stored with the snapshot */
    size_t level_count;
    bool incomplete; /* the fault is that a level is missing from those */
};

/* Records a fault unless `condition` holds. Returns whether all is well so far. */
static inline bool field_require(struct snapshot_reader *reader, bool condition)
{
    reader->in.failed |= !condition;
    return !reader->in.failed;
}

/* For a list behind its length: `for (size_t left = count; field_more(reader, &left);)`. */
bool field_more(const struct snapshot_reader *reader, size_t *left);

/* A number that is not negative, read back as one of several types. */
void field_write_number(struct buffer *out, int number);
int field_read_number(struct snapshot_reader *reader, int most);
uint8_t field_read_byte(struct snapshot_reader *reader);
bool field_read_flag(struct snapshot_reader *reader);
uint32_t
field_read_counter(struct snapshot_reader *reader); /* an id or the like, which may wrap around */

/* A name, or "" for NULL and for the end of a list; then field_read_name returns false. */
void field_write_optional(struct buffer *out, const char *text);
bool field_read_name(struct snapshot_reader *reader, const char **name);

/* The thing with that id; NULL, and a fault, unless the world has one of that kind. */
const struct thing *field_find_thing(struct snapshot_reader *reader, const char *id,
                                     enum thing_kind kind);

/* One reader wants the point inside `size`; the other allows any level, or just outside one. */
void field_write_point(struct buffer *out, struct point point);
struct point field_read_point(struct snapshot_reader *reader, struct size size);
struct point field_read_any_point(struct snapshot_reader *reader);

void field_write_terrain(struct buffer *out, const struct thing *terrain);
const struct thing *field_read_terrain(struct snapshot_reader *reader);

void field_write_item(struct buffer *out, const struct item *item);
struct item field_read_item(struct snapshot_reader *reader);

/* All of an actor but its kind. */
void field_write_actor(struct buffer *out, const struct actor *actor);
void field_read_actor(struct snapshot_reader *reader, const struct stage *stage,
                      struct actor *actor);

/* Nothing, if `story` is NULL. */
void field_write_progress(struct buffer *out, const struct story *story,
                          const struct story_progress *progress);
void field_read_progress(struct snapshot_reader *reader, const struct story *story,
                         struct story_progress *progress);
