#include "load/story_shape.h"

static struct file_position place_of(const struct story *story, int line)
{
    return (struct file_position){.file = story->file, .line = line};
}

static void check_count(struct file_position place, int count, const char *plural,
                        struct diagnostics *diagnostics)
{
    if (count > STORY_MAX_PARTS)
        diagnostics_error(diagnostics, place, "there are %d %s here; expected at most %d", count,
                          plural, STORY_MAX_PARTS);
}

/* Checks the menu that `choose` begins, and returns how many options it has. */
static int check_menu(const struct story *story, const struct story_action *choose,
                      const struct story_action *end, struct diagnostics *diagnostics)
{
    int count = 0;

    for (const struct story_action *option = choose + 1;
         option < end && option->kind == STORY_OPTION; option++) {
        check_count(place_of(story, option->line), option->condition_count, "conditions",
                    diagnostics);
        count++;
    }
    if (count == 0)
        diagnostics_error(diagnostics, place_of(story, choose->line),
                          "the menu has no options; expected 'option NAME TEXT' next, indented "
                          "no further than 'choose'");
    if (count > STORY_MAX_OPTIONS)
        diagnostics_error(diagnostics, place_of(story, choose->line),
                          "the menu has %d options; expected at most %d", count, STORY_MAX_OPTIONS);
    return count;
}

/* Format 1 had no such limit when it was released, so there this is a warning. */
static void check_panels(const struct story *story, const struct story_rule *rule,
                         struct diagnostics *diagnostics)
{
    int panels = 0;

    for (int i = 0; i < rule->action_count; i++) {
        enum story_action_kind kind = rule->actions[i].kind;

        panels += kind == STORY_TELL || kind == STORY_ASK || kind == STORY_CHOOSE;
        if (panels > STORY_MAX_PANELS && kind == STORY_TELL) {
            (story->format == 1 ? diagnostics_warning : diagnostics_error)(
                diagnostics, place_of(story, rule->actions[i].line),
                "this text would never be shown; expected at most %d panels in one rule",
                STORY_MAX_PANELS);
            return;
        }
    }
}

static void check_rule(const struct story *story, const struct story_rule *rule,
                       struct diagnostics *diagnostics)
{
    check_count(place_of(story, rule->line), rule->event_count, "events", diagnostics);
    check_count(place_of(story, rule->line), rule->condition_count, "conditions", diagnostics);
    check_count(place_of(story, rule->line), rule->action_count, "actions", diagnostics);
    for (int i = 0; i < rule->action_count; i++) {
        const struct story_action *action = &rule->actions[i];

        if (action->kind == STORY_CHOOSE)
            i += check_menu(story, action, rule->actions + rule->action_count, diagnostics);
        else if (action->kind == STORY_OPTION)
            diagnostics_error(diagnostics, place_of(story, action->line),
                              "this option is in no menu; expected 'choose' or another option "
                              "just before it");
    }
}

void story_shape_check(const struct story *story, struct diagnostics *diagnostics)
{
    struct story_cursor cursor = {0};

    for (const struct story_rule *rule; (rule = story_next_rule(story, &cursor)) != NULL;) {
        check_panels(story, rule, diagnostics);
        if (story->format > 1)
            check_rule(story, rule, diagnostics);
    }
}
