#include "rules/checkpoint.h"

#include "rules/party/attendance.h"
#include "save/snapshot.h"

#include <assert.h>

/* The old checkpoint goes first, so that one snapshot never holds another. */
static void take(struct hero *hero)
{
    struct buffer snapshot = {0};
    buffer_free(&hero->game->checkpoint.snapshot);
    snapshot_encode(hero->game, &snapshot);
    hero->game->checkpoint.snapshot = snapshot;
    hero_say(hero, TONE_PLAIN, "Checkpoint reached.");
}

/* What the story told is still to be read, but the dead answer no questions. */
static void drop_questions(struct hero *hero)
{
    size_t kept = 0;
    for (size_t i = 0; i < hero->panel_count; i++) {
        if (hero->panels[i].question != NULL || hero->panels[i].offers_retry)
            panel_free(&hero->panels[i]);
        else
            hero->panels[kept++] = hero->panels[i];
    }
    hero->panel_count = kept;
}

/* In a party the first answer counts. */
static void offer_retry(struct game *game)
{
    char *text = xasprintf("%s\n\nTry again from the last checkpoint? Your score will be marked.",
                           game->ending);
    for (size_t i = 0; i < game->hero_count; i++) {
        struct hero *hero = game->heroes[i];
        drop_questions(hero);
        hero_tell(hero, text, NULL, hero->actor.position)->offers_retry = true;
    }
    free(text);
    game->checkpoint.ending = game->ending;
    game->checkpoint.killer = game->killer;
    game->ending = game->killer = NULL;
    game->outcome = OUTCOME_PLAYING;
}

void checkpoint_settle(struct hero *hero)
{
    struct game *game = hero->game;
    if (game->outcome == OUTCOME_DIED && game->checkpoint.snapshot.length > 0)
        offer_retry(game);
    else if (game->outcome == OUTCOME_PLAYING && game->scratch.checkpoint_due)
        take(hero);
}

/* NULL if the snapshot is damaged. Levels are only ever added, so the game has all that it needs.
 */
static struct game *decode(const struct game *game)
{
    const struct level **levels =
        (const struct level **)xcalloc(game->stage_count, sizeof(struct level *));
    struct snapshot_sources sources = {
        .world = game->world, .cache = game->cache, .levels = levels};
    struct game *past = NULL;
    for (size_t cursor = 0; cursor < game->stage_count;) {
        const struct level *level = snapshot_next_level(game, &cursor);
        if (level != NULL)
            levels[sources.level_count++] = level;
    }
    snapshot_decode(game->checkpoint.snapshot.data, game->checkpoint.snapshot.length, &sources,
                    &past);
    free((void *)levels);
    return past;
}

/* The history of messages goes on through a retry. */
static void exchange_heroes(struct hero *hero, struct hero *past)
{
    struct hero present = *hero;
    *hero = *past;
    hero->game = present.game;
    hero->seat = present.seat;
    hero->messages = present.messages;
    hero->messages_before = present.messages_before;
    *past = present;
}

/*
 * Gives `game` the contents of `past`, and `past` those of `game`, to be freed. The random numbers
 * go on too, so that a retry is no mere repetition.
 */
static void exchange(struct game *game, struct game *past)
{
    struct game present = *game;
    /* Those who have joined since then start afresh. */
    past->last_id = game->last_id;
    while (past->hero_count < game->hero_count)
        attendance_add_hero(past);
    present.last_id = past->last_id;
    for (size_t i = 0; i < game->hero_count; i++)
        exchange_heroes(game->heroes[i], past->heroes[i]);
    *game = *past;
    *past = present;

    past->heroes = game->heroes;
    past->checkpoint = game->checkpoint;
    game->heroes = present.heroes;
    game->checkpoint = present.checkpoint;
    game->rules_version = present.rules_version;
    game->random = present.random;
    game->last_id = present.last_id;
    game->arrival_count = present.arrival_count + 1;
    game->trace = present.trace;
    game->fallen.met = present.fallen.met;
    game->party.gathered = present.party.gathered;
}

void checkpoint_answer(struct game *game, bool retry)
{
    struct checkpoint *checkpoint = &game->checkpoint;
    struct game *past = retry ? decode(game) : NULL;
    assert(game_awaits_retry(game));
    if (past != NULL && past->hero_count <= game->hero_count) {
        exchange(game, past);
        checkpoint->retries = min_int(checkpoint->retries + 1, COUNTER_MAX);
        for (size_t i = 0; i < game->hero_count; i++)
            hero_say(game->heroes[i], TONE_NOTICE, "You are back at the checkpoint.");
    } else {
        game_end(game, OUTCOME_DIED, checkpoint->ending, checkpoint->killer);
        buffer_free(&checkpoint->snapshot);
        for (size_t i = 0; i < game->hero_count; i++)
            drop_questions(game->heroes[i]);
    }
    game_free(past);
    free(checkpoint->ending);
    free(checkpoint->killer);
    checkpoint->ending = checkpoint->killer = NULL;
}
