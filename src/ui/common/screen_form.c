#include "ui/common/screen_form.h"

#include "ui/dialog.h"
#include "ui/talk_command.h"

#include <string.h>

static void form_screen_key(struct player *player, void *state, uint32_t key)
{
    struct form_screen *screen = state;
    enum form_result result = form_key(&screen->form, key);

    if (result == FORM_CANCELLED || (result == FORM_SUBMITTED && screen->kind->is_talk &&
                                     talk_command_run(player, form_text(&screen->form, 0)))) {
        screen_close(&player->screens);
    } else if (result == FORM_SUBMITTED) {
        struct request request = {.kind = screen->kind->request};
        screen->kind->fill(&request, screen);
        form_wipe_secrets(&screen->form);
        player_request(player, screen, &request);
    } else {
        player_hint(player, "%s", screen->form.error);
    }
}

static void write_form(struct pen *pen, const struct player *player, const void *state)
{
    const struct form_screen *screen = state;

    (void)player;
    if (screen->kind->introduction != NULL) {
        pen_text(pen, INK_PLAIN, screen->kind->introduction);
        pen_paragraph(pen);
    }
    form_write(pen, &screen->form);
}

static void form_screen_draw(const struct player *player, const void *state,
                             const struct canvas *canvas, struct scroll *scroll)
{
    static const struct choice typing[] = {{"Enter", "go on"}, {"Esc", "cancel"}, {0}};
    static const struct choice waiting[] = {{"...", "one moment"}, {0}};
    const struct form_screen *screen = state;

    (void)scroll;
    dialog_draw(
        player, canvas,
        (struct dialog){.title = screen->title != NULL ? screen->title : screen->kind->title,
                        .width = WINDOW_NARROW,
                        .write = write_form,
                        .state = screen,
                        .choices = screen->form.submitted ? waiting : typing});
}

static void form_screen_answered(struct player *player, void *state, const struct answer *answer)
{
    const struct form_screen *screen = state;

    (void)answer;
    if (screen->kind->when_accepted != NULL)
        player_hint(player, "%s", screen->kind->when_accepted);
    screen_remove(&player->screens, screen);
}

static void form_screen_refused(struct player *player, void *state)
{
    struct form_screen *screen = state;

    (void)player;
    form_restart(&screen->form);
}

static void form_screen_release(void *state)
{
    struct form_screen *screen = state;

    explicit_bzero(&screen->form, sizeof screen->form);
    free(screen->title);
    free(screen->subject);
}

struct form_screen *screen_form_open(struct player *player, const struct form_kind *kind,
                                     const char *suggestion)
{
    static const struct screen form_screen = {.key = form_screen_key,
                                              .draw = form_screen_draw,
                                              .answered = form_screen_answered,
                                              .refused = form_screen_refused,
                                              .release = form_screen_release,
                                              .state_size = sizeof(struct form_screen),
                                              .over_game = true,
                                              .is_form = true};
    struct form_screen *screen = screen_open(&player->screens, &form_screen);

    screen->kind = kind;
    form_init(&screen->form, kind->fields, suggestion);
    return screen;
}

const struct form_screen *screen_form_on_top(const struct player *player)
{
    const struct open_screen *top = player->screens.top;

    return top->kind->key == form_screen_key ? (const void *)top->state : NULL;
}

void screen_form_fill_credentials(struct request *request, const struct form_screen *screen)
{
    REQUEST_SET(request->credentials.name, form_text(&screen->form, 0));
    REQUEST_SET(request->credentials.password, form_text(&screen->form, 1));
}
