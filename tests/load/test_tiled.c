/* Maps from Tiled: real exports in tiled/, and written ones for what Tiled would not export. */
#include "load/load.h"
#include "support/world_examples.h"

#define LEGEND                                                                                     \
    "[legend]\n0-3 = wall\nD = locked-door key\nprops:1-3 = nothing\nprops:5 = teleporter far\n"

static const struct world *try_json(const char *name, const char *json, const char *more,
                                    struct diagnostics *diagnostics)
{
    char *ini = xasprintf("[world]\nname = W\nstart = a\n[item key]\ntype = key\n"
                          "[monster rat]\nglyph = r\n[level a]\nname = A\nmap = sub/%s\n%s",
                          name, more);
    char *path = xasprintf("sub/%s", name);
    const char *files[] = {"world.ini",
                           ini,
                           path,
                           json,
                           "pool.story",
                           "state s\non enter pool\nsay Wet.\n",
                           "sub/stone.tsj",
                           test_read_file(test_source_path("tests/load/tiled/stone.tsj")),
                           NULL};
    const struct world *world = worlds_try_files(files, diagnostics);

    free(path);
    free(ini);
    return world;
}

static const struct world *try_export(const char *name, const char *more,
                                      struct diagnostics *diagnostics)
{
    char *path = xasprintf("tests/load/tiled/%s", name);
    const char *json = test_read_file(test_source_path(path));

    free(path);
    return try_json(name, json, more, diagnostics);
}

static const char *const exports[] = {"csv.tmj",  "base64.tmj",   "zlib.tmj",
                                      "gzip.tmj", "infinite.tmj", "external.tmj"};

TEST_LOOP(each_form_of_export_gives_the_same_room, COUNT_OF(exports))
{
    struct diagnostics diagnostics = {0};
    const struct world *world =
        try_export(exports[iteration], "story = pool.story\n" LEGEND, &diagnostics);

    ck_assert_str_eq(buffer_text(&diagnostics.text), "");

    const struct level *level = world->levels[0].drawn;
    ck_assert(size_equal(level->size, (struct size){9, 5}));
    ck_assert(point_equal(level->start, (struct point){1, 1}));
    for (int x = 0; x < 9; x++)
        ck_assert_str_eq(terrain_at(level, x, 0), x < 8 ? "wall" : "void");
    ck_assert_str_eq(terrain_at(level, 2, 2), "water");
    ck_assert_str_eq(placed_at(level, PLACEMENT_ITEM, 2, 2), "key");
    ck_assert_str_eq(placed_at(level, PLACEMENT_ITEM, 1, 3), "key");
    ck_assert_str_eq(placed_at(level, PLACEMENT_MONSTER, 4, 1), "rat");
    ck_assert_str_eq(placed_at(level, PLACEMENT_MONSTER, 3, 3), "rat");
    ck_assert_str_eq(placed_at(level, PLACEMENT_LOCK, 6, 2), "key");
    ck_assert_str_eq(placed_at(level, PLACEMENT_TELEPORTER, 7, 3), "far");
    ck_assert_str_eq(placed_at(level, PLACEMENT_MARKER, 2, 2), "pool");
    ck_assert_str_eq(placed_at(level, PLACEMENT_MARKER, 3, 2), "pool");
    ck_assert_str_eq(placed_at(level, PLACEMENT_MARKER, 5, 3), "far");
    ck_assert_str_eq(placed_at(level, PLACEMENT_MARKER, 3, 3), "lair");
    ck_assert_int_eq(level->placements[PLACEMENT_MARKER].count, 4);

    const struct world *stored =
        load_from_bytes(world->bundle.data, world->bundle.length, &diagnostics);
    ck_assert(hash_equal(&stored->levels[0].drawn->hash, &level->hash));
    world_release(stored);
    world_release(world);
}

static void require_refusal(const struct world *world, struct diagnostics *diagnostics,
                            const char *message)
{
    ck_assert_ptr_null(world);
    REQUIRE_TEXT(buffer_text(&diagnostics->text), message);
    REQUIRE(diagnostics->errors == 1, "more errors than one:\n%s", diagnostics->text.data);
    diagnostics_free(diagnostics);
}

static const struct {
    const char *name, *message;
} unread[] = {
    {"room.tmx", "Export it with 'tiled --export-map json"},
    {"xml-tileset.tmj", "the tileset stone.tsx is XML; expected it embedded"},
    {"zstd.tmj", "in layer 'ground', the compression is zstd; expected CSV, zlib or gzip"},
    {"isometric.tmj", "the orientation is 'isometric'"},
    {"template.tmj", "object 7 comes from a template; expected it detached"},
};

TEST_LOOP(an_unread_form_is_told_how_to_export, COUNT_OF(unread))
{
    struct diagnostics diagnostics = {0};

    require_refusal(try_export(unread[iteration].name, "[legend]\n0-3 = wall", &diagnostics),
                    &diagnostics, unread[iteration].message);
}

