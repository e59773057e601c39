#include "golden/golden.h"

#include "game/knowledge.h"
#include "support/test.h"

/*
 * The recorded digests are of the text that these functions write. When the game's structs change,
 * change how a value is fetched, and never what is written.
 */

static void describe_actor(const struct game *game, const struct actor *actor, struct buffer *out)
{
    int effect_turns = 0; /* a sum, so that the order of the effects is free to change */
    for (int i = 0; i < LASTING_EFFECT_COUNT; i++)
        effect_turns += actor->effects[i];
    buffer_printf(out, "%s at %d,%d, effects %d,", knowledge_name(game, actor->kind),
                  actor->position.x, actor->position.y, effect_turns);
    for (int i = 0; i < STAT_COUNT; i++)
        buffer_printf(out, " %d/%d", actor->stats[i].current, actor->stats[i].maximum);
}

static void describe_cells(const struct game *game, struct buffer *out)
{
    struct size size = game_level_size(game);
    for (struct point at = {0}; at.y < size.height; at.y++) {
        for (at.x = 0; at.x < size.width; at.x++) {
            struct known_cell cell = knowledge_cell(game, at);
            buffer_add_byte(out, (unsigned char)('0' + cell.brightness));
            if (cell.terrain != NULL)
                buffer_add_text(out, knowledge_name(game, cell.terrain));
            if (cell.item != NULL)
                buffer_add_text(out, knowledge_name(game, cell.item));
            if (cell.monster != NULL)
                describe_actor(game, cell.monster, out);
        }
    }
}

static void describe_hero(const struct game *game, struct buffer *out)
{
    describe_actor(game, &game->hero, out);
    buffer_printf(out, "\nrank %d, experience %d, kills %d, oil %d, flame %d\n", game->rank,
                  game->experience, game->kills, game->lantern.oil, (int)game->lantern.flame);
    buffer_printf(out, "%s, turn %d, score %d\n", game_level_name(game), game->turns,
                  game_score(game));

    struct inventory_entry entries[BACKPACK_LETTERS];
    for (int i = 0, count = knowledge_inventory(game, entries); i < count; i++) {
        const struct item *item = entries[i].item;
        buffer_printf(out, "%c %d %s +%d %d\n", item->letter, entries[i].count,
                      knowledge_name(game, item->kind), item->bonus, item->equipped);
    }
}

/* The messages that were said after the first `since`, and the panel that waits. */
static void describe_messages(const struct game *game, uint32_t since, struct buffer *out)
{
    for (int age = 0; age < game->messages.count; age++) {
        struct message message = messages_get(&game->messages, age);
        if (message.serial <= since)
            break;
        buffer_printf(out, "%d %d %s\n", (int)message.tone, message.repeats, message.text);
    }
    if (game_panel(game) != NULL)
        buffer_add_text(out, game_panel(game)->text);
}

struct digest golden_state(const struct game *game)
{
    struct buffer text = {0};
    describe_cells(game, &text);
    describe_hero(game, &text);
    describe_messages(game, 0, &text);
    struct digest digest = digest_of(&text);
    buffer_free(&text);
    return digest;
}

void golden_apply(struct game *game, struct command command, struct buffer *said)
{
    uint32_t since = game->messages.total;
    buffer_printf(said, "%d\n", (int)game_apply(game, command));
    describe_messages(game, since, said);
}

/* A command is its sign, then any direction, flame, letter or target. A move has no sign. */
static const char signs[COMMAND_KIND_COUNT] = {
    [COMMAND_WAIT] = '.',      [COMMAND_OPEN] = 'O',    [COMMAND_CLOSE] = 'C',
    [COMMAND_TAKE] = 'G',      [COMMAND_USE] = 'U',     [COMMAND_DROP] = 'D',
    [COMMAND_TAKE_HERE] = ',', [COMMAND_THROW] = 'T',   [COMMAND_DESCEND] = '>',
    [COMMAND_ASCEND] = '<',    [COMMAND_LANTERN] = 'L', [COMMAND_DISMISS] = '-',
    [COMMAND_YES] = 'Y',       [COMMAND_NO] = 'N',      [COMMAND_ABANDON] = 'Q'};
static const char directions[] = "kulnjbhy";

static bool has_direction(enum command_kind kind)
{
    return kind == COMMAND_MOVE || kind == COMMAND_OPEN || kind == COMMAND_CLOSE ||
           kind == COMMAND_TAKE;
}

static bool has_letter(enum command_kind kind)
{
    return kind == COMMAND_USE || kind == COMMAND_DROP || kind == COMMAND_THROW;
}

void golden_write_command(struct buffer *out, struct command command)
{
    if (command.kind != COMMAND_MOVE) {
        REQUIRE(signs[command.kind] != '\0', "command %d needs a sign", (int)command.kind);
        buffer_add(out, &signs[command.kind], 1);
    }
    if (has_direction(command.kind))
        buffer_add(out, &directions[command.direction], 1);
    if (has_letter(command.kind))
        buffer_add(out, &command.letter, 1);
    if (command.kind == COMMAND_LANTERN)
        buffer_printf(out, "%d", (int)command.flame);
    if (command.kind == COMMAND_THROW)
        buffer_printf(out, "%+d%+d", command.target.x, command.target.y);
}

static int read_number(const char **cursor)
{
    char *end;
    long number = strtol(*cursor, &end, 10);
    *cursor = end;
    return (int)number;
}

struct command golden_read_command(const char **cursor)
{
    struct command command = {.kind = COMMAND_MOVE};
    const char *sign = memchr(signs, **cursor, sizeof signs);
    if (sign != NULL) {
        command.kind = (enum command_kind)(sign - signs);
        ++*cursor;
    }
    if (has_direction(command.kind)) {
        const char *direction = memchr(directions, *(*cursor)++, DIRECTION_COUNT);
        REQUIRE(direction != NULL, "no command before \"%s\"", *cursor);
        command.direction = (enum direction)(direction - directions);
    }
    if (has_letter(command.kind))
        command.letter = *(*cursor)++;
    if (command.kind == COMMAND_LANTERN)
        command.flame = (enum flame)read_number(cursor);
    if (command.kind == COMMAND_THROW) {
        command.target.x = read_number(cursor);
        command.target.y = read_number(cursor);
    }
    return command;
}
