/* Follows the `like` of an item or monster, and gathers the keys that it takes from its models. */
#pragma once

#include "load/definitions.h"
#include "world/catalogue.h"

enum { LIKENESS_MAX_MODELS = 16 /* in one chain of `like` */ };

struct likeness {
    /* The thing's section with the models' entries, and without `like`. The models' come first. */
    struct ini_section section;
    size_t inherited;               /* how many entries are the models' */
    const struct ini_section *root; /* the last model, which is like no other */
    bool broken;                    /* a fault in the chain was reported, so keys may be missing */
};

/* The definitions of one id. Each hides the next. */
struct namesakes {
    const struct definition **all;
    size_t count;
};

/* The definitions of a world's things. Start with a zeroed struct; call likeness_index_free. */
struct likeness_index {
    struct names ids;
    struct namesakes *definitions; /* numbered as `ids` is */
    size_t count;
};

void likeness_index_fill(struct likeness_index *index, const struct definitions *definitions);
void likeness_index_free(struct likeness_index *index);

/* For a definition that has a `like`. Faults are reported. Call likeness_free either way. */
struct likeness likeness_gather(const struct likeness_index *index,
                                const struct definition *definition,
                                struct diagnostics *diagnostics);
void likeness_free(struct likeness *likeness);
