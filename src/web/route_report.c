/* The public answers of report/: as JSON under /api, and otherwise as plain pages. */
#include "web/route.h"

#include "news/news_report.h"
#include "report/report.h"
#include "report/report_text.h"
#include "session/who.h"
#include "web/html.h"
#include "web/report_html.h"
#include "web/waiting.h"

#include <stdlib.h>
#include <string.h>

static void set_json(struct http_response *response, const char *text)
{
    response->type = "application/json";
    http_add_header(response, "Access-Control-Allow-Origin", "*");
    buffer_printf(&response->body, "%s\n", text);
}

static void set_answer(struct http_response *response, const json_t *answer)
{
    char *text = json_dumps(answer, JSON_ENSURE_ASCII);
    set_json(response, text != NULL ? text : "null");
    free(text);
}

static void finish(struct visit *visit, enum store_status status, const json_t *answer,
                   void (*write_page)(const struct visit *visit, const json_t *answer))
{
    if (status != STORE_OK)
        visit->response->status = status == STORE_NOT_FOUND ? HTTP_NOT_FOUND : HTTP_UNAVAILABLE;
    if (visit->wants_json)
        set_answer(visit->response, answer);
    else if (status == STORE_OK)
        write_page(visit, answer);
    else
        html_refuse(visit, visit->response->status, report_text_of(answer, "error"));
    waiting_finish(visit);
}

static struct report_sources sources_of(const struct visit *visit)
{
    return session_shared_sources(visit->web->sessions);
}

static void on_worlds(void *visit, enum store_status status, const json_t *answer)
{
    finish(visit, status, answer, report_html_worlds);
}

static void read_worlds(struct visit *visit)
{
    report_worlds(sources_of(visit), on_worlds, visit);
}

void route_worlds(const struct visit *visit)
{
    waiting_join(visit, read_worlds);
}

static void on_scores(void *visit, enum store_status status, const json_t *answer)
{
    finish(visit, status, answer, report_html_scores);
}

static void read_scores(struct visit *visit)
{
    char *world = xstrdup(visit->rest);
    char *board = strchr(world, '/');
    if (board != NULL)
        *board++ = '\0';
    report_scores(sources_of(visit), world, board != NULL && *board != '\0' ? board : NULL,
                  on_scores, visit);
    free(world);
}

void route_scores(const struct visit *visit)
{
    waiting_join(visit, read_scores);
}

static void on_player(void *visit, enum store_status status, const json_t *answer)
{
    finish(visit, status, answer, report_html_player);
}

static void read_player(struct visit *visit)
{
    report_player(sources_of(visit), visit->rest, on_player, visit);
}

void route_player(const struct visit *visit)
{
    waiting_join(visit, read_player);
}

static void on_game(void *visit, enum store_status status, const json_t *answer)
{
    finish(visit, status, answer, report_html_game);
}

static void read_game(struct visit *visit)
{
    report_game(sources_of(visit), visit->rest, on_game, visit);
}

void route_game(const struct visit *visit)
{
    waiting_join(visit, read_game);
}

static void on_who(void *context, const char *text)
{
    struct visit *visit = context;
    set_json(visit->response, text);
    waiting_finish(visit);
}

static void list_games(struct visit *visit)
{
    who_report(visit->web->sessions, true, on_who, visit);
}

void route_who(const struct visit *visit)
{
    waiting_join(visit, list_games);
}

void route_events(const struct visit *visit)
{
    json_t *answer = news_report_json(&visit->web->sessions->publisher.news);
    set_answer(visit->response, answer);
    json_decref(answer);
}

void route_missing(const struct visit *visit)
{
    if (!visit->wants_json) {
        html_refuse(visit, HTTP_NOT_FOUND, "there is no such page");
        return;
    }
    visit->response->status = HTTP_NOT_FOUND;
    set_json(visit->response, "{\"error\": \"there is no such route\"}");
}
