/* What opens, shuts or changes the room. */
#include "config.h"

#include "draw/art_tiles.h"

/* clang-format off */
static const struct art door = {{
    "-oooooo- -oooo- -XX- XXX",
    "oXXXXXX- oXXXX- XLXX XLX",
    "oXXLXXX- oXLXX- XXXX X-X",
    "oXXXXXX- oXXXK- XXXX",
    "oXXXXKX- oXXXX-",
    "oXXXXKX- ------",
    "oXXXXXX-",
    "--------"}, "[$$]" "[__]", .tiny = "$$", .symbols = "$·", .fills = true,
    .marks = "    " "│ ●│", .mark_colour = 'K',
    .fine =
    "---------------- ------------"
    "--oooooooooooo-- -oooooooooo-"
    "-oXXXXXXXXXXXXX- -oXXLXXXXXX-"
    "-oXXXXLXXXXXXXX- GGXXXXXXXXX-"
    "GGGXXXXXXXXXXXX- -oXXXXXXXXX-"
    "-oXXXXXXXXXXXXX- -oXXXXXXXXX-"
    "-oXXXXXXXXXXXXX- -oXXXXXXXXX-"
    "-oXXXXXXXXXXXXX- -oXXXXXXKKX-"
    "-oXXXXXXXXXoooX- GGX-X-XXKKX-"
    "-oX-X-X-XXXoKoX- -oX-X-XXXXX-"
    "-oX-X-X-XXXoKoX- -oXXXXXXXXX-"
    "GGG-X-X-XXXoKoX- ------------"
    "-oX-X-X-XXXoooX-"
    "-oX-X-X-XXXXXXX-"
    "-oXXXXXXXXXXXXX-"
    "----------------"};

static const struct art open_door = {{
    "X-....-X X-..-X .... -.-",
    "-......- -....- .... ...",
    "........ ...... .... -.-",
    "........ ...... ....",
    "........ -....-",
    "........ X-..-X",
    "-......-",
    "X-....-X"}, ".  ." "'  '", .tiny = "..",
    .is_gap = true, .dots = "-..-",
    .marks = "┌╴╶┐" "└╴╶┘", .mark_colour = 'X',
    .fine =
    "XXX-........-XXX XX-......-XX"
    "X..............X X..........X"
    "X..............X -..........-"
    "-..............- ............"
    "................ ............"
    "................ ............"
    "................ ............"
    "................ ............"
    "................ ............"
    "................ -..........-"
    "................ X..........X"
    "................ XX-......-XX"
    "-..............-"
    "X..............X"
    "X..............X"
    "XXX-........-XXX"};

static const struct art lever = {{
    "........ oX.... X... X..",
    ".oX..... XX.... .g.. .g.",
    ".XX..... ..g... XLXX XLX",
    "...g.... ..gg.. ----",
    "...gg... .XLXX.",
    "..XXXX.. ------",
    ".XXLXXX.",
    "--------"}, " \\  " "[!$]", .tiny = "!$", .dots = "g.XX",
    .fine =
    "..oo............ .oX........."
    ".oWXX........... .XX........."
    ".oXX-........... ...g........"
    "..X-g........... ....g......."
    "....gG.......... .....g......"
    ".....gG......... ...XXXXXX..."
    ".....gG......... ..oXLXXXX-.."
    "......gG........ .oXXXXXXXX-."
    ".......gG....... .oXXXXXXXX-."
    "....-XXXXXX-.... .oXXXXXXXX-."
    "...oXXLXXXXX-... .oXXXXXXXX-."
    "..oXXXXXXXXXX-.. GGGGGGGGGGGG"
    "..oXXXXXXXXXX-.."
    "..oXXXXXXXXXX-.."
    "..oXXXXXXXXXX-.."
    "GGGGGGGGGGGGGGGG"};

