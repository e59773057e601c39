#include "support/play.h"

#include "game/stage.h"
#include "generate/level_cache.h"
#include "rules/rules.h"
#include "rules/script.h"

static struct {
    struct level_cache *cache;
    struct game **games;
    size_t game_count;
    struct buffer said;
} held;

static void release_all(void)
{
    for (size_t i = 0; i < held.game_count; i++)
        game_free(held.games[i]);
    free(held.games);
    level_cache_free(held.cache);
    buffer_free(&held.said);
}

struct level_cache *play_cache(void)
{
    if (held.cache == NULL) {
        held.cache = level_cache_new();
        atexit(release_all);
    }
    return held.cache;
}

struct hero *play_world(const struct world *world, int seed)
{
    struct seed bytes = {{(uint8_t)seed, (uint8_t)(seed >> 8)}};
    struct hero *hero = rules_start(world, play_cache(), &bytes, RULES_VERSION)->heroes[0];
    world_release(world);
    held.games = xgrow(held.games, held.game_count, sizeof(struct game *));
    held.games[held.game_count++] = hero->game;
    return hero;
}

struct hero *play_map(const char *map, const char *ini, const char *story)
{
    return play_world(worlds_from_map(map, ini, story), 1);
}

static const char directions[] = "kulnjbhy";

static enum direction direction_of(char key)
{
    const char *found = strchr(directions, key);
    REQUIRE(found != NULL, "%c is no direction", key);
    return (enum direction)(found - directions);
}

static struct command next_command(const char **keys)
{
    static const char kind_keys[COMMAND_KIND_COUNT + 1] = "?.octgUD?><?!YN?";
    static const char flame_keys[FLAME_COUNT + 1] = "SLB";
    char key = *(*keys)++;
    const char *flame = strchr(flame_keys, key);
    const char *kind = strchr(kind_keys, key);
    if (flame != NULL)
        return (struct command){COMMAND_LANTERN, .flame = (enum flame)(flame - flame_keys)};
    if (kind == NULL)
        return (struct command){COMMAND_MOVE, .direction = direction_of(key)};
    struct command command = {.kind = (enum command_kind)(kind - kind_keys)};
    if (strchr("oct", key) != NULL)
        command.direction = direction_of(*(*keys)++);
    if (strchr("UD", key) != NULL)
        command.letter = *(*keys)++;
    return command;
}

enum command_result play(struct hero *hero, const char *keys)
{
    enum command_result result = COMMAND_REFUSED;
    while (*keys != '\0')
        result = rules_apply(hero, next_command(&keys));
    return result;
}

void play_goto(struct hero *hero, const struct level_plan *plan)
{
    hero->game->scratch.departure.plan = plan;
    script_change_level(hero);
}

void play_repeat(struct hero *hero, const char *keys, int times)
{
    while (times-- > 0)
        play(hero, keys);
}

enum command_result play_throw(struct hero *hero, char letter, int right, int down)
{
    struct point target = point_add(hero->actor.position, (struct point){right, down});
    return rules_apply(hero, (struct command){COMMAND_THROW, .letter = letter, .target = target});
}

const char *play_said(const struct hero *hero)
{
    buffer_clear(&held.said);
    for (int age = hero->messages.count - 1; age >= 0; age--) {
        struct message message = messages_get(&hero->messages, age);
        if (message.serial > hero->messages_before)
            buffer_printf(&held.said, "%s\n", message.text);
    }
    return buffer_text(&held.said);
}

const char *play_terrain(const struct hero *hero, int x, int y)
{
    return stage_terrain(hero->game->stage, (struct point){x, y})->id;
}

struct actor *play_monster(const struct hero *hero, const char *id)
{
    for (size_t i = 0; i < hero->game->stage->monster_count; i++) {
        if (strcmp(hero->game->stage->monsters[i]->kind->id, id) == 0)
            return hero->game->stage->monsters[i];
    }
    return NULL;
}

int play_count_monsters(const struct hero *hero, const char *id)
{
    int count = 0;
    for (size_t i = 0; i < hero->game->stage->monster_count; i++)
        count += strcmp(hero->game->stage->monsters[i]->kind->id, id) == 0;
    return count;
}

int play_count_carried(const struct hero *hero, const char *id)
{
    int count = 0;
    for (int i = 0; i < hero->actor.item_count; i++)
        count += strcmp(hero->actor.items[i].kind->id, id) == 0;
    return count;
}

int play_count_lying(const struct hero *hero, const char *id)
{
    int count = 0;
    for (size_t i = 0; i < hero->game->stage->item_count; i++) {
        const struct floor_item *lying = &hero->game->stage->items[i];
        count += !lying->gone && strcmp(lying->item.kind->id, id) == 0;
    }
    return count;
}

int play_health(const struct actor *actor)
{
    return actor_stat(actor, STAT_HEALTH);
}
