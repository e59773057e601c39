/*
 * A definition is one INI section of a world. This module reads them all into one list: the world's
 * own folder first, then the folders that it includes. Where two folders define the same id, the
 * earlier folder hides the later. An id that one folder defines twice is an error.
 */
#pragma once

#include "base/ini.h"
#include "load/bundle.h"
#include "world/thing.h"

enum { DEFINITIONS_MAX_INCLUDES = 32, DEFINITIONS_LATEST_FORMAT = 2 };

enum section_kind {
    SECTION_TERRAIN = THING_TERRAIN,
    SECTION_ITEM = THING_ITEM,
    SECTION_MONSTER = THING_MONSTER,
    SECTION_WORLD,
    SECTION_FOLDER,
    SECTION_HERO,
    SECTION_LEVEL,
    SECTION_VAULT,
    SECTION_LEGEND,
    SECTION_SPRITE,
    SECTION_KIND_COUNT
};

struct definition {
    enum section_kind kind;
    const struct ini_section *section;
    const char *folder; /* where the maps and stories that the section names are */
    int folder_index;   /* 0 for the world's own folder */
    int format;         /* of that folder: 1 or 2 */
    bool reserved;      /* its [folder] says that a world of format 1 does not replace it */
};

struct definitions {
    struct definition *all; /* by folder, then by file name, then as in the file */
    size_t count;
    struct definition *hidden; /* those that an earlier folder hides, in the same order */
    size_t hidden_count;
    struct ini *files;
    size_t file_count;
    struct listing folders;                    /* by folder_index */
    int formats[1 + DEFINITIONS_MAX_INCLUDES]; /* likewise */
};

/*
 * Faults are reported. False means that a folder has an unknown format, so that nothing more can be
 * said of the world. Call definitions_free either way.
 */
bool definitions_read(struct definitions *definitions, struct bundle *bundle,
                      struct diagnostics *diagnostics);

/* Hands the INI files' names over to `file_names`, because places in the world point to them. */
void definitions_free(struct definitions *definitions, struct listing *file_names);

/* The first section of that kind, or NULL. */
const struct definition *definitions_find(const struct definitions *definitions,
                                          enum section_kind kind);

/*
 * The format in which to read a map or story that `definition` names: that of the folder which
 * holds the file, or the definition's own if the world does not include that folder.
 */
int definitions_file_format(const struct definitions *definitions,
                            const struct definition *definition, const struct bundle_file *file);

/* As ini_find, but reports a missing key, with an `example` of its value. */
const struct ini_entry *definitions_require_key(const struct definition *definition,
                                                const char *key, const char *example,
                                                struct diagnostics *diagnostics);

/* Reports each key that is in neither list. NULL ends a list; `more_keys` may be NULL. */
void definitions_check_keys(const struct definition *definition, const char *const *keys,
                            const char *const *more_keys, struct diagnostics *diagnostics);
