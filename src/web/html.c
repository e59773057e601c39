#include "web/html.h"

#include "base/text.h"

#include <assert.h>
#include <ctype.h>
#include <stdarg.h>
#include <string.h>

static void add_text(struct buffer *out, const char *text)
{
    while (*text != '\0') {
        uint32_t character = text_next(&text);
        if (character <= '~' && strchr("<>&\"'", (int)character) != NULL)
            buffer_printf(out, "&#%d;", (int)character);
        else if (character == '\n' || text_is_printable(character))
            text_add_character(out, character);
        else
            text_add_character(out, TEXT_REPLACEMENT);
    }
}

void html_add(struct buffer *out, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    for (const char *mark; (mark = strchr(format, '%')) != NULL;) {
        buffer_add(out, format, (size_t)(mark - format));
        if (mark[1] == 's') {
            add_text(out, va_arg(arguments, const char *));
            format = mark + strlen("%s");
        } else {
            assert(strncmp(mark, "%lld", strlen("%lld")) == 0);
            buffer_printf(out, "%lld", va_arg(arguments, long long));
            format = mark + strlen("%lld");
        }
    }
    va_end(arguments);
    buffer_add_text(out, format);
}

void html_add_segment(struct buffer *out, const char *text)
{
    for (const unsigned char *next = (const unsigned char *)text; *next != '\0'; next++)
        buffer_printf(out, isalnum(*next) || strchr("-_.", *next) != NULL ? "%c" : "%%%02X", *next);
}

void html_add_link(struct buffer *out, const char *folder, const char *name, const char *text)
{
    html_add(out, "<a href=\"%s", folder);
    html_add_segment(out, name);
    html_add(out, "\">%s</a>", text);
}

void html_begin_table(struct buffer *out, const char *const *headings)
{
    html_add(out, "<table>\n<tr>");
    for (; *headings != NULL; headings++)
        html_add(out, "<th scope=col class=\"%s %s\">%s",
                 strchr(*headings, '#') != NULL ? "number" : "",
                 strchr(*headings, '~') != NULL ? "more" : "", *headings + strspn(*headings, "#~"));
}

void html_end_table(struct buffer *out)
{
    html_add(out, "\n</table>\n");
}

void html_begin(const struct visit *visit, const char *title)
{
    const char *server = visit->web->sessions->ui.server_name;
    struct buffer *out = &visit->response->body;
    visit->response->type = "text/html; charset=utf-8";
    html_add(out, "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n<base href=\"");
    visit_add_top(visit, out);
    html_add(out,
             "\">\n<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
             "<title>%s - %s</title>\n"
             "<link rel=\"icon\" href=\"page/icon.svg\">\n"
             "<link rel=\"stylesheet\" href=\"page/style.css\">\n"
             "<link rel=\"stylesheet\" href=\"page/plain.css\">\n"
             "<body class=\"plain\">\n<header>\n<img src=\"page/icon.svg\" alt=\"\"><b>%s</b>\n"
             "<nav><a href=\"games\">Live games</a> <a href=\"scores\">Scores</a> "
             "<a href=\"./\" class=\"play\">Play</a></nav>\n</header>\n<main>\n<h1>%s</h1>\n",
             title, server, server, title);
}

void html_end(const struct visit *visit)
{
    html_add(&visit->response->body, "</main>\n</html>\n");
}

void html_refuse(const struct visit *visit, enum http_status status, const char *reason)
{
    const char initial[] = {(char)toupper((unsigned char)reason[0]), '\0'};
    visit->response->status = status;
    html_begin(visit, status == HTTP_NOT_FOUND ? "Only darkness here" : "Not just now");
    html_add(&visit->response->body, "<p>%s%s.</p>\n", initial, reason + strlen(initial));
    html_end(visit);
}
