#include "load/thing_value.h"

#include "base/text.h"
#include "world/thing.h"

#include <stdlib.h>
#include <string.h>

enum { NAME_MAX_BYTES = 80, LINKS_MAX = 100, COLOR_DIGITS = 6 };

static const struct {
    const char *name;
    uint32_t rgb;
} colors[] = {
    {"black", 0x585858},   {"gray", 0xa8a8a8},   {"grey", 0xa8a8a8},   {"white", 0xffffff},
    {"red", 0xff5f5f},     {"orange", 0xff9f3f}, {"yellow", 0xffdf5f}, {"brown", 0xc08850},
    {"green", 0x6fd75f},   {"cyan", 0x5fdfdf},   {"blue", 0x5f8fff},   {"purple", 0xaf7fff},
    {"magenta", 0xff6fff}, {"pink", 0xffafcf},
};

static void report(const struct value_source *source, const char *expected)
{
    const struct ini_entry *entry = source->entry;
    diagnostics_error(source->diagnostics, entry->place, "%s is '%s'; expected %s", entry->key,
                      entry->value, expected);
}

/* The value as words to cut up and free; commas count as blanks. */
static char *copy_list(const struct value_source *source)
{
    char *list = xstrdup(source->entry->value);
    for (char *comma = strchr(list, ','); comma != NULL; comma = strchr(comma, ','))
        *comma = ' ';
    return list;
}

/* The index of `word`, which is the value or part of it, or -1. */
static int choose(const struct value_source *source, const char *word, const char *const *words,
                  size_t count)
{
    struct ini_entry entry = *source->entry;
    int index = -1;
    entry.value = word;
    ini_choice(&entry, words, count, &index, source->diagnostics);
    return index;
}

void thing_value_number(const struct value_source *source, void *field)
{
    ini_number(source->entry, source->low, source->high, field, source->diagnostics);
}

void thing_value_bool(const struct value_source *source, void *field)
{
    ini_bool(source->entry, field, source->diagnostics);
}

void thing_value_text(const struct value_source *source, void *field)
{
    char **text = field;
    free(*text);
    *text = xstrdup(source->entry->text);
}

void thing_value_name(const struct value_source *source, void *field)
{
    size_t length = strlen(source->entry->text);
    if (length == 0 || length > NAME_MAX_BYTES)
        diagnostics_error(source->diagnostics, source->entry->place,
                          "%s has %zu bytes; expected 1 to %d", source->entry->key, length,
                          NAME_MAX_BYTES);
    else
        thing_value_text(source, field);
}

/* 0 unless the value is one narrow character that is not the hero's. */
static uint32_t single_glyph(const struct ini_entry *entry)
{
    /* A lone # or ; is the glyph, not the start of a comment. */
    const char *cursor = entry->value[0] != '\0' ? entry->value : entry->text;
    uint32_t glyph = text_next(&cursor);
    bool fits = glyph != 0 && *cursor == '\0' && text_character_width(glyph) == 1;
    return fits && glyph != '@' ? glyph : 0;
}

void thing_value_glyph(const struct value_source *source, void *field)
{
    uint32_t glyph = single_glyph(source->entry);
    if (glyph == 0)
        report(source, "one character, one cell wide, other than the hero's @");
    else
        *(uint32_t *)field = glyph;
}

void thing_value_ascii(const struct value_source *source, void *field)
{
    uint32_t glyph = single_glyph(source->entry);
    if (glyph == 0 || glyph > '~')
        report(source, "one ASCII character other than the hero's @");
    else
        *(char *)field = (char)glyph;
}

void thing_value_color(const struct value_source *source, void *field)
{
    const char *text = source->entry->value[0] != '\0' ? source->entry->value : source->entry->text;
    if (text[0] == '#' && strspn(text + 1, "0123456789abcdefABCDEF") == COLOR_DIGITS &&
        strcspn(text + 1, " \t") == COLOR_DIGITS) {
        *(uint32_t *)field = (uint32_t)strtoul(text + 1, NULL, 16);
        return;
    }
    const char *words[COUNT_OF(colors) + 1] = {[COUNT_OF(colors)] = "#rrggbb"};
    for (size_t i = 0; i < COUNT_OF(colors); i++)
        words[i] = colors[i].name;
    int index = choose(source, text, words, COUNT_OF(words));
    if (index == (int)COUNT_OF(colors))
        report(source, "six hexadecimal digits after the #");
    else if (index >= 0)
        *(uint32_t *)field = colors[index].rgb;
}

void thing_value_depths(const struct value_source *source, void *field)
{
    struct occurrence *occurrence = field;
    char *first = xstrdup(source->entry->value);
    char *last = strchr(first, '-');
    long long low = 0;
    long long high = 0;
    if (last != NULL)
        *last++ = '\0';
    if (text_to_number(text_trim(first), source->low, source->high, &low) &&
        text_to_number(text_trim(last != NULL ? last : first), low, source->high, &high)) {
        occurrence->min_depth = (int)low;
        occurrence->max_depth = (int)high;
    } else {
        report(source, "a depth or a rising range of them, such as 3-7");
    }
    free(first);
}

