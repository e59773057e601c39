/* Writes the server's news as one player sees it, without hidden items and ignored names. */
#pragma once

#include "ui/player.h"
#include "widget/pen.h"

/* Who is playing, then the latest events, then the latest talk, in at most so many rows. */
void news_view_write(struct pen *pen, const struct player *player, int rows);

/* The talk alone, but for the newest `skipped` lines. */
void news_view_write_talk(struct pen *pen, const struct player *player, int rows, size_t skipped);

/* One row about a fresh event of someone else's game, if there is one. */
void news_view_write_headline(struct pen *pen, const struct player *player);

/* The id of the live game that the news offers for watching, or 0. */
uint64_t news_view_featured_game(const struct player *player);

/* How many lines of talk the player can see. */
size_t news_view_talk_count(const struct player *player);

/* True if news_view_write would write nothing. */
bool news_view_is_empty(const struct player *player);
