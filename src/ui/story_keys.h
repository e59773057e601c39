/* Checks the {command}s in stories. A world knows its stories, but the commands are the keymap's.
 */
#pragma once

#include "world/world.h"

/* Warns of each word in braces that is no command. */
void story_keys_check(const struct world *world, struct diagnostics *diagnostics);
