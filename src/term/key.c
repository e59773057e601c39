#include "term/key.h"

#include "base/text.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

static const char shift_prefix[] = "Shift-";
static const char control_prefix[] = "Ctrl-";

/* The first name of a key is the one that is shown. */
static const struct {
    uint32_t key;
    const char *name;
} names[] = {
    {' ', "Space"},          {',', "Comma"},
    {KEY_TAB, "Tab"},        {KEY_ENTER, "Enter"},
    {KEY_ENTER, "Return"},   {KEY_ESCAPE, "Esc"},
    {KEY_ESCAPE, "Escape"},  {KEY_BACKSPACE, "Backspace"},
    {KEY_UP, "Up"},          {KEY_DOWN, "Down"},
    {KEY_RIGHT, "Right"},    {KEY_LEFT, "Left"},
    {KEY_HOME, "Home"},      {KEY_END, "End"},
    {KEY_PAGE_UP, "PgUp"},   {KEY_PAGE_UP, "PageUp"},
    {KEY_PAGE_DOWN, "PgDn"}, {KEY_PAGE_DOWN, "PageDown"},
    {KEY_INSERT, "Insert"},  {KEY_DELETE, "Delete"},
    {KEY_CENTRE, "Centre"},
};

bool key_is_character(uint32_t key)
{
    return key < KEY_UP && text_is_printable(key);
}

static const char *listed_name(uint32_t key)
{
    for (size_t i = 0; i < COUNT_OF(names); i++)
        if (names[i].key == key)
            return names[i].name;
    return NULL;
}

void key_name(uint32_t key, char name[KEY_NAME_SIZE])
{
    const char *prefix = key & KEY_SHIFT ? shift_prefix : "";
    key &= ~(uint32_t)(KEY_SHIFT | KEY_PASTED);
    const char *listed = listed_name(key);
    if (listed != NULL)
        (void)snprintf(name, KEY_NAME_SIZE, "%s%s", prefix, listed);
    else if (key >= KEY_F1 && key <= KEY_F12)
        (void)snprintf(name, KEY_NAME_SIZE, "%sF%d", prefix, (int)(key - KEY_F1) + 1);
    else if (key < ' ')
        (void)snprintf(name, KEY_NAME_SIZE, "%s%c", control_prefix, (char)('@' + key));
    else
        name[text_encode(key, name)] = '\0';
}

static const char *after_prefix(const char *name, const char *prefix)
{
    size_t length = strlen(prefix);
    return strncasecmp(name, prefix, length) == 0 ? name + length : NULL;
}

static uint32_t listed_key(const char *name)
{
    for (size_t i = 0; i < COUNT_OF(names); i++)
        if (text_equal_nocase(names[i].name, name))
            return names[i].key;
    const char *digits = after_prefix(name, "F");
    long long number = 0;
    if (digits != NULL && digits[0] != '+' &&
        text_to_number(digits, 1, KEY_F12 - KEY_F1 + 1, &number))
        return KEY_F1 + (uint32_t)number - 1;
    return KEY_NONE;
}

static uint32_t control_key(const char *letter)
{
    static const char distinct[] = "abcdefgklnopqrstuvwxyzABCDEFGKLNOPQRSTUVWXYZ";
    return strlen(letter) == 1 && strchr(distinct, letter[0]) != NULL ? KEY_CONTROL(letter[0])
                                                                      : KEY_NONE;
}

uint32_t key_from_name(const char *name)
{
    const char *rest = name;
    uint32_t character = text_next(&rest);
    if (*rest == '\0')
        return character != TEXT_REPLACEMENT && key_is_character(character) ? character : KEY_NONE;
    rest = after_prefix(name, control_prefix);
    if (rest != NULL)
        return control_key(rest);
    rest = after_prefix(name, shift_prefix);
    if (rest == NULL)
        return listed_key(name);
    uint32_t key = listed_key(rest);
    return key >= KEY_UP ? key | KEY_SHIFT : KEY_NONE;
}
