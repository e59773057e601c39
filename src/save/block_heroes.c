/* The block "heroes": each hero's lantern, rank, body, panels and messages. */
#include "save/block.h"

#include <string.h>

void block_read_hero_counters(struct snapshot_reader *reader, struct hero *hero)
{
    hero->lantern.oil = field_read_number(reader, hero->lantern.capacity);
    hero->lantern.flame = (enum flame)field_read_number(reader, FLAME_COUNT - 1);
    hero->lantern.burnt = field_read_number(reader, SMALL_NUMBER_MAX);
    hero->lantern.dark_turns = field_read_number(reader, SMALL_NUMBER_MAX);
    hero->rank = field_read_number(reader, SMALL_NUMBER_MAX);
    hero->experience = field_read_number(reader, COUNTER_MAX);
    hero->mending = field_read_number(reader, SMALL_NUMBER_MAX);
    hero->kills = field_read_number(reader, COUNTER_MAX);
}

void block_read_hero_body(struct snapshot_reader *reader, struct hero *hero)
{
    if (!field_require(reader, reader->game->stage != NULL))
        return;
    field_read_actor(reader, reader->game->stage, &hero->actor);
    for (int i = 0; i < hero->actor.item_count; i++)
        field_require(reader, hero->actor.items[i].letter >= 'a');
}

static void write_panels(struct buffer *out, const struct hero *hero)
{
    encode_unsigned(out, hero->panel_count);
    for (size_t i = 0; i < hero->panel_count; i++) {
        encode_text(out, hero->panels[i].text);
        field_write_optional(out, hero->panels[i].question);
        field_write_point(out, hero->panels[i].cell);
    }
}

void block_read_hero_panels(struct snapshot_reader *reader, struct hero *hero)
{
    const struct names *questions = &reader->game->world->vocabulary.questions;
    for (size_t left = decode_count(&reader->in); field_more(reader, &left);) {
        struct panel *panel = APPEND(hero->panels, hero->panel_count);
        panel->text = xstrdup(decode_text(&reader->in));
        const char *name;
        if (field_read_name(reader, &name)) {
            int question = names_find(questions, name);
            if (field_require(reader, question >= 0))
                panel->question = names_text(questions, question);
        }
        panel->cell = field_read_any_point(reader);
    }
}

/* A party's messages name its players, and its save must not: one of them may be deleted. */
static void write_messages(struct buffer *out, const struct hero *hero)
{
    const struct messages *messages = &hero->messages;
    int count = hero->game->party.gathered ? 0 : messages->count;
    field_write_number(out, count);
    for (int age = count - 1; age >= 0; age--) {
        struct message message = messages_get(messages, age);
        encode_text(out, message.text);
        field_write_number(out, (int)message.tone);
        field_write_number(out, message.repeats);
    }
    encode_unsigned(out, messages->total);
    encode_unsigned(out, messages->notable);
}

void block_read_hero_messages(struct snapshot_reader *reader, struct hero *hero)
{
    struct messages *messages = &hero->messages;
    for (size_t left = decode_count(&reader->in); field_more(reader, &left);) {
        const char *text = decode_text(&reader->in);
        enum tone tone = (enum tone)field_read_number(reader, TONE_COUNT - 1);
        int repeats = field_read_byte(reader);
        while (repeats-- > 0 && field_require(reader, strlen(text) < MESSAGE_SIZE))
            messages_add(messages, tone, text);
    }
    hero->messages_before = messages->total = field_read_counter(reader);
    messages->notable = field_read_counter(reader);
}

void block_write_heroes(struct buffer *out, const struct game *game)
{
    encode_unsigned(out, game->hero_count);
    for (size_t i = 0; i < game->hero_count; i++) {
        const struct hero *hero = game->heroes[i];
        const int counters[] = {hero->lantern.oil,   (int)hero->lantern.flame,
                                hero->lantern.burnt, hero->lantern.dark_turns,
                                hero->rank,          hero->experience,
                                hero->mending,       hero->kills};
        for (size_t j = 0; j < COUNT_OF(counters); j++)
            field_write_number(out, counters[j]);
        field_write_actor(out, &hero->actor);
        write_panels(out, hero);
        write_messages(out, hero);
    }
}

void block_read_heroes(struct snapshot_reader *reader)
{
    for (size_t left = (size_t)field_read_number(reader, PARTY_MAX); field_more(reader, &left);) {
        struct hero *hero = game_add_hero(reader->game, 0);
        block_read_hero_counters(reader, hero);
        block_read_hero_body(reader, hero);
        block_read_hero_panels(reader, hero);
        block_read_hero_messages(reader, hero);
    }
}

void block_write_eyes(struct buffer *out, const struct game *game)
{
    for (size_t i = 0; i < game->hero_count; i++) {
        field_write_number(out, game->heroes[i]->lantern.adjusted);
        field_write_number(out, game->heroes[i]->lantern.lowered);
    }
}

void block_read_eyes(struct snapshot_reader *reader)
{
    for (size_t i = 0; i < reader->game->hero_count; i++) {
        struct lantern *lantern = &reader->game->heroes[i]->lantern;
        lantern->adjusted = field_read_number(reader, EYES_ADJUST_TURNS);
        lantern->lowered = field_read_number(reader, FLAME_BRIGHT);
    }
}

void block_write_offers(struct buffer *out, const struct game *game)
{
    for (size_t i = 0; i < game->hero_count; i++)
        field_write_number(out, game->heroes[i]->next_offer);
}

void block_read_offers(struct snapshot_reader *reader)
{
    for (size_t i = 0; i < reader->game->hero_count; i++)
        reader->game->heroes[i]->next_offer = field_read_number(reader, DEPTH_LIST_MAX);
}
