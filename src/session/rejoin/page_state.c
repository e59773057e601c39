#include "session/rejoin/page_state.h"

#include "ui/common/screen_form.h"

static void write_place(const struct session *session, struct buffer *out)
{
    const struct live_game *live = session->playing;
    if (session->watching != NULL)
        buffer_printf(out, "/watching/%s", game_mark_of(session->watching).text);
    else if (session->rejoin.awaited.text[0] != '\0')
        buffer_printf(out, "/watching/%s", session->rejoin.awaited.text);
    else if (live == NULL || live->game->outcome != OUTCOME_PLAYING)
        return;
    else if (session->account != 0)
        buffer_printf(out, "/play/%s", live_game_slot(live));
    else if (live->party == NULL)
        buffer_printf(out, "/guest/%s", session->rejoin.code.text);
    else
        buffer_printf(out, "/seat/%s/%s/%d", session->rejoin.code.text, live->party->roster.code,
                      session->member.hero->seat.number);
}

/* As the attribute `autocomplete` has it. */
static const char *name_purpose(const struct field *fields, int index)
{
    if (fields[index].kind == FIELD_PLAIN)
        return "username";
    bool is_chosen = fields[index].kind == FIELD_SECRET_AGAIN ||
                     (index + 1 < FORM_FIELDS_MAX && fields[index + 1].kind == FIELD_SECRET_AGAIN);
    return is_chosen ? "new-password" : "current-password";
}

/* NULL unless the top screen is such a form. See Credentials in page/credentials.js. */
static json_t *describe_form(const struct player *player)
{
    const struct form_screen *screen = screen_form_on_top(player);
    if (screen == NULL || screen->kind->fields[1].kind != FIELD_SECRET)
        return NULL;
    const struct form *form = &screen->form;
    json_t *fields = json_array();
    for (int i = 0; i < FORM_FIELDS_MAX && form->fields[i].label != NULL; i++)
        json_array_append_new(
            fields,
            json_pack("{ss ss sI ss}", "label", form->fields[i].label, "purpose",
                      name_purpose(form->fields, i), "longest", (json_int_t)form->fields[i].longest,
                      "value", form->fields[i].kind == FIELD_PLAIN ? form_text(form, i) : ""));
    return json_pack("{ss ss? ss so si sb so?}", "title", screen->kind->title, "introduction",
                     screen->kind->introduction, "user", player->name, "fields", fields, "current",
                     form->current, "waiting", form->submitted, "error",
                     json_string(player->message_bar.hint));
}

void page_state_update(struct session *session, struct buffer *out)
{
    struct buffer place = {0};
    write_place(session, &place);
    json_t *form = describe_form(&session->player);
    struct hash hash = hash_bytes(buffer_text(&place), place.length);
    if (form != NULL || !hash_equal(&hash, &session->rejoin.told))
        scene_add_state(
            json_pack("{so? so?}", "place", json_string(buffer_text(&place)), "credentials", form),
            out);
    session->rejoin.told = form != NULL ? (struct hash){0} : hash;
    buffer_free(&place);
}

void page_state_tell(struct session *session, json_t *members)
{
    struct buffer message = {0};
    scene_add_state(members, &message);
    connection_write(session->connection, message.data, message.length);
    buffer_free(&message);
}