static const struct art thrown_lever = {{
    "........ ....oX ...X ..X",
    ".....oX. ....XX ..g. .g.",
    ".....XX. ...g.. XLXX XLX",
    "....g... ..gg.. ----",
    "...gg... .XLXX.",
    "..XXXX.. ------",
    ".XXLXXX.",
    "--------"}, "  / " "[$!]", .tiny = "$!", .dots = ".gXX",
    .fine =
    "............oo.. .........Xo."
    "...........XXWo. .........XX."
    "...........-XXo. ........g..."
    "...........g-X.. .......g...."
    "..........Gg.... ......g....."
    ".........Gg..... ...XXXXXX..."
    ".........Gg..... ..oXLXXXX-.."
    "........Gg...... .oXXXXXXXX-."
    ".......Gg....... .oXXXXXXXX-."
    "....-XXXXXX-.... .oXXXXXXXX-."
    "...oXXLXXXXX-... .oXXXXXXXX-."
    "..oXXXXXXXXXX-.. GGGGGGGGGGGG"
    "..oXXXXXXXXXX-.."
    "..oXXXXXXXXXX-.."
    "..oXXXXXXXXXX-.."
    "GGGGGGGGGGGGGGGG"};

static const struct art chequered_wall = {{
    "ooo-ooo- oo-oo- XLXX XX-",
    "XXX-XXX- XL-XX- XXXX XLX",
    "XXL-XXX- ------ XXXX -XX",
    "-------- -oo-oo XXXX",
    "o-ooo-oo -XX-XX",
    "X-XXX-XX ------",
    "X-XXX-XX",
    "--------"}, "%$%%" "%%%%", .tiny = "%$", .fills = true,
    .dots = "oX-X",
    .marks = "┬┴┬┴" "┴┬┴┬", .mark_colour = 'K',
    .fine =
    "ooooooo-ooooooo- ooooo-ooooo-"
    "XXXXXXX-XXXXXXX- XXXXX-XXXXX-"
    "XXXXXXX-XXXXXXX- XXXXooooXXX-"
    "---------------- ---oXLXX----"
    "ooo-ooooooo-oooo oo-oXXXX-ooo"
    "XXX-XoXLXX--XXXX XX-oXXXX-XXX"
    "XXX-XoXXXX--XXXX XX-oXXXX-XXX"
    "-----oXXXX------ ---oXXXX----"
    "ooooooXXXX-oooo- oooo----ooo-"
    "XXXXXoXXXX-XXXX- XXXXX-XXXXX-"
    "XXXXXX----XXXXX- XXXXX-XXXXX-"
    "---------------- ------------"
    "ooo-ooooooo-oooo"
    "XXX-XXXXXXX-XXXX"
    "XXX-XXXXXXX-XXXX"
    "----------------"};

static const struct art striped_wall = {{
    "oooooooo oooooo XLXX ooo",
    "XXXXXXXX XXLXXX XXXX -L-",
    "---L---- ------ XXXX ooo",
    "oooooooo oooooo XXXX",
    "XXXXXXXX XXXXXX",
    "-------- ------",
    "oooooooo",
    "--------"}, "&$&&" "&&&&", .tiny = "&$", .fills = true,
    .dots = "oo--",
    .marks = "════" "════", .mark_colour = 'K',
    .fine =
    "oooooooooooooooo oooooooooooo"
    "XXXXXXXXXXXXXXXX XXXXXXXXXXXX"
    "XXXXXXXXXXXXXXXX XXXXooooXXXX"
    "---------------- ---oXLXX----"
    "oooooooooooooooo ooooXXXX-ooo"
    "XXXXXoXLXX-XXXXX XXXoXXXX-XXX"
    "XXXXXoXXXX-XXXXX XXXoXXXX-XXX"
    "-----oXXXX------ ---oXXXX----"
    "ooooooXXXX-ooooo oooo----oooo"
    "XXXXXoXXXX-XXXXX XXXXXXXXXXXX"
    "XXXXXX----XXXXXX XXXXXXXXXXXX"
    "---------------- ------------"
    "oooooooooooooooo"
    "XXXXXXXXXXXXXXXX"
    "XXXXXXXXXXXXXXXX"
    "----------------"};

