/* The story actions that put words before the player. */
#pragma once

#include "rules/script_run.h"

/* Carries out `say`, `tell`, `ask`, `choose` with its options, `goal`, `win` or `die`. */
void script_text_show(struct rule_run *run, const struct story_action *action);
