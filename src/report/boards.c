#include "report/boards.h"

#include "base/clock.h"
#include "base/text.h"
#include "config/config.h"
#include "live/world_list.h"
#include "store/score/attempts.h"
#include "world/world.h"

#include <stdio.h>
#include <time.h>

enum { ANNOUNCED_SECONDS = 7 * SECONDS_PER_DAY };

struct board boards_current(struct report_sources sources, const char *world, int days_ago)
{
    const struct world *loaded = world_list_find(sources.worlds, world);
    if (loaded != NULL && loaded->contest != NULL)
        return (struct board){world, BOARD_CONTEST,
                              store_seed_edition(sources.store, &loaded->contest->seed)};
    if (sources.config->game.seed != NULL) {
        struct seed seed = seed_from_text(sources.config->game.seed);
        return (struct board){world, BOARD_FIXED_SEED, store_seed_edition(sources.store, &seed)};
    }
    if (loaded != NULL && loaded->daily)
        return (struct board){world, BOARD_DAILY, clock_today() - days_ago};
    return (struct board){world, BOARD_NORMAL, 0};
}

char *boards_title(struct report_sources sources, const struct board *board)
{
    const struct world *loaded = world_list_find(sources.worlds, board->world);
    const struct world *of_party = world_list_find_party(sources.worlds, board->world);
    const char *name = loaded != NULL     ? loaded->name
                       : of_party != NULL ? of_party->party.name
                                          : board->world;
    struct board current = boards_current(sources, board->world, 0);
    if (board->kind == BOARD_FIXED_SEED && board_equal(board, &current))
        return xasprintf("%s, fixed seed", name);
    if (board->kind == BOARD_NORMAL || boards_contest(sources, board) != NULL)
        return xstrdup(name);
    return xasprintf("%s, %s", name, boards_name(board).text);
}

struct board_name boards_name(const struct board *board)
{
    struct board_name name;
    const char *word = board_kind_words[board->kind];
    if (board->kind == BOARD_DAILY)
        text_copy(name.text, sizeof name.text,
                  clock_date((int64_t)board->edition * SECONDS_PER_DAY).text);
    else if (board->edition != 0)
        (void)snprintf(name.text, sizeof name.text, "%s-%d", word, board->edition);
    else
        text_copy(name.text, sizeof name.text, word);
    return name;
}

const struct contest *boards_contest(struct report_sources sources, const struct board *board)
{
    const struct world *loaded = world_list_find(sources.worlds, board->world);
    struct board current = boards_current(sources, board->world, 0);
    return loaded != NULL && board_equal(board, &current) ? loaded->contest : NULL;
}

void boards_note_contests(struct report_sources sources)
{
    for (size_t i = 0; i < sources.worlds->count; i++) {
        const struct world *world = sources.worlds->items[i];
        struct board board = boards_current(sources, world->id, 0);
        if (world->contest != NULL)
            attempts_note_contest(sources.store, &board, world->contest->closes);
    }
}

bool boards_is_secret(struct report_sources sources, const struct score *score)
{
    const struct contest *loaded = boards_contest(sources, &score->board);
    struct contest stored = {.closes = score->closes};
    return score->board.kind == BOARD_CONTEST &&
           contest_phase(loaded != NULL ? loaded : &stored, time(NULL)) != CONTEST_CLOSED;
}

bool boards_public_seed(struct report_sources sources, const struct board *board,
                        char seed[SEED_TEXT_SIZE])
{
    if (board->kind == BOARD_DAILY && board->edition < clock_today()) {
        struct seed daily = store_daily_seed(sources.store, board->world, board->edition);
        seed_to_text(&daily, seed);
        return true;
    }
    const struct contest *contest = boards_contest(sources, board);
    if (contest == NULL || contest_phase(contest, time(NULL)) != CONTEST_CLOSED)
        return false;
    seed_to_text(&contest->seed, seed);
    return true;
}

/* As "open until 2027-01-31 18:00 UTC". */
static void add_dates(struct buffer *out, const struct contest *contest)
{
    enum contest_phase phase = contest_phase(contest, time(NULL));
    if (phase == CONTEST_COMING)
        buffer_printf(out, "opens %s UTC", clock_minute(contest->opens).text);
    else if (contest->closes == 0)
        buffer_add_text(out, "open");
    else
        buffer_printf(out, "%s %s UTC", phase == CONTEST_OPEN ? "open until" : "closed",
                      clock_minute(contest->closes).text);
}

static void add_place(struct buffer *out, const struct standing *standing)
{
    if (standing->rank > 0)
        buffer_printf(out, "You are number %d of %d.", standing->rank, standing->field);
    else if (standing->field == 0)
        buffer_add_text(out, "Nobody has finished.");
    else
        buffer_printf(out, "%d %s finished.", standing->field,
                      standing->field == 1 ? "has" : "have");
}

static void add_contest(struct buffer *out, const struct contest *contest,
                        const struct standing *standing, bool is_guest)
{
    enum contest_phase phase = contest_phase(contest, time(NULL));
    buffer_add_text(out, "Contest: ");
    add_dates(out, contest);
    buffer_add_text(out, ". ");
    if (phase != CONTEST_CLOSED && is_guest)
        buffer_add_text(out, "For accounts. ");
    else if (phase != CONTEST_CLOSED && contest->tries > 0)
        buffer_printf(out, "Tries left: %d of %d. ", max_int(0, contest->tries - standing->begun),
                      contest->tries);
    if (phase != CONTEST_COMING)
        add_place(out, standing);
    char seed[SEED_TEXT_SIZE];
    seed_to_text(&contest->seed, seed);
    if (phase == CONTEST_CLOSED)
        buffer_printf(out, " Seed: %s", seed);
}

char *boards_describe_standing(struct report_sources sources, const struct standing *standing,
                               bool is_guest)
{
    struct buffer text = {0};
    const struct contest *contest = boards_contest(sources, &standing->board);
    if (contest != NULL) {
        add_contest(&text, contest, standing, is_guest);
    } else if (standing->board.kind == BOARD_DAILY) {
        buffer_add_text(&text, is_guest              ? "Today: "
                               : standing->begun > 0 ? "Played today. "
                                                     : "Not played today. ");
        add_place(&text, standing);
        if (standing->streak > 1)
            buffer_printf(&text, " Streak: %d days.", standing->streak);
    }
    return buffer_take(&text);
}

void boards_announce_contests(struct report_sources sources, struct buffer *out)
{
    int64_t now = time(NULL);
    for (size_t i = 0; i < sources.worlds->count; i++) {
        const struct world *world = sources.worlds->items[i];
        if (world->contest == NULL ||
            contest_phase(world->contest, now - ANNOUNCED_SECONDS) == CONTEST_CLOSED)
            continue;
        buffer_printf(out, "Contest: %s, ", world->name);
        add_dates(out, world->contest);
        buffer_add_text(out, ".\n");
    }
}
