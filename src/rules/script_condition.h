/* Tests the conditions of a story rule or of a menu's option. */
#pragma once

#include "rules/script_run.h"

/* From left to right, and no further than needed, since `chance` draws a random number. */
bool script_condition_test(const struct rule_run *run, const struct story_condition *conditions,
                           int count);
