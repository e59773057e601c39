#include "game/hero.h"

#include "base/text.h"

#include <stdarg.h>
#include <stdio.h>

enum { RANK_STEP = 10 };

struct hero *hero_new(struct game *game, const struct thing *kind, uint32_t id)
{
    struct hero *hero = xcalloc(1, sizeof *hero);
    int oil = kind->monster.oil;
    hero->game = game;
    hero->actor = actor_make(kind, id, (struct point){0, 0});
    hero->lantern = (struct lantern){oil, oil, .flame = oil > 0 ? FLAME_LOW : FLAME_SHUTTERED};
    hero->rank = 1;
    return hero;
}

void hero_free(struct hero *hero)
{
    for (size_t i = 0; i < hero->panel_count; i++)
        panel_free(&hero->panels[i]);
    free(hero->panels);
    free(hero->actor.items);
    free(hero->view.cells);
    free(hero);
}

PRINTF_LIKE(3, 0)
static void say(struct hero *hero, enum tone tone, const char *format, va_list arguments)
{
    char whole[2 * MESSAGE_SIZE];
    char text[MESSAGE_SIZE];
    vsnprintf(whole, sizeof whole, format, arguments);
    text_copy(text, sizeof text, whole);
    if (text[0] >= 'a' && text[0] <= 'z')
        text[0] = (char)(text[0] - 'a' + 'A');
    messages_add(&hero->messages, tone, text);
}

void hero_say(struct hero *hero, enum tone tone, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    say(hero, tone, format, arguments);
    va_end(arguments);
}

enum command_result hero_refuse(struct hero *hero, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    say(hero, TONE_PLAIN, format, arguments);
    va_end(arguments);
    return COMMAND_REFUSED;
}

struct panel *hero_tell(struct hero *hero, const char *text, const char *question,
                        struct point cell)
{
    struct panel *panel = APPEND(hero->panels, hero->panel_count);
    *panel = (struct panel){.text = xstrdup(text), .question = question, .cell = cell};
    return panel;
}

const struct panel *hero_panel(const struct hero *hero)
{
    return hero->panel_count > 0 ? &hero->panels[0] : NULL;
}

int hero_next_rank_at(const struct hero *hero)
{
    return RANK_STEP * hero->rank * (hero->rank + 1);
}

int hero_score(const struct hero *hero)
{
    int score = hero->experience;
    for (int i = 0; i < hero->actor.item_count; i++)
        score += hero->actor.items[i].kind->item.worth;
    return score;
}
