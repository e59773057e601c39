/* Times the making of each generated level of a world: generate MAPS_DIR WORLD. */
#include "generate/generate.h"
#include "base/clock.h"
#include "load/load.h"
#include "world/world.h"

#include <stdio.h>
#include <time.h>

enum { SEEDS = 1000 };

/* Processor time, so that other work on the machine does not show in the slowest seeds. */
static int64_t busy_microseconds(void)
{
    return (int64_t)clock() * MICROSECONDS_PER_SECOND / CLOCKS_PER_SEC;
}

static int compare_times(const void *a, const void *b)
{
    int64_t first = *(const int64_t *)a, second = *(const int64_t *)b;
    return (first > second) - (first < second);
}

static void time_level(const struct world *world, const struct level_plan *plan)
{
    int64_t times[SEEDS];
    struct size size = {0};
    for (int i = 0; i < SEEDS; i++) {
        char text[SEED_TEXT_SIZE];
        snprintf(text, sizeof text, "%d", i);
        struct seed seed = seed_from_text(text);
        int64_t start = busy_microseconds();
        struct level *level = generate_level(world, plan, &seed);
        times[i] = busy_microseconds() - start;
        size = level->size;
        level_release(level);
    }
    qsort(times, SEEDS, sizeof *times, compare_times);
    printf("%-12s %3dx%-3d %9lld %9lld\n", plan->id, size.width, size.height,
           (long long)times[SEEDS / 2], (long long)times[SEEDS * 99 / 100]);
}

int main(int argc, char **argv)
{
    if (argc != 3) {
        fputs("usage: generate MAPS_DIR WORLD\n", stderr);
        return 2;
    }
    struct diagnostics diagnostics = {0};
    const struct world *world = load_from_folder(argv[1], argv[2], &diagnostics);
    fputs(buffer_text(&diagnostics.text), stderr);
    diagnostics_free(&diagnostics);
    if (!world)
        return 1;

    printf("CPU microseconds to make a level, over %d seeds\n%-12s %-7s %9s %9s\n", SEEDS, "level",
           "size", "median", "99th");
    for (int i = 0; i < world->level_count; i++) {
        if (!world->levels[i].drawn)
            time_level(world, &world->levels[i]);
    }
    world_release(world);
    return 0;
}
