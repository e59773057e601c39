/* The blocks for stories of format 2: "menus", "timers", "goal", "allies" and "checkpoint". */
#include "save/block.h"

static char *read_optional(struct snapshot_reader *reader)
{
    const char *text;
    return field_read_name(reader, &text) ? xstrdup(text) : NULL;
}

/* What a panel has beyond the text, question and cell that are in the block "heroes". */
static void write_menu(struct buffer *out, const struct panel *panel)
{
    field_write_optional(out, panel->speaker);
    field_write_number(out, panel->offers_retry);
    encode_unsigned(out, panel->option_count);
    for (size_t i = 0; i < panel->option_count; i++) {
        encode_text(out, panel->options[i].name);
        encode_text(out, panel->options[i].text);
        field_write_number(out, panel->options[i].enabled);
    }
}

static void read_menu(struct snapshot_reader *reader, struct panel *panel)
{
    const struct names *names = &reader->game->world->vocabulary.options;
    panel->speaker = read_optional(reader);
    panel->offers_retry = field_read_flag(reader);
    for (size_t left = (size_t)field_read_number(reader, STORY_MAX_OPTIONS);
         field_more(reader, &left);) {
        int number = names_find(names, decode_text(&reader->in));
        if (!field_require(reader, number >= 0 && panel->question != NULL))
            return;
        struct panel_option *option = APPEND(panel->options, panel->option_count);
        option->name = names_text(names, number);
        option->text = xstrdup(decode_text(&reader->in));
        option->enabled = field_read_flag(reader);
    }
}

void block_write_menus(struct buffer *out, const struct game *game)
{
    for (size_t i = 0; i < game->hero_count; i++) {
        for (size_t j = 0; j < game->heroes[i]->panel_count; j++)
            write_menu(out, &game->heroes[i]->panels[j]);
    }
}

void block_read_menus(struct snapshot_reader *reader)
{
    const struct game *game = reader->game;
    for (size_t i = 0; i < game->hero_count; i++) {
        for (size_t j = 0; j < game->heroes[i]->panel_count; j++)
            read_menu(reader, &game->heroes[i]->panels[j]);
    }
}

void block_write_timers(struct buffer *out, const struct game *game)
{
    const struct names *names = &game->world->vocabulary.timers;
    for (int i = 0; i < names->count; i++) {
        if (game->timers[i] != 0) {
            encode_text(out, names_text(names, i));
            field_write_number(out, game->timers[i]);
        }
    }
    encode_text(out, "");
}

void block_read_timers(struct snapshot_reader *reader)
{
    for (const char *name; field_read_name(reader, &name);) {
        int timer = names_find(&reader->game->world->vocabulary.timers, name);
        if (field_require(reader, timer >= 0))
            reader->game->timers[timer] = field_read_number(reader, COUNTER_MAX);
    }
}

void block_write_goal(struct buffer *out, const struct game *game)
{
    field_write_optional(out, game->goal);
}

void block_read_goal(struct snapshot_reader *reader)
{
    reader->game->goal = read_optional(reader);
}

/* For each level, how many allies it has, and their places among its living monsters. */
void block_write_allies(struct buffer *out, const struct game *game)
{
    for (size_t i = 0; i < game->stage_count; i++) {
        const struct stage *stage = game->stages[i];
        int place = 0;
        field_write_number(out, stage_allies(stage).count);
        for (size_t j = 0; j < stage->monster_count; j++) {
            if (stage->monsters[j]->dead)
                continue;
            if (stage->monsters[j]->mind.ally)
                field_write_number(out, place);
            place++;
        }
    }
}

void block_read_allies(struct snapshot_reader *reader)
{
    for (size_t i = 0; i < reader->game->stage_count; i++) {
        const struct stage *stage = reader->game->stages[i];
        for (size_t left = (size_t)field_read_number(reader, STAGE_MAX_ALLIES);
             field_more(reader, &left);) {
            size_t place = (size_t)field_read_number(reader, STAGE_MAX_MONSTERS);
            if (field_require(reader, place < stage->monster_count))
                stage->monsters[place]->mind.ally = true;
        }
    }
}

void block_write_checkpoint(struct buffer *out, const struct game *game)
{
    const struct checkpoint *checkpoint = &game->checkpoint;
    encode_block(out, checkpoint->snapshot.data, checkpoint->snapshot.length);
    field_write_number(out, checkpoint->retries);
    field_write_optional(out, checkpoint->ending);
    field_write_optional(out, checkpoint->killer);
}

/* The snapshot within is checked when a retry needs it. */
void block_read_checkpoint(struct snapshot_reader *reader)
{
    struct checkpoint *checkpoint = &reader->game->checkpoint;
    struct decoder snapshot = decode_block(&reader->in);
    if (snapshot.left > 0)
        buffer_add(&checkpoint->snapshot, snapshot.next, snapshot.left);
    checkpoint->retries = field_read_number(reader, COUNTER_MAX);
    checkpoint->ending = read_optional(reader);
    checkpoint->killer = read_optional(reader);
    field_require(reader, (checkpoint->ending == NULL) == (checkpoint->killer == NULL));
}