static const struct art plate = {{
    "........ ...... .XX. .o.",
    "..oooo.. ..oo.. XLXX XLX",
    ".oXLXXX. .oLXX. g--g GGG",
    ".XXXXXX. gXXXXg .gg.",
    "g-XXXX-g g----g",
    "gg----gg GggggG",
    "GggggggG",
    ".GGGGGG."}, ".--." "=o$=", .tiny = "o$",
    .dots = "..XX",
    .fine =
    "................ ...GGGGGG..."
    "...GGGGGGGGGG... .GGggggggGG."
    ".GGggggggggggGG. .GgoooooogG."
    ".GggddddddddggG. GgoXLXXXXogG"
    "GggdoooooooodggG GgoXXXXXXogG"
    "GgdooXXXXXXoodgG GgXXXXXXXXgG"
    "GgdoXXLXXXXXodgG GgXXXXXXXXgG"
    "GgdoXXXXXXXXodgG GgXXXXXXXXgG"
    "GgdoXXXXXXXXodgG Gg-XXXXXX-gG"
    "GgdoXXXXXXXXodgG .Gg------gG."
    "GgdXXXXXXXXXXdgG .GGggggggGG."
    "Ggd-XXXXXXXX-dgG ...GGGGGG..."
    "Gggd--------dggG"
    ".GggddddddddggG."
    ".GGggggggggggGG."
    "...GGGGGGGGGG..."};

static const struct art plate_side = {{
    "........ ...... .... ...",
    "........ ...... .... ...",
    "........ ...... .Lo. XLX",
    "........ ...... XXXX",
    "........ .oLoo.",
    "..oooo.. XXXXXX",
    ".XXLXXX.",
    "--------"}, "    " "=o$=", .tiny = "o$", .dots = "..XX",
    .fine =
    "................ ............"
    "................ ............"
    "................ ............"
    "................ ............"
    "................ ............"
    "................ ...oooooo..."
    "................ ..oXLXXXXo.."
    "................ ..XXXXXXXX.."
    "................ ..XXXXXXXX.."
    "....oooooooo.... ..XXXXXXXX.."
    "...oXXLXXXXXo... g--XXXXXX--g"
    "..oXXXXXXXXXXo.. GGGGGGGGGGGG"
    "..XXXXXXXXXXXX.."
    "..XXXXXXXXXXXX.."
    "gg--XXXXXXXX--gg"
    "GGGGGGGGGGGGGGGG"};

static const struct art gate = {{
    "oooooooo oooooo KLKK XXX",
    "XXXLXXXX XXLXXX KKKK KLK",
    "XKXKKXKX XKXKXK KKKK KKK",
    "XKXKKXKX XKXKXK KKKK",
    "XXXXXXXX XXXXXX",
    "XKXKKXKX XKXKXK",
    "XKXKKXKX",
    "--------"}, "|X$|" "|XX|", .tiny = "X$", .symbols = "$╬",
    .fills = true, .marks = "╋╋╋╋" "╋╋╋╋", .mark_colour = 'X',
    .small_marks = "╋╋╋",
    .fine =
    "oooooooooooooooo oooooooooooo"
    "XXXXXXXXXXXXXXXX XXXXXXXXXXXX"
    "---------------- KXKKXKKXKKXK"
    "KoXKKoXKKoXKKoXK KXKKXDKXKKXK"
    "KoXKKoXKKoXKKoXK KXKKXKKXKKXK"
    "KoXKKoXDKoXKKoXK XXXXXXXXXXXX"
    "XoXXXoXXXoXXXoXX KXKKXKKXKKXK"
    "KoXKKoXKKoXKKoXK KXKKXKKXKKXK"
    "KoXKKoXKKoXKKoXK KXKKXKKXKKXK"
    "KoXKKoXKKoXKKoXK XXXXXXXXXXXX"
    "KoXKKoXKKoXKKoXK KXKKXKKXKKXK"
    "XoXXXoXXXoXXXoXX KXKKXKKXKKXK"
    "KoXKKoXKKoXKKoXK"
    "KoXKKoXKKoXKKoXK"
    "KoXKKoXKKoXKKoXK"
    "K--KK--KK--KK--K"};

