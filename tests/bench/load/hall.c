#include "bench/load/hall.h"

#include "base/memory.h"

#include <err.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>

enum { PILLAR_PERCENT = 12 };

static FILE *create(const char *folder, const char *name)
{
    char *path = xasprintf("%s/%s", folder, name);
    FILE *file = fopen(path, "w");
    if (!file)
        err(EXIT_FAILURE, "cannot write %s", path);
    free(path);
    return file;
}

static char code_at(struct hall hall, struct point point, struct random *random)
{
    int from_start = point_distance(point, (struct point){hall.width / 2, hall.height / 2});
    bool on_edge =
        point.x == 0 || point.y == 0 || point.x == hall.width - 1 || point.y == hall.height - 1;

    if (from_start <= 1)
        return from_start == 0 ? '@' : '.';
    return on_edge || random_chance(random, PILLAR_PERCENT) ? '#' : '.';
}

static void write_world(const char *folder, struct hall hall)
{
    struct random random = random_stream(&(struct seed){{0}}, "hall", 0);

    FILE *file = create(folder, "world.ini");
    fprintf(file,
            "[world]\nname = Hall\nstart = hall\n"
            "[level hall]\nname = Hall\nmap = hall.map\nlit = %s\n",
            hall.lit ? "yes" : "no");
    fclose(file);

    file = create(folder, "hall.map");
    for (int y = 0; y < hall.height; y++) {
        for (int x = 0; x < hall.width; x++)
            fputc(code_at(hall, (struct point){x, y}, &random), file);
        fputc('\n', file);
    }
    fclose(file);
}

struct gloamd *hall_start(const struct bench *bench, struct hall hall, int accounts)
{
    char *maps = xasprintf("%s/maps-%dx%d-%d", bench->folder, hall.width, hall.height, hall.lit);
    char *world = xasprintf("%s/hall", maps);

    mkdir(maps, S_IRWXU);
    mkdir(world, S_IRWXU);
    write_world(world, hall);
    struct gloamd *gloamd = gloamd_start(
        bench, (struct gloamd_options){.maps = maps, .world = "hall", .accounts = accounts});
    free(world);
    free(maps);
    return gloamd;
}
