/* Maps from Tiled. */
#include "config.h"

#include "support/fixture.h"
#include "support/tap.h"

#if defined HAVE_EXPAT && defined HAVE_JANSSON && defined HAVE_ZLIB &&         \
    defined HAVE_ZSTD
static const bool has_libraries = true;
#else
static const bool has_libraries = false;
#endif

#define MAP "<map orientation='orthogonal' tilewidth='8' tileheight='8' "
#define ENDS                                                                   \
    "<objectgroup><object type='start' x='1' y='1'/><object name='Exit' "      \
    "x='25' y='1'/></objectgroup>"

static bool is_built(void)
{
    if (!has_libraries)
        tap_skip("needs expat, jansson, zlib and zstd");
    return has_libraries;
}

/* A map of one row of four tiles. */
static struct reading read_row(const char *data, const char *rest)
{
    return read_text(text_of(
        MAP "width='4' height='1'>\n<layer name='Main'>\n%s</layer>%s</map>",
        data, rest));
}

static void a_missing_library_is_named(void)
{
    const char *xml =
        read_row("<data encoding='csv'>0,1,1,0</data>", ENDS).messages;
    const char *json = read_text("{\"layers\": []}").messages;
#ifdef HAVE_EXPAT
    CHECK_SAME(xml, "");
#else
    CHECK_HAS(xml, "needs the expat library");
#endif
#ifdef HAVE_JANSSON
    CHECK_HAS(json, "no tile layer");
#else
    CHECK_HAS(json, "needs the jansson library");
#endif
}

static void every_encoding_gives_the_same_tiles(void)
{
    static const char *const encodings[] = {
        "<data><tile/><tile gid='1'/><tile gid='2147483649'/><tile/></data>",
        "<data encoding='csv'>\n268435456,1,\n2147483649,0\n</data>",
        "<data encoding='base64' compression=''>\n "
        "AAAAAAEAAAABAACAAAAAAA==\n</data>",
        "<data encoding='base64' "
        "compression='zlib'>eJxjYGBgYITgBiDFAAACpACD</data>",
        "<data encoding='base64' "
        "compression='gzip'>H4sIAAAAAAACA2NgYGBghOAGIMUAADa3UgoQAAAA</data>",
        "<data encoding='base64' "
        "compression='zstd'>KLUv/SAQgQAAAAAAAAEAAAABAACAAAAAAA==</data>"};
    for (size_t i = 0; is_built() && i < COUNT_OF(encodings); i++)
        CHECK_SAME(read_row(encodings[i], ENDS).level, "@##E\n");
}

static void classes_shapes_and_flips_choose_our_tiles(void)
{
    if (!is_built())
        return;
    scratch_file(
        "sets/ours.tsj",
        "{\"type\":\"tileset\",\"tilewidth\":8,\"tileheight\":8,\"tiles\":["
        "{\"id\":70,\"class\":\"Ladder\"},"
        "{\"id\":0,\"objectgroup\":{\"objects\":[{\"x\":0,\"y\":8,\"polygon\":"
        "[{\"x\":0,\"y\":0},{\"x\":8,\"y\":-8},{\"x\":8.2,\"y\":0}]}]}},"
        "{\"id\":1,\"objectgroup\":{\"objects\":[{\"x\":0,\"y\":4,\"width\":8,"
        "\"height\":4}]}}]}");
    const struct reading reading = read_text(
        MAP
        "width='10' height='1'><tileset firstgid='5' source='sets/ours.tsj'/>"
        "<layer name='main'><data encoding='csv'>"
        "0,5,2147483653,0,1073741829,536870917,6,1073741830,75,4</data></"
        "layer>" ENDS "</map>");
    CHECK_SAME(reading.level, "@/\\E#/_#H#\n");
}

static void objects_inherit_and_are_placed_by_their_anchor(void)
{
    if (!is_built())
        return;
    scratch_file("things/set.tsx",
                 "<tileset><tile id='2' type='gem'/></tileset>");
    scratch_file("things/gem.tx",
                 "<template><tileset firstgid='1' source='set.tsx'/><object "
                 "gid='3' width='8' height='8'/></template>");
    const struct reading reading = read_text(
        MAP "width='4' height='3'><layer name='main'><data "
            "encoding='csv'>0,0,0,0,0,0,0,0,0,0,0,0</data></layer>" ENDS
            "<group offsetx='8'><objectgroup offsety='8'><object "
            "template='things/gem.tx' x='0' y='8'/>"
            "<object class='door' name='b' x='8' y='0' width='8' height='16'/>"
            "<object type='patrol' name='vertical' x='17' y='9'/><object "
            "type='key' x='-4' y='9'/>"
            "<object type='gem' x='900'/></objectgroup></group></map>");
    CHECK_SAME(reading.level, "@..E\n.*B.\na BW\n");
    CHECK_HAS(reading.messages, "warning: this gem lies outside the map");
}

