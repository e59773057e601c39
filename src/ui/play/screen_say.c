#include "ui/play/screen_say.h"

#include "ui/hud.h"
#include "ui/talk_command.h"
#include "widget/line_editor.h"

static void send_line(struct player *player, struct line_editor *editor)
{
    struct request request = {.kind = REQUEST_SAY};

    line_editor_trim(editor);
    if (editor->text[0] == '\0' || talk_command_run(player, editor->text)) {
        screen_close(&player->screens);
        return;
    }
    REQUEST_SET(request.send_line.text, editor->text);
    player_request(player, editor, &request);
}

static void say_key(struct player *player, void *state, uint32_t key)
{
    if (key == KEY_ENTER)
        send_line(player, state);
    else if (key == KEY_ESCAPE || key == KEY_CONTROL('C'))
        screen_close(&player->screens);
    else if (line_editor_key(state, key) == LINE_EDITOR_FULL)
        player_hint(player, "The line is full.");
}

static void say_draw(const struct player *player, const void *state, const struct canvas *canvas,
                     struct scroll *scroll)
{
    const char *hint = player->message_bar.hint;
    struct pen pen = hud_prompt_pen(canvas);

    (void)scroll;
    pen_clipped(&pen, hint[0] != '\0' ? INK_WARNING : INK_DIM, pen.box.size.width,
                hint[0] != '\0' ? hint : "Enter sends, Esc cancels. Talk is logged.");
    pen_end_line(&pen);
    pen_text(&pen, INK_STRONG, "Say:");
    pen_tab(&pen, sizeof "Say:");
    line_editor_write(&pen, state, INK_PLAIN);
}

static void say_answered(struct player *player, void *state, const struct answer *answer)
{
    (void)answer;
    screen_remove(&player->screens, state);
}

void screen_say_open(struct player *player)
{
    static const struct screen say_screen = {.key = say_key,
                                             .draw = say_draw,
                                             .answered = say_answered,
                                             .state_size = sizeof(struct line_editor),
                                             .over_game = true,
                                             .is_form = true};
    struct line_editor *editor = screen_open(&player->screens, &say_screen);

    editor->longest = WATCHER_LINE_MAX;
}
