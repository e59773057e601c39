/* The load benchmark. It starts every server that it talks to, on loopback. */
#include "base/text.h"
#include "bench/load/bench.h"

#include <err.h>
#include <ftw.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <unistd.h>

enum { EXIT_USAGE = 2, DEFAULT_SECONDS = 10, SCENARIO_LIMIT_SECONDS = 600, OPEN_FOLDERS = 16 };

static const struct scenario {
    const char *name;
    void (*run)(const struct bench *bench);
    const char *help;
} scenarios[] = {
    {"moves", scenario_moves, "CPU and bytes a move, beside the floor and NetHack"},
    {"counts", scenario_counts, "instructions and bytes a move, by callgrind"},
    {"bytes", scenario_bytes, "bytes a step on a lit level, and in centre style"},
    {"memory", scenario_memory, "memory a player in each world, beside NetHack"},
    {"map", scenario_map, "memory a player on a small and a huge map"},
    {"telnet", scenario_telnet, "1,000 and 10,000 players: latency, growth, a storm, idling"},
    {"ssh", scenario_ssh, "5,000 players: latency, a storm, idling"},
    {"rush", scenario_rush, "a bystander while 500 start games, explore or resize at once"},
    {"party", scenario_party, "1,000 parties of four: memory a player, beside playing alone"},
    {"web", scenario_web, "5,000 browsers: the first load, bytes, memory and latency"},
    {"upgrade", scenario_upgrade, "5,000 players through an upgrade; the cost of a relay"},
    {"news", scenario_news, "10,000 sessions, half in the lobby, with talk at its limit"},
};

static _Noreturn void usage(void)
{
    fputs("usage: load -d GLOAMD -f FLOOR -m MAPS -r RELEASED_MAPS [OPTION...] [SCENARIO...]\n"
          "  -e  an earlier gloamd, to hold the counts against\n"
          "  -s  percentage of the full numbers of players (100)\n"
          "  -t  length of each measurement on a schedule (10)\n",
          stderr);
    for (size_t i = 0; i < COUNT_OF(scenarios); i++)
        fprintf(stderr, "  %-7s %s\n", scenarios[i].name, scenarios[i].help);
    exit(EXIT_USAGE);
}

static double number_argument(const char *text)
{
    long long number;
    if (!text_to_number(text, 1, 1000, &number))
        usage();
    return (double)number;
}

static struct bench read_options(int count, char **arguments)
{
    struct bench bench = {.scale = 1, .seconds = DEFAULT_SECONDS};

    for (int option; (option = getopt(count, arguments, "d:e:f:m:r:s:t:")) != -1;) {
        if (option == 'd')
            bench.daemon = optarg;
        else if (option == 'f')
            bench.floor = optarg;
        else if (option == 'm')
            bench.maps = optarg;
        else if (option == 'r')
            bench.released_maps = optarg;
        else if (option == 'e')
            bench.earlier_daemon = optarg;
        else if (option == 's')
            bench.scale = number_argument(optarg) / 100;
        else if (option == 't')
            bench.seconds = number_argument(optarg);
        else
            usage();
    }
    if (!bench.daemon || !bench.floor || !bench.maps || !bench.released_maps)
        usage();
    return bench;
}

/* A bit for each scenario that is named, or for all if none is. */
static unsigned choose_scenarios(char **names)
{
    unsigned chosen = 0;

    for (; *names; names++) {
        size_t i = 0;
        while (i < COUNT_OF(scenarios) && !text_equal_nocase(*names, scenarios[i].name))
            i++;
        if (i == COUNT_OF(scenarios))
            usage();
        chosen |= 1U << i;
    }
    return chosen ? chosen : ~0U;
}

static void raise_descriptor_limit(void)
{
    struct rlimit limit;
    getrlimit(RLIMIT_NOFILE, &limit);
    limit.rlim_cur = limit.rlim_max;
    setrlimit(RLIMIT_NOFILE, &limit);
}

static struct event_base *precise_loop(void)
{
    struct event_config *config = event_config_new();
    event_config_set_flag(config, EVENT_BASE_FLAG_PRECISE_TIMER | EVENT_BASE_FLAG_NO_CACHE_TIME);
    struct event_base *base = event_base_new_with_config(config);
    event_config_free(config);
    return base;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place)
{
    (void)status, (void)kind, (void)place;
    return remove(path);
}

int main(int count, char **arguments)
{
    struct bench bench = read_options(count, arguments);
    unsigned chosen = choose_scenarios(arguments + optind);
    /* Not in /tmp, which may be memory and would make saving look free. */
    char folder[] = "bench-XXXXXX";

    if (!mkdtemp(folder))
        err(EXIT_FAILURE, "cannot make a folder here");
    signal(SIGPIPE, SIG_IGN);
    setvbuf(stdout, NULL, _IOLBF, 0);
    raise_descriptor_limit();
    bench.folder = folder;
    bench.base = precise_loop();

    for (size_t i = 0; i < COUNT_OF(scenarios); i++) {
        if (chosen & 1U << i) {
            alarm(SCENARIO_LIMIT_SECONDS + 10 * (unsigned)bench.seconds);
            scenarios[i].run(&bench);
        }
    }
    event_base_free(bench.base);
    return nftw(folder, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS) == 0 ? EXIT_SUCCESS
                                                                               : EXIT_FAILURE;
}
