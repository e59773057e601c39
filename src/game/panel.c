#include "game/panel.h"

#include <stdlib.h>

void panel_free(struct panel *panel)
{
    for (size_t i = 0; i < panel->option_count; i++)
        free(panel->options[i].text);
    free(panel->options);
    free(panel->speaker);
    free(panel->text);
}
