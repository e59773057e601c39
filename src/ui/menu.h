/* A list whose entries are chosen by their letter, from a, or with the arrows and Enter. */
#pragma once

#include "ui/pen.h"

enum { MENU_NONE = -1, MENU_LETTERS = 26, MENU_TEXT_COLUMN = 5 };

struct menu {
    int count;
    int selected;
};

/* Moves the selection, and returns the entry that the key chose, or MENU_NONE. */
int menu_key(struct menu *menu, uint32_t key);

/* Starts an entry's line with its letter and, if it is selected, a pointer. */
void menu_begin_entry(struct pen *pen, const struct menu *menu, int index);
void menu_end_entry(struct pen *pen, const struct menu *menu, int index);
