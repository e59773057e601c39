#include "widget/menu.h"

#include "term/key.h"

enum { PAGE_ENTRIES = 10, LETTER_COLUMN = 2 };

static int distance_moved(const struct menu *menu, uint32_t key)
{
    switch (key) {
    case KEY_UP:
        return -1;
    case KEY_DOWN:
        return 1;
    case KEY_PAGE_UP:
        return -PAGE_ENTRIES;
    case KEY_PAGE_DOWN:
        return PAGE_ENTRIES;
    case KEY_HOME:
        return -menu->count;
    case KEY_END:
        return menu->count;
    default:
        return 0;
    }
}

int menu_key(struct menu *menu, uint32_t key)
{
    if (menu->count == 0)
        return MENU_NONE;
    menu->selected = clamp_int(menu->selected + distance_moved(menu, key), 0, menu->count - 1);
    if (key >= KEY_ENTRY && key < KEY_ENTRY + (uint32_t)menu->count)
        menu->selected = (int)(key - KEY_ENTRY);
    else if (key >= 'a' && key < 'a' + (uint32_t)min_int(menu->count, MENU_LETTERS))
        menu->selected = (int)(key - 'a');
    else if (key != KEY_ENTER)
        return MENU_NONE;
    return menu->selected;
}

void menu_begin_entry(struct pen *pen, const struct menu *menu, int index)
{
    pen_button(pen, (uint32_t)index + (index < MENU_LETTERS ? 'a' : KEY_ENTRY));
    if (index == menu->selected) {
        pen_focus(pen);
        pen_text(pen, INK_KEY, ">");
    }
    pen_tab(pen, LETTER_COLUMN);
    if (index < MENU_LETTERS)
        pen_printf(pen, INK_KEY, "%c", 'a' + index);
    pen_tab(pen, MENU_TEXT_COLUMN);
}

void menu_end_entry(struct pen *pen, const struct menu *menu, int index)
{
    pen_button(pen, KEY_NONE);
    pen_end_line(pen);
    if (index == menu->selected)
        pen_extend_focus(pen);
}
