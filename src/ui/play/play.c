#include "ui/play/play.h"

#include "draw/vitals.h"
#include "game/fallen.h"
#include "game/foresight.h"
#include "game/party.h"
#include "pilot/scan.h"
#include "ui/play/screen_confirm.h"

#include <assert.h>

/* A key that comes again within this time is taken to be held down. */
enum { HELD_KEY_MICROSECONDS = 250000 };

/* How things stood before a command, to tell what is new after it. */
struct before {
    int turns, health;
    uint32_t struck; /* the enemy that is shown and at which the command is a blow, or 0 */
    int enemy_count;
    uint32_t enemies[SCAN_MONSTERS];
};

static struct before note_before(const struct hero *hero, struct command command)
{
    const struct actor *enemies[SCAN_MONSTERS];
    struct point ahead = point_step(hero->actor.position, command.direction);
    struct before before = {.turns = party_turns(hero),
                            .health = actor_stat(&hero->actor, STAT_HEALTH),
                            .enemy_count = scan_enemies(hero, enemies)};

    for (int i = 0; i < before.enemy_count; i++) {
        before.enemies[i] = enemies[i]->id;
        if (command.kind == COMMAND_MOVE && point_equal(enemies[i]->position, ahead))
            before.struck = enemies[i]->id;
    }
    return before;
}

static bool enemy_has_appeared(const struct hero *hero, const struct before *before)
{
    const struct actor *enemies[SCAN_MONSTERS];
    int count = scan_enemies(hero, enemies);
    int known = 0;

    for (int i = 0; i < count; i++)
        for (int j = 0; j < before->enemy_count; j++)
            known += enemies[i]->id == before->enemies[j];
    return known < count;
}

/* Poison is no news, nor is a wound in a fight of one's own choosing. */
static bool danger_has_appeared(const struct player *player, const struct before *before,
                                struct command command)
{
    const struct hero *hero = player->hero;
    int loss = before->health - actor_stat(&hero->actor, STAT_HEALTH);
    bool fighting = before->struck != 0 || player->pilot.order.task == PILOT_FIGHT;

    if (party_turns(hero) == before->turns)
        return false;
    return enemy_has_appeared(hero, before) ||
           (!fighting && loss > (hero->actor.effects[EFFECT_POISON] > 0 ? POISON_HARM : 0)) ||
           (!player_is_busy(player) && foresight_of(hero, command).fatal);
}

bool play_stops_key(struct player *player)
{
    char name[KEY_NAME_SIZE];

    if (player->stopped_key == KEY_NONE)
        return false;
    int64_t now = player->host->now(player->context);
    if (player->typed_key != player->stopped_key ||
        now - player->stopped_at >= HELD_KEY_MICROSECONDS) {
        player->stopped_key = KEY_NONE;
        return false;
    }
    player->stopped_at = now;
    key_name(player->stopped_key, name);
    player_hint(player, "Danger! Let go of %s to go on.", name);
    return true;
}

static struct hero_note note_hero(const struct hero *hero)
{
    return (struct hero_note){hero->actor.position, hero->game->arrival_count,
                              hero->actor.item_count};
}

void play_note_change(struct player *player)
{
    struct hero_note then = player->noted, now = note_hero(player->hero);
    bool is_upset = then.arrivals != now.arrivals || now.item_count < then.item_count ||
                    !point_equal(then.position, now.position);

    player->noted = now;
    if (!is_upset)
        return;
    player->has_early_command = false;
    /* The game's own screen lies on the lobby. What is being typed does not depend on the hero. */
    while (player->screens.top->below->below != NULL && player->screens.top->kind->over_game &&
           !player->screens.top->kind->is_form)
        screen_close(&player->screens);
}

/* Whether the command needs the hero's turn in a round. */
static bool takes_time(struct command command)
{
    return command.kind < COMMAND_LANTERN || command.kind == COMMAND_GIVE;
}

/* The rules say nothing of it, since a mere mark must leave a game as it is. */
static void hint_at_lantern(struct player *player)
{
    char key[KEY_NAME_SIZE];

    if (fallen_at(player->hero->game, player->hero->actor.position) == NULL)
        return;
    pilot_cancel(&player->pilot);
    keymap_first_key(player_keymap(player), KEYMAP_GET, key);
    player_hint(player, "Someone's lantern lies here. Press %s to read it.", key);
}

static void apply(struct player *player, struct command command)
{
    struct before before = note_before(player->hero, command);

    assert(player->watched == NULL);
    if (party_must_wait(player->hero) && takes_time(command)) {
        player->has_early_command = true;
        player->early_command = command;
        player->early_target = before.struck;
        player_hint(player, "Your move is ready, and waits for %s.",
                    party_awaited(player->hero).text);
        return;
    }
    if (before.struck != 0)
        player->last_target = before.struck;
    player->host->apply(player->context, &command);
    const struct hero *hero = player->hero;
    if (hero == NULL)
        return;
    player->noted = note_hero(hero);
    player_follow_hero(player);
    if (command.kind == COMMAND_MOVE)
        hint_at_lantern(player);
    if (player_has_option(player, OPTION_WARNINGS) &&
        danger_has_appeared(player, &before, command)) {
        player->stopped_key = player->typed_key;
        player->stopped_at = player->host->now(player->context);
    }
    if (hero->game->outcome != OUTCOME_PLAYING || hero_panel(hero) != NULL || hero->actor.dead)
        pilot_cancel(&player->pilot);
    else if (hero->actor.stats[STAT_HEALTH].current < before.health &&
             vitals_health_is_low(&hero->actor))
        player_hint(player, "Your health is low!");
}

void play_command(struct player *player, struct command command)
{
    struct foresight foresight = foresight_of(player->hero, command);

    if (foresight.warning.text[0] != '\0' && player_has_option(player, OPTION_WARNINGS))
        screen_confirm_open(player, command, &foresight, apply);
    else
        apply(player, command);
}

void play_start(struct player *player, struct pilot_order order)
{
    order.reckless = !player_has_option(player, OPTION_WARNINGS);
    pilot_start(&player->pilot, order);
    if (order.task == PILOT_FOLLOW)
        player_hint(player, "Following %s. Any key stops.",
                    player->hero->game->heroes[order.seat]->seat.name);
    play_step(player);
}

/* The round has moved on since the key, so a blow must not turn into a step, nor a step into one.
 */
static void give_early_command(struct player *player)
{
    player->has_early_command = false;
    player->message_bar.hint[0] = '\0';
    if (note_before(player->hero, player->early_command).struck == player->early_target &&
        !foresight_of(player->hero, player->early_command).fatal)
        apply(player, player->early_command);
    else
        player_hint(player, "Things have changed. Choose your move again.");
}

void play_step(struct player *player)
{
    struct command command;
    struct pilot_reason reason;

    if (!player_is_busy(player))
        return;
    if (player->has_early_command) {
        give_early_command(player);
        return;
    }
    message_bar_note_step(&player->message_bar);
    if (pilot_next(&player->pilot, player->hero, player->shared->pathfinder, &command, &reason))
        apply(player, command);
    else if (reason.text[0])
        player_hint(player, "%s", reason.text);
}