void thing_value_depth_list(const struct value_source *source, void *field)
{
    struct depth_list list = {0};
    char *copy = xstrdup(source->entry->value);
    char *rest = NULL;
    char *word = strtok_r(copy, " \t,", &rest);
    for (long long depth = source->low; word != NULL && list.count < DEPTH_LIST_MAX &&
                                        text_to_number(word, depth, source->high, &depth);
         word = strtok_r(NULL, " \t,", &rest))
        list.all[list.count++] = (int)depth++;
    if (word == NULL)
        *(struct depth_list *)field = list;
    else
        report(source, "at most 12 rising depths, such as 1 4 8");
    free(copy);
}

static int choose_effect(const struct value_source *source, const char *word)
{
    const char *words[EFFECT_COUNT];
    for (int kind = 0; kind < EFFECT_COUNT; kind++)
        words[kind] = effect_types[kind].word;
    return choose(source, word, words, EFFECT_COUNT);
}

void thing_value_effect(const struct value_source *source, void *field)
{
    struct effect *effect = field;
    char *list = copy_list(source);
    char *cursor = list;
    const char *word = text_next_word(&cursor);
    const char *number = text_next_word(&cursor);
    int kind = choose_effect(source, word != NULL ? word : "");
    int most = kind < LASTING_EFFECT_COUNT ? LASTING_POWER_MAX : STAT_MAX;
    long long power = 1;
    if (kind >= 0 && (text_next_word(&cursor) != NULL ||
                      (number != NULL && !text_to_number(number, 1, most, &power)))) {
        diagnostics_error(source->diagnostics, source->entry->place,
                          "%s is '%s'; expected %s and a number from 1 to %d", source->entry->key,
                          source->entry->value, effect_types[kind].word, most);
    } else if (kind >= 0) {
        effect->kind = (enum effect_kind)kind;
        effect->power = (int)power;
    }
    free(list);
}

void thing_value_resists(const struct value_source *source, void *field)
{
    char *list = copy_list(source);
    char *cursor = list;
    for (const char *word; (word = text_next_word(&cursor)) != NULL;) {
        int kind = choose_effect(source, word);
        if (kind >= 0)
            effect_set_add(field, (enum effect_kind)kind);
    }
    free(list);
}

void thing_value_link(const struct value_source *source, void *field)
{
    struct thing_link *link = field;
    free(link->id);
    *link = (struct thing_link){xstrdup(source->entry->value), source->entry->place, NULL};
}

void thing_value_sprite(const struct value_source *source, void *field)
{
    struct sprite_link *link = field;
    free(link->id);
    *link = (struct sprite_link){xstrdup(source->entry->value), source->entry->place, NULL};
}

void thing_value_links(const struct value_source *source, void *field)
{
    struct thing_links *links = field;
    char *list = copy_list(source);
    char *cursor = list;
    for (const char *id; (id = text_next_word(&cursor)) != NULL;) {
        if (links->count == LINKS_MAX) {
            diagnostics_error(source->diagnostics, source->entry->place,
                              "%s names too many items; expected at most %d", source->entry->key,
                              LINKS_MAX);
            break;
        }
        *APPEND(links->links, links->count) =
            (struct thing_link){xstrdup(id), source->entry->place, NULL};
    }
    free(list);
}

void thing_value_like(const struct value_source *source, void *field)
{
    const char *words[TERRAIN_KIND_COUNT];
    for (int i = 0; i < TERRAIN_KIND_COUNT; i++)
        words[i] = thing_builtin((enum terrain_kind)i)->id;
    int index = choose(source, source->entry->value, words, COUNT_OF(words));
    if (index >= 0)
        *(enum terrain_kind *)field = (enum terrain_kind)index;
}

void thing_value_type(const struct value_source *source, void *field)
{
    const char *word = source->entry->value;
    int index = text_equal_nocase(word, "armour")
                    ? ITEM_ARMOR
                    : choose(source, word, thing_item_type_words, ITEM_TYPE_COUNT);
    if (index >= 0)
        *(enum item_type *)field = (enum item_type)index;
}

void thing_value_slot(const struct value_source *source, void *field)
{
    int index = choose(source, source->entry->value, thing_slot_words, SLOT_WEAPON);
    if (index >= 0)
        *(enum slot *)field = (enum slot)index;
}

void thing_value_style(const struct value_source *source, void *field)
{
    int index = choose(source, source->entry->value, thing_style_words, STYLE_COUNT);
    if (index >= 0)
        *(enum weapon_style *)field = (enum weapon_style)index;
}

void thing_value_stat(const struct value_source *source, void *field)
{
    int index = choose(source, source->entry->value, thing_stat_words, STAT_COUNT);
    if (index >= 0)
        *(enum stat_kind *)field = (enum stat_kind)index;
}

void thing_value_aim(const struct value_source *source, void *field)
{
    int index = choose(source, source->entry->value, thing_aim_words, AIM_COUNT);
    if (index >= 0)
        *(enum aim *)field = (enum aim)index;
}

void thing_value_weakness(const struct value_source *source, void *field)
{
    int index = choose(source, source->entry->value, thing_weakness_words, WEAKNESS_COUNT);
    if (index >= 0)
        *(enum weakness *)field = (enum weakness)index;
}
