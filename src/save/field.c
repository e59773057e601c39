#include "save/field.h"

#include <string.h>

bool field_more(const struct snapshot_reader *reader, size_t *left)
{
    return !reader->in.failed && (*left)-- > 0;
}

void field_write_number(struct buffer *out, int number)
{
    encode_unsigned(out, (uint64_t)number);
}

int field_read_number(struct snapshot_reader *reader, int most)
{
    return decode_at_most(&reader->in, most);
}

uint8_t field_read_byte(struct snapshot_reader *reader)
{
    return (uint8_t)field_read_number(reader, UINT8_MAX);
}

bool field_read_flag(struct snapshot_reader *reader)
{
    return field_read_number(reader, 1) != 0;
}

uint32_t field_read_counter(struct snapshot_reader *reader)
{
    return (uint32_t)decode_unsigned(&reader->in);
}

void field_write_optional(struct buffer *out, const char *text)
{
    encode_text(out, text != NULL ? text : "");
}

bool field_read_name(struct snapshot_reader *reader, const char **name)
{
    *name = decode_text(&reader->in);
    return **name != '\0';
}

const struct thing *field_find_thing(struct snapshot_reader *reader, const char *id,
                                     enum thing_kind kind)
{
    const struct thing *thing = catalogue_find(&reader->game->world->catalogue, id);
    return field_require(reader, thing != NULL && thing->kind == kind) ? thing : NULL;
}

void field_write_point(struct buffer *out, struct point point)
{
    encode_signed(out, point.x);
    encode_signed(out, point.y);
}

struct point field_read_point(struct snapshot_reader *reader, struct size size)
{
    int x = decode_between(&reader->in, 0, size.width - 1);
    return (struct point){x, decode_between(&reader->in, 0, size.height - 1)};
}

struct point field_read_any_point(struct snapshot_reader *reader)
{
    int x = decode_between(&reader->in, -1, LEVEL_MAX_SIDE);
    return (struct point){x, decode_between(&reader->in, -1, LEVEL_MAX_SIDE)};
}

/* A world may hide a built-in terrain that the rules still use, so the name alone is not enough. */
void field_write_terrain(struct buffer *out, const struct thing *terrain)
{
    field_write_number(out, terrain == thing_builtin(terrain->terrain.like));
    encode_text(out, terrain->id);
}

const struct thing *field_read_terrain(struct snapshot_reader *reader)
{
    bool builtin = field_read_flag(reader);
    const char *id = decode_text(&reader->in);
    const struct thing *terrain =
        builtin ? thing_find_builtin(id) : field_find_thing(reader, id, THING_TERRAIN);
    field_require(reader, terrain != NULL);
    return terrain;
}

void field_write_item(struct buffer *out, const struct item *item)
{
    encode_text(out, item->kind->id);
    encode_unsigned(out, item->id);
    field_write_number(out, item->letter);
    field_write_number(out, item->equipped);
    field_write_number(out, item->bonus);
}

struct item field_read_item(struct snapshot_reader *reader)
{
    struct item item = {.kind = field_find_thing(reader, decode_text(&reader->in), THING_ITEM)};
    item.id = field_read_counter(reader);
    item.letter = (char)field_read_number(reader, 'z');
    item.equipped = field_read_flag(reader);
    item.bonus = field_read_byte(reader);
    field_require(reader, item.kind != NULL && (!item.equipped || thing_is_gear(item.kind)));
    return item;
}

static void write_mind(struct buffer *out, const struct mind *mind)
{
    encode_unsigned(out, mind->route);
    field_write_point(out, mind->goal);
    field_write_point(out, mind->home);
    field_write_point(out, mind->door);
    for (int i = 0; i < DOORS_REMEMBERED; i++)
        encode_signed(out, mind->doors[i]);
    const int numbers[] = {mind->route_length,
                           mind->awareness,
                           mind->heading,
                           mind->patience,
                           mind->errand,
                           mind->door_wait,
                           mind->cooldowns[TRICK_SHOOT],
                           mind->summoned,
                           mind->has_loot,
                           mind->conjured};
    for (size_t i = 0; i < COUNT_OF(numbers); i++)
        field_write_number(out, numbers[i]);
}

