/*
 * The steps of generating a level, in their order. Each has a file of its own. Private to
 * generate/.
 */
#pragma once

#include "generate/draft.h"

/*
 * Copies a vault into the empty draft, if the recipe or chance asks for one. Returns it, or NULL.
 */
const struct vault *stamp_vault(struct draft *draft);

/* One of these opens up the rooms, which need not be joined. */
void rooms_lay_out(struct draft *draft);
void caves_lay_out(struct draft *draft);
void beacons_lay_out(struct draft *draft);
void catacombs_lay_out(struct draft *draft);

/* Joins all open cells, then adds loops and doors. */
void corridors_dig(struct draft *draft);

/* Places stairs, the keys of `vault` (which may be NULL), fixtures, traps, items and monsters. */
void populate_draft(struct draft *draft, const struct level_plan *plan, const struct vault *vault);
