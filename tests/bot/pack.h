/* Finding things in the backpack. */
#pragma once

#include "bot/mind.h"

#define EFFECT_BIT(effect) (UINT64_C(1) << (effect))
_Static_assert(EFFECT_NONE < 64, "EFFECT_BIT needs a wider type");

/* Steps through the items that its style and its eyes let it use, from NULL to NULL. */
const struct item *pack_next(const struct bot *bot, const struct item *after);

/* These give the first match, or NULL. */
const struct item *pack_find_type(const struct bot *bot, enum item_type type);
const struct item *pack_find_unknown(const struct bot *bot, enum item_type type);
const struct item *pack_find_known(const struct bot *bot, enum item_type type, uint64_t effects);

/* Whether it is known, and could be thrown, read or loosed at an enemy now. */
bool pack_is_ready(const struct bot *bot, const struct item *item);
bool pack_has_ready(const struct bot *bot, enum effect_kind effect);

/* Each passes if `item` is NULL. */
bool pack_use(struct bot *bot, const struct item *item);
bool pack_throw(struct bot *bot, const struct item *item, struct point target);

/* Drinks or reads something known to have one of the effects. */
bool pack_use_for(struct bot *bot, uint64_t effects);
bool pack_heal(struct bot *bot);
