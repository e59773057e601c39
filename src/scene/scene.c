#include "scene/scene.h"

#include "scene/plane.h"
#include "ui/frame.h"

#include <stdlib.h>
#include <string.h>

/* What the page must know of the top screen. It has no padding, so that it can be compared. */
struct focus {
    uint32_t screen;
    int cursor; /* the index of its cell, or -1 */
    int is_form, in_game;
};

struct scene {
    struct grid text;
    struct focus focus;
};

struct capabilities scene_capabilities(void)
{
    struct capabilities capabilities = capabilities_detect("xterm-256color", "UTF-8", 0);
    capabilities.palette.ground = GROUND_DARK;
    return capabilities;
}

struct scene *scene_new(void)
{
    return xcalloc(1, sizeof(struct scene));
}

void scene_add_state(json_t *members, struct buffer *out)
{
    char *text = json_dumps(members, JSON_COMPACT);
    if (text != NULL) {
        buffer_add_byte(out, 'J');
        plane_add_number(out, strlen(text));
        buffer_add_text(out, text);
    }
    free(text);
    json_decref(members);
}

static void update_focus(struct scene *scene, const struct player *player, const struct grid *grid,
                         struct buffer *out)
{
    const struct open_screen *top = player->screens.top;
    struct focus focus = {
        .screen = top->id,
        .cursor = grid->cursor_visible ? grid->cursor.y * grid->size.width + grid->cursor.x : -1,
        .is_form = top->kind->is_form,
        .in_game = player->hero != NULL && top->kind->over_game,
    };
    if (memcmp(&focus, &scene->focus, sizeof focus) == 0)
        return;
    scene->focus = focus;
    scene_add_state(json_pack("{sI si sb sb}", "screen", (json_int_t)focus.screen, "cursor",
                              focus.cursor, "form", focus.is_form, "inGame", focus.in_game),
                    out);
}

void scene_update(struct scene *scene, struct player *player, struct grid *grid, struct buffer *out)
{
    frame_draw(player, grid);
    update_focus(scene, player, grid, out);
    size_t start = out->length;
    buffer_add_byte(out, 'T');
    if (!plane_update(&scene->text, grid, out))
        out->length = start;
}

void scene_free(struct scene *scene)
{
    if (scene == NULL)
        return;
    grid_free(&scene->text);
    free(scene);
}
