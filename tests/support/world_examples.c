#include "support/world_examples.h"

void require_one_error(const struct example *example)
{
    struct diagnostics diagnostics = {0};

    ck_assert_ptr_null(worlds_try_map(example->map, example->ini, example->story, &diagnostics));
    REQUIRE_TEXT(buffer_text(&diagnostics.text), example->message);
    REQUIRE(diagnostics.errors == 1, "more errors than one:\n%.900s", diagnostics.text.data);
    diagnostics_free(&diagnostics);
}

const char *terrain_at(const struct level *level, int x, int y)
{
    return level_terrain(level, (struct point){x, y})->id;
}

const char *placed_at(const struct level *level, enum placement_kind kind, int x, int y)
{
    const struct thing *thing = level_first_placed(level, kind, (struct point){x, y});

    return thing != NULL ? thing->id : "nothing";
}

char *repeated(const char *part, int times)
{
    struct buffer out = {0};

    for (int i = 0; i < times; i++) {
        for (const char *byte = part; *byte != '\0'; byte++) {
            if (*byte == '$')
                buffer_printf(&out, "%d", i);
            else
                buffer_add_byte(&out, (unsigned char)*byte);
        }
    }
    return buffer_take(&out);
}
