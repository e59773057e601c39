#include "rules/party/round.h"

#include "game/party.h"
#include "rules/awareness.h"
#include "rules/turn.h"

static void wait_out_round(struct hero *hero)
{
    struct game *game = hero->game;
    while (!party_must_wait(hero) && party_is_standing(hero) && game->outcome == OUTCOME_PLAYING) {
        game->scratch.health_before = actor_stat(&hero->actor, STAT_HEALTH);
        turn_pass(hero, TURN_TIME);
    }
    stage_sweep(game->stage);
}

enum command_result round_time_out(struct hero *hero)
{
    if (party_wait_for(hero) == PARTY_WAIT_NONE)
        return COMMAND_REFUSED;
    bool was_attentive = party_is_attentive(hero);
    hero->round.missed = min_int(hero->round.missed + 1, PARTY_MISSES_TO_IDLE);
    hero_say(hero, TONE_NOTICE, "Time is up: you wait a turn.");
    if (was_attentive && !party_is_attentive(hero))
        party_say(hero, TONE_NOTICE, "%s does not answer, and is no longer waited for.",
                  hero->seat.name);
    wait_out_round(hero);
    return COMMAND_TOOK_TURN;
}

void round_note_turn(const struct hero *hero)
{
    for (struct hero *friend = NULL; (friend = party_next_friend(hero, friend)) != NULL;)
        friend->round.stalls |= friend->round.fight != 0 && !party_share_fight(hero, friend);
}

/*
 * Whether this hero has used up a round in which nobody else is worth waiting for. A fight that
 * all its players have left stays as it is, so that a restart costs nobody a turn.
 */
static bool completes_round(const struct hero *hero)
{
    bool is_played = party_is_attentive(hero);
    bool all_have_acted = true;
    for (const struct hero *friend = NULL; (friend = party_next_friend(hero, friend)) != NULL;) {
        if (!party_share_fight(hero, friend))
            continue;
        if (party_is_attentive(friend) && !party_must_wait(friend))
            return false;
        is_played |= party_is_attentive(friend);
        all_have_acted &= party_must_wait(friend);
    }
    return party_must_wait(hero) && (is_played || all_have_acted);
}

static void end_round(struct game *game, unsigned fight)
{
    for (size_t i = 0; i < game->hero_count; i++) {
        struct hero *hero = game->heroes[i];
        if ((fight >> i & 1) == 0)
            continue;
        wait_out_round(hero);
        hero->round.spent = max_int(hero->round.spent - TURN_TIME, 0);
    }
}

/* False if no round was complete. */
static bool end_a_round(struct game *game)
{
    for (size_t i = 0; i < game->hero_count; i++) {
        struct round *round = &game->heroes[i]->round;
        if ((round->fight & ~(1U << i)) == 0)
            round->spent = 0;
        round->stalls &= round->fight != 0;
    }
    for (size_t i = 0; i < game->hero_count; i++) {
        if (completes_round(game->heroes[i])) {
            end_round(game, game->heroes[i]->round.fight);
            return true;
        }
    }
    return false;
}

/*
 * A monster acts on the turns of its quarry. It changes quarry only between two heroes who have
 * both acted in this round or both not, so that the change neither gives it an action nor takes
 * one.
 */
static bool change_quarries(struct game *game)
{
    bool changed = false;
    for (size_t i = 0; i < game->stage->monster_count; i++) {
        struct actor *monster = game->stage->monsters[i];
        const struct hero *quarry = party_quarry(game, monster);
        const struct hero *next = quarry != NULL ? awareness_focus(game, monster) : NULL;
        if (next != quarry && party_must_wait(next) == party_must_wait(quarry)) {
            monster->mind.quarry = (uint8_t)next->seat.number;
            changed = true;
        }
    }
    return changed;
}

/* A hero who was stunned may be several rounds ahead. */
static void end_rounds(struct game *game)
{
    do
        party_refresh(game);
    while (game->outcome == OUTCOME_PLAYING && end_a_round(game));
}

void round_settle(struct game *game)
{
    end_rounds(game);
    if (change_quarries(game))
        end_rounds(game);
}
