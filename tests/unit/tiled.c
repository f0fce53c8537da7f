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

/* An empty map of 4x3 tiles, with the ends in its top corners. */
static struct reading read_objects(const char *tileset, const char *objects)
{
    return read_text(
        text_of(MAP "width='4' height='3'><tileset firstgid='1' tilewidth='8' "
                    "tileheight='8'>%s</tileset><layer name='main'><data "
                    "encoding='csv'>0,0,0,0,0,0,0,0,0,0,0,0</data></layer>" ENDS
                    "<objectgroup>%s</objectgroup></map>",
                tileset, objects));
}

static void an_object_is_placed_where_it_is_drawn(void)
{
    static const char *const cases[][2] = {
        {"",
         "<object type='gem'><polygon points='17,17 23,17 20,23'/></object>"},
        {"", "<object type='gem' x='32'><polyline points='-14,18 "
             "-10,22'/></object>"},
        {"", "<object type='gem' y='24' rotation='-90'><polygon points='1,17 "
             "7,23 7,17'/></object>"},
        {"", "<object type='gem' rotation='45'><polyline points='0,0 "
             "56,0'/></object>"},
        {"", "<object type='gem' x='16' y='16' rotation='40' width='8' "
             "height='14'/>"},
        {"<tileoffset x='16' y='8'/>", "<object type='gem' gid='1' y='16'/>"},
        {"<tileoffset x='32' y='16'/>",
         "<object type='gem' gid='1' y='14' width='4' height='4'/>"},
        {"<tileoffset x='0' y='-16'/>",
         "<object type='gem' gid='1' y='16' width='8' height='8' "
         "rotation='90'/>"}};
    for (size_t i = 0; is_built() && i < COUNT_OF(cases); i++) {
        tap_case("%s", cases[i][1]);
        CHECK_SAME(read_objects(cases[i][0], cases[i][1]).level,
                   "@..E\n....\n..*.\n");
    }
}

static void json_has_offsets_and_polylines_too(void)
{
    if (is_built())
        CHECK_SAME(
            read_text(
                "{\"width\":3,\"height\":1,\"tilewidth\":8,\"tileheight\":8,"
                "\"tilesets\":[{\"firstgid\":1,\"tileoffset\":{\"x\":16}}],"
                "\"layers\":[{\"name\":\"main\",\"data\":[0,0,0]},"
                "{\"type\":\"objectgroup\",\"objects\":["
                "{\"type\":\"start\",\"gid\":1,\"y\":8},"
                "{\"type\":\"exit\",\"polyline\":[{\"x\":9},{\"x\":12}]}]}]}")
                .level,
            ".E@\n");
}

static void a_hidden_object_is_placed_with_a_note(void)
{
    static const char *const objects[] = {
        "<object type='gem' x='9' visible='0'/>",
        "</objectgroup><objectgroup visible='0'><object type='gem' x='9'/>"};
    for (size_t i = 0; is_built() && i < COUNT_OF(objects); i++) {
        CHECK_HAS(read_objects("", objects[i]).level, "@*.E\n");
        CHECK_HAS(read_objects("", objects[i]).messages,
                  "note: this gem is hidden");
    }
}

static void a_shape_may_be_turned_or_on_part_of_an_image(void)
{
    if (is_built())
        CHECK_SAME(
            read_row("<data encoding='csv'>0,1,2,0</data>",
                     "<tileset firstgid='1' tilewidth='8' tileheight='8'>"
                     "<tile id='0'><objectgroup><object x='8' y='4' width='4' "
                     "height='8' rotation='90'/></objectgroup></tile>"
                     "<tile id='1' x='32' width='16' height='16'><image "
                     "width='64' height='64'/><objectgroup><object><polygon "
                     "points='0,16 16,16 16,0'/></object></objectgroup></tile>"
                     "</tileset>" ENDS)
                .level,
            "@_/E\n");
}

#define PROPERTY(name, value)                                                  \
    "<properties><property name='" name "' value='" value "'/></properties>"

static struct reading read_classes(const char *properties)
{
    return read_text(text_of(
        MAP
        "width='9' height='1'>%s<tileset firstgid='1'>"
        "<tile id='0' type='plate'>" PROPERTY(
            "circuit",
            "3") "</tile>"
                 "<tile id='1' type='belt'/></tileset><layer name='main'><data "
                 "encoding='csv'>0,1,2147483650,0,536870914,0,0,0,0</data></"
                 "layer>" ENDS "<objectgroup><object type='Box' x='9'/>"
                 "<object type='portal' name='4' x='41'/><object "
                 "type='portal-4' x='49'/>"
                 "<object type='sign' x='57'>" PROPERTY(
                     "text", "Hello") "</object>"
                                      "<object type='lift' name='vertical' "
                                      "x='65'>" PROPERTY(
                                          "speed",
                                          "2") "</object></objectgroup></map>",
        properties));
}

static void the_later_classes_count_only_where_the_map_asks(void)
{
    if (!is_built())
        return;
    CHECK_SAME(read_classes("").level, "@##E#....\n");
    CHECK_HAS(
        read_classes("").messages,
        "note: `Box` is ignored; to have it act as our crate, give the map "
        "the property `tiles` = 2");
    CHECK_SAME(read_classes(PROPERTY("tiles", "2")).messages, "");
    CHECK_SAME(
        read_classes(PROPERTY("tiles", "2")).level,
        "sign: Hello\ntile: Q plate circuit 3\n"
        "tile: R vertical-lift speed 2\n"
        "tile: L crate over plate circuit 3\ntile: N belt-down\n\n@L<EN44?R\n");
}

static void animated_looks_keep_the_characters_they_had(void)
{
    const char *tiles_given = "";
    for (int i = 0; i < 3; i++)
        tiles_given =
            text_of("%s<tile id='%d'><animation><frame duration='%d'/>"
                    "<frame/></animation></tile>",
                    tiles_given, i, 1000 / (i + 1));
    const char *rest =
        text_of("<tileset firstgid='1'>%s</tileset>", tiles_given);
    const char *data = "<data encoding='csv'>1,2,3,0</data>";
    if (!is_built())
        return;
    CHECK_HAS(read_row(data, text_of("%s" ENDS, rest)).level, "\nLNO.\n");
    CHECK_HAS(
        read_row(data, text_of("%s" ENDS PROPERTY("tiles", "2"), rest)).level,
        "\nLNQ.\n");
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
        TEST(an_object_is_placed_where_it_is_drawn),
        TEST(json_has_offsets_and_polylines_too),
        TEST(a_hidden_object_is_placed_with_a_note),
        TEST(a_shape_may_be_turned_or_on_part_of_an_image),
        TEST(the_later_classes_count_only_where_the_map_asks),
        TEST(animated_looks_keep_the_characters_they_had),
        TEST(the_example_map_is_read_whole),
    };
    return tap_run(tests, COUNT_OF(tests));
}
