/*
 * A party is on one level, so stairs take everyone. Unless all are near, a hero only calls the
 * others: the host counts ten seconds, and each member may stop one count on each level.
 */
#pragma once

#include "game/game.h"

enum command_result stairs_call(struct hero *hero, bool down);
enum command_result stairs_stay(struct hero *hero);

/* The count that this hero began is over. */
enum command_result stairs_climb(struct hero *hero);

/* Ends a count whose caller has gone, and cuts it short once all are near. */
void stairs_settle(struct game *game);
