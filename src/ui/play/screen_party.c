#include "ui/play/screen_party.h"

#include "game/party.h"
#include "ui/dialog.h"
#include "ui/party_row.h"
#include "ui/play/play.h"

enum { NAME_COLUMN = 3, STATE_COLUMN = NAME_COLUMN + SEAT_NAME_MAX + 1 };

enum purpose { PURPOSE_SHOW, PURPOSE_FOLLOW, PURPOSE_GIVE, PURPOSE_REMOVE };

struct party_screen {
    enum purpose purpose;
    char letter; /* of the item to give */
};

static bool is_offered(const struct hero *viewer, const struct hero *hero, enum purpose purpose)
{
    if (purpose == PURPOSE_FOLLOW)
        return hero != viewer && !hero->away;
    if (purpose == PURPOSE_GIVE)
        return hero != viewer && party_is_standing(hero) &&
               point_distance(hero->actor.position, viewer->actor.position) <= PARTY_GIVE_RANGE;
    return hero->seat.attendance != ATTENDANCE_VACANT &&
           (purpose == PURPOSE_SHOW || hero != viewer);
}

static bool leads(const struct player *player)
{
    return player->party.leader == player->hero->seat.number;
}

static void act_on(struct player *player, struct party_screen choice, const struct hero *friend)
{
    if (choice.purpose == PURPOSE_GIVE)
        play_command(player, (struct command){COMMAND_GIVE, .letter = choice.letter,
                                              .target = friend->actor.position});
    else
        play_start(player, (struct pilot_order){PILOT_FOLLOW, .seat = friend->seat.number});
}

static void choose(struct player *player, struct party_screen *screen, const struct hero *friend)
{
    struct party_screen choice = *screen;

    if (choice.purpose == PURPOSE_REMOVE) {
        screen->purpose = PURPOSE_SHOW;
        player_request(player, screen,
                       &(struct request){REQUEST_LEAD,
                                         .lead = {.removes = true, .seat = friend->seat.number}});
    } else {
        screen_close(&player->screens);
        act_on(player, choice, friend);
    }
}

static void party_key(struct player *player, void *state, uint32_t key)
{
    struct party_screen *screen = state;
    const struct game *game = player->hero->game;
    bool may_lead = screen->purpose == PURPOSE_SHOW && leads(player);
    size_t seat = key - '1';

    if (screen_is_cancel(key) || key == KEY_ENTER || player_action(player, key) == KEYMAP_PARTY)
        screen_close(&player->screens);
    else if (may_lead && key == 'r')
        screen->purpose = PURPOSE_REMOVE;
    else if (may_lead && key == 'c')
        player_request(player, state,
                       &(struct request){REQUEST_LEAD, .lead.closes = !player->party.closed});
    else if (screen->purpose != PURPOSE_SHOW && seat < game->hero_count &&
             is_offered(player->hero, game->heroes[seat], screen->purpose))
        choose(player, screen, game->heroes[seat]);
}

static void write_code(struct pen *pen, const struct player *player)
{
    pen_paragraph(pen);
    pen_text(pen, INK_PLAIN, "Party code ");
    pen_printf(pen, INK_KEY, "%s\n", player->party.code);
    pen_text(pen, INK_DIM,
             !player->party.closed && party_is_on_first_level(player->hero->game)
                 ? "Friends can join with it until you leave this level."
                 : "Nobody new can join. It lets a guest come back.");
}

static void write_party(struct pen *pen, const struct player *player, const void *state)
{
    const struct party_screen *screen = state;
    const struct game *game = player->hero->game;

    for (size_t i = 0; i < game->hero_count; i++) {
        const struct hero *hero = game->heroes[i];
        if (!is_offered(player->hero, hero, screen->purpose))
            continue;
        pen_printf(pen, screen->purpose == PURPOSE_SHOW ? INK_DIM : INK_KEY, "%zu", i + 1);
        pen_tab(pen, NAME_COLUMN);
        pen_text(pen, INK_STRONG, hero->seat.name);
        pen_tab(pen, STATE_COLUMN);
        party_row_write_state(pen, player->hero, hero, false);
        if (!hero->away && hero->lantern.capacity > 0)
            pen_printf(pen, INK_PLAIN, ", oil %d", hero->lantern.oil);
        pen_text(pen, INK_DIM, player->party.leader == hero->seat.number ? ", leads\n" : "\n");
    }
    if (screen->purpose == PURPOSE_SHOW)
        write_code(pen, player);
}

static void party_draw(const struct player *player, const void *state, const struct canvas *canvas,
                       struct scroll *scroll)
{
    static const char *const titles[] = {[PURPOSE_SHOW] = "Your party",
                                         [PURPOSE_FOLLOW] = "Follow whom?",
                                         [PURPOSE_GIVE] = "Give it to whom?",
                                         [PURPOSE_REMOVE] = "Remove whom, for good?"};
    static const struct choice choosing[] = {{"1-4", "choose"}, {"Esc", "back"}, {0}};
    const struct choice leading[] = {{"r", "remove"},
                                     {"c", player->party.closed ? "open it" : "close it"},
                                     {"Esc", "back"},
                                     {0}};
    const struct party_screen *screen = state;
    const struct choice *showing = leads(player) ? leading : dialog_reading_choices;

    dialog_draw(player, canvas,
                (struct dialog){.title = titles[screen->purpose],
                                .width = WINDOW_WIDE,
                                .write = write_party,
                                .state = screen,
                                .choices = screen->purpose == PURPOSE_SHOW ? showing : choosing,
                                .scroll = scroll});
}

/* False, with a hint, if the player has no party. */
static bool require_party(struct player *player)
{
    if (!player->hero->game->party.gathered)
        player_hint(player, "You have no party. Gather one in the lobby, with g.");
    return player->hero->game->party.gathered;
}

void screen_party_open(struct player *player)
{
    /* It shows the code, so like a form it is never recorded. */
    static const struct screen members = {.key = party_key,
                                          .draw = party_draw,
                                          .state_size = sizeof(struct party_screen),
                                          .over_game = true,
                                          .is_form = true};

    if (require_party(player))
        screen_open(&player->screens, &members);
}

static void choose_friend(struct player *player, struct party_screen choice, const char *if_none)
{
    static const struct screen chooser = {.key = party_key,
                                          .draw = party_draw,
                                          .state_size = sizeof(struct party_screen),
                                          .over_game = true};
    const struct game *game = player->hero->game;
    const struct hero *last = NULL;
    int count = 0;

    if (!require_party(player))
        return;
    for (size_t i = 0; i < game->hero_count; i++) {
        if (is_offered(player->hero, game->heroes[i], choice.purpose)) {
            last = game->heroes[i];
            count++;
        }
    }
    if (last == NULL)
        player_hint(player, "%s", if_none);
    else if (count == 1)
        act_on(player, choice, last);
    else
        *(struct party_screen *)screen_open(&player->screens, &chooser) = choice;
}

void screen_party_follow(struct player *player)
{
    choose_friend(player, (struct party_screen){.purpose = PURPOSE_FOLLOW},
                  "No friend is here to follow.");
}

void screen_party_give(struct player *player, char letter)
{
    choose_friend(player, (struct party_screen){PURPOSE_GIVE, letter},
                  "No friend is within three steps.");
}
