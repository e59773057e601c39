/* The block "party": seats, rounds and paces. It is empty for a game that is played alone. */
#include "save/block.h"

static void write_pace(struct buffer *out, const struct pace *pace)
{
    buffer_add(out, pace->credit, sizeof pace->credit);
}

static void read_pace(struct snapshot_reader *reader, struct pace *pace)
{
    decode_raw(&reader->in, pace->credit, sizeof pace->credit);
}

static void write_hero(struct buffer *out, const struct hero *hero)
{
    const int numbers[] = {(int)hero->seat.attendance, hero->away,        hero->actor.dead,
                           hero->has_stayed,           hero->round.spent, hero->round.missed,
                           hero->round.stalls};
    for (size_t i = 0; i < COUNT_OF(numbers); i++)
        field_write_number(out, numbers[i]);
    write_pace(out, &hero->lantern.pace);
}

static void read_hero(struct snapshot_reader *reader, struct hero *hero)
{
    hero->seat.attendance = (enum attendance)field_read_number(reader, ATTENDANCE_VACANT);
    hero->away = field_read_flag(reader);
    hero->actor.dead = field_read_flag(reader);
    hero->has_stayed = field_read_flag(reader);
    hero->round.spent = field_read_number(reader, ROUND_SPENT_MAX);
    hero->round.missed = field_read_number(reader, SMALL_NUMBER_MAX);
    hero->round.stalls = field_read_flag(reader);
    read_pace(reader, &hero->lantern.pace);
}

void block_write_party(struct buffer *out, const struct game *game)
{
    const struct party *party = &game->party;
    if (!party->gathered)
        return;
    write_pace(out, &party->clock);
    write_pace(out, &party->ground);
    field_write_number(out, party->climbing);
    field_write_number(out, party->climber);
    field_write_number(out, party->climbs_down);
    for (size_t i = 0; i < game->hero_count; i++)
        write_hero(out, game->heroes[i]);
    for (size_t i = 0; i < game->stage_count; i++) {
        const struct stage *stage = game->stages[i];
        field_write_number(out, stage->extra_heroes);
        for (size_t j = 0; j < stage->monster_count; j++) {
            if (!stage->monsters[j]->dead) {
                field_write_number(out, stage->monsters[j]->mind.quarry);
                write_pace(out, &stage->monsters[j]->mind.pace);
            }
        }
    }
}

void block_read_party(struct snapshot_reader *reader)
{
    struct game *game = reader->game;
    struct party *party = &game->party;
    int last_seat = (int)game->hero_count - 1;
    if (reader->in.left == 0 || !field_require(reader, last_seat >= 0))
        return;
    party->gathered = true;
    read_pace(reader, &party->clock);
    read_pace(reader, &party->ground);
    party->climbing = field_read_flag(reader);
    party->climber = field_read_number(reader, last_seat);
    party->climbs_down = field_read_flag(reader);
    for (size_t i = 0; i < game->hero_count; i++)
        read_hero(reader, game->heroes[i]);
    for (size_t i = 0; i < game->stage_count; i++) {
        struct stage *stage = game->stages[i];
        stage->extra_heroes = field_read_number(reader, last_seat);
        for (size_t j = 0; j < stage->monster_count; j++) {
            stage->monsters[j]->mind.quarry = (uint8_t)field_read_number(reader, last_seat);
            read_pace(reader, &stage->monsters[j]->mind.pace);
        }
    }
}
