#include "ui/screen.h"

#include "term/key.h"

#include <assert.h>

void *screen_open(struct screen_stack *stack, const struct screen *kind)
{
    struct open_screen *screen = xcalloc(1, sizeof *screen + kind->state_size);

    assert(stack->top != NULL || !kind->starts_hidden);
    screen->kind = kind;
    screen->id = ++stack->last_id;
    screen->hidden = kind->starts_hidden;
    screen->below = stack->top;
    stack->top = screen;
    return screen->state;
}

void screen_remove(struct screen_stack *stack, const void *state)
{
    struct open_screen **link = &stack->top;

    while (*link != NULL && (*link)->state != state)
        link = &(*link)->below;

    struct open_screen *screen = *link;
    assert(screen != NULL);
    *link = screen->below;
    if (screen->kind->release != NULL)
        screen->kind->release(screen->state);
    free(screen);
}

void screen_close(struct screen_stack *stack)
{
    screen_remove(stack, stack->top->state);
}

void screen_close_to_lobby(struct screen_stack *stack)
{
    while (stack->top->below != NULL)
        screen_close(stack);
}

struct open_screen *screen_of(void *state)
{
    return (void *)((unsigned char *)state - offsetof(struct open_screen, state));
}

struct open_screen *screen_find(const struct screen_stack *stack, uint32_t id)
{
    struct open_screen *screen = stack->top;

    while (screen != NULL && screen->id != id)
        screen = screen->below;
    return screen;
}

bool screen_is_cancel(uint32_t key)
{
    return key == KEY_ESCAPE || key == KEY_BACKSPACE || key == KEY_CONTROL('C');
}
