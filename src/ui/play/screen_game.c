#include "ui/play/screen_game.h"

#include "game/knowledge.h"
#include "game/offer.h"
#include "game/party.h"
#include "ui/common/screen_help.h"
#include "ui/common/screen_history.h"
#include "ui/common/screen_options.h"
#include "ui/play/click.h"
#include "ui/play/play.h"
#include "ui/play/screen_character.h"
#include "ui/play/screen_cursor.h"
#include "ui/play/screen_direction.h"
#include "ui/play/screen_goal.h"
#include "ui/play/screen_inventory.h"
#include "ui/play/screen_lantern.h"
#include "ui/play/screen_party.h"
#include "ui/play/screen_prompt.h"
#include "ui/play/screen_say.h"

bool screen_game_common_action(struct player *player, enum key_action action)
{
    static void (*const openers[KEYMAP_ACTION_COUNT])(struct player * player) = {
        [KEYMAP_LOOK] = screen_cursor_look,         [KEYMAP_CHARACTER] = screen_character_open,
        [KEYMAP_VIEWPORT] = screen_prompt_viewport, [KEYMAP_MESSAGES] = screen_history_open,
        [KEYMAP_HELP] = screen_help_open,           [KEYMAP_OPTIONS] = screen_options_open,
        [KEYMAP_GOAL] = screen_goal_open,
    };

    if (action == KEYMAP_REDRAW)
        player->host->redraw(player->context);
    else if (openers[action] != NULL)
        openers[action](player);
    else
        return false;
    return true;
}

static void take_or_seek_stairs(struct player *player, bool down)
{
    const struct thing *ground = knowledge_terrain(player->hero, player->hero->actor.position);

    if (ground != NULL && ground->terrain.like == (down ? TERRAIN_STAIRS_DOWN : TERRAIN_STAIRS_UP))
        play_command(player, (struct command){.kind = down ? COMMAND_DESCEND : COMMAND_ASCEND});
    else
        play_start(player,
                   (struct pilot_order){.task = down ? PILOT_STAIRS_DOWN : PILOT_STAIRS_UP});
}

static void pour(struct player *player)
{
    const struct item *flask = knowledge_flasks(player->hero).item;

    if (flask != NULL)
        play_command(player, (struct command){.kind = COMMAND_USE, .letter = flask->letter});
    else
        player_hint(player, "You have no oil to pour.");
}

/* It goes down, then up and back, so that no way between the other two flames leads past bright. */
static void cycle_flame(struct player *player, struct game_view *view)
{
    const struct hero *hero = player->hero;
    enum flame flame = hero->lantern.flame;
    bool rising =
        flame == FLAME_SHUTTERED || (flame == FLAME_LOW && party_turns(hero) < view->rising_until);
    char key[KEY_NAME_SIZE];

    view->rising_until = flame == FLAME_SHUTTERED ? party_turns(hero) + 1 : 0;
    play_command(player,
                 (struct command){.kind = COMMAND_LANTERN, .flame = flame + (rising ? 1 : -1)});
    keymap_first_key(player_keymap(player), KEYMAP_FLAME, key);
    if (player->hero == NULL || player->hero->lantern.flame == flame)
        return;
    if (!rising && flame == FLAME_LOW)
        player_hint(player, "Press %s again for low, twice for bright.", key);
    else if (flame == FLAME_SHUTTERED)
        player_hint(player, "Press %s again for a bright flame.", key);
}

static void hint_at_help(struct player *player)
{
    char key[KEY_NAME_SIZE];

    keymap_first_key(player_keymap(player), KEYMAP_HELP, key);
    player_hint(player, "That key does nothing here. Press %s for help.", key);
}

