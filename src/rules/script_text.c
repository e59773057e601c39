#include "rules/script_text.h"

#include "game/party.h"
#include "game/plot.h"
#include "rules/script_condition.h"

#include <string.h>

/* For the caller to free. */
static char *fill_in(const struct rule_run *run, const char *text)
{
    return run->story->format == 1 ? xstrdup(text) : plot_fill_in(run->hero, text);
}

/* A full queue still takes a question, unless the same one is in it already. */
static bool has_room(const struct hero *hero, const char *question)
{
    if (hero->panel_count < STORY_MAX_PANELS)
        return true;
    for (size_t i = 0; i < hero->panel_count; i++) {
        if (hero->panels[i].question == question)
            return false;
    }
    return question != NULL && hero->game->rules_version >= 2;
}

/* Takes the options that come next in the rule. */
static void add_options(struct rule_run *run, struct panel *menu)
{
    const struct names *names = &run->hero->game->world->vocabulary.options;
    for (; run->next_action < run->rule->action_count; run->next_action++) {
        const struct story_action *option = &run->rule->actions[run->next_action];
        if (option->kind != STORY_OPTION)
            break;
        *APPEND(menu->options, menu->option_count) = (struct panel_option){
            .name = names_text(names, option->option),
            .text = fill_in(run, option->text),
            .enabled = script_condition_test(run, option->conditions, option->condition_count)};
    }
}

static bool is_for_everyone(const struct rule_run *run)
{
    return run->to_everyone || run->hero->game->scratch.for_all;
}

static void tell_friends(const struct hero *hero, const struct panel *panel)
{
    for (struct hero *friend = NULL; (friend = party_next_friend(hero, friend)) != NULL;) {
        if (has_room(friend, NULL))
            hero_tell(friend, panel->text, NULL, panel->cell)->speaker =
                panel->speaker != NULL ? xstrdup(panel->speaker) : NULL;
    }
}

static void add_panel(struct rule_run *run, const struct story_action *action, const char *text)
{
    struct hero *hero = run->hero;
    const char *question =
        action->kind == STORY_ASK || action->kind == STORY_CHOOSE
            ? names_text(&hero->game->world->vocabulary.questions, action->question)
            : NULL;
    if (!has_room(hero, question))
        return;
    struct panel *panel = hero_tell(hero, text, question, run->cell);
    panel->speaker = run->speaker != NULL ? fill_in(run, run->speaker) : NULL;
    if (action->kind == STORY_CHOOSE)
        add_options(run, panel);
    if (question == NULL && is_for_everyone(run))
        tell_friends(hero, panel);
}

/* False, with nothing said, if the text is too much for a message. `label` may be NULL. */
static bool say(const struct rule_run *run, const char *label, const char *text)
{
    char *name = label != NULL ? fill_in(run, label) : NULL;
    char *message = name != NULL ? xasprintf("%s: %s", name, text) : xstrdup(text);
    bool fits = strlen(message) < MESSAGE_SIZE && strchr(message, '\n') == NULL;
    const struct game *game = run->hero->game;
    for (size_t i = 0; fits && i < game->hero_count; i++) {
        struct hero *hearer = game->heroes[i];
        if (hearer == run->hero || is_for_everyone(run) ||
            point_distance(hearer->actor.position, run->hero->actor.position) <= PARTY_NEAR)
            messages_add(&hearer->messages, TONE_STORY, message);
    }
    free(message);
    free(name);
    return fits;
}

/* The goal is kept as written, so that its numbers are fresh whenever it is looked up. */
static void set_goal(const struct rule_run *run, const char *written, const char *text)
{
    struct game *game = run->hero->game;
    if (game->goal != NULL && strcmp(game->goal, written) == 0)
        return;
    free(game->goal);
    game->goal = written[0] != '\0' ? xstrdup(written) : NULL;
    if (game->goal != NULL && !say(run, "Goal", text))
        say(run, NULL, "You have a new goal: press {goal}.");
}

/* What befalls the whole party ends the game. Otherwise only the rule's hero falls. */
static void die(struct rule_run *run, const char *text)
{
    struct hero *hero = run->hero;
    run->next_action = run->rule->action_count;
    if (hero->game->scratch.for_all)
        game_end(hero->game, OUTCOME_DIED, text, "story");
    else if (!hero->actor.dead)
        party_lose_hero(hero, text, "story");
    if (hero->actor.dead && hero->game->outcome == OUTCOME_PLAYING)
        hero_tell(hero, text, NULL, run->cell);
}

void script_text_show(struct rule_run *run, const struct story_action *action)
{
    char *text = fill_in(run, action->text);
    if (action->kind == STORY_GOAL)
        set_goal(run, action->text, text);
    else if (action->kind == STORY_WIN)
        game_end(run->hero->game, OUTCOME_WON, text, NULL);
    else if (action->kind == STORY_DIE)
        die(run, text);
    else if (action->kind != STORY_SAY || !say(run, run->speaker, text))
        add_panel(run, action, text);
    free(text);
}
