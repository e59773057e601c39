/* The list of worlds to play. With only one, it passes straight on. */
#include "ui/menu.h"
#include "ui/screens.h"
#include "ui/window.h"
#include "ui/world_list.h"

enum { DESCRIBE_ALL_FROM = 20 /* rows */ };

struct worlds {
    enum worlds_purpose purpose;
    struct world_list list;
    struct menu menu;
    struct scroll scroll;
};

/* The selected world if it takes a seed, else the next that does; NULL if none does. */
static const struct listed_world *world_for_seed(const struct worlds *worlds)
{
    for (int i = 0; i < worlds->list.count; i++) {
        const struct listed_world *world =
            &worlds->list.worlds[(worlds->menu.selected + i) % worlds->list.count];
        if (world->takes_seed)
            return world;
    }
    return NULL;
}

static void ask_for_seed(struct player *player, const struct worlds *worlds)
{
    const struct listed_world *world = world_for_seed(worlds);

    if (world)
        screen_seed_open(player, world->id, world->name);
    else
        feed_hint(&player->feed, "No world here takes a seed.");
}

static void worlds_key(struct player *player, void *state, uint32_t key)
{
    struct worlds *worlds = state;
    int chosen = menu_key(&worlds->menu, key);

    if (chosen != MENU_NONE)
        player->host->play(player->context, worlds->list.worlds[chosen].id, NULL);
    else if (key == 'S')
        ask_for_seed(player, worlds);
    else if (screen_is_cancel(key) || key == 'q')
        screen_close(player);
}

static void write_note(struct pen *pen, enum ink ink, const char *label, const char *text)
{
    if (!text || !text[0])
        return;
    pen_end_line(pen);
    pen_tab(pen, MENU_TEXT_COLUMN);
    pen_text(pen, ink, label);
    pen_text(pen, ink, text);
}

static void write_worlds(struct pen *pen, const struct player *player, const void *state)
{
    const struct worlds *worlds = state;
    bool tall = player->size.height >= DESCRIBE_ALL_FROM;

    for (int i = 0; i < worlds->list.count; i++) {
        const struct listed_world *world = &worlds->list.worlds[i];
        if (tall)
            pen_paragraph(pen);
        menu_begin_entry(pen, &worlds->menu, i);
        pen_text(pen, INK_STRONG, world->name);
        write_note(pen, INK_GOOD, "Saved: ", world->saved);
        if (tall || i == worlds->menu.selected) {
            write_note(pen, INK_DIM, "", world->description);
            write_note(pen, INK_DIM, "Yesterday's seed: ", world->yesterday_seed);
        }
        menu_end_entry(pen, &worlds->menu, i);
    }
}

static void worlds_draw(struct player *player, void *state, const struct canvas *canvas)
{
    static const struct choice plain[] = {{"Enter", "play"}, {"Esc", "back"}, {0}};
    static const struct choice with_seed[] = {
        {"Enter", "play"}, {"S", "type a seed"}, {"Esc", "back"}, {0}};
    struct worlds *worlds = state;

    window_draw(player, canvas,
                (struct window){.title = "Choose a world",
                                .width = WINDOW_MEDIUM,
                                .write = write_worlds,
                                .state = worlds,
                                .choices = world_for_seed(worlds) ? with_seed : plain,
                                .scroll = &worlds->scroll});
}

static void worlds_release(void *state)
{
    struct worlds *worlds = state;
    world_list_free(&worlds->list);
}

static const struct screen worlds_screen = {.key = worlds_key,
                                            .draw = worlds_draw,
                                            .release = worlds_release,
                                            .state_size = sizeof(struct worlds),
                                            .waits = true};

void screen_worlds_open(struct player *player, enum worlds_purpose purpose)
{
    struct worlds *worlds = screen_open(player, &worlds_screen);

    worlds->purpose = purpose;
    player->host->list_worlds(player->context);
}

static void pass_on(struct player *player, struct worlds *worlds)
{
    struct worlds taken = *worlds;

    if (taken.list.count == 1 && taken.purpose == WORLDS_FOR_PLAY) {
        player->host->play(player->context, taken.list.worlds[0].id, NULL);
        return;
    }
    worlds->list = (struct world_list){0};
    screen_close(player);
    if (taken.list.count == 0)
        feed_hint(&player->feed, "There is no world to play.");
    else
        ask_for_seed(player, &taken);
    world_list_free(&taken.list);
}

void player_show_worlds(struct player *player, const struct world_choice *worlds, size_t count)
{
    struct worlds *chooser = screen_on_top(player, &worlds_screen);

    if (!chooser) {
        screen_scores_take_worlds(player, worlds, count);
        return;
    }
    world_list_copy(&chooser->list, worlds, count);
    chooser->menu.count = chooser->list.count;
    if (count <= 1 || chooser->purpose == WORLDS_FOR_SEED)
        pass_on(player, chooser);
    else
        screen_answered(player, &worlds_screen);
}
