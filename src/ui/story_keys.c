#include "ui/story_keys.h"

#include "ui/keymap.h"

static void check_story(const struct story *story, struct diagnostics *diagnostics)
{
    struct story_cursor cursor = {0};

    for (const struct story_rule *rule; (rule = story_next_rule(story, &cursor)) != NULL;) {
        for (int i = 0; i < rule->action_count; i++) {
            const struct story_action *action = &rule->actions[i];
            if (action->text != NULL)
                keymap_check_text(action->text,
                                  (struct file_position){story->file, action->line, 0},
                                  diagnostics);
        }
    }
}

void story_keys_check(const struct world *world, struct diagnostics *diagnostics)
{
    for (int i = 0; i < world->story_count; i++)
        check_story(world->stories[i], diagnostics);
}
