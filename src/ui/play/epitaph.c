#include "ui/play/epitaph.h"

#include "game/knowledge.h"

enum { LAST_MESSAGES = 5 };

static void write_last_turns(struct pen *pen, const struct messages *messages,
                             const struct keymap *keymap)
{
    if (messages->count > 0)
        pen_heading(pen, "The last turns");
    for (int age = min_int(messages->count, LAST_MESSAGES) - 1; age >= 0; age--) {
        struct message message = messages_get(messages, age);
        keymap_write(pen, message.tone == TONE_BAD ? INK_BAD : INK_PLAIN, keymap, message.text);
        if (message.repeats > 1)
            pen_printf(pen, INK_DIM, " (x%d)", message.repeats);
        pen_end_line(pen);
    }
}

static void write_timeline(struct pen *pen, const struct timeline *timeline)
{
    if (timeline->count > 0)
        pen_heading(pen, "Timeline");
    for (size_t i = 0; i < timeline->count; i++) {
        pen_printf(pen, INK_DIM, "Turn %-8d ", timeline->milestones[i].turn);
        pen_printf(pen, INK_PLAIN, "%s\n",
                   timeline_phrase(&timeline->milestones[i], TENSE_PAST).text);
    }
}

static void write_backpack(struct pen *pen, const struct hero *hero)
{
    struct inventory_entry entries[BACKPACK_LETTERS];
    int count = knowledge_inventory(hero, entries);
    int listed = 0;

    for (int i = 0; i < count; i++) {
        const struct thing *kind = entries[i].item->kind;
        if (actor_item_counts(entries[i].item))
            continue;
        if (listed++ == 0)
            pen_heading(pen, "In the backpack");
        pen_text(pen, INK_PLAIN, phrase_counted(kind->name, entries[i].count).text);
        if (!knowledge_is_identified(hero, kind))
            pen_printf(pen, INK_WARNING, " (the untried %s)", knowledge_name(hero, kind));
        pen_end_line(pen);
    }
}

void epitaph_write(struct pen *pen, const struct hero *hero, const struct keymap *keymap)
{
    write_last_turns(pen, &hero->messages, keymap);
    write_timeline(pen, &hero->game->timeline);
    write_backpack(pen, hero);
}
