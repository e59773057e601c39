#include "ui/lobby/screen_join.h"

#include "ui/common/screen_form.h"

static void fill_code(struct request *request, const struct form_screen *screen)
{
    REQUEST_SET(request->join.code, form_text(&screen->form, 0));
}

static const struct form_kind join_form = {
    .title = "Join a party",
    .introduction = "Ask the friend who gathered it for its six letters and digits. A guest's own "
                    "code, of twelve, resumes a dropped game.",
    .fields = {{"Code", FIELD_PLAIN, TYPED_CODE_MAX}},
    .request = REQUEST_JOIN,
    .fill = fill_code,
};

void screen_join_open(struct player *player)
{
    screen_form_open(player, &join_form, NULL);
}

void screen_join_with_code(struct player *player, const char *code)
{
    struct request request = {.kind = REQUEST_JOIN};

    REQUEST_SET(request.join.code, code);
    player_request(player, screen_form_open(player, &join_form, NULL), &request);
}
