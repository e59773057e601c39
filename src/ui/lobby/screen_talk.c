#include "ui/lobby/screen_talk.h"

#include "ui/dialog.h"
#include "ui/news_view.h"
#include "ui/talk_command.h"
#include "widget/line_editor.h"

enum {
    ROWS_AROUND_TALK = 8, /* the frame, the keys, a hint and the line being typed */
    TALK_ROWS_MAX = 30,
    PAGE_LINES = 4,
    PROMPT_WIDTH = 2,
};

struct talk_view {
    struct line_editor editor;
    int skipped; /* newer lines that are scrolled out below */
};

static void send_line(struct player *player, struct talk_view *view)
{
    struct request request = {.kind = REQUEST_TALK};

    line_editor_trim(&view->editor);
    if (view->editor.text[0] == '\0' || talk_command_run(player, view->editor.text)) {
        screen_close(&player->screens);
        return;
    }
    REQUEST_SET(request.send_line.text, view->editor.text);
    player_request(player, view, &request);
}

static void scroll_back(const struct player *player, struct talk_view *view, int lines)
{
    view->skipped =
        clamp_int(view->skipped + lines, 0, max_int(0, (int)news_view_talk_count(player) - 1));
}

static void talk_key(struct player *player, void *state, uint32_t key)
{
    struct talk_view *view = state;

    if (key == KEY_ENTER)
        send_line(player, view);
    else if (key == KEY_ESCAPE || key == KEY_CONTROL('C'))
        screen_close(&player->screens);
    else if (key == KEY_UP || key == KEY_PAGE_UP)
        scroll_back(player, view, key == KEY_UP ? 1 : PAGE_LINES);
    else if (key == KEY_DOWN || key == KEY_PAGE_DOWN)
        scroll_back(player, view, key == KEY_DOWN ? -1 : -PAGE_LINES);
    else if (line_editor_key(&view->editor, key) == LINE_EDITOR_FULL)
        player_hint(player, "The line is full.");
}

static void write_talk(struct pen *pen, const struct player *player, const void *state)
{
    const struct talk_view *view = state;

    news_view_write_talk(pen, player,
                         min_int(player->size.height - ROWS_AROUND_TALK, TALK_ROWS_MAX),
                         (size_t)view->skipped);
    if (player_is_guest(player) && !player->shared->guests_talk)
        pen_text(pen, INK_DIM, "Guests read along; accounts talk.\n");
    else
        pen_text(pen, INK_DIM, "Talk is logged. Try /ignore NAME.\n");
    pen_focus(pen);
    pen_text(pen, INK_KEY, ">");
    pen_tab(pen, PROMPT_WIDTH);
    line_editor_write(pen, &view->editor, INK_PLAIN);
    pen_end_line(pen);
    pen_extend_focus(pen);
}

static void talk_draw(const struct player *player, const void *state, const struct canvas *canvas,
                      struct scroll *scroll)
{
    static const struct choice choices[] = {
        {"Enter", "send"}, {"Up", "older"}, {"Esc", "back"}, {0}};

    (void)scroll;
    dialog_draw(player, canvas,
                (struct dialog){.title = "Talk",
                                .width = WINDOW_WIDE,
                                .write = write_talk,
                                .state = state,
                                .choices = choices});
}

static void talk_answered(struct player *player, void *state, const struct answer *answer)
{
    (void)answer;
    screen_remove(&player->screens, state);
}

static const struct screen talk_screen = {.key = talk_key,
                                          .draw = talk_draw,
                                          .answered = talk_answered,
                                          .state_size = sizeof(struct talk_view),
                                          .is_form = true,
                                          .shows_news = true};

void screen_talk_open(struct player *player)
{
    struct talk_view *view = screen_open(&player->screens, &talk_screen);

    view->editor.longest = WATCHER_LINE_MAX;
}
