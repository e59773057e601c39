#include "widget/buttons.h"

#include "term/key.h"

void buttons_add(struct buttons *buttons, struct button button)
{
    struct button *last = buttons->count > 0 ? &buttons->all[buttons->count - 1] : NULL;

    if (last != NULL && last->key == button.key && last->at.y == button.at.y &&
        last->at.x <= button.at.x)
        last->width = button.at.x + button.width - last->at.x;
    else if (buttons->count < BUTTONS_MAX && button.width > 0)
        buttons->all[buttons->count++] = button;
}

static bool touches(const struct button *button, struct point corner, struct size size)
{
    return button->at.y >= corner.y && button->at.y < corner.y + size.height &&
           button->at.x < corner.x + size.width && button->at.x + button->width > corner.x;
}

void buttons_cover(struct buttons *buttons, struct point corner, struct size size)
{
    int kept = 0;

    for (int i = 0; i < buttons->count; i++)
        if (!touches(&buttons->all[i], corner, size))
            buttons->all[kept++] = buttons->all[i];
    buttons->count = kept;
}

uint32_t buttons_key_at(const struct buttons *buttons, struct point at)
{
    for (int i = buttons->count - 1; i >= 0; i--)
        if (touches(&buttons->all[i], at, (struct size){1, 1}))
            return buttons->all[i].key;
    return KEY_NONE;
}
