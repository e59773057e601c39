#include "ui/party_row.h"

#include "draw/map.h"
#include "draw/vitals.h"
#include "game/party.h"

#include <stdio.h>

enum { GAP = 2, STATE_WIDTH = sizeof "@ 30/30 12NE", FULL_FROM = 38 /* columns for each friend */ };

/* "12NE": the steps to go, and roughly which way. */
static void write_brief_bearing(struct pen *pen, struct point from, struct point to)
{
    struct point way = point_subtract(to, from);
    int steps = point_distance(from, to);
    const char *up_or_down = 2 * abs(way.y) <= steps ? "" : way.y < 0 ? "N" : "S";
    const char *across = 2 * abs(way.x) <= steps ? "" : way.x < 0 ? "W" : "E";

    pen_printf(pen, INK_DIM, " %d%s%s", steps, up_or_down, across);
}

void party_row_write_state(struct pen *pen, const struct hero *viewer, const struct hero *hero,
                           bool brief)
{
    struct stat_value health = hero->actor.stats[STAT_HEALTH];
    bool fights = hero->round.fight != 0;

    if (hero->away) {
        pen_text(pen, INK_DIM, "away");
        return;
    }
    if (hero->actor.dead)
        pen_text(pen, INK_BAD, "fallen");
    else
        pen_printf(pen, vitals_health_is_low(&hero->actor) ? INK_BAD : INK_PLAIN, "%d/%d",
                   health.current, health.maximum);
    if (!hero->actor.dead && !party_is_attentive(hero))
        pen_text(pen, INK_WARNING, brief ? "?" : " idle");
    else if (fights)
        pen_text(pen, INK_WARNING, brief ? "!" : " fighting");
    if (hero == viewer)
        return;
    if (brief)
        write_brief_bearing(pen, viewer->actor.position, hero->actor.position);
    else
        pen_printf(pen, INK_DIM, " %s",
                   phrase_bearing(viewer->actor.position, hero->actor.position).text);
}

static bool is_listed(const struct hero *viewer, const struct hero *hero)
{
    return hero != viewer && (!hero->away || hero->seat.attendance != ATTENDANCE_VACANT);
}

static void write_friends(struct pen *pen, const struct hero *viewer, int width)
{
    const struct game *game = viewer->game;
    int count = 0;

    for (size_t i = 0; i < game->hero_count; i++)
        count += is_listed(viewer, game->heroes[i]);
    for (size_t i = 0; i < game->hero_count; i++) {
        const struct hero *hero = game->heroes[i];
        if (!is_listed(viewer, hero))
            continue;
        if (!pen->canvas->screen_reader)
            pen_cell(pen, map_friend_cell(pen->canvas, hero));
        pen_clipped(pen, INK_STRONG, max_int(width / count - STATE_WIDTH - 1, 1), hero->seat.name);
        pen->at.x++;
        party_row_write_state(pen, viewer, hero, width / count < FULL_FROM);
        pen->at.x += width / count > STATE_WIDTH + GAP ? GAP : 1;
    }
}

void party_row_draw(const struct player *player, const struct canvas *canvas)
{
    struct box map = player_map_box(player);
    struct box row = {{0, map.corner.y + map.size.height}, {map.size.width, 1}};
    struct pen pen = pen_make(canvas, row);

    if (!player->hero->game->party.gathered)
        return;
    if (player_shows_code(player)) {
        pen_text(&pen, INK_PLAIN, "Party code ");
        pen_text(&pen, INK_KEY, player->party.code);
        pen.at.x += GAP;
    }
    if (player->hero->game->hero_count == 1 && player_shows_code(player))
        pen_clipped(&pen, INK_DIM, row.size.width, "Friends press J in the lobby, and type it.");
    write_friends(&pen, player->hero, row.size.width - pen.at.x);
}

static int seconds_awaited(const struct player *player)
{
    const struct hero *hero = player->hero;
    int most = 0;

    for (const struct hero *friend = NULL; (friend = party_next_friend(hero, friend)) != NULL;) {
        if (party_share_fight(hero, friend))
            most = max_int(most, player->party.seconds[friend->seat.number]);
    }
    return most;
}

struct phrase party_row_waiting(const struct player *player, bool *urgent)
{
    enum { SHOWN_FROM = 10 /* seconds */ };
    const struct hero *hero = player->hero;
    const struct game *game = hero->game;
    int own = player->party.seconds[hero->seat.number];
    struct phrase phrase = {""};
    int seconds = 0;
    int length = 0;

    *urgent = party_wait_for(hero) == PARTY_WAIT_ROUND || (own > 0 && own <= SHOWN_FROM);
    if (*urgent) {
        length = snprintf(phrase.text, sizeof phrase.text, "Your turn");
        seconds = own;
    } else if (party_must_wait(hero)) {
        length = snprintf(phrase.text, sizeof phrase.text, "Waiting for %.99s",
                          party_awaited(hero).text);
        seconds = seconds_awaited(player);
    } else if (party_climber(game) != NULL) {
        length = snprintf(phrase.text, sizeof phrase.text, "Going %s",
                          game->party.climbs_down ? "down" : "up");
        seconds = player->party.stairs_seconds;
    }
    /* A screen reader would read out every second. */
    if (seconds > 0 && !player_has_option(player, OPTION_SCREEN_READER))
        snprintf(phrase.text + length, sizeof phrase.text - (size_t)length, " %ds", seconds);
    return phrase;
}
