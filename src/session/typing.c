#include "session/typing.h"

#include "ui/play/screen_prompt.h"
#include "ui/play/stakes.h"

static uint32_t top_form(const struct player *player)
{
    return player->screens.top->kind->is_form ? player->screens.top->id : 0;
}

/* A client that sends whole lines sends the key that opens a form along with the form's text. */
static bool may_open_form(const struct player *player, uint32_t key)
{
    if (player->hero == NULL)
        return key == 'l' || key == 'r' || key == 'S' || key == 't';
    return player->watched != NULL && key == 't';
}

static void give_key(struct player *player, uint32_t key)
{
    /* Some clients hold Esc back until the next key, so outside a form Alt is two keys. */
    if ((key & KEY_ALT) && top_form(player) == 0) {
        player_key(player, KEY_ESCAPE);
        key &= ~(uint32_t)KEY_ALT;
    }
    player_key(player, key);
}

void typing_remind(const struct typing *typing, struct player *player)
{
    if (typing->lost_screen)
        player_hint(player, "An upgrade closed your menu. Press Esc to go on.");
}

/*
 * Returns what is left of the key, or KEY_NONE. Enter does not end the dropping, since in a form
 * the password may come after it.
 */
static uint32_t drop_up_to_escape(struct typing *typing, struct player *player, uint32_t key)
{
    uint32_t plain = key & ~(uint32_t)(KEY_IN_BURST | KEY_IN_PROSE | KEY_IN_WORD);
    typing->lost_screen = plain != KEY_ESCAPE && plain != KEY_CONTROL('C') && !(key & KEY_ALT);
    player_hint(player, "%s", "");
    typing_remind(typing, player);
    return key & KEY_ALT ? key & ~(uint32_t)KEY_ALT : KEY_NONE;
}

void typing_key(struct typing *typing, struct player *player, uint32_t key)
{
    if (typing->lost_screen)
        key = drop_up_to_escape(typing, player, key);
    if (key == KEY_NONE)
        return;
    if (typing->was_held)
        key &= ~(uint32_t)KEY_IN_WORD;

    uint32_t plain = key & ~(uint32_t)(KEY_IN_BURST | KEY_IN_PROSE | KEY_IN_WORD);
    uint32_t form = top_form(player);
    bool form_gone = typing->form != 0 && typing->form != form;

    typing->form = 0;
    if (typing->skipping_input)
        return;
    if (typing->skipping_line || (form_gone && !typing->submitted)) {
        typing->skipping_line =
            plain != KEY_ENTER && plain != KEY_ESCAPE && plain != KEY_CONTROL('C');
        player_hint(player, "The form closed while you typed.%s",
                    typing->skipping_line ? " Press Enter to go on." : "");
        return;
    }
    if ((key & KEY_IN_BURST) && form == 0 &&
        (form_gone || screen_prompt_dismiss_for_paste(player, plain) ||
         ((key & KEY_IN_PROSE) && !may_open_form(player, plain)) ||
         ((key & KEY_IN_WORD) && stakes_are_high(player, plain)))) {
        typing->skipping_input = true;
        player_hint(player, "That looked like pasted text, so it was ignored.");
        return;
    }
    give_key(player, plain);
    typing->submitted = form != 0 && plain == KEY_ENTER;
    typing->form = typing->submitted ? form : top_form(player);
}

void typing_note_pause(struct typing *typing)
{
    typing->skipping_input = typing->was_held = false;
    if (typing->submitted)
        typing->form = 0;
}
