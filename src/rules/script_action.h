/* Carries out the actions of story rules. */
#pragma once

#include "rules/script_run.h"

/* Performs the rule's next action. If stories have done too much, it is passed over. */
void script_action_perform(struct rule_run *run);
