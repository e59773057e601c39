#include "session/social/talk.h"

#include "base/clock.h"
#include "base/log.h"
#include "base/text.h"
#include "limits/ban_list.h"

#include <string.h>
#include <time.h>

/* A line every so many microseconds, after a first few at once. */
struct line_rate {
    int interval, burst;
};

/* All who talk in one place share a limit too, so that reconnecting gains little. */
static const struct {
    const char *name;
    struct line_rate speaker, crowd;
} places[] = {
    [TALK_LOBBY] = {"lobby", {2 * MICROSECONDS_PER_SECOND, 4}, {MICROSECONDS_PER_SECOND / 4, 20}},
    [TALK_WATCHING] = {"watching", {5 * MICROSECONDS_PER_SECOND, 1}, {MICROSECONDS_PER_SECOND, 3}},
    [TALK_PLAYING] = {"playing", {2 * MICROSECONDS_PER_SECOND, 4}, {0, 0}},
};

static int who_may_talk(const struct config *config, enum talk_place place)
{
    if (place != TALK_PLAYING)
        return place == TALK_LOBBY ? config->chat.talk : config->chat.watchers;
    bool all_off = config->chat.talk == CHAT_NOBODY && config->chat.watchers == CHAT_NOBODY;
    return all_off ? CHAT_NOBODY : CHAT_EVERYONE;
}

static bool is_muted(const struct session *speaker)
{
    int64_t now = time(NULL);
    return speaker->muted_until > now ||
           ban_list_match_mute(speaker->shared->bans, speaker->name, now) != NULL;
}

/* An account may have many sessions, which together get no more of the lobby than one. */
static bool has_had_its_share(const struct session *speaker)
{
    enum { WINDOW_SECONDS = 10, LINES_IN_WINDOW = 9 };
    const struct news_list *talk = &speaker->shared->publisher.news.talk;
    int64_t since = time(NULL) - WINDOW_SECONDS;
    int lines = 0;
    for (size_t i = 0; speaker->account != 0 && i < talk->count; i++)
        lines += talk->items[i].time > since && strcmp(talk->items[i].name, speaker->name) == 0;
    return lines >= LINES_IN_WINDOW;
}

static bool take_line(struct rate_limit *limit, struct line_rate rate)
{
    return rate_limit_take(limit, rate.interval, (int64_t)rate.interval * rate.burst,
                           clock_microseconds());
}

/* A line that either limit refuses costs nothing of the other. */
static bool take_turn(struct session *speaker, enum talk_place place)
{
    struct rate_limit *own = place == TALK_WATCHING ? &speaker->watcher_lines : &speaker->lines;
    struct rate_limit after = *own;
    if (!take_line(&after, places[place].speaker))
        return false;
    if (place == TALK_LOBBY && (has_had_its_share(speaker) ||
                                !take_line(&speaker->shared->lobby_lines, places[place].crowd)))
        return false;
    if (place == TALK_WATCHING &&
        !take_line(&speaker->watching->watcher_lines, places[place].crowd))
        return false;
    *own = after;
    return true;
}

const char *talk_admit(struct session *speaker, enum talk_place place, const char *text)
{
    int allowed = who_may_talk(speaker->shared->config, place);
    if (allowed == CHAT_NOBODY)
        return "Talk is switched off here.";
    if (allowed == CHAT_ACCOUNTS && speaker->account == 0)
        return "Log in or register to talk.";
    if (is_muted(speaker))
        return "The operator has muted you.";
    if (text_width(text) == 0 || !text_all_printable(text))
        return "That line has no text, or characters that cannot be shown.";
    if (!take_turn(speaker, place))
        return "Not so fast: wait a few seconds between lines.";

    char address[ADDRESS_TEXT_SIZE];
    log_always("session %llu %s talk name=%s place=%s%s%s: %s", (unsigned long long)speaker->id,
               address_to_text(&speaker->address, address), speaker->name, places[place].name,
               place == TALK_WATCHING ? " to=" : "",
               place == TALK_WATCHING ? speaker->watching->player->name : "", text);
    return NULL;
}
