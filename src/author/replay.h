/* Plays a walkthrough's steps in a new game. The same files always give the same result. */
#pragma once

#include "author/walkthrough.h"

/*
 * Adds to `out` a line that says how the game went; or, on failure, the step that failed, why, and
 * the last messages. With `trace`, each step and each story rule that runs come first.
 */
bool replay_walkthrough(const struct walkthrough *walkthrough, bool trace, struct buffer *out);
