#include "ui/play/screen_confirm.h"

#include "term/key_layout.h"
#include "ui/hud.h"

struct confirmation {
    struct command command;
    struct foresight foresight;
    void (*go_on)(struct player *player, struct command command);
    uint32_t leading_key; /* it may still be held, so it never means yes */
};

static bool is_yes(uint32_t key)
{
    return key == 'y' || key == 'Y';
}

/* A stray character is a no, lest a later one of the same text be taken for the answer. */
static void confirm_key(struct player *player, void *state, uint32_t key)
{
    struct confirmation asked = *(struct confirmation *)state;
    bool yes = is_yes(asked.leading_key) ? key == KEY_ENTER : is_yes(key);

    if (yes || key == 'n' || screen_is_cancel(key) ||
        (key != asked.leading_key && key_is_character(key)))
        screen_close(&player->screens);
    if (yes)
        asked.go_on(player, asked.command);
}

static void write_question(struct pen *pen, const struct confirmation *asked, bool in_full)
{
    if (in_full)
        pen_printf(pen, INK_WARNING, "%s ", asked->foresight.warning.text);
    else
        pen_clipped(pen, INK_WARNING, pen->box.size.width, asked->foresight.warning.text);
    if (!in_full)
        pen_end_line(pen);
    if (asked->foresight.fatal)
        pen_text(pen, INK_BAD, "You could die. ");
    pen_text(pen, INK_STRONG, "Go on?");
    pen_choice(pen, (struct choice){is_yes(asked->leading_key) ? "Enter" : "y", "yes"});
    pen_choice(pen, (struct choice){"n", "no"});
}

/* On a narrow screen the warning is cut, so that the answers show. */
static void confirm_draw(const struct player *player, const void *state,
                         const struct canvas *canvas, struct scroll *scroll)
{
    struct pen pen = hud_prompt_pen(canvas);

    (void)player;
    (void)scroll;
    write_question(&pen, state, true);
    if (pen_rows(&pen) > pen.box.size.height) {
        pen = hud_prompt_pen(canvas);
        write_question(&pen, state, false);
    }
    hud_end_prompt(&pen);
}

void screen_confirm_open(struct player *player, struct command command,
                         const struct foresight *foresight,
                         void (*go_on)(struct player *player, struct command command))
{
    static const struct screen confirm_screen = {.key = confirm_key,
                                                 .draw = confirm_draw,
                                                 .state_size = sizeof(struct confirmation),
                                                 .over_game = true};
    struct confirmation *asked = screen_open(&player->screens, &confirm_screen);

    *asked = (struct confirmation){command, *foresight, go_on, key_layout_latin(player->typed_key)};
}

bool screen_confirm_is_open(const struct player *player)
{
    return player->screens.top->kind->key == confirm_key;
}
