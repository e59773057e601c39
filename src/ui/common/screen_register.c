#include "ui/common/screen_register.h"

#include "ui/common/screen_form.h"

void screen_register_open(struct player *player)
{
    static const struct form_kind kind = {
        .title = "Register",
        .introduction = "An account keeps your games, scores and options.",
        .fields = {{"Name", FIELD_PLAIN, TYPED_NAME_MAX},
                   {"Password", FIELD_SECRET, PASSWORD_MAX},
                   {"Password again", FIELD_SECRET_AGAIN, PASSWORD_MAX}},
        .request = REQUEST_REGISTER,
        .fill = screen_form_fill_credentials,
    };

    screen_form_open(player, &kind, player->ssh_user);
}
