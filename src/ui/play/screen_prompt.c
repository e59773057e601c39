#include "ui/play/screen_prompt.h"

#include "game/game.h"
#include "ui/common/screen_guest_code.h"
#include "ui/common/screen_register.h"
#include "ui/hud.h"
#include "ui/play/play.h"

/* `answer` gets the index of the choice, after the prompt has closed. */
struct question {
    const char *text;
    const struct choice *choices;
    void (*answer)(struct player *player, int choice);
};

struct prompt {
    const struct question *question;
    int flare; /* the oil that a step up costs, if the question is of the flame */
};

/* The index of the choice that a key makes, or -1. */
static int choice_of(const struct question *question, uint32_t key)
{
    uint32_t letter = key >= 'A' && key <= 'Z' ? key - 'A' + 'a' : key;

    for (int i = 0; question->choices[i].key != NULL; i++)
        if (letter == key_from_name(question->choices[i].key))
            return i;
    return -1;
}

/* A stray character closes the question, lest a later one of the same text answer it. */
static void prompt_key(struct player *player, void *state, uint32_t key)
{
    const struct question *question = ((const struct prompt *)state)->question;
    int choice = choice_of(question, key);

    if (choice >= 0 || screen_is_cancel(key) || key_is_character(key))
        screen_close(&player->screens);
    if (choice >= 0)
        question->answer(player, choice);
}

bool screen_prompt_dismiss_for_paste(struct player *player, uint32_t key)
{
    const struct open_screen *top = player->screens.top;
    const struct prompt *prompt = (const void *)top->state;

    if (top->kind->key != prompt_key || (key != '!' && choice_of(prompt->question, key) >= 0))
        return false;
    screen_close(&player->screens);
    return true;
}

static void prompt_draw(const struct player *player, const void *state, const struct canvas *canvas,
                        struct scroll *scroll)
{
    const struct prompt *prompt = state;
    struct pen pen = hud_prompt_pen(canvas);

    (void)player;
    (void)scroll;
    pen_text(&pen, INK_STRONG, prompt->question->text);
    if (prompt->flare > 0)
        pen_printf(&pen, INK_PLAIN, " (%d oil a step up)", prompt->flare);
    pen_choices(&pen, prompt->question->choices);
    hud_end_prompt(&pen);
}

static struct prompt *ask(struct player *player, const struct question *question)
{
    static const struct screen prompt_screen = {.key = prompt_key,
                                                .draw = prompt_draw,
                                                .state_size = sizeof(struct prompt),
                                                .over_game = true};
    struct prompt *prompt = screen_open(&player->screens, &prompt_screen);

    prompt->question = question;
    return prompt;
}

static void choose_viewport(struct player *player, int style)
{
    if (player_has_option(player, OPTION_SCREEN_READER)) {
        player_hint(player, "The view stays locked while the screen reader option is on.");
        return;
    }
    player->options.values[OPTION_VIEWPORT] = style;
    player_options_changed(player);
    player_restart_viewport(player);
    player_hint(player, "Viewport: %s.", viewport_style_names[style]);
}

void screen_prompt_viewport(struct player *player)
{
    static const struct choice choices[VIEWPORT_STYLE_COUNT + 1] = {
        [VIEWPORT_CENTRE] = {"c", "centre"}, [VIEWPORT_SCROLL] = {"s", "scroll"},
        [VIEWPORT_SNAP] = {"p", "snap"},     [VIEWPORT_BORDER] = {"b", "border"},
        [VIEWPORT_LOCK] = {"l", "lock"},
    };
    static const struct question question = {"Viewport style?", choices, choose_viewport};

    ask(player, &question);
}

static void choose_flame(struct player *player, int flame)
{
    play_command(player, (struct command){.kind = COMMAND_LANTERN, .flame = flame});
}

void screen_prompt_lantern(struct player *player)
{
    static const struct choice choices[FLAME_COUNT + 1] = {
        [FLAME_SHUTTERED] = {"s", "shuttered"},
        [FLAME_LOW] = {"l", "low"},
        [FLAME_BRIGHT] = {"b", "bright"},
    };
    static const struct question question = {"Set the lantern how?", choices, choose_flame};

    if (player->hero->lantern.capacity > 0)
        ask(player, &question)->flare = hero_trait(player->hero, TRAIT_FLARE);
    else
        player_hint(player, "You carry no lantern.");
}

enum { OFFER_REGISTER, OFFER_LEAVE };

static void answer_offer(struct player *player, int choice)
{
    if (choice == OFFER_REGISTER)
        screen_register_open(player);
    else
        player_leave_game(player);
}

enum { QUIT_LEAVE, QUIT_ABANDON, QUIT_STAY, QUIT_SHOW_CODE };

static void answer_quit(struct player *player, int choice)
{
    static const struct choice choices[] = {
        [OFFER_REGISTER] = {"y", "register"}, [OFFER_LEAVE] = {"n", "lose the game"}, {0}};
    static const struct question offer = {"Register, and keep this game?", choices, answer_offer};

    if (choice == QUIT_ABANDON)
        play_command(player, (struct command){.kind = COMMAND_ABANDON});
    else if (choice == QUIT_SHOW_CODE)
        screen_guest_code_open(player);
    else if (choice == QUIT_LEAVE && player_can_register(player) &&
             !player->hero->game->party.gathered)
        ask(player, &offer);
    else if (choice == QUIT_LEAVE)
        player_leave_game(player);
}

void screen_prompt_quit(struct player *player)
{
    static const struct choice saving[] = {[QUIT_LEAVE] = {"y", "save and leave"},
                                           [QUIT_ABANDON] = {"!", "abandon for good"},
                                           [QUIT_STAY] = {"n", "stay"},
                                           {0}};
    static const struct choice unsaved[] = {[QUIT_LEAVE] = {"y", "leave"},
                                            [QUIT_ABANDON] = {"!", "abandon for good"},
                                            [QUIT_STAY] = {"n", "stay"},
                                            [QUIT_SHOW_CODE] = {"c", "code to resume"},
                                            {0}};
    static const struct question to_account = {"Leave the game?", saving, answer_quit};
    static const struct question to_guest = {"Leave the game?", unsaved, answer_quit};
    static const struct question to_mere_guest = {"Leave the game? It will be lost.", unsaved,
                                                  answer_quit};

    static const struct choice parting[] = {[QUIT_LEAVE] = {"y", "for now"},
                                            [QUIT_ABANDON] = {"!", "for good"},
                                            [QUIT_STAY] = {"n", "stay"},
                                            {0}};
    static const struct question to_member = {"Leave the party?", parting, answer_quit};
    static const struct question to_guest_member = {"Leave the party? Its code brings you back.",
                                                    parting, answer_quit};

    if (player->hero->game->party.gathered)
        ask(player, player_is_guest(player) ? &to_guest_member : &to_member);
    else if (!player_is_guest(player))
        ask(player, &to_account);
    else
        ask(player, player_can_register(player) ? &to_guest : &to_mere_guest);
}
