/* A list whose entries are chosen by their letter, from a, or with the arrows and Enter. */
#pragma once

#include "widget/pen.h"

enum { MENU_NONE = -1, MENU_LETTERS = 26, MENU_TEXT_COLUMN = 5 };

struct menu {
    int count;
    int selected;
};

/* Moves the selection, and returns the entry that the key chose, or MENU_NONE. */
int menu_key(struct menu *menu, uint32_t key);

/* Write each entry between these two. They add its letter, and mark and show the selected one. */
void menu_begin_entry(struct pen *pen, const struct menu *menu, int index);
void menu_end_entry(struct pen *pen, const struct menu *menu, int index);
