#include "ui/page.h"

#include "ui/screen.h"

struct open_page {
    const struct page *page;
    char *text;
    struct scroll scroll;
};

static void page_key(struct player *player, void *state, uint32_t key)
{
    struct open_page *open = state;
    window_read(player, &open->scroll, key);
}

static void page_draw(struct player *player, void *state, const struct canvas *canvas)
{
    struct open_page *open = state;

    window_draw(player, canvas,
                (struct window){.title = open->page->title,
                                .width = open->page->width,
                                .write = open->page->write,
                                .state = open->text,
                                .choices = window_reading_choices,
                                .scroll = &open->scroll});
}

static void page_release(void *state)
{
    struct open_page *open = state;
    free(open->text);
}

void page_open(struct player *player, const struct page *page, const char *text)
{
    static const struct screen page_screen = {.key = page_key,
                                              .draw = page_draw,
                                              .release = page_release,
                                              .state_size = sizeof(struct open_page)};
    struct open_page *open = screen_open(player, &page_screen);

    open->page = page;
    open->text = text ? xstrdup(text) : NULL;
    if (page->from_end)
        window_scroll(&open->scroll, KEY_END);
}
