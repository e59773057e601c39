#include "term/diff.h"

#include <assert.h>
#include <string.h>

enum {
    BATCH_RUNS = 256,
    ERASE_ROW_END_FROM = 4, /* cells; fewer are cheaper as spaces */
    ERASE_CELLS_FROM = 9,
    BLOCK_CELLS = 16, /* compared at a time, to pass quickly over what has not changed */
};

enum run_kind { RUN_DRAW, RUN_ERASE_CELLS, RUN_ERASE_ROW_END };

/* Neighbouring cells that can be drawn with the same attributes. */
struct run {
    struct point at;
    int length;
    enum run_kind kind;
    const uint32_t *cells;
};

/* A part of one row, as it is and as it should be. Both are indexed by the screen's columns. */
struct span {
    const uint32_t *shown, *wanted;
    int end;
};

/*
 * A change of attributes takes more bytes than a move, so runs are gathered and then sent in groups
 * with the same attributes, starting with the current ones.
 */
struct batch {
    struct terminal *terminal;
    struct buffer *out;
    int count;
    struct run runs[BATCH_RUNS];
    uint32_t last_row[PICTURE_WIDTH_MAX]; /* see wanted_row */
};

static void send_run(const struct batch *batch, const struct run *run)
{
    if (run->kind == RUN_DRAW)
        ansi_draw(batch->terminal, run->at, run->cells, run->length, batch->out);
    else if (run->kind == RUN_ERASE_CELLS)
        ansi_edit(batch->terminal, run->at, EDIT_ERASE_CELLS, run->length, batch->out);
    else
        ansi_edit(batch->terminal, run->at, EDIT_ERASE_ROW_END, 1, batch->out);
}

static void send_batch(struct batch *batch)
{
    uint32_t attributes = batch->terminal->attributes;
    while (batch->count > 0) {
        int kept = 0;
        for (int i = 0; i < batch->count; i++) {
            if (ansi_attributes_suit(attributes, batch->runs[i].cells[0]))
                send_run(batch, &batch->runs[i]);
            else
                batch->runs[kept++] = batch->runs[i];
        }
        batch->count = kept;
        attributes = batch->runs[0].cells[0];
    }
}

/* Makes the run an erasure, if it starts enough blank cells that were not blank before. */
static bool choose_erasure(const struct terminal *terminal, const struct span *span,
                           struct run *run)
{
    int width = terminal->size.width;
    int end = run->at.x;
    int changed_end = end;
    for (; end < span->end && span->wanted[end] == CELL_BLANK; end++)
        if (span->shown[end] != CELL_BLANK)
            changed_end = end + 1;
    run->length = changed_end - run->at.x;
    if (end == width && (changed_end == width || run->length >= ERASE_ROW_END_FROM))
        run->kind = RUN_ERASE_ROW_END;
    else if (terminal->capabilities.erase_characters && run->length >= ERASE_CELLS_FROM)
        run->kind = RUN_ERASE_CELLS;
    return run->kind != RUN_DRAW;
}

/* Blanks are kept apart from the rest: they suit any attributes, and many in a row can be erased.
 */
static bool same_attributes(uint32_t a, uint32_t b)
{
    return ((a ^ b) & CELL_STYLE_MASK) == 0 &&
           (cell_character(a) == ' ') == (cell_character(b) == ' ');
}

static struct run find_run(const struct terminal *terminal, const struct span *span,
                           struct point at)
{
    const uint32_t *wanted = span->wanted;
    struct run run = {.at = at, .kind = RUN_DRAW, .cells = wanted + at.x};
    if (wanted[at.x] == CELL_BLANK && choose_erasure(terminal, span, &run))
        return run;
    int end = at.x + 1;
    while (end < span->end &&
           (cell_is_tail(wanted[end]) ||
            (wanted[end] != span->shown[end] && same_attributes(wanted[at.x], wanted[end]))))
        end++;
    run.length = end - at.x;
    return run;
}

static int next_change(const struct span *span, int x)
{
    while (x + BLOCK_CELLS <= span->end &&
           memcmp(span->shown + x, span->wanted + x, BLOCK_CELLS * sizeof *span->shown) == 0)
        x += BLOCK_CELLS;
    while (x < span->end && span->shown[x] == span->wanted[x])
        x++;
    return x;
}

static void gather_row(struct batch *batch, const uint32_t *wanted, struct point at, int length)
{
    struct picture *picture = &batch->terminal->picture;
    uint32_t shown[PICTURE_WIDTH_MAX];
    struct span span = {shown, wanted, at.x + length};
    picture_read(picture, at, length, shown);
    if (memcmp(shown + at.x, wanted + at.x, (size_t)length * sizeof *shown) == 0)
        return;
    while ((at.x = next_change(&span, at.x)) < span.end) {
        struct run run = find_run(batch->terminal, &span, at);
        picture_write(picture, at, run.cells, run.length);
        batch->runs[batch->count++] = run;
        if (batch->count == BATCH_RUNS)
            send_batch(batch);
        at.x += run.length;
    }
}

/* Where a character in the bottom-right cell would scroll the screen, that cell stays blank. */
static const uint32_t *wanted_row(struct batch *batch, const struct grid *grid, int y)
{
    const uint32_t *wanted = grid_row(grid, y);
    int last = grid->size.width - 1;
    if (y < grid->size.height - 1 || batch->terminal->capabilities.safe_corner ||
        wanted[last] == CELL_BLANK)
        return wanted;
    memcpy(batch->last_row, wanted, (size_t)last * sizeof *wanted);
    if (cell_is_tail(wanted[last]))
        batch->last_row[last - 1] = CELL_BLANK;
    batch->last_row[last] = CELL_BLANK;
    return batch->last_row;
}

/*
 * Compares each row that was drawn with what was last sent, and cuts what differs into runs: cells
 * with the same attributes, or blanks that one sequence can erase. The runs are collected in a
 * batch, which is sent when it is full and at the end.
 */
void diff_send(struct terminal *terminal, const struct grid *grid, struct buffer *out)
{
    struct batch batch; /* not zeroed: it is large, and this runs for every key */
    const struct box whole = {.size = grid->size};
    const struct box *boxes = grid->partial ? grid->patches : &whole;
    assert(size_equal(terminal->size, grid->size));
    batch.terminal = terminal;
    batch.out = out;
    batch.count = 0;
    for (int i = 0; i < (grid->partial ? grid->patch_count : 1); i++)
        for (struct point at = boxes[i].corner; at.y < box_end(boxes[i]).y; at.y++)
            gather_row(&batch, wanted_row(&batch, grid, at.y), at, boxes[i].size.width);
    send_batch(&batch);
}
