#include "config.h"

#include "draw/art.h"

/* clang-format off */
static const struct art way_out = {
    {"XXXX" "X--X" "X--X" "X--X",
     " XXXX " "XX--XX" "X----X" "X----X" "X--o-X" "X----X",
     "  XXXX  " " XooooX " "Xo----oX" "X------X"
     "X------X" "X----o-X" "X------X" "X------X"},
    "EXIT" "|  |", .tiny = "EX", .fills = true};

static const struct art gem = {
    {"    " " oX " " X- " "    ",
     "      " "  oX  " " ooXX " " XXX- " "  X-  " "      ",
     "        " "  oooX  " " ooXXXX " " XXXXX- "
     "  XXX-  " "   X-   " "        " "        "},
    " /\\ " " \\/ ", .tiny = "<>"};

static const struct art key = {
    {"XXX " "XXX " " X  " " XX ",
     " XXX  " " XXX  " "  X   " "  XX  " "  X   " "  XX  ",
     "  XXX   " " XXXXX  " " XXXXX  " "  XXX   "
     "   X    " "   XXX  " "   X    " "   XXX  "},
    "(?)=" "   \"", .tiny = "?-", .lettered = true};

static const struct art door = {
    {"XXXX" "XXXX" "X--X" "X--X",
     "XXXXXX" "XXXXXX" "X----X" "X--o-X" "X----X" "X----X",
     "XXXXXXXX" "XXXXXXXX" "XXXXXXXX" "XXXXXXXX"
     "X------X" "X----o-X" "X------X" "X------X"},
    "[?\?]" "[__]", .tiny = "?\?", .lettered = true, .fills = true};

static const struct art open_door = {
    {"-  -" "    " "    " "-  -",
     "--  --" "-    -" "      " "      " "-    -" "--  --",
     "--    --" "-      -" "        " "        "
     "        " "        " "-      -" "--    --"},
    ".  ." "'  '", .tiny = ".."};

static const struct art spikes = {
    {"    " "    " " XX " "XXXX",
     "      " "  oo  " "  oo  " " XXXX " " XXX- " "XXXX--",
     "        " "   oo   " "   oo   " "  XoXX  "
     "  XXX-  " " XXXX-- " " XXXX-- " "XXXXX---"},
    " /\\ " "/^^\\", .tiny = "^^", .tip = "/\\"};

static const struct art mud = {
    {"XXXX" "XooX" "XXXX" "XXXX",
     "XXXXXX" "XooXXX" "XXXXXX" "XXXXXX" "XXXooX" "XXXXXX",
     "XXXXXXXX" "XXooXXXX" "XoXXoXXX" "XXXXXXXX"
     "XXXXXXXX" "XXXXXooX" "XXXXoXXo" "XXXXXXXX"},
    "~ ~ " " ~ ~", .tiny = "~~", .fills = true};

static const struct art ice = {
    {"XXXX" "XXoX" "XoXX" "XXXX",
     "XXXXXX" "XXXoXX" "XXoXXX" "XoXXXX" "XXXXXX" "XXXXXX",
     "XXXXXXXX" "XXXXoXXX" "XXXoXXXX" "XXoXXXXX"
     "XoXXXXoX" "XXXXXoXX" "XXXXXXXX" "XXXXXXXX"},
    " /  " "   /", .tiny = "::", .fills = true};

static const struct art lever = {
    {"o   " " X  " " XX " "----",
     "oo    " "oo    " "  X   " "  XX  " " XXXX " "------",
     "        " " oo     " " oo     " "   X    "
     "   XX   " "  XXXX  " " XXXXXX " "--------"},
    " \\  " "[!!]", .tiny = "!!"};

static const struct art thrown_lever = {
    {"   o" "  X " " XX " "----",
     "    oo" "    oo" "   X  " "  XX  " " XXXX " "------",
     "        " "     oo " "     oo " "    X   "
     "   XX   " "  XXXX  " " XXXXXX " "--------"},
    "  / " "[!!]", .tiny = "!!"};

static const struct art grate = {
    {"X-X-" "-X-X" "X-X-" "-X-X",
     "XX--XX" "XX--XX" "--XX--" "--XX--" "XX--XX" "XX--XX",
     "XX--XX--" "XX--XX--" "--XX--XX" "--XX--XX"
     "XX--XX--" "XX--XX--" "--XX--XX" "--XX--XX"},
    "?\?\?\?" "?\?\?\?", .tiny = "?\?", .fills = true};

static const struct art bars = {
    {"XXXX" "----" "XXXX" "----",
     "XXXXXX" "XXXXXX" "------" "XXXXXX" "XXXXXX" "------",
     "oooooooo" "XXXXXXXX" "--------" "--------"
     "oooooooo" "XXXXXXXX" "--------" "--------"},
    "?\?\?\?" "?\?\?\?", .tiny = "?\?", .fills = true};

