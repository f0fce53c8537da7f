/* What is taken, reached or read. */
#include "config.h"

#include "draw/art_tiles.h"

/* clang-format off */
static const struct art open_exit = {{
    "..-XX-.. .-XX-. -XX- XXX",
    ".XXooXX. -XooX- XooX XWX",
    "-XoWWoX- XoWWoX XWWX XWX",
    "XXWWWWXX XoWWoX XWWX",
    "XoWWWWoX XoWWoX",
    "XoWWWWoX -XooX-",
    "XoWWWWoX",
    "--XXXX--"}, "EXIT" "|  |", .tiny = "EX", .symbols = "EX", .fills = true,
    .dots = "XXXo",
    .fine =
    "....--------.... ...------..."
    "..--XXXXXXXX--.. .--XXXXXX--."
    ".-XXXooooooXXX-. .-XXooooXX-."
    ".-XXooWWWWooXX-. -XXoWWWWoXX-"
    "-XXooWWWWWWooXX- -XoWWWWWWoX-"
    "-XXoWWWWWWWWoXX- -XoWWWWWWoX-"
    "-XooWWWWWWWWooX- -XoWWWWWWoX-"
    "-XoWWWWWWWWWWoX- -XoWooooWoX-"
    "-XoWWWWWWWWWWoX- -XoWWWWWWoX-"
    "-XoWWWooooWWWoX- -XXXXXXXXXX-"
    "-XoWWWWWWWWWWoX- -oooooooooo-"
    "-XoWooooooooWoX- ------------"
    "-XoWWWWWWWWWWoX-"
    "-XXXXXXXXXXXXXX-"
    "-oooooooooooooo-"
    "----------------"};

static const struct art locked_exit = {{
    "..----.. .----. .--. ---",
    ".--KK--. --KK-- -KK- -K-",
    "--gKKg-- -KgKg- -gK- -g-",
    "-KgKKgK- -gggg- -Kg-",
    "-gggggg- -KgKg-",
    "-KgKKgK- -KgKg-",
    "-KgKKgK-",
    "--------"}, "exit" "|XX|", .tiny = "ex", .dots = "--gK",
    .fine =
    "....--------.... ...------..."
    "..--XXXXXXXX--.. .--XXXXXX--."
    ".-XX-gKKKKg-XX-. .-XgKKKKgX-."
    ".-X-KgKKKKgK-X-. -XKgKKKKgKX-"
    "-X-KKgKKKKgKK-X- -XKgKKKKgKX-"
    "-XgKKgKKKKgKKgX- -XggggggggX-"
    "-XggggggggggggX- -XKgKyyKgKX-"
    "-XgKKgyyyygKKgX- -XKgKyyKgKX-"
    "-XgKKgyKKygKKgX- -XggggggggX-"
    "-XgKKgyyyygKKgX- -XKgKKKKgKX-"
    "-XggggyyyyggggX- -XXXXXXXXXX-"
    "-XgKKgKKKKgKKgX- ------------"
    "-XgKKgKKKKgKKgX-"
    "-XgKKgKKKKgKKgX-"
    "-XXXXXXXXXXXXXX-"
    "----------------"};

static const struct art gem = {{
    "........ ...... .oX. .o.",
    "..oWoX.. .oWXX. oWX- oX-",
    ".oWooXX. oooXX- .X-. .-.",
    ".XXXX--. .XX--. ....",
    "..XX--.. ..X-..",
    "...X-... ......",
    "........",
    "........"}, " /\\ " " \\/ ", .tiny = "<>", .symbols = "◄►",
    .dots = "oXX-",
    .fine =
    "................ ............"
    "................ ............"
    "....oooooooo.... ...oooooo..."
    "...oWWoXXXoXX... ..oWWXXoXX.."
    "..oWWooXXXooXX.. .oWWoXXooXX."
    ".oWWoooXXXoooXX. .oooooXXXX-."
    ".oooooooooXXXX-. ..XXooXX--.."
    ".XXXXoooXXX----. ...XXoX--..."
    "..XXXoooXXX---.. ....XoX-...."
    "...XXXooXX---... .....X-....."
    "....XXooXX--.... ............"
    ".....XXoX--..... ............"
    "......XoX-......"
    ".......X-......."
    "................"
    "................"};

