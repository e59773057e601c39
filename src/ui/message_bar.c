#include "ui/message_bar.h"

#include "base/geometry.h"

#include <string.h>

/* Long enough to read a line that came while a key was held down. */
enum { LINGER_KEYS = 12 };

void message_bar_free(struct message_bar *bar)
{
    for (int i = 0; i < bar->notice_count; i++)
        free(bar->notices[i].text);
    free(bar->notices);
}

void message_bar_add_notice(struct message_bar *bar, const struct messages *messages,
                            const char *text, bool is_talk)
{
    if (bar->notices == NULL)
        bar->notices = xcalloc(MESSAGE_BAR_NOTICES_KEPT, sizeof *bar->notices);
    if (bar->notice_count == MESSAGE_BAR_NOTICES_KEPT) {
        free(bar->notices[0].text);
        bar->notice_count--;
        memmove(bar->notices, bar->notices + 1, (size_t)bar->notice_count * sizeof *bar->notices);
    }
    bar->notices[bar->notice_count++] =
        (struct notice){xstrdup(text), messages != NULL ? messages->total : 0, is_talk};
    bar->current_notices = min_int(bar->current_notices + 1, MESSAGE_BAR_LINES_MAX / 3);
    bar->notice_keys = LINGER_KEYS;
    bar->hint[0] = '\0';
}

const char *message_bar_current_notice(const struct message_bar *bar)
{
    return bar->current_notices > 0 ? bar->notices[bar->notice_count - 1].text : NULL;
}

void message_bar_begin_game(struct message_bar *bar, uint32_t unread_after)
{
    bar->drawn = bar->unread_after = unread_after;
    message_bar_end_lingering(bar);
    for (int i = 0; i < bar->notice_count; i++)
        bar->notices[i].after = unread_after;
}

void message_bar_note_key(struct message_bar *bar)
{
    bar->hint[0] = '\0';
    if (bar->notice_keys > 0 && --bar->notice_keys == 0)
        bar->current_notices = 0;
}

/* How many of the newest messages have a serial number above this one. */
static int count_after(const struct messages *messages, uint32_t serial)
{
    int count = 0;

    while (count < messages->count && messages_get(messages, count).serial > serial)
        count++;
    return count;
}

static bool has_unread_story(const struct message_bar *bar, const struct messages *messages)
{
    for (int age = count_after(messages, bar->unread_after) - 1; age >= 0; age--)
        if (messages_get(messages, age).tone == TONE_STORY)
            return true;
    return false;
}

void message_bar_mark_read(struct message_bar *bar, const struct messages *messages)
{
    if (has_unread_story(bar, messages)) {
        bar->linger_after = bar->unread_after;
        bar->linger_keys = LINGER_KEYS;
    } else if (bar->linger_keys > 0) {
        bar->linger_keys--;
    }
    bar->unread_after = bar->drawn;
    if (bar->linger_keys == 0)
        bar->linger_after = bar->unread_after;
}

void message_bar_end_lingering(struct message_bar *bar)
{
    bar->linger_after = bar->unread_after;
    bar->linger_keys = 0;
}

void message_bar_note_step(struct message_bar *bar)
{
    if (bar->linger_keys > 0 && --bar->linger_keys == 0)
        message_bar_end_lingering(bar);
}

struct message_bar_line message_bar_line_of(struct message message)
{
    static const struct {
        enum ink ink;
        enum urgency urgency;
    } tones[TONE_COUNT] = {
        [TONE_PLAIN] = {INK_PLAIN, URGENCY_ROUTINE}, [TONE_NOTICE] = {INK_WARNING, URGENCY_NEWS},
        [TONE_GOOD] = {INK_GOOD, URGENCY_NEWS},      [TONE_BAD] = {INK_BAD, URGENCY_NEWS},
        [TONE_STORY] = {INK_STORY, URGENCY_STORY},
    };

    return (struct message_bar_line){message.text, tones[message.tone].ink, message.repeats,
                                     tones[message.tone].urgency, .expands_keys = true};
}

static int add_messages(const struct message_bar *bar, const struct messages *messages,
                        struct message_bar_line *lines, int most)
{
    int count = 0;

    for (int age = count_after(messages, bar->linger_after) - 1; age >= 0; age--) {
        struct message message = messages_get(messages, age);
        bool unread = message.serial > bar->unread_after;
        if (!unread && message.tone != TONE_STORY)
            continue;
        if (count == most)
            memmove(lines, lines + 1, (size_t)--count * sizeof *lines);
        lines[count] = message_bar_line_of(message);
        if (!unread)
            lines[count].urgency = URGENCY_OLD;
        count++;
    }
    return count;
}

int message_bar_current_lines(const struct message_bar *bar, const struct messages *messages,
                              struct message_bar_line lines[MESSAGE_BAR_LINES_MAX])
{
    enum urgency urgency = bar->notice_keys == LINGER_KEYS ? URGENCY_PERSONAL : URGENCY_OLD;
    int count =
        add_messages(bar, messages, lines, MESSAGE_BAR_LINES_MAX - bar->current_notices - 1);

    if (bar->hint[0])
        lines[count++] =
            (struct message_bar_line){bar->hint, INK_WARNING, 1, .urgency = URGENCY_STORY};
    int first = bar->notice_count - bar->current_notices;
    for (int i = first; i < bar->notice_count; i++) {
        /* Talk shares no row with the operator's words, and gives way to them. */
        const struct notice *notice = &bar->notices[i];
        lines[count++] = (struct message_bar_line){
            notice->text, message_bar_notice_ink(notice), 1,
            notice->is_talk && urgency == URGENCY_PERSONAL ? URGENCY_STORY : urgency,
            .starts_row = i > first && notice->is_talk != notice[-1].is_talk};
    }
    return count;
}
