/* The lantern: filling it, what its oil is worth, and choosing the flame. */
#pragma once

#include "bot/fight.h"

/* In the lantern and in flasks. */
int light_oil_in_hand(const struct hero *hero);

/* In points of health. Oil is dearer the less there is. */
double light_price(const struct bot *bot, double oil);

/* Pours a flask if there is room for it, or falls back on a potion or scroll of light. */
bool light_refill(struct bot *bot);

/* In a fight: only when the lantern is all but empty. */
bool light_top_up(struct bot *bot);

/* Each passes if the flame is already what the bot wants for that. */
bool light_for_travel(struct bot *bot);
bool light_for_mending(struct bot *bot);
bool light_for_fight(struct bot *bot, const struct fight *fight);
bool light_for_search(struct bot *bot); /* for whoever is shooting from the dark */
bool light_for_idling(struct bot *bot);
bool light_set_off_fumes(struct bot *bot);

/* If bot->command is a step that wants another flame, holds it back and sets the flame first. */
void light_prepare_step(struct bot *bot);