static const struct art walker = {
    {" XX " "XooX" "XXXX" "X  X",
     "  XX  " " XXXX " "XoXXoX" "X-XX-X" "XXXXXX" "X XX X",
     "   XX   " "  XXXX  " " XXXXXX " "XooXXooX"
     "Xo-XXo-X" "XXXXXXXX" "XXXXXXXX" "X X  X X"},
    "/oo\\" "\\MM/", .tiny = "MM", .fills = true};

static const struct art ball = {
    {"X  X" " oo " " XX " "X  X",
     "X XX X" " XXXX " "XXooXX" "XXo-XX" " XXXX " "X XX X",
     "X  XX  X" " XXXXXX " " XXooXX " "XXoo-oXX"
     "XXoo-oXX" " XXooXX " " XXXXXX " "X  XX  X"},
    "\\oo/" "/WW\\", .tiny = "WW", .fills = true};

static const struct art arrow_down = {
    {"-XX-" "-XX-" "XXXX" "-XX-",
     "--XX--" "--XX--" "XXXXXX" "-XXXX-" "--XX--" "------",
     " ------ " "---XX---" "---XX---" "-XXXXXX-"
     "--XXXX--" "---XX---" "--------" " ------ "},
    "\\  /" " \\/ ", .tiny = "\\/", .fills = true, .needs_text = true};

static const struct art arrow_up = {
    {"-XX-" "XXXX" "-XX-" "-XX-",
     "------" "--XX--" "-XXXX-" "XXXXXX" "--XX--" "--XX--",
     " ------ " "--------" "---XX---" "--XXXX--"
     "-XXXXXX-" "---XX---" "---XX---" " ------ "},
    " /\\ " "/  \\", .tiny = "/\\", .fills = true, .needs_text = true};

static const struct art platform = {
    {"oooo" "    " "    " "    ",
     "oooooo" "-XXXX-" "      " "      " "      " "      ",
     "oooooooo" "XXXXXXXX" " -    - " "        "
     "        " "        " "        " "        "},
    "====" "    ", .tiny = "=="};

static const struct art ladder = {
    {"XXXX" "X  X" "XXXX" "X  X",
     "XooooX" "X    X" "X    X" "XooooX" "X    X" "X    X",
     " X    X " " XooooX " " X    X " " X    X "
     " X    X " " XooooX " " X    X " " X    X "},
    "|--|" "|--|", .tiny = "HH"};

static const struct art spring = {
    {"    " "oooo" " X- " " -X ",
     "      " "      " "oooooo" " XX-  " "  -XX " " XX-  ",
     "        " "        " "        " "oooooooo"
     "  XXX-  " "  -XXX  " "  XXX-  " " ------ "},
    "____" " ZZ ", .tiny = "TT"};
/* clang-format on */

static const struct {
    const struct art *usual;
    const struct art *open; /* if it differs */
    enum material material;
} looks[TILE_KINDS] = {
    [TILE_EXIT] = {&way_out, NULL, MATERIAL_EXIT},
    [TILE_GEM] = {&gem, NULL, MATERIAL_GEM},
    [TILE_KEY_A] = {&key, NULL, MATERIAL_KEY_A},
    [TILE_KEY_A + 1] = {&key, NULL, MATERIAL_KEY_A + 1},
    [TILE_KEY_A + 2] = {&key, NULL, MATERIAL_KEY_A + 2},
    [TILE_KEY_A + 3] = {&key, NULL, MATERIAL_KEY_A + 3},
    [TILE_DOOR_A] = {&door, &open_door, MATERIAL_KEY_A},
    [TILE_DOOR_A + 1] = {&door, &open_door, MATERIAL_KEY_A + 1},
    [TILE_DOOR_A + 2] = {&door, &open_door, MATERIAL_KEY_A + 2},
    [TILE_DOOR_A + 3] = {&door, &open_door, MATERIAL_KEY_A + 3},
    [TILE_SPIKES] = {&spikes, NULL, MATERIAL_SPIKES},
    [TILE_MUD] = {&mud, NULL, MATERIAL_MUD},
    [TILE_ICE] = {&ice, NULL, MATERIAL_ICE},
    [TILE_SWITCH] = {&lever, &thrown_lever, MATERIAL_SWITCH},
    [TILE_SHUT_WALL] = {&grate, &open_door, MATERIAL_SWITCH},
    [TILE_OPEN_WALL] = {&bars, &open_door, MATERIAL_OTHER_SWITCH},
    [TILE_PATROL_ACROSS] = {&walker, NULL, MATERIAL_PATROL},
    [TILE_PATROL_DOWN] = {&ball, NULL, MATERIAL_PATROL},
    [TILE_GRAVITY] = {&arrow_down, &arrow_up, MATERIAL_GRAVITY},
    [TILE_PLATFORM] = {&platform, NULL, MATERIAL_WOOD},
    [TILE_LADDER] = {&ladder, NULL, MATERIAL_WOOD},
    [TILE_SPRING] = {&spring, NULL, MATERIAL_SPRING},
};

const struct art *art_of(enum tile_kind kind, bool open)
{
    return open && looks[kind].open ? looks[kind].open : looks[kind].usual;
}

enum material art_material(enum tile_kind kind)
{
    return looks[kind].material;
}
