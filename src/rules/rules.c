#include "rules/rules.h"

#include "base/text.h"
#include "game/disguise.h"
#include "game/fallen.h"
#include "game/party.h"
#include "rules/checkpoint.h"
#include "rules/fallen/tending.h"
#include "rules/items.h"
#include "rules/lantern.h"
#include "rules/lens.h"
#include "rules/party/aid.h"
#include "rules/party/attendance.h"
#include "rules/party/round.h"
#include "rules/party/scaling.h"
#include "rules/party/stairs.h"
#include "rules/script.h"
#include "rules/turn.h"
#include "rules/walk.h"

#include <assert.h>
#include <string.h>

/* Draws the consequences of a command for the rest of a party. */
static void settle_party(struct game *game)
{
    if (!game->party.gathered || game->outcome != OUTCOME_PLAYING || game_awaits_retry(game))
        return;
    attendance_settle(game);
    stairs_settle(game);
    script_change_level(game->heroes[game->party.climber]);
    round_settle(game);
    if (game->outcome != OUTCOME_PLAYING)
        return;
    /* Those rounds may have ended a fight, felled a hero or changed the level. */
    attendance_settle(game);
    scaling_settle(game);
}

/* Leaves the game as screens and snapshots expect it between commands. */
static void finish(struct hero *hero)
{
    struct game *game = hero->game;
    script_change_level(hero);
    assert(game->scratch.story_depth == 0 && game->scratch.suspended == NULL);
    settle_party(game);
    stage_sweep(game->stage);
    party_refresh(game);
    checkpoint_settle(hero);
}

struct game *rules_prepare(const struct world *world, struct level_cache *cache,
                           const struct seed *seed, int version)
{
    struct game *game = game_allocate(world, cache);
    game->rules_version = version;
    game->seed = *seed;
    game->random = random_stream(seed, "play", 0);
    disguise_deal(game);

    game_add_hero(game, ++game->last_id);
    return game;
}

void rules_begin(struct game *game, struct destination destination)
{
    assert(game->stage == NULL);
    game->scratch.departure = destination;
    finish(game->heroes[0]);
}

struct game *rules_start(const struct world *world, struct level_cache *cache,
                         const struct seed *seed, int version)
{
    struct game *game = rules_prepare(world, cache, seed, version);
    struct hero *hero = game->heroes[0];
    if (world->intro != NULL && world->intro[0] != '\0')
        hero_tell(hero, world->intro, NULL, hero->actor.position);
    rules_begin(game, (struct destination){.plan = &world->levels[world->start]});
    return game;
}

struct hero *rules_seat(struct game *game, int seat, const char *name)
{
    if (seat < 0 || seat >= PARTY_MAX || (size_t)seat > game->hero_count)
        return NULL;
    game->party.gathered = true;
    if ((size_t)seat == game->hero_count) {
        const char *intro = game->world->intro;
        struct hero *newcomer = attendance_add_hero(game);
        if (intro != NULL && intro[0] != '\0')
            hero_tell(newcomer, intro, NULL, newcomer->actor.position);
    }
    struct hero *hero = game->heroes[seat];
    text_copy(hero->seat.name, sizeof hero->seat.name, name);
    party_refresh(game);
    return hero;
}

/* NULL unless the letter is that of an option which can be chosen. */
static const struct panel_option *find_option(const struct panel *menu, char letter)
{
    size_t index = (size_t)(letter - 'a');
    return index < menu->option_count && menu->options[index].enabled ? &menu->options[index]
                                                                      : NULL;
}

static enum command_result close_panel(struct hero *hero, struct command command)
{
    if (hero->panel_count == 0)
        return COMMAND_REFUSED;
    struct panel panel = hero->panels[0];
    const struct panel_option *option = find_option(&panel, command.letter);
    if (command.kind == COMMAND_CHOOSE && option == NULL)
        return COMMAND_REFUSED;
    memmove(&hero->panels[0], &hero->panels[1], --hero->panel_count * sizeof panel);
    bool is_heard = party_is_standing(hero);
    if (command.kind == COMMAND_CHOOSE && is_heard)
        script_choose(hero, &panel, option);
    else if (panel.offers_retry && game_awaits_retry(hero->game))
        checkpoint_answer(hero->game, command.kind == COMMAND_YES);
    else if (panel.question != NULL && panel.option_count == 0 && is_heard)
        script_answer(hero, &panel, command.kind == COMMAND_YES);
    panel_free(&panel);
    return COMMAND_INSTANT;
}