static void infinite_json_shares_one_origin(void)
{
    if (is_built())
        CHECK_SAME(
            read_text(
                "{\"infinite\":true,\"tilewidth\":8,\"tileheight\":8,"
                "\"properties\":{\"title\":\"Far\",\"speed\":999},"
                "\"layers\":[{\"type\":\"group\",\"layers\":[{\"type\":"
                "\"tilelayer\",\"name\":\"main\",\"chunks\":["
                "{\"x\":-2,\"y\":-1,\"width\":2,\"height\":1,\"data\":[1,0]},"
                "{\"x\":0,\"y\":0,\"width\":2,\"height\":1,\"data\":[0,1]}]}]},"
                "{\"type\":\"objectgroup\",\"objects\":[{\"type\":\"start\","
                "\"x\":-4,\"y\":-4},{\"type\":\"exit\",\"x\":4,\"y\":4}]}]}")
                .level,
            "title: Far\n\n#@..\n..E#\n");
}

static void other_layers_and_animations_are_drawn(void)
{
    if (is_built())
        CHECK_SAME(
            read_text(
                MAP
                "width='4' height='1'><tileset firstgid='1'><tile id='1' "
                "type='spikes'><animation>"
                "<frame duration='500'/><frame "
                "duration='500'/></animation></tile></tileset>"
                "<layer name='sky'><data encoding='csv'>1,0,0,1</data></layer>"
                "<layer name='walls' visible='0'><data "
                "encoding='csv'>0,2,1,0</data></layer>"
                "<layer name='notes' visible='0'><data "
                "encoding='csv'>1,1,1,1</data></layer>" ENDS "</map>")
                .level,
            "tile: L spikes red orange fps "
            "2\n\n@^#E\n\n[background]\n#..#\n\n[foreground]\n.L..\n");
}

static void the_layer_is_found_or_the_choices_are_listed(void)
{
    static const char map[] =
        MAP "width='2' height='1'><layer name='a'><data "
            "encoding='csv'>0,0</data></layer>"
            "<layer name='b'><data encoding='csv'>0,0</data></layer></map>";
    if (!is_built())
        return;
    CHECK_HAS(read_text(map).messages, "to --layer: `a`, `b`");
    CHECK_SAME(
        read_bytes(slice_of(map), &(struct import_options){.layer = "B"}).level,
        "@E\n");
}

static void a_missing_tileset_is_only_a_warning(void)
{
    if (!is_built())
        return;
    const struct reading reading = read_row(
        "<data encoding='csv'>0,1,1,0</data>",
        "<tileset source='gone.tsx'/><tileset source='/dev/zero'/>" ENDS);
    CHECK_SAME(reading.level, "@##E\n");
    CHECK_HAS(reading.messages, "gone.tsx");
}

static void bad_maps_are_refused_with_the_cause(void)
{
    if (!is_built())
        return;
    const char *const cases[][2] = {
        {read_row("<data encoding='csv'>0,1,0</data>", "").messages,
         ":3: error: layer `Main` has 3 tiles where its size needs 4"},
        {read_row("<data encoding='csv'>0,1,x,0</data>", "").messages,
         "not a 32-bit number"},
        {read_row("<data encoding='base64' "
                  "compression='zlib'>"
                  "eJztwQENAAAAwqD3T20PBxQAAAAAAAAAAPwbIygAAQ==</data>",
                  "")
             .messages,
         "unpacks to more tiles"},
        {read_row(
             "<data encoding='base64' compression='zlib'>eJxjYGBgYITg</data>",
             "")
             .messages,
         "damaged or cut short"},
        {read_text(MAP ">\n<layer").messages,
         ":2:1: error: the XML is damaged"},
        {read_text("{\"layers\":\n[").messages,
         ":2:1: error: the JSON is damaged"},
        {read_text("<map orientation='staggered'/>").messages,
         "is staggered; only orthogonal"},
        {read_text(MAP "width='5000' height='1'><layer name='main'/></map>")
             .messages,
         "limit is 4096x4096"},
        {read_text(text_of(MAP ">%s", repeated("<group>", 65))).messages,
         "deeper than the limit of 64"},
        {read_text(
             text_of("%s%s", repeated("{\"layers\":[", 70), repeated("]}", 70)))
             .messages,
         "deeper than the limit of 64"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        CHECK_HAS(cases[i][0], cases[i][1]);
}

static void the_example_map_is_read_whole(void)
{
    if (!is_built())
        return;
    const struct reading reading =
        read_text(contents_of(source_path("levels/examples/quarry.tmx")));
    const struct level *level = &stage_of(reading.level)->level;
    CHECK_SAME(reading.messages, "");
    CHECK(level->width == 100 && level->height == 17 && level->gravity &&
          level->census[TILE_SLOPE_DOWN] == 2);
}

int main(void)
{
    static const struct test tests[] = {
        TEST(a_missing_library_is_named),
        TEST(every_encoding_gives_the_same_tiles),
        TEST(classes_shapes_and_flips_choose_our_tiles),
        TEST(objects_inherit_and_are_placed_by_their_anchor),
        TEST(infinite_json_shares_one_origin),
        TEST(other_layers_and_animations_are_drawn),
        TEST(the_layer_is_found_or_the_choices_are_listed),
        TEST(a_missing_tileset_is_only_a_warning),
        TEST(bad_maps_are_refused_with_the_cause),
        TEST(the_example_map_is_read_whole),
    };
    return tap_run(tests, COUNT_OF(tests));
}