static void read_mind(struct snapshot_reader *reader, struct mind *mind)
{
    mind->route = decode_unsigned(&reader->in);
    mind->goal = field_read_any_point(reader);
    mind->home = field_read_any_point(reader);
    mind->door = field_read_any_point(reader);
    for (int i = 0; i < DOORS_REMEMBERED; i++)
        mind->doors[i] = decode_between(&reader->in, -1, INT32_MAX);
    mind->route_length = field_read_byte(reader);
    mind->awareness = (uint8_t)field_read_number(reader, AWARENESS_HUNTING);
    mind->heading = (uint8_t)field_read_number(reader, DIRECTION_COUNT - 1);
    mind->patience = field_read_byte(reader);
    mind->errand = field_read_byte(reader);
    mind->door_wait = field_read_byte(reader);
    /* One cooldown stands for all, unless the block "cooldowns" follows. */
    memset(mind->cooldowns, field_read_byte(reader), sizeof mind->cooldowns);
    mind->summoned = field_read_byte(reader);
    mind->has_loot = field_read_flag(reader);
    mind->conjured = field_read_flag(reader);
}

void field_write_actor(struct buffer *out, const struct actor *actor)
{
    encode_unsigned(out, actor->id);
    field_write_point(out, actor->position);
    field_write_number(out, actor->energy);
    for (int stat = 0; stat < STAT_COUNT; stat++) {
        field_write_number(out, actor->stats[stat].maximum);
        field_write_number(out, actor->stats[stat].current);
    }
    for (int kind = 0; kind < LASTING_EFFECT_COUNT; kind++) {
        if (actor->effects[kind] > 0) {
            encode_text(out, effect_types[kind].word);
            field_write_number(out, actor->effects[kind]);
        }
    }
    encode_text(out, "");
    field_write_number(out, actor->item_count);
    for (int i = 0; i < actor->item_count; i++)
        field_write_item(out, &actor->items[i]);
    write_mind(out, &actor->mind);
}

void field_read_actor(struct snapshot_reader *reader, const struct stage *stage,
                      struct actor *actor)
{
    actor->id = field_read_counter(reader);
    actor->position = field_read_point(reader, stage->level->size);
    actor->energy = (int16_t)field_read_number(reader, TURN_TIME);
    for (int stat = 0; stat < STAT_COUNT; stat++) {
        actor->stats[stat].maximum = (int16_t)field_read_number(reader, STAT_MAX);
        actor->stats[stat].current = (int16_t)field_read_number(reader, actor->stats[stat].maximum);
        field_require(reader, actor->stats[stat].maximum > 0);
    }
    for (const char *name; field_read_name(reader, &name);) {
        enum effect_kind kind = effect_type_find(name);
        if (field_require(reader, kind < LASTING_EFFECT_COUNT))
            actor->effects[kind] = field_read_byte(reader);
    }
    for (size_t left = (size_t)field_read_number(reader, SMALL_NUMBER_MAX);
         field_more(reader, &left);) {
        struct item item = field_read_item(reader);
        if (!reader->in.failed)
            actor_add_item(actor, item);
    }
    read_mind(reader, &actor->mind);
}

void field_write_progress(struct buffer *out, const struct story *story,
                          const struct story_progress *progress)
{
    if (story == NULL)
        return;
    encode_text(out, story->states[progress->state].name);
    int count = 0;
    for (int rule = 0; progress->spent != NULL && rule < story->rule_count; rule++)
        count += progress_is_spent(progress, rule);
    field_write_number(out, count);
    for (int rule = 0; count > 0 && rule < story->rule_count; rule++) {
        if (progress_is_spent(progress, rule))
            field_write_number(out, rule);
    }
}

void field_read_progress(struct snapshot_reader *reader, const struct story *story,
                         struct story_progress *progress)
{
    if (story == NULL)
        return;
    progress->state = names_find(&story->state_names, decode_text(&reader->in));
    field_require(reader, progress->state >= 0);
    for (size_t left = decode_count(&reader->in); field_more(reader, &left);)
        progress_spend(progress, story, field_read_number(reader, story->rule_count));
}
