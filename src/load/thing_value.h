/*
 * Readers for the values of a thing's keys. Each stores into the field that it is given, or
 * reports a wrong value with what was expected and leaves the field alone.
 */
#pragma once

#include "base/ini.h"

/* The entry to read. Below, a comment gives the type of the field that each reader fills in. */
struct value_source {
    const struct ini_entry *entry;
    int low, high; /* the bounds of a number or a range */
    struct diagnostics *diagnostics;
};

typedef void value_reader(const struct value_source *source, void *field);

value_reader thing_value_number;     /* int */
value_reader thing_value_bool;       /* bool */
value_reader thing_value_text;       /* char *, freed and replaced */
value_reader thing_value_name;       /* likewise, and neither empty nor long */
value_reader thing_value_glyph;      /* uint32_t */
value_reader thing_value_ascii;      /* char */
value_reader thing_value_color;      /* uint32_t */
value_reader thing_value_depths;     /* struct occurrence */
value_reader thing_value_depth_list; /* struct depth_list */
value_reader thing_value_effect;     /* struct effect */
value_reader thing_value_resists;    /* struct effect_set */
value_reader thing_value_link;       /* struct thing_link */
value_reader thing_value_links;      /* struct thing_links */
value_reader thing_value_sprite;     /* struct sprite_link */
value_reader thing_value_like;       /* enum terrain_kind */
value_reader thing_value_type;       /* enum item_type */
value_reader thing_value_slot;       /* enum slot */
value_reader thing_value_style;      /* enum weapon_style */
value_reader thing_value_stat;       /* enum stat_kind */
value_reader thing_value_aim;        /* enum aim */
value_reader thing_value_weakness;   /* enum weakness */
