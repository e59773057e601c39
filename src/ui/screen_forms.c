/* Everything that is typed as text. The host judges names and passwords, and says what is wrong. */
#include "ui/form.h"
#include "ui/screens.h"

/* Longer than any name, so that the host can say what the rule is. */
enum { NAME_TYPED_MAX = 2 * ACCOUNT_NAME_MAX, SEED_TYPED_MAX = 64 };

static void submit_log_in(struct player *player, const struct form *form)
{
    player->host->log_in(player->context, form->texts[0], form->texts[1]);
}

void screen_log_in_open(struct player *player)
{
    static const struct form_kind kind = {
        .title = "Log in",
        .fields = {{"Name", FIELD_PLAIN, NAME_TYPED_MAX}, {"Password", FIELD_SECRET, PASSWORD_MAX}},
        .submit = submit_log_in,
    };

    form_open(player, &kind, NULL);
}

static void submit_registration(struct player *player, const struct form *form)
{
    player->host->create_account(player->context, form->texts[0], form->texts[1]);
}

void screen_register_open(struct player *player)
{
    static const struct form_kind kind = {
        .title = "Register",
        .introduction = "An account keeps your games, scores and options.",
        .fields = {{"Name", FIELD_PLAIN, NAME_TYPED_MAX},
                   {"Password", FIELD_SECRET, PASSWORD_MAX},
                   {"Password again", FIELD_SECRET_AGAIN, PASSWORD_MAX}},
        .submit = submit_registration,
    };

    form_open(player, &kind, player->ssh_user);
}

static void submit_password(struct player *player, const struct form *form)
{
    player->host->change_password(player->context, form->texts[0], form->texts[1]);
}

void screen_password_open(struct player *player)
{
    static const struct form_kind kind = {
        .title = "Change password",
        .fields = {{"Old password", FIELD_SECRET, PASSWORD_MAX},
                   {"New password", FIELD_SECRET, PASSWORD_MAX},
                   {"New password again", FIELD_SECRET_AGAIN, PASSWORD_MAX}},
        .submit = submit_password,
        .when_accepted = "Your password is changed.",
    };

    form_open(player, &kind, NULL);
}

static void submit_seed(struct player *player, const struct form *form)
{
    player->host->play(player->context, form->subject, form->texts[0]);
}

void screen_seed_open(struct player *player, const char *world, const char *name)
{
    static const struct form_kind kind = {

        .introduction = "Type the seed from an end screen, or any word. The same seed gives the "
                        "same levels, so the game is not scored.",
        .fields = {{"Seed", FIELD_PLAIN, SEED_TYPED_MAX}},
        .submit = submit_seed,
    };

    struct form *form = form_open(player, &kind, NULL);
    form->title = xasprintf("A seed for %s", name);
    form->subject = xstrdup(world);
}

static void submit_line(struct player *player, const struct form *form)
{
    player->host->send_line(player->context, form->texts[0]);
}

void screen_talk_open(struct player *player)
{
    static const struct form_kind kind = {
        .title = "Send the player a line",
        .fields = {{"Say", FIELD_PLAIN, WATCHER_LINE_MAX}},
        .submit = submit_line,
        .when_accepted = "Your line is sent.",
    };

    form_open(player, &kind, NULL);
}
