#include "save/snapshot_body.h"

#include "game/party.h"
#include "save/block.h"

#include <limits.h>
#include <string.h>

/* In the order of writing. A block's reader may rely on the blocks above it. */
static const struct block {
    const char *name;
    int version;
    block_writer *write;
    block_reader *read;
} blocks[] = {
    {"random", 1, block_write_random, block_read_random},
    {"outcome", 1, block_write_outcome, block_read_outcome},
    {"levels", 1, block_write_levels, block_read_levels},
    {"cooldowns", 1, block_write_cooldowns, block_read_cooldowns},
    {"heroes", 1, block_write_heroes, block_read_heroes},
    {"story", 1, block_write_story, block_read_story},
    {"disguises", 1, block_write_disguises, block_read_disguises},
    {"menus", 1, block_write_menus, block_read_menus},
    {"timers", 1, block_write_timers, block_read_timers},
    {"goal", 1, block_write_goal, block_read_goal},
    {"allies", 1, block_write_allies, block_read_allies},
    {"covers", 1, block_write_covers, block_read_covers},
    {"eyes", 1, block_write_eyes, block_read_eyes},
    {"timeline", 1, block_write_timeline, block_read_timeline},
    {"offers", 1, block_write_offers, block_read_offers},
    {"pursuit", 1, block_write_pursuit, block_read_pursuit},
    {"party", 1, block_write_party, block_read_party},
    {"fallen", 1, block_write_fallen, block_read_fallen},
    {"checkpoint", 1, block_write_checkpoint, block_read_checkpoint},
};

void snapshot_write_body(const struct game *game, struct buffer *out)
{
    struct buffer bytes = {0};
    for (size_t i = 0; i < COUNT_OF(blocks); i++) {
        buffer_clear(&bytes);
        blocks[i].write(&bytes, game);
        encode_text(out, blocks[i].name);
        field_write_number(out, blocks[i].version);
        encode_block(out, bytes.data, bytes.length);
    }
    buffer_free(&bytes);
}

static bool read_blocks(struct snapshot_reader *reader)
{
    struct decoder body = reader->in;
    const struct block *unread = blocks;
    while (body.left > 0 && !reader->in.failed) {
        const char *name = decode_text(&body);
        reader->version = decode_at_most(&body, INT_MAX);
        reader->in = decode_block(&body);
        if (!field_require(reader, !body.failed && reader->version > 0))
            break;
        const struct block *block = blocks;
        while (block < blocks + COUNT_OF(blocks) && strcmp(block->name, name) != 0)
            block++;
        if (block == blocks + COUNT_OF(blocks) || reader->version > block->version)
            return false;
        if (field_require(reader, block >= unread))
            block->read(reader);
        field_require(reader, reader->in.left == 0);
        unread = block + 1;
    }
    return true;
}

static void read_format_1(struct snapshot_reader *reader)
{
    struct hero *hero = game_add_hero(reader->game, 0);
    reader->version = 1;
    block_read_random(reader);
    block_read_hero_counters(reader, hero);
    block_read_outcome(reader);
    block_read_levels(reader);
    block_read_hero_body(reader, hero);
    block_read_story(reader);
    block_read_hero_panels(reader, hero);
    block_read_disguises(reader);
    block_read_hero_messages(reader, hero);
}

bool snapshot_read_body(struct snapshot_reader *reader, int format)
{
    if (format == 1)
        read_format_1(reader);
    else if (!read_blocks(reader))
        return false;
    field_require(reader, reader->in.left == 0 && reader->game->hero_count > 0);
    if (!reader->in.failed)
        party_refresh(reader->game);
    return true;
}
