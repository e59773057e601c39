/*
 * The blocks of a snapshot, each with a writer and a reader. snapshot_body.c has their table.
 *
 * A new feature gets a new block; a snapshot without that block leaves the feature's fields zero.
 * To change a released block, raise its version in the table, and have its reader go on reading the
 * old form where reader->version says so.
 */
#pragma once

#include "save/field.h"

typedef void block_writer(struct buffer *out, const struct game *game);
typedef void block_reader(struct snapshot_reader *reader);

/* block_game.c */
block_writer block_write_random, block_write_outcome, block_write_story, block_write_disguises;
block_reader block_read_random, block_read_outcome, block_read_story, block_read_disguises;

/* block_story.c */
block_writer block_write_menus, block_write_timers, block_write_goal, block_write_allies,
    block_write_checkpoint;
block_reader block_read_menus, block_read_timers, block_read_goal, block_read_allies,
    block_read_checkpoint;

/* block_levels.c */
block_writer block_write_levels, block_write_cooldowns;
block_reader block_read_levels, block_read_cooldowns;

/* block_heroes.c. Format 1 has the four parts of its one hero in other places. */
block_writer block_write_heroes;
block_reader block_read_heroes;
void block_read_hero_counters(struct snapshot_reader *reader, struct hero *hero);
void block_read_hero_body(struct snapshot_reader *reader, struct hero *hero);
void block_read_hero_panels(struct snapshot_reader *reader, struct hero *hero);
void block_read_hero_messages(struct snapshot_reader *reader, struct hero *hero);

/* block_fallen.c */
block_writer block_write_fallen;
block_reader block_read_fallen;

/* block_party.c */
block_writer block_write_party;
block_reader block_read_party;

/* What light and living terrain add: block_levels.c, block_heroes.c and block_game.c. */
block_writer block_write_covers, block_write_eyes, block_write_timeline;
block_reader block_read_covers, block_read_eyes, block_read_timeline;
block_writer block_write_offers, block_write_pursuit;
block_reader block_read_offers, block_read_pursuit;
