#include "save/snapshot_body.h"

#include "game/stage.h"

static void write_number(struct buffer *out, int number)
{
    encode_unsigned(out, (uint64_t)number);
}

static void write_point(struct buffer *out, struct point point)
{
    encode_signed(out, point.x);
    encode_signed(out, point.y);
}

/* "" stands for NULL. */
static void write_optional(struct buffer *out, const char *text)
{
    encode_text(out, text != NULL ? text : "");
}

/* A world may hide a built-in terrain that the rules still use, so the name alone is not enough. */
static void write_terrain(struct buffer *out, const struct thing *terrain)
{
    write_number(out, terrain == thing_builtin(terrain->terrain.like));
    encode_text(out, terrain->id);
}

static void write_item(struct buffer *out, const struct item *item)
{
    encode_text(out, item->kind->id);
    encode_unsigned(out, item->id);
    write_number(out, item->letter);
    write_number(out, item->equipped);
    write_number(out, item->bonus);
}

static void write_mind(struct buffer *out, const struct mind *mind)
{
    encode_unsigned(out, mind->route);
    write_point(out, mind->goal);
    write_point(out, mind->home);
    write_point(out, mind->door);
    for (int i = 0; i < DOORS_REMEMBERED; i++)
        encode_signed(out, mind->doors[i]);
    const int numbers[] = {mind->route_length, mind->awareness, mind->heading,  mind->patience,
                           mind->errand,       mind->door_wait, mind->cooldown, mind->summoned,
                           mind->has_loot,     mind->conjured};
    for (size_t i = 0; i < COUNT_OF(numbers); i++)
        write_number(out, numbers[i]);
}

static void write_actor(struct buffer *out, const struct actor *actor)
{
    encode_unsigned(out, actor->id);
    write_point(out, actor->position);
    write_number(out, actor->energy);
    for (int stat = 0; stat < STAT_COUNT; stat++) {
        write_number(out, actor->stats[stat].maximum);
        write_number(out, actor->stats[stat].current);
    }
    for (int kind = 0; kind < LASTING_EFFECT_COUNT; kind++) {
        if (actor->effects[kind] > 0) {
            encode_text(out, thing_effect_words[kind]);
            write_number(out, actor->effects[kind]);
        }
    }
    encode_text(out, "");
    write_number(out, actor->item_count);
    for (int i = 0; i < actor->item_count; i++)
        write_item(out, &actor->items[i]);
    write_mind(out, &actor->mind);
}

static void write_progress(struct buffer *out, const struct story *story,
                           const struct progress *progress)
{
    if (story == NULL)
        return;
    encode_text(out, story->states[progress->state].name);
    encode_unsigned(out, progress->spent_count);
    for (size_t i = 0; i < progress->spent_count; i++)
        write_number(out, progress->spent[i]);
}

static void write_palette(struct buffer *out, const struct stage *stage)
{
    for (int i = 0; i < stage->level->palette_count; i++)
        write_terrain(out, stage->palette[i].thing);
}

static void write_ground(struct buffer *out, const struct stage *stage)
{
    encode_unsigned(out, stage->seen.count);
    for (size_t i = 0; i < stage->seen.count; i++) {
        write_point(out, seen_origin(&stage->seen.chunks[i]));
        for (int row = 0; row < SEEN_SIDE; row++)
            write_number(out, stage->seen.chunks[i].rows[row]);
    }
    encode_unsigned(out, stage->change_count);
    for (size_t i = 0; i < stage->change_count; i++) {
        const struct change *change = &stage->changes[i];
        write_point(out, stage_point(stage, change->cell));
        write_terrain(out, change->terrain);
        write_terrain(out, change->remembered);
        write_number(out, change->fire);
        write_number(out, change->spotted);
    }
}

