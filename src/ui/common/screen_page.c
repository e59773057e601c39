#include "ui/common/screen_page.h"

struct open_page {
    const struct page *page;
    char *text;
};

static void page_key(struct player *player, void *state, uint32_t key)
{
    (void)state;
    dialog_reading_key(player, key);
}

static void page_draw(const struct player *player, const void *state, const struct canvas *canvas,
                      struct scroll *scroll)
{
    const struct open_page *open = state;

    dialog_draw(player, canvas,
                (struct dialog){.title = open->page->title,
                                .width = open->page->width,
                                .write = open->page->write,
                                .state = open->text,
                                .choices = dialog_reading_choices,
                                .scroll = scroll});
}

static void page_release(void *state)
{
    struct open_page *open = state;
    free(open->text);
}

void screen_page_open(struct player *player, const struct page *page, const char *text)
{
    static const struct screen page_screen = {.key = page_key,
                                              .draw = page_draw,
                                              .release = page_release,
                                              .state_size = sizeof(struct open_page)};
    struct open_page *open = screen_open(&player->screens, &page_screen);

    open->page = page;
    open->text = text != NULL ? xstrdup(text) : NULL;
    if (page->from_end)
        window_scroll(&screen_of(open)->scroll, KEY_END);
}
