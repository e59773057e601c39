/* The block "fallen": the lanterns of other games' dead. It is empty until the game meets one. */
#include "game/fallen.h"
#include "save/block.h"

#include <limits.h>

void block_write_fallen(struct buffer *out, const struct game *game)
{
    if (game->fallen.met == 0)
        return;
    field_write_number(out, game->fallen.met);
    field_write_number(out, game->fallen.count);
    for (int i = 0; i < game->fallen.count; i++) {
        const struct fallen_lantern *lantern = &game->fallen.all[i];
        encode_signed(out, lantern->id);
        field_write_number(out, lantern->level);
        field_write_point(out, lantern->at);
        field_write_number(out, lantern->oil);
        field_write_number(out, lantern->is_mark);
    }
}

void block_read_fallen(struct snapshot_reader *reader)
{
    struct game *game = reader->game;
    if (reader->in.left == 0 || !field_require(reader, fallen_terrain(game) != NULL))
        return;
    game->fallen.met = field_read_number(reader, FALLEN_MAX);
    game->fallen.count = field_read_number(reader, game->fallen.met);
    for (int i = 0; i < game->fallen.count; i++) {
        struct fallen_lantern *lantern = &game->fallen.all[i];
        lantern->id = decode_signed(&reader->in);
        lantern->level = field_read_number(reader, game->world->level_count - 1);
        lantern->at = field_read_any_point(reader);
        lantern->oil = field_read_number(reader, INT_MAX);
        lantern->is_mark = field_read_flag(reader);
    }
}
