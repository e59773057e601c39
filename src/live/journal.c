#include "live/journal.h"

#include "base/codec.h"
#include "rules/fallen/placing.h"
#include "rules/rules.h"

#include <limits.h>

/* The first number of a record. Journals store these, so add new kinds at the end. */
enum record_kind {
    /* Below this it is a short command, for the first hero: its kind, and a direction or flame. */
    RECORD_COMMAND = (COMMAND_ABANDON + 1) * DIRECTION_COUNT,
    RECORD_RULES,   /* the version by which the records after it were played */
    RECORD_SEAT,    /* a seat of a party that is taken, but not by whom */
    RECORD_LANTERN, /* a death in another game, whose lantern lies on the current level */
};

static bool has_letter(enum command_kind kind)
{
    return kind == COMMAND_USE || kind == COMMAND_DROP || kind == COMMAND_THROW ||
           kind == COMMAND_CHOOSE || kind == COMMAND_LENS || kind == COMMAND_GIVE;
}

static bool has_target(enum command_kind kind)
{
    return kind == COMMAND_THROW || kind == COMMAND_GIVE;
}

static void write_command(struct buffer *out, struct command command)
{
    unsigned detail = command.kind == COMMAND_LANTERN ? command.flame : command.direction;
    encode_unsigned(out, command.kind * DIRECTION_COUNT + detail);
    if (has_letter(command.kind))
        encode_unsigned(out, (unsigned char)command.letter);
    if (has_target(command.kind)) {
        encode_signed(out, command.target.x);
        encode_signed(out, command.target.y);
    }
}

/* Reads the rest of a command whose first number was `code`, and applies it. */
static bool replay_command(struct hero *hero, int code, struct decoder *in)
{
    struct command command = {.kind = (enum command_kind)(code / DIRECTION_COUNT)};
    if (command.kind == COMMAND_LANTERN)
        command.flame = (enum flame)(code % DIRECTION_COUNT);
    else
        command.direction = (enum direction)(code % DIRECTION_COUNT);
    if (has_letter(command.kind))
        command.letter = (char)decode_at_most(in, UCHAR_MAX);
    if (has_target(command.kind)) {
        command.target.x = decode_between(in, INT_MIN, INT_MAX);
        command.target.y = decode_between(in, INT_MIN, INT_MAX);
    }
    if (in->failed || !command_is_valid(command))
        return false;
    rules_apply(hero, command);
    return true;
}

/* Frees `bytes`. */
static void add_record(struct buffer *journal, enum record_kind kind, struct buffer *bytes)
{
    encode_unsigned(journal, kind);
    encode_block(journal, bytes->data, bytes->length);
    buffer_free(bytes);
}

void journal_add(struct buffer *journal, const struct hero *hero, struct command command)
{
    if (!command_is_valid(command))
        return;
    size_t index = (size_t)hero->seat.number;
    if (index == 0 && command.kind * DIRECTION_COUNT < RECORD_COMMAND) {
        write_command(journal, command);
        return;
    }
    struct buffer bytes = {0};
    encode_unsigned(&bytes, index);
    write_command(&bytes, command);
    add_record(journal, RECORD_COMMAND, &bytes);
}

void journal_add_seat(struct buffer *journal, const struct hero *hero)
{
    struct buffer bytes = {0};
    encode_unsigned(&bytes, (uint64_t)hero->seat.number);
    add_record(journal, RECORD_SEAT, &bytes);
}

void journal_add_lantern(struct buffer *journal, const struct fallen_death *death)
{
    struct buffer bytes = {0};
    encode_signed(&bytes, death->id);
    encode_text(&bytes, death->killer);
    encode_signed(&bytes, death->oil);
    encode_unsigned(&bytes, death->is_mark);
    add_record(journal, RECORD_LANTERN, &bytes);
}

static bool replay_lantern(struct game *game, struct decoder *in)
{
    struct fallen_death death = {.id = decode_signed(in)};
    death.killer = decode_text(in);
    death.oil = decode_between(in, INT_MIN, INT_MAX);
    death.is_mark = decode_at_most(in, 1) != 0;
    if (!in->failed)
        placing_add_lantern(game, &death);
    return !in->failed;
}

void journal_upgrade_rules(struct buffer *journal, struct game *game)
{
    if (game->rules_version == RULES_VERSION)
        return;
    struct buffer bytes = {0};
    game->rules_version = RULES_VERSION;
    encode_unsigned(&bytes, RULES_VERSION);
    add_record(journal, RECORD_RULES, &bytes);
}

static bool replay_record(struct game *game, int kind, struct decoder record)
{
    switch (kind) {
    case RECORD_COMMAND: {
        struct hero *hero = game->heroes[decode_at_most(&record, (int)game->hero_count - 1)];
        return replay_command(hero, decode_at_most(&record, INT_MAX), &record);
    }
    case RECORD_SEAT: {
        int seat = decode_at_most(&record, PARTY_MAX);
        return !record.failed && rules_seat(game, seat, "") != NULL;
    }
    case RECORD_LANTERN:
        return replay_lantern(game, &record);
    case RECORD_RULES:
        game->rules_version = max_int(decode_at_most(&record, RULES_VERSION), game->rules_version);
        return !record.failed;
    default:
        return false;
    }
}

bool journal_replay(struct game *game, const void *bytes, size_t length)
{
    struct decoder in = decoder_over(bytes, length);
    while (in.left > 0) {
        int kind = decode_at_most(&in, INT_MAX);
        bool understood = kind < RECORD_COMMAND ? replay_command(game->heroes[0], kind, &in)
                                                : replay_record(game, kind, decode_block(&in));
        if (!understood || in.failed)
            return false;
    }
    return true;
}
