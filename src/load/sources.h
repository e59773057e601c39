/*
 * The INI files of a world and of the folders that it includes, as one list of sections. A
 * definition that a nearer folder hides is left out, and one that is given twice is reported.
 */
#pragma once

#include "base/ini.h"
#include "load/bundle.h"
#include "world/thing.h"

enum { SOURCES_MAX_INCLUDES = 32 };

enum section_kind {
    SECTION_TERRAIN = THING_TERRAIN,
    SECTION_ITEM = THING_ITEM,
    SECTION_MONSTER = THING_MONSTER,
    SECTION_WORLD,
    SECTION_HERO,
    SECTION_LEVEL,
    SECTION_VAULT,
    SECTION_LEGEND,
    SECTION_KIND_COUNT
};

struct source {
    enum section_kind kind;
    const struct ini_section *section;
    const char *folder; /* where the files that it names are */
    int layer;          /* 0 for the world's own folder; a lower layer hides a higher */
};

struct sources {
    struct source *all; /* by layer, then by file name, then as in the file */
    size_t count;
    struct ini *files;
    size_t file_count;
    struct listing folders; /* by layer */
};

/* sources_free is always needed. It moves the names that places point to into `labels`. */
void sources_read(struct sources *sources, struct bundle *bundle, struct diagnostics *diagnostics);
void sources_free(struct sources *sources, struct listing *labels);

/* The first section of that kind, or NULL. */
const struct source *sources_find(const struct sources *sources, enum section_kind kind);

/* NULL if the section does not have the key. */
const struct ini_entry *source_entry(const struct source *source, const char *key);

/* As source_entry, but reports a missing key, with an `example` of its value. */
const struct ini_entry *source_require(const struct source *source, const char *key,
                                       const char *example, struct diagnostics *diagnostics);

/* Reports each key that is in neither list. NULL ends a list; `more_keys` may be NULL. */
void source_check_keys(const struct source *source, const char *const *keys,
                       const char *const *more_keys, struct diagnostics *diagnostics);
