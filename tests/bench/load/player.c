#include "bench/load/player.h"

#include "base/memory.h"
#include "bench/load/accounts.h"
#include "bench/load/walker.h"

#include <stdio.h>
#include <string.h>

#define ENTER "\r"
#define CANCEL "\177"
#define REDRAW "\f"
#define FIGHT "\t"
#define EXPLORE "x"
#define DOWN ">"
#define LOGGED_IN "Logged in as"
#define WALKABLE ".,\"'~+-<>!?()[/%$"

enum { FIRST_MAP_ROW = 2, KEYS_SIZE = 64, STRAY_PERCENT = 10 };

enum stage { STAGE_CONNECTED, STAGE_LOGGING_IN, STAGE_LOGGED_IN, STAGE_DESCENDED };

/* What stands between a player and the map, and the key that leads on. */
static const struct {
    const char *text, *key;
} prompts[] = {
    {"Enter go on", ENTER}, {"Enter lobby", ENTER}, {"Enter play", ENTER},
    {LOGGED_IN, ENTER},     {"n no", CANCEL},       {"Esc later", CANCEL},
};

static const char *answer_to_prompt(const struct screen *screen)
{
    for (size_t i = 0; i < COUNT_OF(prompts); i++)
        if (screen_find(screen, FIRST_MAP_ROW, prompts[i].text, NULL))
            return prompts[i].key;
    return NULL;
}

/* The same, but for a seeded role, which starts each game with a seed. Valid until the next call.
 */
static const char *next_answer(struct client *client)
{
    static char keys[KEYS_SIZE];

    if (!client->crowd->role.seeded || !screen_find(client->screen, FIRST_MAP_ROW, LOGGED_IN, NULL))
        return answer_to_prompt(client->screen);
    snprintf(keys, sizeof keys, "S%d-%d" ENTER, client->number, client->games++);
    return keys;
}

bool player_log_in(struct client *client)
{
    char keys[KEYS_SIZE];

    if (client->stage == STAGE_CONNECTED && screen_shows(client->screen, "Welcome, guest") &&
        !client->has_key) {
        snprintf(keys, sizeof keys, "l" ACCOUNT_NAME_FORMAT ENTER ACCOUNT_PASSWORD ENTER,
                 client->number);
        client_type(client, keys);
        client->stage = STAGE_LOGGING_IN;
    }
    if (screen_shows(client->screen, LOGGED_IN))
        client->stage = STAGE_LOGGED_IN;
    return client->stage == STAGE_LOGGED_IN;
}

bool player_enter_game(struct client *client)
{
    if (!player_log_in(client))
        return false;

    const char *answer = next_answer(client);
    if (answer)
        client_type(client, answer);
    return !answer && screen_find(client->screen, client->screen->size.height - 1, "HP ", NULL);
}

static struct press walk(struct client *client, enum gait gait)
{
    const char *answer = next_answer(client);
    struct point hero;

    if (answer)
        return (struct press){answer, false};
    if (!screen_find(client->screen, FIRST_MAP_ROW, "@", &hero))
        return (struct press){REDRAW, false};
    return walker_step(client, hero, WALKABLE, gait);
}

struct press player_play(struct client *client)
{
    return walk(client, GAIT_RANGING);
}

struct press player_play_visibly(struct client *client)
{
    static char keys[KEYS_SIZE];
    struct press press = player_play(client);

    if (press.is_move && screen_at(client->screen, (struct point){0, 0}) != ' ') {
        snprintf(keys, sizeof keys, "%s" REDRAW, press.keys);
        press.keys = keys;
    }
    return press;
}

struct press player_shuffle(struct client *client)
{
    return walk(client, GAIT_SHUFFLING);
}

/* Whether the last long command was refused for a reason that only single steps get round. */
static bool is_held_up(const struct screen *screen)
{
    static const char *const refusals[] = {"You are too",    "in the way",    "no way to",
                                           "You cannot see", "while you are", "Nothing is left"};

    for (size_t i = 0; i < COUNT_OF(refusals); i++)
        if (screen_shows(screen, refusals[i]))
            return true;
    return false;
}

struct press player_descend(struct client *client)
{
    const struct screen *screen = client->screen;

    if (screen_shows(screen, "You climb down"))
        client->stage = STAGE_DESCENDED;
    if (client->stage == STAGE_DESCENDED)
        return (struct press){NULL, false};
    /* A stray step now and then keeps those who share a seed from all playing the same game. */
    if (answer_to_prompt(screen) || is_held_up(screen) ||
        random_chance(&client->random, STRAY_PERCENT))
        return player_play(client);
    if (screen_shows(screen, " about."))
        return (struct press){FIGHT, false};
    return (struct press){screen_shows(screen, "no way down") ? EXPLORE : DOWN, false};
}

struct press player_redraw(struct client *client)
{
    (void)client;
    return (struct press){REDRAW, false};
}

struct press player_choose_centre_style(struct client *client)
{
    (void)client;
    return (struct press){"Vc", false};
}
