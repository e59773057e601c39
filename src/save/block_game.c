/* The small blocks about a game as a whole: "random", "outcome", "story" and "disguises". */
#include "save/block.h"

#include "base/text.h"

#include <string.h>

void block_write_random(struct buffer *out, const struct game *game)
{
    buffer_add(out, &game->seed, sizeof game->seed);
    for (size_t i = 0; i < COUNT_OF(game->random.state); i++)
        encode_unsigned(out, game->random.state[i]);
    encode_unsigned(out, game->last_id);
}

void block_read_random(struct snapshot_reader *reader)
{
    struct game *game = reader->game;
    decode_raw(&reader->in, &game->seed, sizeof game->seed);
    for (size_t i = 0; i < COUNT_OF(game->random.state); i++)
        game->random.state[i] = decode_unsigned(&reader->in);
    game->last_id = field_read_counter(reader);
}

void block_write_outcome(struct buffer *out, const struct game *game)
{
    field_write_number(out, game->turns);
    field_write_number(out, game->deepest);
    field_write_number(out, (int)game->outcome);
    if (game->outcome != OUTCOME_PLAYING)
        encode_text(out, game->ending);
    if (game->outcome == OUTCOME_DIED)
        encode_text(out, game->killer);
}

void block_read_outcome(struct snapshot_reader *reader)
{
    struct game *game = reader->game;
    game->turns = field_read_number(reader, COUNTER_MAX);
    game->deepest = field_read_number(reader, WORLD_MAX_LEVELS);
    game->outcome = (enum outcome)field_read_number(reader, OUTCOME_ABANDONED);
    if (game->outcome != OUTCOME_PLAYING)
        game->ending = xstrdup(decode_text(&reader->in));
    if (game->outcome == OUTCOME_DIED)
        game->killer = xstrdup(decode_text(&reader->in));
}

/*
 * A value is stored as its word, or as "is set" for 1, or as "is" and another number. No word has
 * a blank in it, so the three cannot be confused.
 */
static void write_value(struct buffer *out, const struct vocabulary *vocabulary, int value)
{
    struct buffer text = {0};
    if (value < STORY_VALUE_WORD)
        buffer_add_text(&text, "is ");
    if (value == STORY_VALUE_SET)
        buffer_add_text(&text, "set");
    else
        vocabulary_write_value(vocabulary, value, &text);
    encode_text(out, buffer_text(&text));
    buffer_free(&text);
}

static int read_value(struct snapshot_reader *reader)
{
    const char *text = decode_text(&reader->in);
    int word = names_find(&reader->game->world->vocabulary.values, text);
    long long number = STORY_VALUE_SET;
    if (word >= 0)
        return STORY_VALUE_WORD + word;
    field_require(reader, strcmp(text, "is set") == 0 ||
                              (strncmp(text, "is ", strlen("is ")) == 0 &&
                               text_to_number(text + strlen("is "), -STORY_MAX_NUMBER,
                                              STORY_MAX_NUMBER, &number)));
    return (int)number;
}

void block_write_story(struct buffer *out, const struct game *game)
{
    const struct vocabulary *vocabulary = &game->world->vocabulary;
    field_write_progress(out, game->world->story, &game->progress);
    for (int i = 0; i < vocabulary->properties.count; i++) {
        if (game->properties[i] != STORY_VALUE_CLEAR) {
            encode_text(out, names_text(&vocabulary->properties, i));
            write_value(out, vocabulary, game->properties[i]);
        }
    }
    encode_text(out, "");
}

void block_read_story(struct snapshot_reader *reader)
{
    struct game *game = reader->game;
    const struct vocabulary *vocabulary = &game->world->vocabulary;
    field_read_progress(reader, game->world->story, &game->progress);
    for (const char *name; field_read_name(reader, &name);) {
        int property = names_find(&vocabulary->properties, name);
        int value = read_value(reader);
        if (field_require(reader, property >= 0))
            game->properties[property] = value;
    }
}

void block_write_disguises(struct buffer *out, const struct game *game)
{
    encode_unsigned(out, game->disguise_count);
    for (size_t i = 0; i < game->disguise_count; i++) {
        encode_text(out, game->disguises[i].kind->id);
        encode_text(out, game->disguises[i].looks_like->id);
        field_write_number(out, game->disguises[i].known);
    }
}

void block_read_disguises(struct snapshot_reader *reader)
{
    struct game *game = reader->game;
    for (size_t left = decode_count(&reader->in); field_more(reader, &left);) {
        struct disguise *disguise = APPEND(game->disguises, game->disguise_count);
        disguise->kind = field_find_thing(reader, decode_text(&reader->in), THING_ITEM);
        disguise->looks_like = field_find_thing(reader, decode_text(&reader->in), THING_ITEM);
        disguise->known = field_read_flag(reader);
        field_require(reader,
                      disguise->looks_like != NULL && disguise->looks_like->item.guise != NULL);
    }
}

void block_write_timeline(struct buffer *out, const struct game *game)
{
    encode_unsigned(out, game->timeline.count);
    for (size_t i = 0; i < game->timeline.count; i++) {
        const struct milestone *milestone = &game->timeline.milestones[i];
        field_write_number(out, (int)milestone->kind);
        field_write_number(out, milestone->turn);
        field_write_number(out, milestone->depth);
        field_write_optional(out, milestone->thing != NULL ? milestone->thing->id : NULL);
    }
}

void block_read_timeline(struct snapshot_reader *reader)
{
    for (size_t left = decode_count(&reader->in); field_more(reader, &left);) {
        struct milestone milestone = {
            .kind = (enum milestone_kind)field_read_number(reader, MILESTONE_ITEM)};
        milestone.turn = field_read_number(reader, COUNTER_MAX);
        milestone.depth = field_read_number(reader, WORLD_MAX_LEVELS);
        const char *id = decode_text(&reader->in);
        if (milestone.kind != MILESTONE_DEPTH)
            milestone.thing = field_find_thing(
                reader, id, milestone.kind == MILESTONE_KILL ? THING_MONSTER : THING_ITEM);
        timeline_add(&reader->game->timeline, milestone);
    }
}

void block_write_pursuit(struct buffer *out, const struct game *game)
{
    field_write_number(out, game->pursuit.due);
    field_write_point(out, game->pursuit.entry);
}

void block_read_pursuit(struct snapshot_reader *reader)
{
    struct game *game = reader->game;
    if (!field_require(reader, game->stage != NULL))
        return;
    game->pursuit.due = field_read_number(reader, COUNTER_MAX);
    game->pursuit.entry = field_read_point(reader, game_level_size(game));
}
