/* The page that plays: its document, the files that it loads, and its WebSocket. */
#include "web/route.h"

#include "base/text.h"
#include "http/websocket.h"
#include "net/net.h"
#include "scene/scene.h"
#include "session/session_browser.h"
#include "web/page_files.h"

#include <string.h>
#include <unistd.h>

#define TOP_MARK "{top}"

static const struct page_file *find_file(const char *name)
{
    for (const struct page_file *file = page_files; file->name != NULL; file++)
        if (strcmp(file->name, name) == 0)
            return file;
    return NULL;
}

void route_lobby(const struct visit *visit)
{
    const char *text = (const char *)find_file("index.html")->bytes;
    const char *mark = strstr(text, TOP_MARK);
    struct buffer *body = &visit->response->body;
    visit->response->type = "text/html; charset=utf-8";
    buffer_add(body, text, (size_t)(mark - text));
    visit_add_top(visit, body);
    buffer_add_text(body, mark + strlen(TOP_MARK));
}

/* A link that has gone stale still leads to the lobby, which says what happened. */
void route_watch(const struct visit *visit)
{
    route_lobby(visit);
    if (session_browser_find_game(visit->web->sessions, visit->rest) == NULL)
        visit->response->status = HTTP_NOT_FOUND;
}

/* The status says nothing of the code, since pages are not limited as guesses are. */
void route_join(const struct visit *visit)
{
    route_lobby(visit);
}

void route_file(const struct visit *visit)
{
    static const struct {
        const char *extension, *type;
    } types[] = {
        {".js", "text/javascript; charset=utf-8"},
        {".css", "text/css; charset=utf-8"},
        {".svg", "image/svg+xml"},
    };
    struct http_response *response = visit->response;
    const struct page_file *file = find_file(visit->rest);
    for (size_t i = 0; file != NULL && i < COUNT_OF(types); i++) {
        if (strcmp(strrchr(file->name, '.'), types[i].extension) != 0)
            continue;
        const char *cached = http_header(visit->request, "If-None-Match");
        response->type = types[i].type;
        http_add_header(response, "ETag", file->tag);
        if (cached != NULL && strstr(cached, file->tag) != NULL)
            response->status = HTTP_NOT_MODIFIED;
        else
            buffer_add(&response->body, file->bytes, file->length);
        return;
    }
    http_refuse(response, HTTP_NOT_FOUND, "There is no such file.");
}

static void admit_page(void *web, const struct http_request *request, int descriptor)
{
    net_take_websocket(((struct web *)web)->net, descriptor, &request->client,
                       http_cookie(request, VISIT_COOKIE));
}

/* A page cannot see the status of a failed handshake, so it is told by a close code: 4000. */
static void dismiss_outdated_page(void *web, const struct http_request *request, int descriptor)
{
    (void)web, (void)request;
    static const uint8_t close_frame[] = {0x88, 2, 0x0f, 0xa0};
    send(descriptor, close_frame, sizeof close_frame, MSG_NOSIGNAL);
    close(descriptor);
}

void route_socket(const struct visit *visit)
{
    const char *protocol = http_query(visit->request, "protocol");
    long long number = 0;
    bool current =
        protocol != NULL && text_to_number(protocol, SCENE_PROTOCOL, SCENE_PROTOCOL, &number);
    websocket_accept(visit->request, visit->response, current ? admit_page : dismiss_outdated_page);
}
