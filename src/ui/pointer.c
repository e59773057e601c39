#include "ui/pointer.h"

#include "ui/frame.h"

/* Arrows walk where the map takes the mouse, so there the wheel only scrolls a story's text. */
static uint32_t turn_wheel(struct open_screen *top, bool up)
{
    uint32_t key = up ? KEY_UP : KEY_DOWN;

    if (top->kind->point == NULL)
        return top->kind->takes_any_key || top->kind->is_form ? KEY_NONE : key;
    window_scroll(&top->scroll, key);
    return KEY_NONE;
}

static void point_at_map(struct player *player, struct mouse mouse)
{
    struct open_screen *top = player->screens.top;
    struct point at =
        mouse.on_tiles ? mouse.at : point_subtract(mouse.at, layout_map(player->size).corner);

    if (top->kind->point == NULL || mouse.on_tiles != player_has_tiles(player) ||
        !point_inside(at, player_map_size(player)))
        return;
    if (mouse.action != MOUSE_HOVER) {
        player->typed_key = KEY_NONE;
        message_bar_note_key(&player->message_bar);
    }
    top->kind->point(player, top->state, point_add(player->map_origin, at), mouse.action);
}

uint32_t pointer_use(struct player *player, struct mouse mouse, struct grid *scratch)
{
    player->hovering = false;
    if (player->screens.top->hidden || player_is_too_small(player))
        return KEY_NONE;
    if (mouse.action == MOUSE_WHEEL_UP || mouse.action == MOUSE_WHEEL_DOWN)
        return turn_wheel(player->screens.top, mouse.action == MOUSE_WHEEL_UP);
    if (mouse.action != MOUSE_HOVER)
        pilot_cancel(&player->pilot);
    if (mouse.action == MOUSE_CLICK && !mouse.on_tiles) {
        struct buttons buttons;
        frame_draw_with(player, scratch, (struct frame_extras){.buttons = &buttons});
        uint32_t key = buttons_key_at(&buttons, mouse.at);
        if (key != KEY_NONE)
            return key;
    }
    point_at_map(player, mouse);
    return KEY_NONE;
}
