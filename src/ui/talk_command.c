#include "ui/talk_command.h"

#include <ctype.h>

static void list_ignored(struct player *player)
{
    struct buffer names = {0};

    for (size_t i = 0; i < player->ignored.count; i++)
        buffer_printf(&names, "%s%s", i > 0 ? ", " : "", player->ignored.names[i]);
    /* A notice, since the list may be longer than a hint. */
    char *text = xasprintf("You ignore %s.", names.length > 0 ? buffer_text(&names) : "nobody");
    player_notify(player, text);
    free(text);
    buffer_free(&names);
}

static void ignore(struct player *player, const char *name)
{
    const char *refusal = ignore_add(&player->ignored, name);

    if (refusal != NULL) {
        player_hint(player, "%s", refusal);
        return;
    }
    player_options_changed(player);
    player_hint(player, "You now ignore %s.", name);
}

static void unignore(struct player *player, const char *name)
{
    if (!ignore_remove(&player->ignored, name)) {
        player_hint(player, "You do not ignore that name.");
        return;
    }
    player_options_changed(player);
    player_hint(player, "You no longer ignore %s.", name);
}

bool talk_command_run(struct player *player, const char *line)
{
    if (line[0] != '/' || !isalpha((unsigned char)line[1]))
        return false;

    char *copy = xstrdup(line);
    char *rest = copy;
    const char *command = text_next_word(&rest);
    const char *name = text_trim(rest);

    if (text_equal_nocase(command, "/ignore") && *name == '\0')
        list_ignored(player);
    else if (text_equal_nocase(command, "/ignore"))
        ignore(player, name);
    else if (text_equal_nocase(command, "/unignore"))
        unignore(player, name);
    else
        player_hint(player, "The commands are /ignore NAME, /unignore NAME and /ignore.");
    free(copy);
    return true;
}
