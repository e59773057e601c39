#include "world/story.h"

#include "base/text.h"

#include <stdlib.h>
#include <string.h>

void story_action_free(struct story_action *action)
{
    free(action->text);
    free(action->conditions);
}

void story_state_free(struct story_state *state)
{
    for (int i = 0; i < state->rule_count; i++) {
        struct story_rule *rule = &state->rules[i];

        for (int j = 0; j < rule->action_count; j++)
            story_action_free(&rule->actions[j]);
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
            awaited->question == event->question && awaited->option == event->option &&
            awaited->timer == event->timer)
            return true;
    }
    return false;
}

const char *story_find_insert(const char *text, char name[NAME_MAX_LENGTH + 1], const char **after)
{
    for (const char *brace = text; (brace = strstr(brace, "{=")) != NULL; brace++) {
        const char *start = brace + strlen("{=");
        size_t length = strcspn(start, "{} \t\n");

        if (length > 0 && length <= NAME_MAX_LENGTH && start[length] == '}') {
            memcpy(name, start, length);
            name[length] = '\0';
            *after = start + length + 1;
            return brace;
        }
    }
    return NULL;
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

void vocabulary_init(struct vocabulary *vocabulary)
{
    *vocabulary = (struct vocabulary){0};
    names_add(&vocabulary->properties, "light");
}

void vocabulary_free(struct vocabulary *vocabulary)
{
    names_free(&vocabulary->properties);
    names_free(&vocabulary->values);
    names_free(&vocabulary->questions);
    names_free(&vocabulary->options);
    names_free(&vocabulary->timers);
}

void vocabulary_write_value(const struct vocabulary *vocabulary, int value, struct buffer *out)
{
    if (value >= STORY_VALUE_WORD)
        buffer_add_text(out, names_text(&vocabulary->values, value - STORY_VALUE_WORD));
    else
        buffer_printf(out, "%d", value);
}

bool vocabulary_find_value(const struct vocabulary *vocabulary, const char *text, int *value)
{
    int word = names_find(&vocabulary->values, text);
    long long number = STORY_VALUE_WORD + word;

    if (word < 0 && !text_to_number(text, -STORY_MAX_NUMBER, STORY_MAX_NUMBER, &number))
        return false;
    *value = (int)number;
    return true;
}
