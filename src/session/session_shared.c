#include "session/session_shared.h"

#include "pilot/pilot.h"

void session_shared_init(struct session_shared *shared)
{
    TAILQ_INIT(&shared->open);
    TAILQ_INIT(&shared->never_typed);
    TAILQ_INIT(&shared->hash_queue);
    TAILQ_INIT(&shared->awaiting);
    shared->backlog = backlog_new(shared->loop);
    shared->ui.pathfinder = pathfinder_new();
}

void session_shared_configure(struct session_shared *shared, const struct keymap *keymap)
{
    const struct config *config = shared->config;
    shared->ui.server_name = config->server.name;
    shared->ui.motd = config->server.motd.text;
    shared->ui.guests = config->accounts.guests && config->accounts.strangers;
    shared->ui.registration = config->accounts.registration && config->accounts.strangers;
    shared->ui.by_invitation = !config->accounts.strangers;
    shared->ui.accounts_talk = config->chat.talk != CHAT_NOBODY;
    shared->ui.guests_talk = config->chat.talk == CHAT_EVERYONE;
    shared->ui.operator_keymap = keymap;
    shared->ui.default_options =
        options_default((enum viewport_style)config->game.viewport, config->game.border);
}

void session_shared_free(struct session_shared *shared)
{
    table_free(&shared->players, NULL);
    table_free(&shared->loading_codes, NULL);
    backlog_free(shared->backlog);
    free(shared->stop_reason);
    pathfinder_free(shared->ui.pathfinder);
    grid_free(&shared->grid);
    scene_scratch_free(&shared->scratch);
    buffer_free(&shared->frame);
}