static void write_contents(struct buffer *out, const struct stage *stage)
{
    encode_unsigned(out, stage->item_count);
    for (size_t i = 0; i < stage->item_count; i++) {
        const struct floor_item *lying = &stage->items[i];
        write_point(out, stage_point(stage, lying->cell));
        write_item(out, &lying->item);
        write_number(out, lying->seen);
        write_number(out, lying->gone);
        write_number(out, lying->dropped);
    }
    for (size_t i = 0; i < stage->monster_count; i++) {
        if (!stage->monsters[i]->dead) {
            encode_text(out, stage->monsters[i]->kind->id);
            write_actor(out, stage->monsters[i]);
        }
    }
    encode_text(out, "");
}

static void write_stage(struct buffer *out, const struct stage *stage)
{
    encode_text(out, stage->plan->id);
    if (stage->plan->drawn == NULL)
        buffer_add(out, &stage->level->hash, sizeof stage->level->hash);
    write_optional(out, stage->above != NULL ? stage->above->plan->id : NULL);
    if (stage->above != NULL)
        write_point(out, stage->above_cell);
    write_number(out, stage->depth);
    write_number(out, stage->lit);
    write_number(out, (stage->all_seen ? SNAPSHOT_ALL_SEEN : 0) |
                          (stage_is_repainted(stage) ? SNAPSHOT_REPAINTED : 0));
    if (stage_is_repainted(stage))
        write_palette(out, stage);
    write_progress(out, stage->plan->story, &stage->progress);
    write_ground(out, stage);
    write_contents(out, stage);
}

static void write_counters(struct buffer *out, const struct game *game)
{
    buffer_add(out, &game->seed, sizeof game->seed);
    for (size_t i = 0; i < COUNT_OF(game->random.state); i++)
        encode_unsigned(out, game->random.state[i]);
    encode_unsigned(out, game->last_id);
    const int numbers[] = {game->lantern.oil,   (int)game->lantern.flame,
                           game->lantern.burnt, game->lantern.dark_turns,
                           game->rank,          game->experience,
                           game->mending,       game->kills,
                           game->turns,         game->deepest,
                           (int)game->outcome};
    for (size_t i = 0; i < COUNT_OF(numbers); i++)
        write_number(out, numbers[i]);
    if (game->outcome != OUTCOME_PLAYING)
        encode_text(out, game->ending);
    if (game->outcome == OUTCOME_DIED)
        encode_text(out, game->killer);
}

static void write_story_state(struct buffer *out, const struct game *game)
{
    const struct vocabulary *vocabulary = &game->world->vocabulary;
    write_progress(out, game->world->story, &game->progress);
    for (int i = 0; i < vocabulary->properties.count; i++) {
        if (game->properties[i] != STORY_VALUE_CLEAR) {
            encode_text(out, names_text(&vocabulary->properties, i));
            encode_text(out, names_text(&vocabulary->values, game->properties[i]));
        }
    }
    encode_text(out, "");
    encode_unsigned(out, game->panel_count);
    for (size_t i = 0; i < game->panel_count; i++) {
        encode_text(out, game->panels[i].text);
        write_optional(out, game->panels[i].question);
        write_point(out, game->panels[i].cell);
    }
}

static void write_disguises(struct buffer *out, const struct game *game)
{
    encode_unsigned(out, game->disguise_count);
    for (size_t i = 0; i < game->disguise_count; i++) {
        encode_text(out, game->disguises[i].kind->id);
        encode_text(out, game->disguises[i].looks_like->id);
        write_number(out, game->disguises[i].known);
    }
}

static void write_messages(struct buffer *out, const struct messages *messages)
{
    write_number(out, messages->count);
    for (int age = messages->count - 1; age >= 0; age--) {
        struct message message = messages_get(messages, age);
        encode_text(out, message.text);
        write_number(out, (int)message.tone);
        write_number(out, message.repeats);
    }
    encode_unsigned(out, messages->total);
    encode_unsigned(out, messages->notable);
}

void snapshot_write_body(const struct game *game, struct buffer *out)
{
    write_counters(out, game);
    encode_unsigned(out, game->stage_count);
    for (size_t i = 0; i < game->stage_count; i++)
        write_stage(out, game->stages[i]);
    encode_text(out, game->stage->plan->id);
    write_actor(out, &game->hero);
    write_story_state(out, game);
    write_disguises(out, game);
    write_messages(out, &game->messages);
}
