#include "save/journal.h"

#include "base/codec.h"

#include <limits.h>

static bool has_letter(enum command_kind kind)
{
    return kind == COMMAND_USE || kind == COMMAND_DROP || kind == COMMAND_THROW;
}

/* The kind shares one byte with the direction or the flame; a letter and a target may follow. */
void journal_add(struct buffer *journal, struct command command)
{
    if (!command_is_valid(command))
        return;
    unsigned detail = command.kind == COMMAND_LANTERN ? command.flame : command.direction;
    encode_unsigned(journal, command.kind * DIRECTION_COUNT + detail);
    if (has_letter(command.kind))
        encode_unsigned(journal, (unsigned char)command.letter);
    if (command.kind == COMMAND_THROW) {
        encode_signed(journal, command.target.x);
        encode_signed(journal, command.target.y);
    }
}

static struct command read_command(struct decoder *in)
{
    int code = decode_at_most(in, COMMAND_KIND_COUNT * DIRECTION_COUNT - 1);
    struct command command = {.kind = (enum command_kind)(code / DIRECTION_COUNT)};
    if (command.kind == COMMAND_LANTERN)
        command.flame = (enum flame)(code % DIRECTION_COUNT);
    else
        command.direction = (enum direction)(code % DIRECTION_COUNT);
    if (has_letter(command.kind))
        command.letter = (char)decode_at_most(in, UCHAR_MAX);
    if (command.kind == COMMAND_THROW) {
        command.target.x = decode_between(in, INT_MIN, INT_MAX);
        command.target.y = decode_between(in, INT_MIN, INT_MAX);
    }
    return command;
}

bool journal_replay(struct game *game, const void *bytes, size_t length)
{
    struct decoder in = decoder_over(bytes, length);
    while (in.left > 0) {
        struct command command = read_command(&in);
        if (in.failed || !command_is_valid(command))
            return false;
        game_apply(game, command);
    }
    return true;
}
