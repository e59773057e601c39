#include "author/walker.h"

#include "rules/rules.h"

#include <string.h>

void walker_free(struct walker *walker)
{
    buffer_free(&walker->heard);
    buffer_free(&walker->failure);
}

bool walker_fail(struct walker *walker, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    buffer_clear(&walker->failure);
    buffer_vprintf(&walker->failure, format, arguments);
    va_end(arguments);
    return false;
}

/* A text of several paragraphs becomes one line, with one blank between them. */
static void hear(struct walker *walker, const char *text)
{
    while (*text != '\0') {
        size_t length = strcspn(text, "\n");
        buffer_add(&walker->heard, text, length);
        text += length + strspn(text + length, "\n");
        buffer_add_byte(&walker->heard, *text != '\0' ? ' ' : '\n');
    }
}

static void hear_messages(struct walker *walker)
{
    const struct messages *messages = &walker->hero->messages;

    for (int age = messages->count - 1; age >= 0; age--) {
        struct message message = messages_get(messages, age);
        if (message.serial > walker->messages_read)
            hear(walker, message.text);
    }
    walker->messages_read = messages->total;
}

static void hear_panel(struct walker *walker, const struct panel *panel)
{
    if (panel->speaker != NULL)
        buffer_printf(&walker->heard, "%s: ", panel->speaker);
    hear(walker, panel->text);
    for (size_t i = 0; i < panel->option_count; i++)
        buffer_printf(&walker->heard, "  %s) %s%s\n", panel->options[i].name,
                      panel->options[i].text, panel->options[i].enabled ? "" : " (greyed)");
}

void walker_listen(struct walker *walker)
{
    hear_messages(walker);
    for (const struct panel *panel; (panel = hero_panel(walker->hero)) != NULL;) {
        if (!walker->panel_read)
            hear_panel(walker, panel);
        walker->panel_read = panel->question != NULL || panel->offers_retry;
        if (walker->panel_read)
            return;
        rules_apply(walker->hero, (struct command){.kind = COMMAND_DISMISS});
    }
}

/*
 * Gives a command as a hero who cannot lose a fight, and cannot fail to end one: each blow since
 * the last kill adds to strength and dexterity. Blows begin as weak as they really are, so that a
 * boss still goes through its phases. The stats are lent, and taken back after the command.
 */
static void apply_invincibly(struct walker *walker, struct command command)
{
    struct hero *hero = walker->hero;
    struct stat_value *stats = hero->actor.stats;
    bool attacks = command.kind == COMMAND_MOVE &&
                   actor_is_foe(stage_monster_at(
                       hero->game->stage, point_step(hero->actor.position, command.direction)));
    int lent = attacks ? walker->blows++ : 0;
    int kills = hero->kills;

    lent = min_int(lent,
                   STAT_MAX - max_int(stats[STAT_STRENGTH].maximum, stats[STAT_DEXTERITY].maximum));
    stats[STAT_HEALTH] = (struct stat_value){STAT_MAX, STAT_MAX};
    hero->actor.effects[EFFECT_CONFUSION] = 0;
    if (hero->lantern.oil <= LANTERN_OIL_LOW)
        hero->lantern.oil = hero->lantern.capacity;
    actor_change_stat(&hero->actor, STAT_STRENGTH, lent, true);
    actor_change_stat(&hero->actor, STAT_DEXTERITY, lent, true);
    walker->result = rules_apply(hero, command);
    actor_change_stat(&hero->actor, STAT_STRENGTH, -lent, true);
    actor_change_stat(&hero->actor, STAT_DEXTERITY, -lent, true);
    if (hero->kills != kills)
        walker->blows = 0;
}

bool walker_try(struct walker *walker, struct command command)
{
    const struct panel *panel = hero_panel(walker->hero);

    if (walker_outcome(walker->hero->game) != OUTCOME_PLAYING)
        return walker_fail(walker, "the game is over: %s", walker_ending(walker->hero->game));
    if (panel != NULL)
        return walker_fail(walker, "the question '%s' waits for an answer", panel->question);
    if (walker->invincible)
        apply_invincibly(walker, command);
    else
        walker->result = rules_apply(walker->hero, command);
    walker_listen(walker);
    return true;
}

bool walker_do(struct walker *walker, struct command command)
{
    return walker_try(walker, command) &&
           (walker->result != COMMAND_REFUSED || walker_fail(walker, "the game refuses"));
}

bool walker_reply(struct walker *walker, struct command command)
{
    const struct panel *panel = hero_panel(walker->hero);

    if (panel == NULL)
        return walker_fail(walker, "nothing is being asked");
    if ((command.kind == COMMAND_YES || command.kind == COMMAND_NO) &&
        !panel_wants_yes_or_no(panel))
        return walker_fail(walker, "a menu is open, which wants 'choose'");
    rules_apply(walker->hero, command);
    walker->panel_read = false;
    walker_listen(walker);
    return true;
}
