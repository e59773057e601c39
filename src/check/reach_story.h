/* The part that stories play in reach.h: their rules open paths, give items and win the game. */
#pragma once

#include "check/reach.h"

/* Sets the rules of all stories to run as their levels, events and conditions come within reach. */
void reach_story_start(struct reach *reach);
