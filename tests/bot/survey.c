/* Lets the bot play a world over many seeds, and prints how the games ended. */
#include "base/text.h"
#include "bot/company.h"
#include "bot/taste.h"
#include "game/dump.h"
#include "generate/level_cache.h"
#include "load/load.h"
#include "rules/rules.h"
#include "rules/spawn.h"
#include "world/world.h"

#include <err.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum { EXIT_USAGE = 2, DEFAULT_SEEDS = 200, NUMBER_MAX = 1000000, NAMES_SHOWN = 8 };

struct survey {
    struct bot_style style;
    bool one_build;   /* else the builds take the seeds in turn */
    const char *lens; /* the id of one that replaces the first offer, or NULL */
    int first, count;
    int party, parked; /* how many heroes; 0 for one who plays alone */
    bool verbose;
};

/* How often each name came up. */
struct tally {
    struct count {
        char *name;
        int times;
    } * all;
    size_t size;
};

struct totals {
    int outcomes[OUTCOME_ABANDONED + 1];
    int deaths_at[WORLD_MAX_LEVELS + 1];
    int deepest, ran_dry;
    long depths;
    struct tally killers;

    /* Of the winners. */
    long turns, kills, oil;
    struct tally builds, weapons, armour, lenses;
};

static void tally_add(struct tally *tally, const char *name)
{
    size_t i = 0;

    while (i < tally->size && strcmp(tally->all[i].name, name) != 0)
        i++;
    if (i == tally->size)
        APPEND(tally->all, tally->size)->name = xstrdup(name);
    tally->all[i].times++;
}

static int compare_counts(const void *left, const void *right)
{
    const struct count *a = left, *b = right;
    return a->times != b->times ? b->times - a->times : strcmp(a->name, b->name);
}

/* Prints the commonest as shares of `games`, and frees the tally. */
static void tally_finish(struct tally *tally, const char *title, int games)
{
    if (tally->all == NULL)
        return;
    qsort(tally->all, tally->size, sizeof *tally->all, compare_counts);
    printf("%s:", title);
    for (size_t i = 0; i < tally->size; i++) {
        if (i < NAMES_SHOWN)
            printf(" %s %.0f%%", tally->all[i].name, 100.0 * tally->all[i].times / games);
        free(tally->all[i].name);
    }
    putchar('\n');
    free(tally->all);
}

static void count_winner(struct totals *totals, const struct hero *hero, struct bot_report report)
{
    totals->turns += hero->game->turns;
    totals->kills += hero->kills;
    totals->oil += report.oil_used;
    for (int i = 0; i < hero->actor.item_count; i++) {
        const struct item *item = &hero->actor.items[i];
        if (thing_is_lens(item->kind))
            tally_add(&totals->lenses, item->kind->id);
        else if (item->equipped && item->kind->item.slot == SLOT_WEAPON)
            tally_add(&totals->weapons, item->kind->id);
        else if (item->equipped && item->kind->item.slot == SLOT_TORSO)
            tally_add(&totals->armour, item->kind->id);
    }
}

static void count_game(struct totals *totals, const struct hero *hero, struct bot_report report)
{
    totals->outcomes[hero->game->outcome]++;
    totals->ran_dry += report.ran_dry;
    totals->depths += hero->game->deepest;
    totals->deepest = max_int(totals->deepest, hero->game->deepest);
    if (hero->game->outcome == OUTCOME_WON)
        count_winner(totals, hero, report);
    if (hero->game->outcome == OUTCOME_DIED) {
        totals->deaths_at[hero->game->deepest]++;
        tally_add(&totals->killers, hero->game->killer);
    }
}

static void print_dump(const struct hero *hero, const char *seed)
{
    struct buffer dump = {0};
    dump_write(hero, "Bot", &dump);
    printf("Seed %s\n%s\n", seed, buffer_text(&dump));
    buffer_free(&dump);
}

static void force_lens(struct hero *hero, const char *id)
{
    const struct thing *lens = catalogue_find(&hero->game->world->catalogue, id);

    if (lens == NULL || !thing_is_lens(lens))
        errx(EXIT_USAGE, "the world has no lens '%s'", id);
    spawn_give(hero, spawn_item(hero->game, lens));
    hero->next_offer++;
}

static void play(const struct survey *survey, const struct world *world, struct totals *totals)
{
    struct level_cache *cache = level_cache_new();
    struct bot_style style = survey->style;

    for (int number = survey->first; number < survey->first + survey->count; number++) {
        char *text = xasprintf("%d", number);
        struct seed seed = seed_from_text(text);
        struct hero *hero = rules_start(world, cache, &seed, RULES_VERSION)->heroes[0];

        if (!survey->one_build)
            style.build = (enum bot_build)(number % BOT_BUILD_COUNT);
        if (survey->lens != NULL)
            force_lens(hero, survey->lens);
        if (survey->party > 0)
            company_play(hero->game, style, survey->party, survey->parked);
        count_game(totals, hero,
                   survey->party > 0 ? (struct bot_report){0} : bot_play(hero, style));
        if (!survey->one_build && hero->game->outcome == OUTCOME_WON)
            tally_add(&totals->builds, tastes[style.build].name);
        if (survey->verbose)
            print_dump(hero, text);
        else if (hero->game->outcome == OUTCOME_ABANDONED)
            printf("Seed %s: stuck in %s\n", text, game_level_name(hero->game));
        game_free(hero->game);
        free(text);
    }
    level_cache_free(cache);
}

