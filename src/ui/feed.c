#include "ui/feed.h"

#include "base/geometry.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

/* Long enough to read a line that came while a key was held down. */
enum { LINGER_KEYS = 12 };

void feed_free(struct feed *feed)
{
    for (int i = 0; i < feed->notice_count; i++)
        free(feed->notices[i].text);
    free(feed->notices);
}

void feed_hint(struct feed *feed, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    vsnprintf(feed->hint, sizeof feed->hint, format, arguments);
    va_end(arguments);
}

void feed_add_notice(struct feed *feed, const struct messages *messages, const char *text)
{
    if (!feed->notices)
        feed->notices = xcalloc(FEED_NOTICES_KEPT, sizeof *feed->notices);
    if (feed->notice_count == FEED_NOTICES_KEPT) {
        free(feed->notices[0].text);
        feed->notice_count--;
        memmove(feed->notices, feed->notices + 1,
                (size_t)feed->notice_count * sizeof *feed->notices);
    }
    feed->notices[feed->notice_count++] =
        (struct notice){xstrdup(text), messages ? messages->total : 0};
    feed->current_notices = min_int(feed->current_notices + 1, FEED_LINES_MAX / 3);
    feed->notice_keys = LINGER_KEYS;
    feed->hint[0] = '\0';
}

const char *feed_current_notice(const struct feed *feed)
{
    return feed->current_notices > 0 ? feed->notices[feed->notice_count - 1].text : NULL;
}

void feed_begin_game(struct feed *feed, uint32_t fresh_after)
{
    feed->drawn = feed->fresh_after = fresh_after;
    feed_end_lingering(feed);
    for (int i = 0; i < feed->notice_count; i++)
        feed->notices[i].after = fresh_after;
}

void feed_note_key(struct feed *feed)
{
    feed->hint[0] = '\0';
    if (feed->notice_keys > 0 && --feed->notice_keys == 0)
        feed->current_notices = 0;
}

/* How many of the newest messages have a serial number above this one. */
static int count_after(const struct messages *messages, uint32_t serial)
{
    int count = 0;

    while (count < messages->count && messages_get(messages, count).serial > serial)
        count++;
    return count;
}

static bool has_fresh_story(const struct feed *feed, const struct messages *messages)
{
    for (int age = count_after(messages, feed->fresh_after) - 1; age >= 0; age--)
        if (messages_get(messages, age).tone == TONE_STORY)
            return true;
    return false;
}

void feed_retire(struct feed *feed, const struct messages *messages)
{
    if (has_fresh_story(feed, messages)) {
        feed->linger_after = feed->fresh_after;
        feed->linger_keys = LINGER_KEYS;
    } else if (feed->linger_keys > 0) {
        feed->linger_keys--;
    }
    feed->fresh_after = feed->drawn;
    if (feed->linger_keys == 0)
        feed->linger_after = feed->fresh_after;
}

void feed_end_lingering(struct feed *feed)
{
    feed->linger_after = feed->fresh_after;
    feed->linger_keys = 0;
}

void feed_note_step(struct feed *feed)
{
    if (feed->linger_keys > 0 && --feed->linger_keys == 0)
        feed_end_lingering(feed);
}

struct feed_line feed_message_line(struct message message)
{
    static const struct {
        enum ink ink;
        enum urgency urgency;
    } tones[TONE_COUNT] = {
        [TONE_PLAIN] = {INK_PLAIN, URGENCY_ROUTINE}, [TONE_NOTICE] = {INK_WARNING, URGENCY_NEWS},
        [TONE_GOOD] = {INK_GOOD, URGENCY_NEWS},      [TONE_BAD] = {INK_BAD, URGENCY_NEWS},
        [TONE_STORY] = {INK_STORY, URGENCY_STORY},
    };

    return (struct feed_line){message.text, tones[message.tone].ink, message.repeats,
                              tones[message.tone].urgency, .names_keys = true};
}

static int add_messages(const struct feed *feed, const struct messages *messages,
                        struct feed_line *lines, int most)
{
    int count = 0;

    for (int age = count_after(messages, feed->linger_after) - 1; age >= 0; age--) {
        struct message message = messages_get(messages, age);
        bool fresh = message.serial > feed->fresh_after;
        if (!fresh && message.tone != TONE_STORY)
            continue;
        if (count == most)
            memmove(lines, lines + 1, (size_t)--count * sizeof *lines);
        lines[count] = feed_message_line(message);
        if (!fresh)
            lines[count].urgency = URGENCY_OLD;
        count++;
    }
    return count;
}

int feed_current_lines(const struct feed *feed, const struct messages *messages,
                       struct feed_line lines[FEED_LINES_MAX])
{
    enum urgency urgency = feed->notice_keys == LINGER_KEYS ? URGENCY_PERSONAL : URGENCY_OLD;
    int count = add_messages(feed, messages, lines, FEED_LINES_MAX - feed->current_notices - 1);

    if (feed->hint[0])
        lines[count++] = (struct feed_line){feed->hint, INK_WARNING, 1, URGENCY_STORY, false};
    for (int i = feed->notice_count - feed->current_notices; i < feed->notice_count; i++)
        lines[count++] = (struct feed_line){feed->notices[i].text, INK_NOTICE, 1, urgency, false};
    return count;
}