static const struct art open_gate = {{
    "XXXLXXXX XXLXXX .L.. X.X",
    "-.-..-.- -.-.-. .... ...",
    "........ ...... .... -.-",
    "........ ...... ....",
    "........ ......",
    "........ -....-",
    "........",
    "--....--"}, "'$''" ".  .", .tiny = "''",
    .is_gap = true, .dots = "--..",
    .marks = "╥╥╥╥" "╷  ╷", .mark_colour = 'X',
    .fine =
    "oooooooooooooooo oooooooooooo"
    "XXXXXXLXXXXXXXXX XXXXXLXXXXXX"
    ".oX..oX..oX..oX. .X..X..X..X."
    ".oX..oX..oX..oX. .-..-..-..-."
    ".--..--..--..--. ............"
    "................ ............"
    "................ ............"
    "................ ............"
    "................ ............"
    "................ ............"
    "................ ............"
    "................ .-..-..-..-."
    "................"
    "................"
    "................"
    ".--..--..--..--."};

static const struct art toggle = {{
    "XXXWXXX- XXWXX- .XX. XXX",
    "XXWWWXX- XWWWX- XXXX XXX",
    "XWWWWWX- XXXXX- ---- XXX",
    "XXXXXXX- XWWWX- .--.",
    "XWWWWWX- XXWXX-",
    "XXWWWXX- ------",
    "XXXWXXX-",
    "--------"}, "( ^)" "(v )", .tiny = "^v", .symbols = "▲▼",
    .marks = " ▲▲ " " ▼▼ ", .mark_colour = 'W', .fills = true,
    .is_dark = true,
    .small_marks = "▲ ▼",
    .fine =
    ".oooooooooooooo. .oooooooooo."
    "oXXXXXXXXXXXXXX- oXXXXXXXXXX-"
    "oXXXWWXXXXXXXXX- oXXWXXXXXXX-"
    "oXXWWWWXXXXXXXX- oXWWWXXXWXX-"
    "oXWWWWWWXXWWXXX- oWWWWWXXWXX-"
    "oXXXWWXXXXWWXXX- oXXWXXXXWXX-"
    "oXXXWWXXXXWWXXX- oXXWXXXXWXX-"
    "oXXXWWXXXXWWXXX- oXXWXXWWWWW-"
    "oXXXWWXXXXWWXXX- oXXWXXXWWWX-"
    "oXXXWWXXXXWWXXX- oXXXXXXXWXX-"
    "oXXXWWXXXXWWXXX- oXXXXXXXXXX-"
    "oXXXWWXXWWWWWWX- .----------."
    "oXXXXXXXXWWWWXX-"
    "oXXXXXXXXXWWXXX-"
    "oXXXXXXXXXXXXXX-"
    ".--------------."};

static const struct art pad_down = {{
    "XXWWWXX- XXXXX- XXXX XXX",
    "XXWWWXX- WXXXW- XXXX XXX",
    "XXWWWXX- WWXWW- XXXX XXX",
    "WWWWWWW- XWWWX- XXXX",
    "XWWWWWX- XXWXX-",
    "XXWWWXX- ------",
    "XXXWXXX-",
    "--------"}, "\\vv/" " \\/ ", .tiny = "vv", .symbols = "▼▼",
    .marks = " ┃┃ " " ▼▼ ", .mark_colour = 'W', .fills = true,
    .is_dark = true,
    .small_marks = " ▼ ",
    .fine =
    ".oooooooooooooo. .oooooooooo."
    "oXXXXXXXXXXXXXX- oXXXWWWWXXX-"
    "oXXXXXWWWWXXXXX- oXXXWWWWXXX-"
    "oXXXXXWWWWXXXXX- oXXXWWWWXXX-"
    "oXXXXXWWWWXXXXX- oXWWWWWWWWX-"
    "oXXXXXWWWWXXXXX- oXXWWWWWWXX-"
    "oXXWWWWWWWWWWXX- oXXXWWWWXXX-"
    "oXXXWWWWWWWWXXX- oXXXXWWXXXX-"
    "oXXXXWWWWWWXXXX- oXXXXXXXXXX-"
    "oXXXXXWWWWXXXXX- oXooooooooX-"
    "oXXXXXXWWXXXXXX- oXXXXXXXXXX-"
    "oXXXXXXXXXXXXXX- .----------."
    "oXXooooooooooXX-"
    "oXXooooooooooXX-"
    "oXXXXXXXXXXXXXX-"
    ".--------------."};

