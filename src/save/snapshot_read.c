/*
 * Nothing that is read is trusted. After a fault every read gives a harmless value, loops stop, and
 * the half-made game is freed.
 */
#include "save/snapshot_body.h"

#include "base/text.h"
#include "game/sight.h"
#include "game/stage.h"
#include "game/turn.h"

#include <string.h>

enum { SMALL_NUMBER_MAX = 10000 };

struct reader {
    struct decoder in;
    int version; /* of the format, for whatever older ones did otherwise */
    const struct snapshot_sources *sources;
    struct game *game;
    bool incomplete;
};

/* Returns whether all is well so far. */
static bool require(struct reader *reader, bool condition)
{
    reader->in.failed |= !condition;
    return !reader->in.failed;
}

static int read_number(struct reader *reader, int most)
{
    return decode_at_most(&reader->in, most);
}

static uint8_t read_byte(struct reader *reader)
{
    return (uint8_t)read_number(reader, UINT8_MAX);
}

/* Ids and the like, which may wrap around. */
static uint32_t read_counter(struct reader *reader)
{
    return (uint32_t)decode_unsigned(&reader->in);
}

static bool read_flag(struct reader *reader)
{
    return read_number(reader, 1) != 0;
}

/* For a list that ends in "": false at its end. */
static bool read_name(struct reader *reader, const char **name)
{
    *name = decode_text(&reader->in);
    return **name != '\0';
}

/* For a list behind its length: `for (size_t left = count; more(reader, &left);)`. */
static bool more(const struct reader *reader, size_t *left)
{
    return !reader->in.failed && (*left)-- > 0;
}

static struct point read_point(struct reader *reader, struct size size)
{
    int x = decode_between(&reader->in, 0, size.width - 1);
    return (struct point){x, decode_between(&reader->in, 0, size.height - 1)};
}

/* A point that is only a thought, and may lie in another level or just outside one. */
static struct point read_any_point(struct reader *reader)
{
    int x = decode_between(&reader->in, -1, LEVEL_MAX_SIDE);
    return (struct point){x, decode_between(&reader->in, -1, LEVEL_MAX_SIDE)};
}

/* NULL, and a fault, unless the world has it. */
static const struct thing *find_thing(struct reader *reader, const char *id, enum thing_kind kind)
{
    const struct thing *thing = catalogue_find(&reader->game->world->catalogue, id);
    return require(reader, thing != NULL && thing->kind == kind) ? thing : NULL;
}

static const struct thing *read_terrain(struct reader *reader)
{
    bool builtin = read_flag(reader);
    const char *id = decode_text(&reader->in);
    const struct thing *terrain =
        builtin ? thing_find_builtin(id) : find_thing(reader, id, THING_TERRAIN);
    require(reader, terrain != NULL);
    return terrain;
}

static struct item read_item(struct reader *reader)
{
    struct item item = {.kind = find_thing(reader, decode_text(&reader->in), THING_ITEM)};
    item.id = read_counter(reader);
    item.letter = (char)read_number(reader, 'z');
    item.equipped = read_flag(reader);
    item.bonus = read_byte(reader);
    require(reader, item.kind != NULL && (!item.equipped || thing_is_gear(item.kind)));
    return item;
}

static void read_mind(struct reader *reader, struct mind *mind)
{
    mind->route = decode_unsigned(&reader->in);
    mind->goal = read_any_point(reader);
    mind->home = read_any_point(reader);
    mind->door = read_any_point(reader);
    for (int i = 0; i < DOORS_REMEMBERED; i++)
        mind->doors[i] = decode_between(&reader->in, -1, INT32_MAX);
    mind->route_length = read_byte(reader);
    mind->awareness = (uint8_t)read_number(reader, AWARENESS_HUNTING);
    mind->heading = (uint8_t)read_number(reader, DIRECTION_COUNT - 1);
    mind->patience = read_byte(reader);
    mind->errand = read_byte(reader);
    mind->door_wait = read_byte(reader);
    mind->cooldown = read_byte(reader);
    mind->summoned = read_byte(reader);
    mind->has_loot = read_flag(reader);
    mind->conjured = read_flag(reader);
}