static void print_totals(const struct survey *survey, struct totals *totals)
{
    int won = totals->outcomes[OUTCOME_WON], died = totals->outcomes[OUTCOME_DIED];

    printf("%d games: %d won (%.1f%%), %d died, %d stuck, %d ran dry; mean depth %.1f\n",
           survey->count, won, 100.0 * won / survey->count, died,
           totals->outcomes[OUTCOME_ABANDONED], totals->ran_dry,
           (double)totals->depths / survey->count);
    printf("Deaths by depth:");
    for (int depth = 1; depth <= totals->deepest; depth++)
        printf(" %d", totals->deaths_at[depth]);
    putchar('\n');
    tally_finish(&totals->killers, "Commonest causes", died);
    if (won > 0) {
        printf("Each win: %ld turns, %ld kills", totals->turns / won, totals->kills / won);
        if (totals->oil > 0) /* a party's is not counted */
            printf(", %ld oil", totals->oil / won);
        putchar('\n');
    }
    tally_finish(&totals->builds, "Winners' styles", won);
    tally_finish(&totals->weapons, "Winners' weapons", won);
    tally_finish(&totals->armour, "Winners' armour", won);
    tally_finish(&totals->lenses, "Winners' lenses", won);
}

static _Noreturn void usage(void)
{
    fputs(
        "usage: survey [OPTION]... MAPS WORLD\n"
        "  -f SEED   the first seed (1)\n"
        "  -n COUNT  how many seeds (200)\n"
        "  -s STYLE  melee, sneak, fire or ranged (each in turn)\n"
        "  -l FLAME  low, bright, shuttered (but for mending), flick-steps, flick-fights (judge)\n"
        "  -L LENS   take this lens in place of the first offer\n"
        "  -t        make no use of terrain\n"
        "  -x        only explore, fight the nearest, rest, descend, wear the best and heal\n"
        "  -g        use only gear and oil\n"
        "  -b        bare: use no items\n"
        "  -d TURNS  dawdle: waste that many turns on each level\n"
        "  -p SIZE   play as a party of 2 to 4\n"
        "  -P        park the last of them at the stairs, as a reserve\n"
        "  -v        print each game's character dump\n",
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
    static const char *const names[BOT_LIGHT_COUNT] = {
        [BOT_JUDGES_LIGHT] = "judge",       [BOT_ALWAYS_LOW] = "low",
        [BOT_ALWAYS_BRIGHT] = "bright",     [BOT_MOSTLY_SHUTTERED] = "shuttered",
        [BOT_FLICKS_STEPS] = "flick-steps", [BOT_FLICKS_FIGHTS] = "flick-fights"};
    int light = text_find_word(text, names, COUNT_OF(names));

    if (light < 0)
        usage();
    return (enum bot_light)light;
}

static enum bot_build read_build(const char *text)
{
    for (enum bot_build build = 0; build < BOT_BUILD_COUNT; build++)
        if (strcmp(text, tastes[build].name) == 0)
            return build;
    usage();
}

static void read_option(struct survey *survey, int option)
{
    switch (option) {
    case 'b':
        survey->style.items = BOT_NO_ITEMS;
        break;
    case 'd':
        survey->style.idle_turns = read_number(optarg);
        break;
    case 'f':
        survey->first = read_number(optarg);
        break;
    case 'g':
        survey->style.items = BOT_GEAR_AND_OIL;
        break;
    case 'l':
        survey->style.light = read_light(optarg);
        break;
    case 'L':
        survey->lens = optarg;
        break;
    case 'n':
        survey->count = read_number(optarg);
        break;
    case 'p':
        survey->party = read_number(optarg);
        break;
    case 'P':
        survey->parked = 1;
        break;
    case 's':
        survey->style.build = read_build(optarg);
        survey->one_build = true;
        break;
    case 't':
        survey->style.ignores_terrain = true;
        break;
    case 'v':
        survey->verbose = true;
        break;
    case 'x':
        survey->style.only_tabs = true;
        break;
    default:
        usage();
    }
}

int main(int count, char **arguments)
{
    struct survey survey = {.first = 1, .count = DEFAULT_SEEDS};
    struct diagnostics diagnostics = {0};
    struct totals totals = {0};

    for (int option; (option = getopt(count, arguments, "bd:f:gl:L:n:p:Ps:tvx")) != -1;)
        read_option(&survey, option);
    if (count - optind != 2 || survey.party > PARTY_MAX || (survey.parked > 0 && survey.party < 2))
        usage();
    const struct world *world =
        load_from_folder(arguments[optind], arguments[optind + 1], &diagnostics);
    if (!world)
        errx(EXIT_FAILURE, "the world does not load:\n%s", buffer_text(&diagnostics.text));
    play(&survey, world, &totals);
    print_totals(&survey, &totals);

    world_release(world);
    diagnostics_free(&diagnostics);
    return EXIT_SUCCESS;
}
