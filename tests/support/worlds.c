#include "support/worlds.h"

#include "load/filename.h"
#include "load/load.h"
#include "support/test.h"

#include <stdlib.h>

static const struct world *require_loaded(const struct world *world,
                                          struct diagnostics *diagnostics)
{
    REQUIRE(world != NULL, "the world does not load:\n%.1500s", buffer_text(&diagnostics->text));
    diagnostics_free(diagnostics);
    return world;
}

const struct world *worlds_try_files(const char *const *names_and_contents,
                                     struct diagnostics *diagnostics)
{
    struct bundle bundle;

    bundle_open(&bundle, NULL, "test");
    for (const char *const *file = names_and_contents; *file != NULL; file += 2) {
        char *path = filename_resolve(bundle.id, file[0]);

        REQUIRE(bundle_add(&bundle, path, file[1], strlen(file[1])), "cannot add %s", path);
        free(path);
    }

    const struct world *world = load_from_bundle(&bundle, diagnostics);
    bundle_free(&bundle);
    return world;
}

const struct world *worlds_from_files(const char *const *names_and_contents)
{
    struct diagnostics diagnostics = {0};

    return require_loaded(worlds_try_files(names_and_contents, &diagnostics), &diagnostics);
}

const struct world *worlds_try_map(const char *map, const char *ini, const char *story,
                                   struct diagnostics *diagnostics)
{
    char *whole = xasprintf("[world]\nname = Test\nstart = test\n"
                            "[level test]\nname = Test\nmap = test.map\n%s\n%s",
                            story != NULL ? "story = test.story" : "", ini != NULL ? ini : "");
    const char *files[] = {"world.ini",        whole, "test.map", map, "test.story",
                           story ? story : "", NULL};
    const struct world *world = worlds_try_files(files, diagnostics);

    free(whole);
    return world;
}

const struct world *worlds_from_map(const char *map, const char *ini, const char *story)
{
    struct diagnostics diagnostics = {0};

    return require_loaded(worlds_try_map(map, ini, story, &diagnostics), &diagnostics);
}

static const struct world *read_from(const char *folder, const char *id)
{
    struct diagnostics diagnostics = {0};

    return require_loaded(load_from_folder(test_source_path(folder), id, &diagnostics),
                          &diagnostics);
}

const struct world *worlds_sample(const char *id)
{
    return read_from("tests/worlds", id);
}

const struct world *worlds_shipped(const char *id)
{
    return read_from("maps", id);
}
