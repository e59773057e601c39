#include "world/story.h"

#include <stdlib.h>

void story_state_free(struct story_state *state)
{
    for (int i = 0; i < state->rule_count; i++) {
        struct story_rule *rule = &state->rules[i];

        for (int j = 0; j < rule->action_count; j++)
            free(rule->actions[j].text);
        free(rule->actions);
        free(rule->conditions);
        free(rule->events);
    }
    free(state->rules);
}

void story_free(struct story *story)
{
    for (int i = 0; i < story->state_count; i++)
        story_state_free(&story->states[i]);
    story_state_free(&story->common);
    names_free(&story->state_names);
    free(story->states);
    free(story->file);
    free(story);
}

bool story_rule_awaits(const struct story_rule *rule, const struct story_event *event)
{
    for (int i = 0; i < rule->event_count; i++) {
        const struct story_event *awaited = &rule->events[i];

        if (awaited->kind == event->kind && awaited->thing == event->thing &&
            awaited->question == event->question)
            return true;
    }
    return false;
}

const struct story_rule *story_next_rule(const struct story *story, struct story_cursor *cursor)
{
    for (; cursor->state <= story->state_count; cursor->state++, cursor->rule = 0) {
        const struct story_state *state =
            cursor->state < story->state_count ? &story->states[cursor->state] : &story->common;

        if (cursor->rule < state->rule_count)
            return &state->rules[cursor->rule++];
    }
    return NULL;
}

/*
 * The two built-in values have a blank in their names, so no story's value can collide with them.
 */
void vocabulary_init(struct vocabulary *vocabulary)
{
    *vocabulary = (struct vocabulary){0};
    names_add(&vocabulary->properties, "light");
    names_add(&vocabulary->values, "is clear");
    names_add(&vocabulary->values, "is set");
}

void vocabulary_free(struct vocabulary *vocabulary)
{
    names_free(&vocabulary->properties);
    names_free(&vocabulary->values);
    names_free(&vocabulary->questions);
}
