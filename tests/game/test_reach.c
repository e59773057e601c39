/* Holds the reach check of `gloamd -t` to the rules: an ending that it gives up on is never won. */
#include "check/check.h"
#include "game/game.h"
#include "generate/level_cache.h"
#include "rules/rules.h"
#include "support/test.h"
#include "support/worlds.h"

enum { WIDTH = 7, HEIGHT = 3, RULES = 7, COMMANDS = 1500, LETTERS = 3 };

static const char ini[] =
    "[world]\nname = W\nstart = a\nstory = s\n[hero]\nhealth = 999\n"
    "[level a]\nname = A\nmap = a.map\nnext = b\n[level b]\nname = B\nmap = b.map\n"
    "[item key]\ntype = key\n[item dart]\ntype = missile\ndamage = 9\n[terrain lever]\nlike = "
    "wall\n"
    "[monster rat]\nglyph = r\nhealth = 1\nitems = key\n[monster guard]\nglyph = g\npeaceful = 1\n"
    "[legend]\nk = item key\nd = item dart\nD = locked-door key\nL = lever\nr = monster rat\n"
    "g = monster guard\nT = teleporter far\nf = marker far\nm = wall, marker weak\n";

static const char codes[] = "########.....==+DDLTmkdrg<>";

/* In these, $ stands for a thing and % for a marker. */
static const char *const things[] = {"wall",        "floor",     "gate",  "lever",
                                     "locked-door", "open-door", "water", "key",
                                     "dart",        "rat",       "guard", "stairs-down"};
static const char *const markers[] = {"far", "weak"};
static const char *const events[] = {"enter $",  "enter $", "enter %",  "open $",
                                     "take key", "use key", "kill rat", "descend",
                                     "ascend",   "yes q",   "arrive"};
static const char *const conditions[] = {"", "", "", " if has key", " if is p", " if not any $"};
static const char *const actions[] = {
    "remove $",      "remove $ at %",  "replace $ with $", "replace $ with $ at %",
    "give key",      "spawn rat at %", "teleport %",       "replace all $ with $",
    "goto b at far", "set p",          "become two",       "ask q Well?"};

#define PICK(random, choices) (choices)[random_below(random, COUNT_OF(choices))]

static void add_filled(struct buffer *out, const char *pattern, struct random *random)
{
    for (; *pattern != '\0'; pattern++) {
        if (*pattern == '$' || *pattern == '%')
            buffer_add_text(out, *pattern == '$' ? PICK(random, things) : PICK(random, markers));
        else
            buffer_add_byte(out, (unsigned char)*pattern);
    }
}

static char *make_story(struct random *random)
{
    struct buffer story = {0};

    buffer_add_text(&story, "state one");
    for (int i = 0; i < RULES; i++) {
        buffer_add_text(&story, i == RULES - 2 ? "\nstate two\non "
                                : i == 2       ? "\ncommon\non "
                                               : "\non ");
        add_filled(&story, PICK(random, events), random);
        add_filled(&story, PICK(random, conditions), random);
        for (int left = i == 2 ? 0 : 2; left > 0; left--) {
            buffer_add_byte(&story, '\n');
            add_filled(&story, PICK(random, actions), random);
        }
        buffer_add_text(&story, i == 2 ? "\nwin Done." : "");
    }
    return buffer_take(&story);
}

static char *make_map(struct random *random)
{
    int start = random_below(random, WIDTH * HEIGHT - 1);
    struct buffer map = {0};

    for (int cell = 0; cell < WIDTH * HEIGHT - 1; cell++)
        buffer_printf(&map, "%c%s",
                      cell == start ? '@' : codes[random_below(random, sizeof codes - 1)],
                      cell % WIDTH == WIDTH - 1 ? "\n" : "");
    buffer_add_byte(&map, 'f');
    return buffer_take(&map);
}

static struct command make_command(struct random *random)
{
    bool moves = random_chance(random, 50);
    struct command command = {.kind = moves ? COMMAND_MOVE : random_below(random, COMMAND_ABANDON)};

    command.direction = random_below(random, DIRECTION_COUNT);
    command.letter = (char)('a' + random_below(random, LETTERS));
    command.target.x = random_below(random, WIDTH);
    command.target.y = random_below(random, HEIGHT);
    return command;
}

static bool is_won_by_chance(const struct world *world, struct random *random)
{
    struct level_cache *cache = level_cache_new();
    struct hero *hero = rules_start(world, cache, &(struct seed){{0}}, RULES_VERSION)->heroes[0];

    for (int i = 0; i < COMMANDS && hero->game->outcome == OUTCOME_PLAYING; i++)
        rules_apply(hero, make_command(random));

    bool won = hero->game->outcome == OUTCOME_WON;
    game_free(hero->game);
    level_cache_free(cache);
    return won;
}

static bool is_given_up(const struct world *world)
{
    struct diagnostics diagnostics = {0};

    check_world(world, &diagnostics);

    bool given_up = strstr(buffer_text(&diagnostics.text), "ending cannot be reached") != NULL;
    diagnostics_free(&diagnostics);
    return given_up;
}

TEST(no_ending_that_is_called_unreachable_is_reached)
{
    long rounds = test_setting("GLOAMD_REACH_WORLDS", 200);
    long given_up = 0;

    for (long round = 0; round < rounds; round++) {
        struct random random = random_stream(&(struct seed){{0}}, "reach", (uint64_t)round);
        char *upper = make_map(&random);
        char *lower = make_map(&random);
        char *story = make_story(&random);
        const struct world *world =
            WORLD_OF("world.ini", ini, "a.map", upper, "b.map", lower, "s", story);

        if (is_given_up(world)) {
            given_up++;
            REQUIRE(!is_won_by_chance(world, &random), "won:\n%s\n\n%s\n\n%s", upper, lower, story);
        }
        world_release(world);
        free(story);
        free(lower);
        free(upper);
    }
    ck_assert(given_up > rounds / 10 && given_up < rounds * 9 / 10);
}
