#include "generate/draft.h"

#include <assert.h>

bool draft_can_change(const struct draft *draft, struct point at)
{
    return at.x > 0 && at.y > 0 && at.x < draft->size.width - 1 && at.y < draft->size.height - 1 &&
           !draft_at(draft, at)->taken;
}

void draft_paint(struct draft *draft, struct point at, enum ground ground,
                 const struct thing *terrain)
{
    if (draft_can_change(draft, at))
        *draft_at(draft, at) = (struct draft_cell){.terrain = terrain, .ground = ground};
}

void draft_paint_area(struct draft *draft, struct area area, enum ground ground)
{
    for (int y = 0; y < area.size.height; y++) {
        for (int x = 0; x < area.size.width; x++)
            draft_paint(draft, point_add(area.origin, (struct point){x, y}), ground, NULL);
    }
}

void draft_paint_oval(struct draft *draft, struct area area, enum ground ground)
{
    long long width = area.size.width, height = area.size.height;
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            /* From the centre, scaled so that the rim lies at width * height either way. */
            long long across = (2 * x + 1 - width) * height, down = (2 * y + 1 - height) * width;
            if (across * across + down * down <= width * width * height * height)
                draft_paint(draft, point_add(area.origin, (struct point){x, y}), ground, NULL);
        }
    }
}

void draft_paint_passage(struct draft *draft, struct point from, struct point to)
{
    for (;;) {
        if (draft_can_change(draft, from) && !draft_is_open(draft_at(draft, from)))
            draft_paint(draft, from, GROUND_PASSAGE, NULL);
        if (from.x != to.x)
            from.x += from.x < to.x ? 1 : -1;
        else if (from.y != to.y)
            from.y += from.y < to.y ? 1 : -1;
        else
            return;
    }
}

void draft_paint_lamp(struct draft *draft, struct point at)
{
    if (draft->recipe->lamp != NULL)
        draft_paint(draft, at, GROUND_OBSTACLE, draft->recipe->lamp);
}

struct area draft_random_area(struct draft *draft, struct size size)
{
    assert(size.width <= draft->size.width - 2 && size.height <= draft->size.height - 2);

    int x = random_between(&draft->random, 1, draft->size.width - 1 - size.width);
    int y = random_between(&draft->random, 1, draft->size.height - 1 - size.height);
    return (struct area){{x, y}, size};
}

bool draft_is_clear(const struct draft *draft, struct area area, int gap)
{
    int right = min_int(area.origin.x + area.size.width + gap, draft->size.width);
    int bottom = min_int(area.origin.y + area.size.height + gap, draft->size.height);
    for (int y = max_int(area.origin.y - gap, 0); y < bottom; y++) {
        for (int x = max_int(area.origin.x - gap, 0); x < right; x++) {
            const struct draft_cell *cell = draft_at(draft, (struct point){x, y});
            if (draft_is_open(cell) || cell->ground == GROUND_VAULT)
                return false;
        }
    }
    return true;
}

int draft_flood(struct draft *draft, int from)
{
    int count = 0;
    for (int i = 0; i < draft_cell_count(draft); i++)
        draft->steps[i] = DRAFT_UNREACHED;
    draft->steps[from] = 0;
    draft->queue[count++] = from;
    for (int head = 0; head < count; head++) {
        int here = draft->queue[head];
        for (int side = 0; side < DRAFT_SIDES; side++) {
            int next = here + draft_stride(draft, side);
            if (draft->steps[next] == DRAFT_UNREACHED && draft_is_open(&draft->cells[next])) {
                draft->steps[next] = draft->steps[here] + 1;
                draft->queue[count++] = next;
            }
        }
    }
    return count;
}

/* Going round the eight neighbours, the open ones must form a single run. */
bool draft_can_block(const struct draft *draft, struct point at)
{
    int runs = 0;
    bool was_open = draft_is_open(draft_at(draft, point_step(at, DIRECTION_NORTH_WEST)));
    for (enum direction direction = DIRECTION_NORTH; direction < DIRECTION_COUNT; direction++) {
        bool open = draft_is_open(draft_at(draft, point_step(at, direction)));
        runs += open && !was_open;
        was_open = open;
    }
    return runs <= 1;
}
