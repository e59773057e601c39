/* Time: what everything else does after the hero has acted. */
#pragma once

#include "rules/script.h"

/* Lets `time` pass at the hero's speed, and any turns that the hero then loses to being stunned. */
enum command_result turn_pass(struct hero *hero, int time);

/* The result of a command that a story stopped: being moved takes a turn, being blocked none. */
enum command_result turn_stopped_by_story(struct hero *hero, enum verdict verdict);