static void read_actor(struct reader *reader, const struct stage *stage, struct actor *actor)
{
    actor->id = read_counter(reader);
    actor->position = read_point(reader, stage->level->size);
    actor->energy = (int16_t)read_number(reader, TURN_TIME);
    for (int stat = 0; stat < STAT_COUNT; stat++) {
        actor->stats[stat].maximum = (int16_t)read_number(reader, STAT_MAX);
        actor->stats[stat].current = (int16_t)read_number(reader, actor->stats[stat].maximum);
        require(reader, actor->stats[stat].maximum > 0);
    }
    for (const char *name; read_name(reader, &name);) {
        int kind = text_find_word(name, thing_effect_words, LASTING_EFFECT_COUNT);
        if (require(reader, kind >= 0))
            actor->effects[kind] = read_byte(reader);
    }
    for (size_t left = (size_t)read_number(reader, SMALL_NUMBER_MAX); more(reader, &left);) {
        struct item item = read_item(reader);
        if (require(reader, actor != &reader->game->hero || item.letter >= 'a'))
            actor_add_item(actor, item);
    }
    read_mind(reader, &actor->mind);
}

static void read_progress(struct reader *reader, const struct story *story,
                          struct progress *progress)
{
    if (story == NULL)
        return;
    progress->state = names_find(&story->state_names, decode_text(&reader->in));
    require(reader, progress->state >= 0);
    for (size_t left = decode_count(&reader->in); more(reader, &left);)
        *APPEND(progress->spent, progress->spent_count) = read_number(reader, story->rule_count);
}

static void read_palette(struct reader *reader, struct stage *stage)
{
    for (int i = 0; i < stage->level->palette_count; i++)
        stage_repaint(stage, i, read_terrain(reader));
}

static void read_ground(struct reader *reader, struct stage *stage)
{
    for (size_t left = decode_count(&reader->in); more(reader, &left);) {
        struct point row = read_point(reader, stage->level->size);
        require(reader, row.x % SEEN_SIDE == 0 && row.y % SEEN_SIDE == 0);
        for (int i = 0; i < SEEN_SIDE; i++, row.y++)
            seen_add_row(&stage->seen, row, (uint16_t)read_number(reader, UINT16_MAX));
    }
    for (size_t left = decode_count(&reader->in); more(reader, &left);) {
        struct change *change = stage_change(stage, read_point(reader, stage->level->size));
        require(reader, change->fire == 0);
        change->terrain = read_terrain(reader);
        change->remembered = read_terrain(reader);
        change->fire = read_byte(reader);
        change->spotted = read_flag(reader);
        stage->fire_count += change->fire > 0;
    }
}

static void read_contents(struct reader *reader, struct stage *stage)
{
    for (size_t left = decode_count(&reader->in); more(reader, &left);) {
        struct point point = read_point(reader, stage->level->size);
        struct floor_item *lying = stage_add_item(stage, point, read_item(reader));
        lying->seen = read_flag(reader);
        lying->gone = read_flag(reader);
        lying->dropped = read_flag(reader);
    }
    for (const char *id; read_name(reader, &id);) {
        struct actor monster = {.kind = find_thing(reader, id, THING_MONSTER)};
        if (require(reader, stage->monster_count < STAGE_MAX_MONSTERS))
            read_actor(reader, stage, stage_add_monster(stage, monster));
    }
}

/* NULL if the game has not been to that level. */
static struct stage *find_stage(const struct game *game, const char *id)
{
    for (size_t i = 0; i < game->stage_count; i++) {
        if (text_same_word(game->stages[i]->plan->id, id))
            return game->stages[i];
    }
    return NULL;
}

static const struct level *read_level(struct reader *reader, const struct level_plan *plan)
{
    if (plan->drawn != NULL)
        return plan->drawn;
    struct hash hash;
    decode_raw(&reader->in, &hash, sizeof hash);
    for (size_t i = 0; i < reader->sources->level_count; i++) {
        if (hash_equal(&reader->sources->levels[i]->hash, &hash))
            return reader->sources->levels[i];
    }
    reader->incomplete = !reader->in.failed;
    return NULL;
}

static void read_stage(struct reader *reader)
{
    struct game *game = reader->game;
    const char *id = decode_text(&reader->in);
    const struct level_plan *plan = world_find_level(game->world, id);
    const struct level *level = plan != NULL ? read_level(reader, plan) : NULL;
    if (!require(reader, level != NULL && find_stage(game, id) == NULL))
        return;
    struct stage *stage = stage_new(game->world, plan, level_retain(level));
    if (read_name(reader, &id)) {
        stage->above = find_stage(game, id);
        if (require(reader, stage->above != NULL))
            stage->above_cell = read_point(reader, stage->above->level->size);
    }
    stage_join(stage, game);
    stage->depth = read_number(reader, (int)game->stage_count);
    stage->lit = read_flag(reader);
    int flags = read_number(reader, SNAPSHOT_ALL_SEEN | SNAPSHOT_REPAINTED);
    stage->all_seen = (flags & SNAPSHOT_ALL_SEEN) != 0;
    if ((flags & SNAPSHOT_REPAINTED) != 0)
        read_palette(reader, stage);
    read_progress(reader, plan->story, &stage->progress);
    read_ground(reader, stage);
    read_contents(reader, stage);
}

