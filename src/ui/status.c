#include "ui/status.h"

#include "base/digest.h"
#include "draw/layout.h"
#include "draw/vitals.h"
#include "game/describe.h"
#include "game/offer.h"
#include "ui/party_row.h"
#include "widget/pen.h"

#include <stdio.h>
#include <string.h>

enum {
    GAP = 2,
    ROOMY_FROM = 70, /* columns */
    HEALTH_WIDTH = 10,
    OIL_WIDTH = 6,
    SMALL_GAUGE_WIDTH = 4,

    PIECE_SIZE = 48,
    ENEMY_NAME_WIDTH = 18,
    MONSTERS_WEIGHED = 16,
};

/* Moves on to where a piece goes, unless the row has no room for it. */
static bool make_room(struct pen *pen, int width)
{
    int gap = pen->box.size.width < ROOMY_FROM ? 1 : GAP;

    if (pen->at.x + gap + width > pen->box.size.width)
        return false;
    pen->at.x += gap;
    return true;
}

static bool add_piece(struct pen *pen, enum ink ink, const char *text)
{
    int width = grid_text_width(pen->canvas->grid, text);

    if (!make_room(pen, width))
        return false;
    pen_clipped(pen, ink, width, text);
    return true;
}

static void add_health(struct pen *pen, const struct actor *hero, int gauge_width)
{
    struct stat_value health = hero->stats[STAT_HEALTH];
    bool low = vitals_health_is_low(hero);
    char text[PIECE_SIZE];

    snprintf(text, sizeof text, "HP %d/%d", max_int(0, health.current), health.maximum);
    pen_clipped(pen, low ? INK_ALARM : INK_STRONG, PIECE_SIZE, text);
    if (gauge_width > 0) {
        pen->at.x++;
        pen_gauge(pen, vitals_health_gauge(hero, gauge_width));
    }
    if (low && health.current > 0)
        add_piece(pen, INK_BAD, "LOW");
}

static void add_effects(struct pen *pen, const struct actor *hero, bool harmful)
{
    for (int effect = 0; effect < LASTING_EFFECT_COUNT; effect++)
        if (hero->effects[effect] > 0 && describe_is_harmful(effect) == harmful)
            add_piece(pen, harmful ? INK_BAD : INK_GOOD, describe_status(effect));
}

static int oil_tenths(const struct lantern *lantern)
{
    enum { TENTHS = 10 };
    return (lantern->oil - 1) * TENTHS / lantern->capacity + 1;
}

static struct gauge oil_gauge(const struct lantern *lantern, bool roomy)
{
    return vitals_oil_gauge(lantern, roomy ? OIL_WIDTH : SMALL_GAUGE_WIDTH);
}

static void add_lantern(struct pen *pen, const struct lantern *lantern, bool roomy)
{
    struct gauge gauge = oil_gauge(lantern, roomy);
    char text[PIECE_SIZE];

    if (lantern->oil <= 0) {
        add_piece(pen, INK_BAD, "No oil");
        return;
    }
    if (pen->canvas->screen_reader) {
        snprintf(text, sizeof text, "Oil %d0%%", oil_tenths(lantern));
        add_piece(pen, gauge.ink, text);
    } else if (make_room(pen, (int)sizeof "Oil" + gauge.width)) {
        pen_text(pen, INK_PLAIN, "Oil ");
        pen_gauge(pen, gauge);
    }
    if (roomy && make_room(pen, (int)sizeof "shuttered")) {
        pen->at.x -= GAP - 1;
        pen_text(pen, INK_DIM, describe_flame(lantern->flame));
        pen_clipped(pen, INK_DIM, PIECE_SIZE, lantern->flame == FLAME_SHUTTERED ? "" : " flame");
    }
}

static void add_watchers(struct pen *pen, const struct player *player)
{
    char text[PIECE_SIZE];

    if (player->watched != NULL) {
        snprintf(text, sizeof text, "Watching %s", player->watched);
        if (!add_piece(pen, INK_NOTICE, text))
            add_piece(pen, INK_NOTICE, "Watching");
    } else if (player->watcher_count > 0) {
        snprintf(text, sizeof text, "%d watching", player->watcher_count);
        add_piece(pen, INK_NOTICE, text);
    }
}

static void add_help(struct pen *pen, const struct keymap *keymap)
{
    char key[KEY_NAME_SIZE];

    keymap_first_key(keymap, KEYMAP_HELP, key);
    int width = grid_text_width(pen->canvas->grid, key) + (int)sizeof "help";
    if (!make_room(pen, width))
        return;
    pen->at.x = pen->box.size.width - width;
    pen_clipped(pen, INK_KEY, width, key);
    pen_clipped(pen, INK_DIM, width, " help");
}

/* On a narrow screen the gauge gives way to any words, since its numbers are shown anyway. */
static int health_gauge_width(const struct player *player, const struct pen *pen)
{
    enum { ROOM_BESIDE_NAME = sizeof "HP 20/20 ==== Oil ====" };
    const struct hero *hero = player->hero;

    if (pen->canvas->screen_reader)
        return 0;
    if (pen->box.size.width >= ROOMY_FROM)
        return HEALTH_WIDTH;
    for (int effect = 0; effect < LASTING_EFFECT_COUNT; effect++)
        if (hero->actor.effects[effect] > 0)
            return 0;
    if (player->watched != NULL || player->watcher_count > 0 || vitals_health_is_low(&hero->actor))
        return 0;
    return grid_text_width(pen->canvas->grid, game_level_name(hero->game)) + ROOM_BESIDE_NAME <=
                   pen->box.size.width
               ? SMALL_GAUGE_WIDTH
               : 0;
}

