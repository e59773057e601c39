#include "ui/lobby/screen_worlds.h"

#include "ui/common/screen_form.h"
#include "ui/dialog.h"
#include "ui/lobby/listed_worlds.h"
#include "widget/menu.h"

enum { DESCRIBE_ALL_FROM = 20 /* rows */ };

struct worlds_view {
    enum worlds_purpose purpose;
    struct listed_worlds list;
    struct menu menu;
};

/*
 * The selected world if it takes a seed, else the next that does; NULL if none does. A daily world
 * has the day's own seed, so it is passed over unless it is the selected one or the only one.
 */
static const struct listed_world *world_for_seed(const struct worlds_view *worlds)
{
    const struct listed_world *daily = NULL;

    for (int i = 0; i < worlds->list.count; i++) {
        const struct listed_world *world =
            &worlds->list.worlds[(worlds->menu.selected + i) % worlds->list.count];
        bool selected = i == 0 && worlds->purpose == WORLDS_FOR_PLAY;
        if (world->takes_seed && (selected || !world->daily))
            return world;
        if (world->takes_seed && daily == NULL)
            daily = world;
    }
    return daily;
}

static void fill_seed(struct request *request, const struct form_screen *screen)
{
    REQUEST_SET(request->play.world, screen->subject);
    REQUEST_SET(request->play.seed, form_text(&screen->form, 0));
}

static void open_seed_form(struct player *player, const char *world, const char *name)
{
    static const struct form_kind kind = {
        .introduction = "Type the seed from an end screen, or any word. The same seed gives the "
                        "same levels, so the game is not scored.",
        .fields = {{"Seed", FIELD_PLAIN, TYPED_SEED_MAX}},
        .request = REQUEST_PLAY,
        .fill = fill_seed,
    };

    struct form_screen *screen = screen_form_open(player, &kind, NULL);
    screen->title = xasprintf("A seed for %s", name);
    screen->subject = xstrdup(world);
}

static void request_play(struct player *player, struct worlds_view *worlds, int index)
{
    struct request request = {.kind = REQUEST_PLAY};

    REQUEST_SET(request.play.world, worlds->list.worlds[index].id);
    player_request(player, worlds, &request);
}

static void ask_for_seed(struct player *player, const struct worlds_view *worlds)
{
    const struct listed_world *world = world_for_seed(worlds);

    if (world != NULL)
        open_seed_form(player, world->id, world->name);
    else
        player_hint(player, "No world here takes a seed.");
}

static void worlds_key(struct player *player, void *state, uint32_t key)
{
    struct worlds_view *worlds = state;
    int chosen = menu_key(&worlds->menu, key);

    if (chosen != MENU_NONE)
        request_play(player, worlds, chosen);
    else if (key == 'S')
        ask_for_seed(player, worlds);
    else if (screen_is_cancel(key) || key == 'q')
        screen_close(&player->screens);
}

static void write_note(struct pen *pen, enum ink ink, const char *label, const char *text)
{
    if (text == NULL || !text[0])
        return;
    pen_end_line(pen);
    pen_tab(pen, MENU_TEXT_COLUMN);
    pen_text(pen, ink, label);
    pen_text(pen, ink, text);
}

static void write_worlds(struct pen *pen, const struct player *player, const void *state)
{
    const struct worlds_view *worlds = state;
    bool tall = player->size.height >= DESCRIBE_ALL_FROM;

    for (int i = 0; i < worlds->list.count; i++) {
        const struct listed_world *world = &worlds->list.worlds[i];
        if (tall)
            pen_paragraph(pen);
        menu_begin_entry(pen, &worlds->menu, i);
        pen_text(pen, INK_STRONG, world->name);
        write_note(pen, INK_GOOD, "Saved: ", world->saved);
        write_note(pen, INK_NOTICE, "", world->standing);
        if (tall || i == worlds->menu.selected) {
            write_note(pen, INK_DIM, "", world->description);
            write_note(pen, INK_DIM, "Yesterday's seed: ", world->yesterday_seed);
        }
        menu_end_entry(pen, &worlds->menu, i);
    }
}

static void worlds_draw(const struct player *player, const void *state, const struct canvas *canvas,
                        struct scroll *scroll)
{
    static const struct choice plain[] = {{"Enter", "play"}, {"Esc", "back"}, {0}};
    static const struct choice with_seed[] = {
        {"Enter", "play"}, {"S", "type a seed"}, {"Esc", "back"}, {0}};
    const struct worlds_view *worlds = state;

    dialog_draw(player, canvas,
                (struct dialog){.title = "Choose a world",
                                .width = WINDOW_MEDIUM,
                                .write = write_worlds,
                                .state = worlds,
                                .choices = world_for_seed(worlds) != NULL ? with_seed : plain,
                                .scroll = scroll});
}

static void worlds_release(void *state)
{
    struct worlds_view *worlds = state;
    listed_worlds_free(&worlds->list);
}

/* A party that is saved is offered with the other games, too. */
static void list_worlds(struct worlds_view *worlds, const struct answer *answer)
{
    struct world_choice *offered = xcalloc(answer->worlds.count, sizeof *offered);
    size_t count = 0;

    for (size_t i = 0; i < answer->worlds.count; i++) {
        const struct world_choice *choice = &answer->worlds.items[i];
        if (worlds->purpose == WORLDS_FOR_PARTY ? choice->party
                                                : !choice->party || choice->saved != NULL)
            offered[count++] = *choice;
    }
    listed_worlds_copy(&worlds->list, offered, count);
    free(offered);
}

static void worlds_answered(struct player *player, void *state, const struct answer *answer)
{
    struct worlds_view *worlds = state;

    if (answer->kind != REQUEST_LIST_WORLDS)
        return;
    list_worlds(worlds, answer);
    worlds->menu.count = worlds->list.count;
    if (worlds->list.count == 0) {
        player_hint(player, worlds->purpose == WORLDS_FOR_PARTY ? "No world here takes a party."
                                                                : "There is no world to play.");
        screen_remove(&player->screens, worlds);
    } else if (worlds->purpose == WORLDS_FOR_SEED) {
        ask_for_seed(player, worlds);
        screen_remove(&player->screens, worlds);
    } else if (worlds->list.count == 1 && !worlds->list.worlds[0].contest) {
        request_play(player, worlds, 0);
    } else {
        screen_of(state)->hidden = false;
    }
}

static const struct screen worlds_screen = {.key = worlds_key,
                                            .draw = worlds_draw,
                                            .answered = worlds_answered,
                                            .release = worlds_release,
                                            .state_size = sizeof(struct worlds_view),
                                            .starts_hidden = true};

void screen_worlds_open(struct player *player, enum worlds_purpose purpose)
{
    struct worlds_view *worlds = screen_open(&player->screens, &worlds_screen);

    worlds->purpose = purpose;
    player_request(player, worlds, &(struct request){.kind = REQUEST_LIST_WORLDS});
}
