/* What answers one kind of address on the web port. The table of routes is in web.c. */
#pragma once

#include "web/visit.h"

/* The page that plays: route_page.c. */
void route_lobby(const struct visit *visit);
void route_watch(const struct visit *visit);
void route_join(const struct visit *visit);
void route_file(const struct visit *visit);
void route_socket(const struct visit *visit);

/* Reports, as JSON or as plain pages: route_report.c. */
void route_worlds(const struct visit *visit);
void route_scores(const struct visit *visit);
void route_player(const struct visit *visit);
void route_game(const struct visit *visit);
void route_who(const struct visit *visit);
void route_events(const struct visit *visit);
void route_missing(const struct visit *visit);

/* Each in the file of its name. */
void route_games(const struct visit *visit);
void route_login(const struct visit *visit);