static const struct art pad_up = {{
    "XXX-XXXo XX-XXo XXXX XXX",
    "XX---XXo X---Xo XXXX XXX",
    "X-----Xo --X--o XXXX XXX",
    "-------o -XXX-o XXXX",
    "XX---XXo XXXXXo",
    "XX---XXo oooooo",
    "XX---XXo",
    "oooooooo"}, " /\\ " "/nn\\", .tiny = "nn", .symbols = "↑↑",
    .marks = " ▲▲ " " ┃┃ ", .mark_colour = '-', .fills = true,
    .small_marks = " ▲ ",
    .fine =
    ".WWWWWWWWWWWWWW. .WWWWWWWWWW."
    "WXXXXXXXXXXXXXXo WXXXX--XXXXo"
    "WXXXXXX--XXXXXXo WXXX----XXXo"
    "WXXXXX----XXXXXo WXX------XXo"
    "WXXXX------XXXXo WX--------Xo"
    "WXXX--------XXXo WXXX----XXXo"
    "WXX----------XXo WXXX----XXXo"
    "WXXXXX----XXXXXo WXXX----XXXo"
    "WXXXXX----XXXXXo WXXXXXXXXXXo"
    "WXXXXX----XXXXXo WXXX----XXXo"
    "WXXXXX----XXXXXo WXXXXXXXXXXo"
    "WXXXXXXXXXXXXXXo .oooooooooo."
    "WXXXXX----XXXXXo"
    "WXXXXXXXXXXXXXXo"
    "WXXXXXXXXXXXXXXo"
    ".oooooooooooooo."};

static const struct art portal = {{
    "..ooXX.. .ooXX. .ooX oXX",
    ".oX--XX. oX--XX oDKX XDX",
    "oX-KK-XX o-DK-X XKKo XXo",
    "o-KDKK-X X-KK-o XXo.",
    "X-KKKK-o XX--Xo",
    "XX-KK-Xo .XXoo.",
    ".XX--Xo.",
    "..XXoo.."}, "/$$\\" "\\__/", .tiny = "($", .symbols = "$●", .fills = true,
    .dots = "XXXX",
    .fine =
    ".....XXXX--..... ...XXXX-o..."
    "...XXXXXXXX-o... ..XXXXXX-o.."
    "..XXooo--XXX-o.. .Xoo----X-o."
    ".Xooo------X-oo. Xo-XDKKK--oX"
    ".oo-XXKKKK-XXoo. o-XKKKKKKXoX"
    "oo-XXKDKKKK-XooX oX-KKKKKKXoX"
    "o-XXKKKKKKKKXooX -X-KKKKKK-oX"
    "oXX-KKKKKKKKX-oX -X-KKKKKK-XX"
    "-X--KKKKKKKKX-XX -XX-KKKK-XXX"
    "-XX-KKKKKKKK-oXX .XXoXXX-XXX."
    "-XX--KKKKKK--XXX ..XXoo----.."
    ".XXX-XKKKK--XXX. ...XXoooo..."
    ".XXXo-XXX--XXX-."
    "..XXXooXXXXXX-.."
    "...XXXooo---o..."
    ".....XXoooo....."};
/* clang-format on */

const struct tile_art machine_art[TILE_KINDS] = {
    [TILE_DOOR_A] = {&door, .changed = &open_door},
    [TILE_SWITCH] = {&lever, .changed = &thrown_lever},
    [TILE_SHUT_WALL] = {&chequered_wall, .changed = &open_door},
    [TILE_OPEN_WALL] = {&striped_wall, .changed = &open_door},
    [TILE_GRAVITY] = {.usual = &toggle},
    [TILE_PLATE] = {&plate, .side = &plate_side},
    [TILE_GATE] = {&gate, .changed = &open_gate},
    [TILE_GRAVITY_ON] = {.usual = &pad_down},
    [TILE_GRAVITY_OFF] = {.usual = &pad_up},
    [TILE_PORTAL_1] = {.usual = &portal},
};