static enum command_result act(struct hero *hero, struct command command)
{
    switch (command.kind) {
    case COMMAND_MOVE:
        return walk_move(hero, command.direction);
    case COMMAND_WAIT:
        return turn_pass(hero, TURN_TIME);
    case COMMAND_OPEN:
        return walk_open(hero, command.direction);
    case COMMAND_CLOSE:
        return walk_close(hero, command.direction);
    case COMMAND_TAKE:
        return items_take(hero, point_step(hero->actor.position, command.direction));
    case COMMAND_TAKE_HERE:
        return items_take(hero, hero->actor.position);
    case COMMAND_USE:
        return items_use(hero, command.letter);
    case COMMAND_DROP:
        return items_drop(hero, command.letter);
    case COMMAND_THROW:
        return items_throw(hero, command.letter, command.target);
    case COMMAND_DESCEND:
    case COMMAND_ASCEND:
        return stairs_call(hero, command.kind == COMMAND_DESCEND);
    case COMMAND_GIVE:
        return aid_give(hero, command.letter, command.target) ? turn_pass(hero, TURN_TIME)
                                                              : COMMAND_REFUSED;
    case COMMAND_CHOOSE:
        return command.letter == FALLEN_RELIGHT ? tending_relight(hero)
               : command.letter == FALLEN_DRAIN ? tending_drain(hero)
                                                : COMMAND_REFUSED;
    case COMMAND_LENS:
        return lens_choose(hero, command.letter);
    case COMMAND_LANTERN:
        return lantern_set_flame(hero, command.flame);
    default:
        return COMMAND_REFUSED;
    }
}

static enum command_result abandon(struct hero *hero)
{
    struct game *game = hero->game;
    if (game->party.gathered)
        return attendance_set(hero, ATTENDANCE_VACANT);
    if (game_awaits_retry(game))
        checkpoint_answer(game, false);
    game_end(game, OUTCOME_ABANDONED, "Gave up", NULL);
    return COMMAND_INSTANT;
}

static enum command_result obey_host(struct hero *hero, enum command_kind kind)
{
    if (!hero->game->party.gathered)
        return COMMAND_REFUSED;
    if (kind == COMMAND_HANG_UP || kind == COMMAND_RETURN)
        return attendance_set(hero,
                              kind == COMMAND_RETURN ? ATTENDANCE_PLAYING : ATTENDANCE_DROPPED);
    if (game_awaits_retry(hero->game))
        return COMMAND_REFUSED;
    return kind == COMMAND_TIME_OUT ? round_time_out(hero) : stairs_climb(hero);
}

static enum command_result obey_player(struct hero *hero, struct command command)
{
    if (hero->seat.attendance != ATTENDANCE_PLAYING || game_awaits_retry(hero->game))
        return COMMAND_REFUSED;
    if (command.kind == COMMAND_STAY)
        return stairs_stay(hero);
    if (hero->panel_count > 0)
        return COMMAND_REFUSED;
    if (hero->actor.dead)
        return hero_refuse(hero, "You have fallen, and can only watch until a friend comes.");
    hero->round.missed = 0;
    if (party_must_wait(hero) && command.kind != COMMAND_LANTERN && command.kind != COMMAND_LENS)
        return hero_refuse(hero, "Wait for %s.", party_awaited(hero).text);
    enum command_result result = act(hero, command);
    if (result == COMMAND_TOOK_TURN)
        round_note_turn(hero);
    return result;
}

static enum command_result dispatch(struct hero *hero, struct command command)
{
    if (!command_is_valid(command))
        return COMMAND_REFUSED;
    bool tends = hero->panel_count == 0 && fallen_at(hero->game, hero->actor.position) != NULL;
    if (command.kind == COMMAND_DISMISS || command.kind == COMMAND_YES ||
        command.kind == COMMAND_NO || (command.kind == COMMAND_CHOOSE && !tends))
        return close_panel(hero, command);
    if (hero->game->outcome != OUTCOME_PLAYING)
        return COMMAND_REFUSED;
    if (command.kind == COMMAND_ABANDON)
        return abandon(hero);
    return command.kind >= COMMAND_HANG_UP && command.kind <= COMMAND_CLIMB
               ? obey_host(hero, command.kind)
               : obey_player(hero, command);
}

enum command_result rules_apply(struct hero *hero, struct command command)
{
    struct scratch *scratch = &hero->game->scratch;
    *scratch = (struct scratch){.health_before = actor_stat(&hero->actor, STAT_HEALTH)};
    hero->messages_before = hero->messages.total;
    enum command_result result = dispatch(hero, command);
    finish(hero);
    return result == COMMAND_REFUSED && scratch->story_ran ? COMMAND_INSTANT : result;
}