static void read_counters(struct reader *reader)
{
    struct game *game = reader->game;
    decode_raw(&reader->in, &game->seed, sizeof game->seed);
    for (size_t i = 0; i < COUNT_OF(game->random.state); i++)
        game->random.state[i] = decode_unsigned(&reader->in);
    game->last_id = read_counter(reader);
    game->lantern.oil = read_number(reader, game->lantern.capacity);
    game->lantern.flame = (enum flame)read_number(reader, FLAME_COUNT - 1);
    game->lantern.burnt = read_number(reader, SMALL_NUMBER_MAX);
    game->lantern.dark_turns = read_number(reader, SMALL_NUMBER_MAX);
    game->rank = read_number(reader, SMALL_NUMBER_MAX);
    game->experience = read_number(reader, COUNTER_MAX);
    game->mending = read_number(reader, SMALL_NUMBER_MAX);
    game->kills = read_number(reader, COUNTER_MAX);
    game->turns = read_number(reader, COUNTER_MAX);
    game->deepest = read_number(reader, WORLD_MAX_LEVELS);
    game->outcome = (enum outcome)read_number(reader, OUTCOME_ABANDONED);
    if (game->outcome != OUTCOME_PLAYING)
        game->ending = xstrdup(decode_text(&reader->in));
    if (game->outcome == OUTCOME_DIED)
        game->killer = xstrdup(decode_text(&reader->in));
}

static void read_story_state(struct reader *reader)
{
    struct game *game = reader->game;
    const struct vocabulary *vocabulary = &game->world->vocabulary;
    const char *name;
    read_progress(reader, game->world->story, &game->progress);
    while (read_name(reader, &name)) {
        int property = names_find(&vocabulary->properties, name);
        int value = names_find(&vocabulary->values, decode_text(&reader->in));
        if (require(reader, property >= 0 && value >= 0))
            game->properties[property] = value;
    }
    for (size_t left = decode_count(&reader->in); more(reader, &left);) {
        struct panel *panel = APPEND(game->panels, game->panel_count);
        panel->text = xstrdup(decode_text(&reader->in));
        if (read_name(reader, &name)) {
            int question = names_find(&vocabulary->questions, name);
            if (require(reader, question >= 0))
                panel->question = names_text(&vocabulary->questions, question);
        }
        panel->cell = read_any_point(reader);
    }
}

static void read_disguises(struct reader *reader)
{
    struct game *game = reader->game;
    for (size_t left = decode_count(&reader->in); more(reader, &left);) {
        struct disguise *disguise = APPEND(game->disguises, game->disguise_count);
        disguise->kind = find_thing(reader, decode_text(&reader->in), THING_ITEM);
        disguise->looks_like = find_thing(reader, decode_text(&reader->in), THING_ITEM);
        disguise->known = read_flag(reader);
        require(reader, disguise->looks_like != NULL && disguise->looks_like->item.guise != NULL);
    }
}

static void read_messages(struct reader *reader, struct messages *messages)
{
    for (size_t left = decode_count(&reader->in); more(reader, &left);) {
        const char *text = decode_text(&reader->in);
        enum tone tone = (enum tone)read_number(reader, TONE_COUNT - 1);
        int repeats = read_byte(reader);
        while (repeats-- > 0 && require(reader, strlen(text) < MESSAGE_SIZE))
            messages_add(messages, tone, text);
    }
    messages->total = read_counter(reader);
    messages->notable = read_counter(reader);
}

static void read_game(struct reader *reader)
{
    struct game *game = reader->game;
    read_counters(reader);
    for (size_t left = decode_count(&reader->in); more(reader, &left);)
        read_stage(reader);
    game->stage = find_stage(game, decode_text(&reader->in));
    if (!require(reader, game->stage != NULL))
        return;
    game->hero.kind = game->world->hero;
    read_actor(reader, game->stage, &game->hero);
    read_story_state(reader);
    read_disguises(reader);
    read_messages(reader, &game->messages);
    game->messages_before = game->messages.total;
}

enum snapshot_status snapshot_read_body(struct decoder in, int version,
                                        const struct snapshot_sources *sources, struct game **game)
{
    struct reader reader = {in, version, sources, game_allocate(sources->world, sources->cache),
                            false};
    read_game(&reader);
    if (!require(&reader, reader.in.left == 0)) {
        game_free(reader.game);
        return reader.incomplete ? SNAPSHOT_INCOMPLETE : SNAPSHOT_DAMAGED;
    }
    sight_refresh(reader.game);
    *game = reader.game;
    return SNAPSHOT_OK;
}