static void act(struct player *player, struct game_view *view, enum key_action action)
{
    switch (action) {
    case KEYMAP_WAIT:
        play_command(player, (struct command){.kind = COMMAND_WAIT});
        break;
    case KEYMAP_GET:
        if (!screen_lantern_open(player))
            play_command(player, (struct command){.kind = COMMAND_TAKE_HERE});
        break;
    case KEYMAP_ASCEND:
    case KEYMAP_DESCEND:
        take_or_seek_stairs(player, action == KEYMAP_DESCEND);
        break;
    case KEYMAP_EXPLORE:
        play_start(player, (struct pilot_order){.task = PILOT_EXPLORE});
        break;
    case KEYMAP_FIGHT:
        play_start(player, (struct pilot_order){.task = PILOT_FIGHT});
        break;
    case KEYMAP_REST:
        play_start(player, (struct pilot_order){.task = PILOT_REST});
        break;
    case KEYMAP_OPEN:
    case KEYMAP_CLOSE:
    case KEYMAP_TAKE:
        screen_direction_open(player, action);
        break;
    case KEYMAP_INVENTORY:
    case KEYMAP_EQUIP:
    case KEYMAP_QUAFF:
    case KEYMAP_READ:
    case KEYMAP_FIRE:
    case KEYMAP_DROP:
    case KEYMAP_GIVE:
        screen_inventory_open(player, action);
        break;
    case KEYMAP_LANTERN:
        screen_prompt_lantern(player);
        break;
    case KEYMAP_FLAME:
        cycle_flame(player, view);
        break;
    case KEYMAP_LENS:
        if (offer_to(player->hero).count > 0)
            view->lenses = (struct lens_panel){0};
        else
            screen_inventory_open(player, action);
        break;
    case KEYMAP_POUR:
        pour(player);
        break;
    case KEYMAP_TRAVEL:
        screen_cursor_travel(player);
        break;
    case KEYMAP_FOLLOW:
        screen_party_follow(player);
        break;
    case KEYMAP_STAY:
        play_command(player, (struct command){.kind = COMMAND_STAY});
        break;
    case KEYMAP_PARTY:
        screen_party_open(player);
        break;
    case KEYMAP_TALK:
        screen_say_open(player);
        break;
    case KEYMAP_QUIT:
        screen_prompt_quit(player);
        break;
    default:
        if (!screen_game_common_action(player, action))
            hint_at_help(player);
    }
}

/* The actions that work even while a story panel is up. */
static bool passes_panel(enum key_action action)
{
    return action == KEYMAP_QUIT || action == KEYMAP_HELP || action == KEYMAP_OPTIONS ||
           action == KEYMAP_TALK || action == KEYMAP_PARTY || action == KEYMAP_STAY;
}

static void game_key(struct player *player, void *state, uint32_t key)
{
    struct game_view *view = state;
    struct story_panel *panel = &view->story;
    enum key_action action = player_action(player, key);
    enum direction direction;

    if (play_stops_key(player))
        return;
    if (hero_panel(player->hero) != NULL && !passes_panel(action)) {
        story_panel_key(player, panel, key);
        return;
    }
    if (lens_panel_is_shown(player, &view->lenses) && !passes_panel(action) &&
        lens_panel_key(player, &view->lenses, key))
        return;
    if (action == KEYMAP_UNBOUND && (key == KEY_ENTER || screen_is_cancel(key)))
        return;
    panel->held_key = key;
    message_bar_mark_read(&player->message_bar, &player->hero->messages);
    if (!keymap_direction(action, &direction))
        act(player, view, action);
    else if (action < KEYMAP_RUN)
        play_command(player, (struct command){.kind = COMMAND_MOVE, .direction = direction});
    else
        play_start(player, (struct pilot_order){.task = PILOT_RUN, .direction = direction});
}

static void game_point(struct player *player, void *state, struct point point,
                       enum mouse_action action)
{
    if (hero_panel(player->hero) != NULL)
        return;
    ((struct story_panel *)state)->held_key = KEY_NONE;
    if (action == MOUSE_CLICK)
        click_act(player, point);
    else
        click_look(player, point, action);
}

static void game_draw(const struct player *player, const void *state, const struct canvas *canvas,
                      struct scroll *scroll)
{
    const struct game_view *view = state;

    if (hero_panel(player->hero) != NULL)
        story_panel_draw(player, &view->story, canvas, scroll);
    else if (lens_panel_is_shown(player, &view->lenses))
        lens_panel_draw(player, &view->lenses, canvas, scroll);
}

static bool game_is_clear(const struct player *player, const void *state)
{
    const struct game_view *view = state;
    return hero_panel(player->hero) == NULL && !lens_panel_is_shown(player, &view->lenses);
}

static const struct screen game_screen = {.key = game_key,
                                          .draw = game_draw,
                                          .point = game_point,
                                          .is_clear = game_is_clear,
                                          .state_size = sizeof(struct game_view),
                                          .over_game = true};

struct game_view *screen_game_view(const struct player *player)
{
    struct open_screen *screen = player->screens.top;

    while (screen != NULL && screen->kind != &game_screen)
        screen = screen->below;
    return screen != NULL ? (struct game_view *)screen->state : NULL;
}

void screen_game_open(struct player *player, const struct hero *hero, bool resumed)
{
    player_set_game(player, hero, resumed ? hero->messages.total : 0);
    player->last_target = 0;
    player->noted =
        (struct hero_note){hero->actor.position, hero->game->arrival_count, hero->actor.item_count};
    screen_open(&player->screens, &game_screen);
    if (resumed)
        player_hint(player, "Welcome back. Your game goes on where you left it.");
}
