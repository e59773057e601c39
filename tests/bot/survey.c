/* Lets the bot play a world over many seeds, and prints how the games ended. */
#include "base/text.h"
#include "bot/bot.h"
#include "game/describe.h"
#include "game/dump.h"
#include "generate/level_cache.h"
#include "load/load.h"
#include "rules/rules.h"
#include "world/world.h"

#include <err.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum { EXIT_USAGE = 2, DEFAULT_SEEDS = 200, NUMBER_MAX = 1000000, KILLERS_SHOWN = 12 };

struct survey {
    struct bot_style style;
    int first, count;
    bool verbose;
};

struct killer {
    char *name;
    int deaths;
};

struct totals {
    int outcomes[OUTCOME_ABANDONED + 1];
    int deaths_at[WORLD_MAX_LEVELS + 1];
    int deepest;
    int ran_short, ran_dry;
    long depths, winning_turns;
    struct killer *killers;
    size_t killer_count;
};

static void count_killer(struct totals *totals, const char *name)
{
    size_t i = 0;

    while (i < totals->killer_count && strcmp(totals->killers[i].name, name) != 0)
        i++;
    if (i == totals->killer_count)
        APPEND(totals->killers, totals->killer_count)->name = xstrdup(name);
    totals->killers[i].deaths++;
}

static void count_game(struct totals *totals, const struct hero *hero, struct bot_report report)
{
    totals->outcomes[hero->game->outcome]++;
    totals->ran_short += report.ran_short;
    totals->ran_dry += report.ran_dry;
    totals->depths += hero->game->deepest;
    totals->deepest = max_int(totals->deepest, hero->game->deepest);
    if (hero->game->outcome == OUTCOME_WON)
        totals->winning_turns += hero->game->turns;
    if (hero->game->outcome == OUTCOME_DIED) {
        totals->deaths_at[game_depth(hero->game)]++;
        count_killer(totals, hero->game->killer);
    }
}

static void print_dump(const struct hero *hero, const char *seed)
{
    struct buffer dump = {0};
    dump_write(hero, "Bot", &dump);
    printf("Seed %s\n%s\n", seed, buffer_text(&dump));
    buffer_free(&dump);
}

static void play(const struct survey *survey, const struct world *world, struct totals *totals)
{
    struct level_cache *cache = level_cache_new();

    for (int i = 0; i < survey->count; i++) {
        char *text = xasprintf("%d", survey->first + i);
        struct seed seed = seed_from_text(text);
        struct hero *hero = rules_start(world, cache, &seed, RULES_VERSION)->heroes[0];

        count_game(totals, hero, bot_play(hero, survey->style));
        if (survey->verbose)
            print_dump(hero, text);
        else if (hero->game->outcome == OUTCOME_ABANDONED)
            printf("Seed %s: stuck in %s\n", text, game_level_name(hero->game));
        game_free(hero->game);
        free(text);
    }
    level_cache_free(cache);
}

static int compare_killers(const void *left, const void *right)
{
    const struct killer *a = left, *b = right;
    return a->deaths != b->deaths ? b->deaths - a->deaths : strcmp(a->name, b->name);
}

static void print_totals(const struct survey *survey, struct totals *totals)
{
    int won = totals->outcomes[OUTCOME_WON], died = totals->outcomes[OUTCOME_DIED];

    printf("%d games: %d won (%.1f%%), %d died, %d stuck; mean depth %.1f\n", survey->count, won,
           100.0 * won / survey->count, died, totals->outcomes[OUTCOME_ABANDONED],
           (double)totals->depths / survey->count);
    printf("Oil: %d ran short, %d ran dry\n", totals->ran_short, totals->ran_dry);
    if (won > 0)
        printf("Turns a win: %ld\n", totals->winning_turns / won);
    if (!totals->killers)
        return;
    printf("Deaths by depth:");
    for (int depth = 1; depth <= totals->deepest; depth++)
        printf(" %d", totals->deaths_at[depth]);
    printf("\nCommonest causes:");
    qsort(totals->killers, totals->killer_count, sizeof *totals->killers, compare_killers);
    for (size_t i = 0; i < totals->killer_count && i < KILLERS_SHOWN; i++)
        printf(" %s %.0f%%", totals->killers[i].name, 100.0 * totals->killers[i].deaths / died);
    putchar('\n');
}

static _Noreturn void usage(void)
{
    fputs(
        "usage: survey [-b | -g] [-v] [-d TURNS] [-l LIGHT] [-f FIRST_SEED] [-n SEEDS] MAPS WORLD\n"
        "  -b  bare: use no items\n"
        "  -g  use only gear and oil\n"
        "  -d  dawdle: waste that many turns on each level\n"
        "  -l  keep the lantern low, bright or shuttered (but for mending), or judge\n"
        "  -v  print each game's character dump\n",
        stderr);
    exit(EXIT_USAGE);
}

static int read_number(const char *text)
{
    long long number;

    if (!text_to_number(text, 1, NUMBER_MAX, &number))
        usage();
    return (int)number;
}

static enum bot_light read_light(const char *text)
{
    static const char *const names[] = {[BOT_JUDGES_LIGHT] = "judge",
                                        [BOT_ALWAYS_LOW] = "low",
                                        [BOT_ALWAYS_BRIGHT] = "bright",
                                        [BOT_MOSTLY_SHUTTERED] = "shuttered"};

    for (size_t i = 0; i < COUNT_OF(names); i++)
        if (strcmp(text, names[i]) == 0)
            return (enum bot_light)i;
    usage();
}

static struct survey read_options(int count, char **arguments)
{
    struct survey survey = {.first = 1, .count = DEFAULT_SEEDS};

    for (int option; (option = getopt(count, arguments, "bd:f:gl:n:v")) != -1;) {
        if (option == 'b')
            survey.style.items = BOT_NO_ITEMS;
        else if (option == 'g')
            survey.style.items = BOT_GEAR_AND_OIL;
        else if (option == 'd')
            survey.style.idle_turns = read_number(optarg);
        else if (option == 'l')
            survey.style.light = read_light(optarg);
        else if (option == 'f')
            survey.first = read_number(optarg);
        else if (option == 'n')
            survey.count = read_number(optarg);
        else if (option == 'v')
            survey.verbose = true;
        else
            usage();
    }
    if (count - optind != 2)
        usage();
    return survey;
}

int main(int count, char **arguments)
{
    struct survey survey = read_options(count, arguments);
    struct diagnostics diagnostics = {0};
    struct totals totals = {0};
    const struct world *world =
        load_from_folder(arguments[optind], arguments[optind + 1], &diagnostics);

    if (!world)
        errx(EXIT_FAILURE, "the world does not load:\n%s", buffer_text(&diagnostics.text));
    play(&survey, world, &totals);
    print_totals(&survey, &totals);

    for (size_t i = 0; i < totals.killer_count; i++)
        free(totals.killers[i].name);
    free(totals.killers);
    world_release(world);
    diagnostics_free(&diagnostics);
    return EXIT_SUCCESS;
}
