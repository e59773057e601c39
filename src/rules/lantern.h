/*
 * The lantern's flame and oil. A brighter flame burns more oil; when the oil is gone, the dark
 * sends monsters. game/light.h says how far each flame shines.
 */
#pragma once

#include "game/game.h"

/* A step up costs the trait `flare`, unless it takes back a step down of the same turn. */
enum command_result lantern_set_flame(struct hero *hero, enum flame flame);

/* Adds or takes oil; the flame goes out with the last of it, and is relit with the first. */
void lantern_change_oil(struct hero *hero, int change);

/* Takes oil for a use. False, with nothing taken, if that would leave none for the flame. */
bool lantern_pay(struct hero *hero, int cost);

/* The trait `oil_shield`: pays in oil for part of a wound, and returns that part. */
int lantern_shield(struct hero *hero, int harm);

/* Burns a turn's oil, and lets eyes adjust behind the shutter. */
void lantern_pass_turn(struct hero *hero);