TEST(an_unknown_tile_is_reported_once_as_the_legend_would_name_it)
{
    struct diagnostics diagnostics = {0};

    ck_assert_ptr_null(try_export("infinite.tmj", "[legend]\n1-3 = wall", &diagnostics));
    REQUIRE_TEXT(diagnostics.text.data, "infinite.tmj:1:1: unknown tile '0' at -3,-2, in 22 cells");
    REQUIRE_TEXT(diagnostics.text.data, "unknown tile '7' of class 'D' at 3,0;");
    REQUIRE_TEXT(diagnostics.text.data, "unknown tile 'props:5' at 4,1;");
    ck_assert_int_eq(diagnostics.errors, 4);
    diagnostics_free(&diagnostics);
}

/* Here ' stands for ". Tile 1 is a wall, 2 a floor, 3 a rat and 4 a locked door. */
static const struct world *try_layers(const char *layers, struct diagnostics *diagnostics)
{
    char *json = xasprintf(
        "\xef\xbb\xbf{'orientation':'orthogonal','width':2,'height':1,'tilewidth':8,'tileheight':8,"
        "'tilesets':[{'firstgid':1,'tiles':[{'id':1,'class':'floor'},{'id':2,'type':'rat'}]}],'"
        "layers':[%s]}",
        layers);

    for (char *quote = json; (quote = strchr(quote, '\'')) != NULL;)
        *quote = '"';

    const struct world *world = try_json(
        "a.json", json, "start = 0,0\n[legend]\n0 = wall\n3 = locked-door key", diagnostics);
    free(json);
    return world;
}

#define TILES(more) "{'type':'tilelayer','name':'t','width':2,'height':1," more "}"
#define OBJECT(more) TILES("'data':[2,2]") ",{'type':'objectgroup','objects':[{" more "}]}"

TEST(higher_ground_and_monsters_replace_lower_ones_and_hidden_layers_are_left_out)
{
    struct diagnostics diagnostics = {0};
    const struct world *world = try_layers(
        TILES("'data':[1,4]") "," TILES("'data':[2,3]") "," TILES("'data':[0,3]") "," TILES(
            "'data':[0,2]") "," TILES("'data':[1,1],'visible':false"),
        &diagnostics);
    const struct level *level = world->levels[0].drawn;

    REQUIRE_TEXT(diagnostics.text.data, "warning: layer 't' is hidden");
    ck_assert_str_eq(terrain_at(level, 1, 0), "floor");
    ck_assert_int_eq(level->placements[PLACEMENT_LOCK].count, 0);
    ck_assert_int_eq(level->placements[PLACEMENT_MONSTER].count, 1);
    diagnostics_free(&diagnostics);
    world_release(world);
}

static const struct {
    const char *layers, *message;
} wrong_layers[] = {
    {"", "the map is empty"},
    {"\n\n{,", "a.json:3:2: "},
    {TILES("'data':[2]"), "in layer 't', the data is damaged; expected 2x1 tiles"},
    {TILES("'data':[2,-1]"), "the data is damaged"},
    {TILES("'data':'AgAAAA=='"), "the data is damaged"},
    {TILES("'data':'AgAAAAIAAAA=','compression':'zlib'"), "the data is damaged"},
    {"{'type':'tilelayer','width':1e9,'height':1e9,'data':''}", "too many tiles; expected at most"},
    {TILES("'data':[2,2],'offsetx':1e300"), "lies too far out"},
    {OBJECT("'name':'a','width':1e6,'height':1e6"), "too many tiles; expected at most"},
    {OBJECT("'name':'a','id':4,'polygon':[]"), "object 4 is a polygon or a line"},
    {OBJECT("'name':'a','rotation':45"), "is rotated"},
    {OBJECT("'name':'a','x':null"), "has an x that is no number"},
    {OBJECT("'name':'front door'"), "an object is named 'front door' at 0,0; expected one word"},
    {OBJECT("'name':'rat'"), "give it as the object's class"},
    {OBJECT("'class':'rta'"), "unknown class 'rta'"},
    {OBJECT("'name':'start','x':9"), "two starts"},
};

TEST_LOOP(a_wrong_layer_gets_one_error, COUNT_OF(wrong_layers))
{
    struct diagnostics diagnostics = {0};

    require_refusal(try_layers(wrong_layers[iteration].layers, &diagnostics), &diagnostics,
                    wrong_layers[iteration].message);
}

TEST(groups_have_a_limit_of_depth)
{
    struct diagnostics diagnostics = {0};
    char *opening = repeated("{'layers':[", 17);
    char *closing = repeated("]}", 17);
    char *layers = xasprintf("%s%s%s", opening, TILES("'data':[2,2]"), closing);

    require_refusal(try_layers(layers, &diagnostics), &diagnostics, "groups lie too deep");
    free(layers);
    free(closing);
    free(opening);
}
