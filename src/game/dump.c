#include "game/dump.h"

#include "game/describe.h"
#include "game/knowledge.h"

enum { MAP_HALF_WIDTH = 19, MAP_HALF_HEIGHT = 6, LAST_MESSAGES = 12 };

static void add_summary(const struct hero *hero, const char *player_name, struct buffer *out)
{
    struct combat_stats stats = odds_combat_stats(hero, &hero->actor);
    buffer_printf(out, "%s in %s\n%s\n\n", player_name, hero->game->world->name,
                  hero->game->ending != NULL ? hero->game->ending : "Still playing");
    buffer_printf(out, "Score %d, rank %d, turns %d, kills %d\n", game_score(hero->game),
                  hero->rank, hero->game->turns, hero->kills);
    if (hero->game->checkpoint.retries > 0)
        buffer_printf(out, "Retries from a checkpoint: %d\n", hero->game->checkpoint.retries);
    buffer_printf(out, "%s, depth %d (deepest %d)\n\n", game_level_name(hero->game),
                  game_depth(hero->game), hero->game->deepest);
    for (int stat = 0; stat < STAT_COUNT; stat++)
        buffer_printf(out, "  %-13s %d/%d\n", thing_stat_words[stat],
                      hero->actor.stats[stat].current, hero->actor.stats[stat].maximum);
    if (hero->lantern.capacity > 0)
        buffer_printf(out, "  %-13s %d/%d\n", "oil", hero->lantern.oil, hero->lantern.capacity);
    buffer_printf(out, "  attack %d, damage %d, defense %d, absorbs %d\n", stats.attack,
                  stats.damage, stats.defense, stats.absorbs);
}

/* As the player knew them: the same guises hold for all who play this seed. */
static void add_inventory(const struct hero *hero, struct buffer *out)
{
    struct inventory_entry entries[BACKPACK_LETTERS];
    int count = knowledge_inventory(hero, entries);
    buffer_add_text(out, count > 0 ? "\nCarrying\n" : "\nCarrying nothing\n");
    for (int i = 0; i < count; i++) {
        const struct item *item = entries[i].item;
        buffer_printf(out, "  %c  %s", item->letter,
                      describe_item(hero, item, entries[i].count).text);
        if (item->equipped)
            buffer_printf(out, " (%s)", thing_slot_words[item->kind->item.slot]);
        buffer_add_byte(out, '\n');
    }
}

static void add_build(const struct hero *hero, struct buffer *out)
{
    int count = 0;
    for (int i = 0; i < hero->actor.item_count; i++) {
        if (thing_is_lens(hero->actor.items[i].kind))
            buffer_printf(out, "%s%s", count++ == 0 ? "  lenses: " : ", ",
                          hero->actor.items[i].kind->name);
    }
    if (count > 0)
        buffer_add_byte(out, '\n');
}

static void add_timeline(const struct timeline *timeline, struct buffer *out)
{
    if (timeline->count > 0)
        buffer_add_text(out, "\nTimeline\n");
    for (size_t i = 0; i < timeline->count; i++)
        buffer_printf(out, "  turn %-6d %s\n", timeline->milestones[i].turn,
                      timeline_phrase(&timeline->milestones[i], TENSE_PAST).text);
}

static char glyph_at(const struct hero *hero, struct point point)
{
    struct known_cell cell = knowledge_cell(hero, point);
    const struct thing *top = cell.item != NULL ? cell.item : cell.terrain;
    if (cell.monster != NULL)
        top = cell.monster->kind;
    if (point_equal(point, hero->actor.position))
        top = hero->actor.kind;
    return (char)(top != NULL ? top->ascii_glyph : ' ');
}

static void add_surroundings(const struct hero *hero, struct buffer *out)
{
    buffer_add_byte(out, '\n');
    for (int y = -MAP_HALF_HEIGHT; y <= MAP_HALF_HEIGHT; y++) {
        char row[2 * MAP_HALF_WIDTH + 1];
        int length = 0;
        for (int x = 0; x < (int)sizeof row; x++) {
            row[x] = glyph_at(
                hero, point_add(hero->actor.position, (struct point){x - MAP_HALF_WIDTH, y}));
            length = row[x] != ' ' ? x + 1 : length;
        }
        if (length > 0)
            buffer_printf(out, "  %.*s\n", length, row);
    }
}

static void add_messages(const struct messages *messages, struct buffer *out)
{
    if (messages->count > 0)
        buffer_add_text(out, "\nLast messages\n");
    for (int age = min_int(messages->count, LAST_MESSAGES) - 1; age >= 0; age--) {
        struct message message = messages_get(messages, age);
        buffer_printf(out, "  %s", message.text);
        if (message.repeats > 1)
            buffer_printf(out, " (x%d)", message.repeats);
        buffer_add_byte(out, '\n');
    }
}

void dump_write(const struct hero *hero, const char *player_name, struct buffer *out)
{
    add_summary(hero, player_name, out);
    add_build(hero, out);
    add_inventory(hero, out);
    add_timeline(&hero->game->timeline, out);
    add_surroundings(hero, out);
    /* A party's messages name its players, whose names must be erasable. */
    if (!hero->game->party.gathered)
        add_messages(&hero->messages, out);
}

void dump_write_guises(const struct game *game, struct buffer *out)
{
    int count = 0;
    for (size_t i = 0; i < game->disguise_count; i++) {
        const struct disguise *disguise = &game->disguises[i];
        if (!disguise->known)
            buffer_printf(out, "%s  %-28s %s\n", count++ == 0 ? "\nNever identified\n" : "",
                          disguise->looks_like->item.guise, disguise->kind->name);
    }
}
