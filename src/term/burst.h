/*
 * Tells text from typing where a terminal pastes without brackets: pasted characters arrive
 * together. Keys that a slow network bunched up do too, so a burst is only marked, and the screens
 * decide what a marked key may do.
 */
#pragma once

#include <stddef.h>
#include <stdint.h>

/* The run of printable bytes that is being read. A zeroed struct is ready for use. */
struct burst {
    size_t left;    /* bytes of the run that have not been read */
    uint32_t marks; /* KEY_IN_BURST, perhaps with KEY_IN_PROSE or KEY_IN_WORD; or 0 */
};

/*
 * Call for each key, and for bytes that made none. The key was read from `start` up to `next`, of
 * input that stops at `end`. Returns the key with its marks.
 */
uint32_t burst_mark(struct burst *burst, uint32_t key, const uint8_t *start, const uint8_t *next,
                    const uint8_t *end);