/* The one last struck or aimed at, else one within reach. */
static const struct actor *find_enemy(const struct player *player)
{
    const struct actor *monsters[MONSTERS_WEIGHED];
    const struct actor *enemy = NULL;

    for (int i = knowledge_monsters(player->hero, monsters, MONSTERS_WEIGHED); i-- > 0;) {
        if (!actor_is_foe(monsters[i]))
            continue;
        if (monsters[i]->id == player->last_target)
            return monsters[i];
        if (point_distance(monsters[i]->position, player->hero->actor.position) == 1)
            enemy = monsters[i];
    }
    return enemy;
}

static void add_enemy(struct pen *pen, const struct actor *enemy)
{
    struct stat_value health = enemy->stats[STAT_HEALTH];
    const char *name = enemy->kind->name;

    if (strncmp(name, "the ", strlen("the ")) == 0)
        name += strlen("the ");
    pen_clipped(pen, INK_WARNING, min_int(ENEMY_NAME_WIDTH, pen->box.size.width / 4), name);
    pen_printf(pen, INK_STRONG, " %d/%d", health.current, health.maximum);
}

static void add_reminders(struct pen *pen, const struct player *player, const struct actor *enemy)
{
    int parting = enemy != NULL ? odds_of_parting(player->hero, enemy) : 0;
    char key[KEY_NAME_SIZE];
    char text[PIECE_SIZE + KEY_NAME_SIZE];

    if (parting > 0) {
        snprintf(text, sizeof text, "parting blow %d%%", parting);
        if (!add_piece(pen, INK_WARNING, text))
            add_piece(pen, INK_WARNING, "engaged");
    }
    if (offer_to(player->hero).count > 0) {
        keymap_first_key(player_keymap(player), KEYMAP_LENS, key);
        snprintf(text, sizeof text, "%s new lens", key);
        add_piece(pen, INK_GOOD, text);
    }
}

/* Of what an offer follows from, since the offer itself is slow to draw. */
static void digest_offer(uint64_t *digest, const struct hero *hero)
{
    digest_add(digest, hero->next_offer);
    digest_add(digest, hero->game->deepest);
    digest_add(digest, hero->game->outcome);
    for (int i = 0; i < hero->actor.item_count; i++)
        if (thing_is_lens(hero->actor.items[i].kind))
            digest_add_address(digest, hero->actor.items[i].kind);
}

/* Of all that the row shows and that can change while the same screen is open. */
static uint64_t digest_status(const struct player *player, const struct actor *enemy, bool roomy,
                              const char *waiting, bool urgent)
{
    const struct hero *hero = player->hero;
    const struct lantern *lantern = &hero->lantern;
    uint64_t digest = DIGEST_START;

    digest_add(&digest, hero->actor.stats[STAT_HEALTH].current);
    digest_add(&digest, hero->actor.stats[STAT_HEALTH].maximum);
    for (int effect = 0; effect < LASTING_EFFECT_COUNT; effect++)
        if (hero->actor.effects[effect] > 0)
            digest_add(&digest, effect);
    digest_add_text(&digest, waiting);
    digest_add(&digest, urgent);
    digest_add_text(&digest, player->watched != NULL ? player->watched : "");
    digest_add(&digest, player->watcher_count);
    if (lantern->capacity > 0) {
        digest_add(&digest, oil_tenths(lantern));
        digest_add(&digest, canvas_gauge_fill(oil_gauge(lantern, roomy)));
        digest_add(&digest, oil_gauge(lantern, roomy).ink);
        digest_add(&digest, lantern->flame);
    }
    if (enemy != NULL) {
        digest_add_address(&digest, enemy->kind);
        digest_add(&digest, enemy->stats[STAT_HEALTH].current);
        digest_add(&digest, enemy->stats[STAT_HEALTH].maximum);
        digest_add(&digest, odds_of_parting(hero, enemy));
    }
    digest_offer(&digest, hero);
    digest_add(&digest, keymap_first_code(player_keymap(player), KEYMAP_LENS));
    digest_add(&digest, keymap_first_code(player_keymap(player), KEYMAP_HELP));
    return digest;
}

/* Pieces are added from the left in order of importance; one that does not fit is left out. */
void status_draw(const struct player *player, const struct canvas *canvas, uint64_t *shown)
{
    const struct hero *hero = player->hero;
    const char *level = game_level_name(hero->game);
    struct pen pen = pen_make(canvas, layout_status(player->size));
    bool roomy = pen.box.size.width >= ROOMY_FROM;
    const struct actor *enemy = find_enemy(player);
    bool names_enemy = enemy != NULL && layout_sidebar(player->size).size.width == 0;
    bool urgent;
    struct phrase waiting = party_row_waiting(player, &urgent);
    uint64_t digest = digest_status(player, enemy, roomy, waiting.text, urgent);

    if (digest == *shown)
        return;
    *shown = digest;
    grid_add_patch(canvas->grid, (struct box){pen.box.corner, {player->size.width, 1}});
    add_health(&pen, &hero->actor, health_gauge_width(player, &pen));
    if (waiting.text[0] != '\0' && make_room(&pen, 1))
        pen_clipped(&pen, urgent ? INK_ALARM : INK_NOTICE, pen.box.size.width, waiting.text);
    make_room(&pen, 1);
    if (names_enemy)
        add_enemy(&pen, enemy);
    else
        pen_clipped(&pen, INK_STORY, pen.box.size.width, level);
    add_effects(&pen, &hero->actor, true);
    add_watchers(&pen, player);
    if (hero->lantern.capacity > 0)
        add_lantern(&pen, &hero->lantern, roomy);
    add_effects(&pen, &hero->actor, false);
    add_reminders(&pen, player, enemy);
    if (names_enemy)
        add_piece(&pen, INK_STORY, level);
    add_help(&pen, player_keymap(player));
}