static const struct art key = {{
    "........ ...... .... XX.",
    ".oo..... .o.... .... LXX",
    "oLXX.... XLXooo L... ..X",
    "XXXXoooo XXX.XX X...",
    "XXXX.X.X .X...X",
    ".--..X.X ......",
    "........",
    "........"}, "($)=" "   \"", .tiny = "$-", .symbols = "$┓",
    .marks = "    " " ━┳┓", .mark_colour = 'X', .dots = "XXX.",
    .fine =
    "................ ............"
    "................ ............"
    "................ .oooo......."
    "..ooooo......... oXLXXX......"
    ".oXXXXXX........ oXXXXX......"
    "oXXLXXXX-....... oXXXXXoooooo"
    "oXXXXXXXoooooooo XXXXXXXXXXXX"
    "oXXXXXXXXXXXXXXX XXXXXX..X.XX"
    "oXXXXXXX---XX-XX .XXXX-..X.XX"
    "oXXXXXXX-..XX.XX ..---.....XX"
    ".XXXXXX-...XX.XX ............"
    "..-----....--.XX ............"
    "..............--"
    "................"
    "................"
    "................"};

static const struct art sign = {{
    "oooooooo oooooo XLXX XXX",
    "XXXXXXX- XXLXX- XXXX XLX",
    "XXXLXXX- XXXXX- .-.. .-.",
    "XXXXXXX- ------ .-..",
    "-------- ..-...",
    "...X-... ..-...",
    "...X-...",
    "...X-..."}, "[$$]" " || ", .tiny = "$|", .dots = "XX-.",
    .fine =
    "................ .oooooooooo."
    ".oooooooooooooo. .oXXLXXXXX-."
    ".oXXXXXXXXXXXX-. .oXXXXXXXX-."
    ".oGXXXLXXXXXXG-. .oXXXXXXXX-."
    ".oXXXXXXXXXXXX-. .oXXXXXXXX-."
    ".oXXXXXXXXXXXX-. .oXXXXXXXX-."
    ".oXXXXXXXXXXXX-. .oXXXXXXXX-."
    ".oGXXXXXXXXXXG-. .----------."
    ".oXXXXXXXXXXXX-. .....bb....."
    ".--------------. .....X-....."
    "......bbb....... .....X-....."
    "......X--....... .....X-....."
    "......X--......."
    "......X--......."
    "......X--......."
    ".....bX--b......"};

static const struct art flag = {{
    ".y...... .y.... g... g..",
    ".g...... .g.... gtt. gt.",
    ".g...... .gt... gt.. g..",
    ".gtt.... .gttt. g...",
    ".gtttt.. .gt...",
    ".gtt.... GgG...",
    ".g......",
    "GgGG...."}, " |  " " |> ", .tiny = "|>", .dots = "gtg.",
    .fine =
    "..yy............ ..yy........"
    "..yy............ ..yy........"
    "..gG............ ..gG........"
    "..gG............ ..gG........"
    "..gG............ ..gG........"
    "..gG............ ..gGtt......"
    "..gG............ ..gGttttt..."
    "..gGtt.......... ..gGtttbb..."
    "..gGtttt........ ..gGbb......"
    "..gGtttttt...... ..gG........"
    "..gGttttbb...... .gggG......."
    "..gGttbb........ .GGGG......."
    "..gGbb.........."
    "..gG............"
    ".gggG..........."
    ".GGGG..........."};

static const struct art raised_flag = {{
    ".yoo.... .yoo.. gXXX gXX",
    ".gXXoo.. .gXXXo gXX. gX.",
    ".gXXXXXo .gX--. g... g..",
    ".gXX--.. .g.... g...",
    ".g--.... .g....",
    ".g...... GgG...",
    ".g......",
    "GgGG...."}, " |>>" " |  ", .tiny = "|P", .dots = "gXg.",
    .fine =
    "..yy............ ..yy........"
    "..yyooo......... ..yyooo....."
    "..gGXXXooo...... ..gGXXXooo.."
    "..gGXXXXXXooo... ..gGXXXXXXoo"
    "..gGXXXXXXXXXooo ..gGXXXXXX--"
    "..gGXXXXXXXXX--- ..gGXXX---.."
    "..gGXXXXXX---... ..gG---....."
    "..gGXXX---...... ..gG........"
    "..gG---......... ..gG........"
    "..gG............ ..gG........"
    "..gG............ .gggG......."
    "..gG............ .GGGG......."
    "..gG............"
    "..gG............"
    ".gggG..........."
    ".GGGG..........."};
/* clang-format on */

const struct tile_art thing_art[TILE_KINDS] = {
    [TILE_EXIT] = {&open_exit, .changed = &locked_exit},
    [TILE_GEM] = {.usual = &gem},
    [TILE_KEY_A] = {.usual = &key},
    [TILE_SIGN] = {.usual = &sign},
    [TILE_FLAG] = {&flag, .changed = &raised_flag},
};
