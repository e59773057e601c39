#include "golden/golden.h"

#include "game/knowledge.h"
#include "rules/rules.h"
#include "support/test.h"

/*
 * The recorded digests are of the text that these functions write. When the game's structs change,
 * change how a value is fetched, and never what is written.
 */

static void describe_actor(const struct hero *hero, const struct actor *actor, struct buffer *out)
{
    int effect_turns = 0; /* a sum, so that the order of the effects is free to change */
    for (int i = 0; i < LASTING_EFFECT_COUNT; i++)
        effect_turns += actor->effects[i];
    buffer_printf(out, "%s at %d,%d, effects %d,", knowledge_name(hero, actor->kind),
                  actor->position.x, actor->position.y, effect_turns);
    for (int i = 0; i < STAT_COUNT; i++)
        buffer_printf(out, " %d/%d", actor->stats[i].current, actor->stats[i].maximum);
}

static void describe_cells(const struct hero *hero, struct buffer *out)
{
    struct size size = game_level_size(hero->game);
    for (struct point at = {0}; at.y < size.height; at.y++) {
        for (at.x = 0; at.x < size.width; at.x++) {
            struct known_cell cell = knowledge_cell(hero, at);
            buffer_add_byte(out, (unsigned char)('0' + cell.brightness));
            if (cell.terrain != NULL)
                buffer_add_text(out, knowledge_name(hero, cell.terrain));
            if (cell.item != NULL)
                buffer_add_text(out, knowledge_name(hero, cell.item));
            if (cell.monster != NULL)
                describe_actor(hero, cell.monster, out);
        }
    }
}

static void describe_hero(const struct hero *hero, struct buffer *out)
{
    describe_actor(hero, &hero->actor, out);
    buffer_printf(out, "\nrank %d, experience %d, kills %d, oil %d, flame %d\n", hero->rank,
                  hero->experience, hero->kills, hero->lantern.oil, (int)hero->lantern.flame);
    buffer_printf(out, "%s, turn %d, score %d\n", game_level_name(hero->game), hero->game->turns,
                  game_score(hero->game));

    struct inventory_entry entries[BACKPACK_LETTERS];
    for (int i = 0, count = knowledge_inventory(hero, entries); i < count; i++) {
        const struct item *item = entries[i].item;
        buffer_printf(out, "%c %d %s +%d %d\n", item->letter, entries[i].count,
                      knowledge_name(hero, item->kind), item->bonus, item->equipped);
    }
}

/* The messages that were said after the first `since`, and the panel that waits. */
static void describe_messages(const struct hero *hero, uint32_t since, struct buffer *out)
{
    for (int age = 0; age < hero->messages.count; age++) {
        struct message message = messages_get(&hero->messages, age);
        if (message.serial <= since)
            break;
        buffer_printf(out, "%d %d %s\n", (int)message.tone, message.repeats, message.text);
    }
    if (hero_panel(hero) != NULL)
        buffer_add_text(out, hero_panel(hero)->text);
}

struct digest golden_state(const struct hero *hero)
{
    struct buffer text = {0};
    describe_cells(hero, &text);
    describe_hero(hero, &text);
    describe_messages(hero, 0, &text);
    struct digest digest = digest_of(&text);
    buffer_free(&text);
    return digest;
}

void golden_apply(struct hero *hero, struct command command, struct buffer *said)
{
    uint32_t since = hero->messages.total;
    buffer_printf(said, "%d\n", (int)rules_apply(hero, command));
    describe_messages(hero, since, said);
}

/* A command is its sign, then any direction, flame, letter or target. A move has no sign. */
static const char signs[COMMAND_KIND_COUNT] = {
    [COMMAND_WAIT] = '.',      [COMMAND_OPEN] = 'O',    [COMMAND_CLOSE] = 'C',
    [COMMAND_TAKE] = 'G',      [COMMAND_USE] = 'U',     [COMMAND_DROP] = 'D',
    [COMMAND_TAKE_HERE] = ',', [COMMAND_THROW] = 'T',   [COMMAND_DESCEND] = '>',
    [COMMAND_ASCEND] = '<',    [COMMAND_LANTERN] = 'L', [COMMAND_DISMISS] = '-',
    [COMMAND_YES] = 'Y',       [COMMAND_NO] = 'N',      [COMMAND_ABANDON] = 'Q',
    [COMMAND_CHOOSE] = 'A',    [COMMAND_LENS] = 'F'};
static const char directions[] = "kulnjbhy";

static bool has_direction(enum command_kind kind)
{
    return kind == COMMAND_MOVE || kind == COMMAND_OPEN || kind == COMMAND_CLOSE ||
           kind == COMMAND_TAKE;
}

static bool has_letter(enum command_kind kind)
{
    return kind == COMMAND_USE || kind == COMMAND_DROP || kind == COMMAND_THROW ||
           kind == COMMAND_CHOOSE || kind == COMMAND_LENS;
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
