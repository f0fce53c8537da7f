/* The tiles that stay in their cells. */
#include "config.h"

#include "draw/art.h"

/* clang-format off */
static const struct art open_exit = {{
    "..-XX-.. .-XX-. -XX- XXX",
    ".XXooXX. -XooX- XooX XWX",
    "-XoWWoX- XoWWoX XWWX XWX",
    "XXWWWWXX XoWWoX XWWX",
    "XoWWWWoX XoWWoX",
    "XoWWWWoX -XooX-",
    "XoWWWWoX",
    "--XXXX--"}, "EXIT" "|  |", .tiny = "EX", .fills = true,
    .dots = "XXWW"};

static const struct art locked_exit = {{
    "..----.. .----. .--. ---",
    ".--KK--. --KK-- -KK- -K-",
    "--gKKg-- -KgKg- -gK- -g-",
    "-KgKKgK- -gggg- -Kg-",
    "-gggggg- -KgKg-",
    "-KgKKgK- -KgKg-",
    "-KgKKgK-",
    "--------"}, "exit" "|XX|", .tiny = "ex"};

static const struct art gem = {{
    "........ ...... .oX. .o.",
    "..oWoX.. .oWXX. oWX- oX-",
    ".oWooXX. oooXX- .X-. .-.",
    ".XXXX--. .XX--. ....",
    "..XX--.. ..X-..",
    "...X-... ......",
    "........",
    "........"}, " /\\ " " \\/ ", .tiny = "<>", .symbols = "◄►"};

static const struct art key = {{
    "........ .ooo.. .... XX.",
    ".oo..... XXLXX. .... LXX",
    "oXXX.... .XXX.. L... ..X",
    "XLXXoooo ..X... X...",
    "XXXX.X.X ..XXX.",
    ".--..X.X ..XX..",
    "........",
    "........"}, "($)=" "   \"", .tiny = "$-", .symbols = "$┓",
    .marks = "    " " ━┳┓", .mark_colour = 'X'};

static const struct art door = {{
    "-oooooo- -oooo- -XX- XXX",
    "oXXXXXX- oXXXX- XLXX XLX",
    "oXXLXXX- oXLXX- XXXX X-X",
    "oXXXXXX- oXXXK- XXXX",
    "oXXXXKX- oXXXX-",
    "oXXXXKX- ------",
    "oXXXXXX-",
    "--------"}, "[$$]" "[__]", .tiny = "$$", .fills = true,
    .marks = "    " "│ ●│", .mark_colour = 'K'};

static const struct art open_door = {{
    "X-....-X X-..-X .... -.-",
    "-......- -....- .... ...",
    "........ ...... .... -.-",
    "........ ...... ....",
    "........ -....-",
    "........ X-..-X",
    "-......-",
    "X-....-X"}, ".  ." "'  '", .tiny = "..",
    .is_gap = true,
    .marks = "┌╴╶┐" "└╴╶┘", .mark_colour = 'X'};

static const struct art spikes = {{
    "........ ...... .o.. ...",
    ".o...o.. .o..o. .o.o o.o",
    ".o...o.. .o..o. .X.X X-X",
    ".o-..o-. .X..X. -X-X",
    "oX-.oX-. oX-oX-",
    "oX-.oX-. XX-XX-",
    "XX--XX--",
    "GGGGGGGG"}, "/\\/\\" "^^^^", .tiny = "^^", .symbols = "▲▲"};

static const struct art mud = {{
    "XXXXXXXX XXXXXX XXXX XXX",
    "XXooXXXX XooXXX XooX XoX",
    "Xo--oXXX XXXXXX XXXX XXX",
    "XXXXXXXX XXXXXX XXXX",
    "XXXXXXXX XXX--X",
    "XXXXX--X XXXXXX",
    "XXXXXXXX",
    "XXXXXXXX"}, "~ ~ " " ~ ~", .tiny = "~~", .fills = true,
    .is_dark = true,
    .dots = "XXXo"};

static const struct art mud_side = {{
    "........ ...... .... ...",
    "........ ...... .... ...",
    "........ ...... .oo. XoX",
    "........ .oo... XXXX",
    "..oo.... XXXXoo",
    "ooXXoooo XXXXXX",
    "XXXXXX-X",
    "X--XXXXX"}, "    " "~~~~", .tiny = "~~",
    .dots = "..XX"};

static const struct art ice = {{
    "XXXXXXXX XXXXXX XXXX XXX",
    "XXXXoXXX XXXoXX XXoX XoX",
    "XXXoXXXX XXoXXX XoXX XXX",
    "XXoXXXXX XoXXXX XXXX",
    "XoXXXoXX XXXXXX",
    "XXXXoXXX XXXXXX",
    "XXXXXXXX",
    "XXXXXXXX"}, ":  :" " :: ", .tiny = "::", .fills = true,
    .is_dark = true,
    .dots = "XXXX"};

static const struct art ice_side = {{
    "........ ...... .... ...",
    "........ ...... .... ...",
    "........ ...... .... oXo",
    "........ ...... oWoo",
    "........ ooWWoo",
    "........ XXXXXX",
    "ooWWWooo",
    "XXXXXXXX"}, "    " "::::", .tiny = "::",
    .dots = "..oo"};

static const struct art lever = {{
    "........ oX.... X... X..",
    ".oX..... XX.... .g.. .g.",
    ".XX..... ..g... XLXX XLX",
    "...g.... ..gg.. ----",
    "...gg... .XLXX.",
    "..XXXX.. ------",
    ".XXLXXX.",
    "--------"}, " \\  " "[!$]", .tiny = "!$"};

static const struct art thrown_lever = {{
    "........ ....oX ...X ..X",
    ".....oX. ....XX ..g. .g.",
    ".....XX. ...g.. XLXX XLX",
    "....g... ..gg.. ----",
    "...gg... .XLXX.",
    "..XXXX.. ------",
    ".XXLXXX.",
    "--------"}, "  / " "[$!]", .tiny = "$!"};

static const struct art chequered_wall = {{
    "ooo-ooo- oo-oo- XLXX XX-",
    "XXX-XXX- XL-XX- XXXX XLX",
    "XXL-XXX- ------ XXXX -XX",
    "-------- -oo-oo XXXX",
    "o-ooo-oo -XX-XX",
    "X-XXX-XX ------",
    "X-XXX-XX",
    "--------"}, "%$%%" "%%%%", .tiny = "%$", .fills = true,
    .marks = "┬┴┬┴" "┴┬┴┬", .mark_colour = 'K'};

static const struct art striped_wall = {{
    "oooooooo oooooo XLXX ooo",
    "XXXXXXXX XXLXXX XXXX -L-",
    "---L---- ------ XXXX ooo",
    "oooooooo oooooo XXXX",
    "XXXXXXXX XXXXXX",
    "-------- ------",
    "oooooooo",
    "--------"}, "&$&&" "&&&&", .tiny = "&$", .fills = true,
    .marks = "════" "════", .mark_colour = 'K'};

static const struct art plate = {{
    "........ GGGGGG GGGG .X.",
    ".GGGGGG. GooooG GLXG XLX",
    ".GooooG. GoLXXG GXXG .X.",
    ".GoLXXG. GoXXXG GGGG",
    ".GoXXXG. G----G",
    ".G----G. GGGGGG",
    ".GGGGGG.",
    "........"}, ".--." "=o$=", .tiny = "o$"};

static const struct art plate_side = {{
    "........ ...... .... ...",
    "........ ...... .... ...",
    "........ ...... .Lo. XLX",
    "........ ...... XXXX",
    "........ .oLoo.",
    "..oooo.. XXXXXX",
    ".XXLXXX.",
    "--------"}, "    " "=o$=", .tiny = "o$"};

static const struct art gate = {{
    "oooooooo oooooo -L-- XXX",
    "XXXLXXXX XXLXXX ---- -L-",
    "XKXKKXKX XKXKXK ---- XXX",
    "XKXKKXKX XKXKXK ----",
    "XXXXXXXX XKXKXK",
    "XKXKKXKX XXXXXX",
    "XKXKKXKX",
    "--------"}, "|X$|" "|XX|", .tiny = "X$", .fills = true,
    .marks = "╬╬╬╬" "╬╬╬╬", .mark_colour = 'o',
    .small_marks = "╬╬╬"};

static const struct art open_gate = {{
    "XXXLXXXX XXLXXX .L.. X.X",
    "-.-..-.- -.-.-. .... ...",
    "........ ...... .... -.-",
    "........ ...... ....",
    "........ ......",
    "........ -....-",
    "........",
    "--....--"}, "'$''" ".  .", .tiny = "''",
    .is_gap = true,
    .marks = "╥╥╥╥" "╷  ╷", .mark_colour = 'X'};

static const struct art toggle = {{
    "XXXWWXXX XXWWXX .XX. XXX",
    "XXWWWWXX XWWWWX XXXX XXX",
    "XWWXXWWX XXXXXX ---- XXX",
    "XXXXXXXX ------ .--.",
    "-------- -WWWW-",
    "-WW--WW- --WW--",
    "--WWWW--",
    "---WW---"}, "( ^)" "(v )", .tiny = "^v", .symbols = "▲▼",
    .marks = " ▲▲ " " ▼▼ ", .mark_colour = 'W', .fills = true,
    .is_dark = true,
    .small_marks = "▲ ▼"};

static const struct art pad_down = {{
    "XXXXXXXX XXWWXX XXXX XXX",
    "XWXXXXWX XXWWXX XXXX XXX",
    "XWWXXWWX WXWWXW XXXX XXX",
    "XXWWWWXX XWWWWX XXXX",
    "XWXWWXWX XXWWXX",
    "XWWXXWWX XXXXXX",
    "XXWWWWXX",
    "---WW---"}, "\\vv/" " \\/ ", .tiny = "vv", .symbols = "▼▼",
    .marks = " ▼▼ " " ▼▼ ", .mark_colour = 'W', .fills = true,
    .is_dark = true,
    .small_marks = " ▼ "};

static const struct art pad_up = {{
    "XXX--XXX XXXXXX XXXX XXX",
    "XX----XX XX--XX XXXX XXX",
    "X--XX--X X----X XXXX XXX",
    "X-X--X-X -X--X- XXXX",
    "XX----XX XX--XX",
    "X--XX--X XX--XX",
    "X-XXXX-X",
    "oooooooo"}, " /\\ " "/nn\\", .tiny = "nn", .symbols = "↑↑",
    .marks = " ▲▲ " " ▲▲ ", .mark_colour = '-', .fills = true,
    .small_marks = " ▲ "};

static const struct art pit = {{
    "gggggggg gggggg gggg ggg",
    "GGGGGGGG GKKKKG KKKK KKK",
    "GKKKKKKG KKKKKK KKKK oKo",
    "KKKKKKKK KoKKoK KKKK",
    "KKKKKKKK K-KK-K",
    "KoKKoKKo ------",
    "K-KK-KK-",
    "--------"}, "|  |" "\\__/", .tiny = "UU", .fills = true,
    .dots = "KK--",
    .marks = "    " "▲▲▲▲", .mark_colour = 'o'};

static const struct art inner_pit = {{
    "KKKKKKKK KKKKKK KKKK KKK",
    "KKKKKKKK KKKKKK KKKK KKK",
    "KKKKKKKK KKKKKK KKKK K-K",
    "KKKKKKKK KoKKoK KKKK",
    "KKoKKKoK K-KK-K",
    "KK-KKK-K KKKKKK",
    "K---K---",
    "KKKKKKKK"}, "|  |" "\\__/", .tiny = "UU", .fills = true, .dots = "KKK-",
    .marks = "  ▲ " "▲   ", .mark_colour = '-'};

/* With gravity it is only air, but it will matter again. */
static const struct art pit_side = {{
    "........ ...... .... ...",
    "........ ...... .... .-.",
    "........ ...... .... ...",
    "........ ...-.. ....",
    "....-... ..---.",
    "....-... ......",
    "...---..",
    "........"}, "    " " uu ", .tiny = "uu",
    .is_gap = true,
    .marks = "    " "  ▲ ", .mark_colour = '-'};

static const struct art cracked = {{
    "XXXX-XXX XXX-XX XXXX XXX",
    "-XXX-XXX -XX-XX XXXX XXX",
    "X-X-XXXX X--XXX XXXX XXX",
    "XX--XXX- XX-X-- XXXX",
    "XX-X---X XX--XX",
    "X-XXX-XX X-XX-X",
    "X-XXX-XX",
    "-XXXXX-X"}, "\\_/ " " /\\_", .tiny = "-,", .symbols = "╳╳",
    .marks = "╲_╱ " " ╱╲_", .mark_colour = 'K',
    .small_marks = "╲╱╲"};

static const struct art cracked_side = {{
    "ooo-oooo oo-ooo XXXX ooo",
    "XX-XXX-X X-XX-X XXXX X-X",
    "X.XX.-X. .X..X. .-.. ...",
    "...X.... ...... ....",
    "........ ......",
    "........ ......",
    "........",
    "........"}, "=/=\\" " .  ", .tiny = "-,", .symbols = "╳╳",
    .marks = "╲╱ ╲" "    ", .mark_colour = 'K'};

static const struct art belt_left = {{
    "GGGGGGGG GGGGGG ---- ---",
    "----XX-- ---XX- ---- ---",
    "---XX--- --XX-- ---- ---",
    "--XX---- --XX-- ----",
    "--XX---- ---XX-",
    "---XX--- GGGGGG",
    "----XX--",
    "GGGGGGGG"}, "<-<-" "<-<-", .tiny = "<<",
    .marks = "◄ ◄ " "◄ ◄ ", .mark_colour = 'X',
    .small_marks = "◄ ◄"};

static const struct art belt_right = {{
    "GGGGGGGG GGGGGG ---- ---",
    "--XX---- -XX--- ---- ---",
    "---XX--- --XX-- ---- ---",
    "----XX-- --XX-- ----",
    "----XX-- -XX---",
    "---XX--- GGGGGG",
    "--XX----",
    "GGGGGGGG"}, "->->" "->->", .tiny = ">>",
    .marks = " ► ►" " ► ►", .mark_colour = 'X',
    .small_marks = "► ►"};

static const struct art belt_left_side = {{
    "........ ...... .... ---",
    "........ ...... .... ---",
    "........ ...... ---- ---",
    "........ --XX-- ----",
    "---XX--- -XX---",
    "--XX---- --XX--",
    "---XX---",
    "GgGGGgGG"}, "    " "<-<-", .tiny = "<<",
    .marks = "    " "◄ ◄ ", .mark_colour = 'X',
    .small_marks = "◄ ◄"};

static const struct art belt_right_side = {{
    "........ ...... .... ---",
    "........ ...... .... ---",
    "........ ...... ---- ---",
    "........ --XX-- ----",
    "---XX--- ---XX-",
    "----XX-- --XX--",
    "---XX---",
    "GGgGGGgG"}, "    " "->->", .tiny = ">>",
    .marks = "    " " ► ►", .mark_colour = 'X',
    .small_marks = "► ►"};

static const struct art belt_up = {{
    "G------G G----G ---- ---",
    "G------G G-XX-G ---- ---",
    "G--XX--G GXXXXG ---- ---",
    "G-XXXX-G GX--XG ----",
    "GXX--XXG G----G",
    "GX----XG G----G",
    "G------G",
    "G------G"}, "|/\\|" "|/\\|", .tiny = "/\\",
    .marks = "│▲▲│" "│▲▲│", .mark_colour = 'X',
    .small_marks = "│▲│"};

static const struct art belt_down = {{
    "G------G G----G ---- ---",
    "G------G GX--XG ---- ---",
    "GX----XG GXXXXG ---- ---",
    "GXX--XXG G-XX-G ----",
    "G-XXXX-G G----G",
    "G--XX--G G----G",
    "G------G",
    "G------G"}, "|\\/|" "|\\/|", .tiny = "\\/",
    .marks = "│▼▼│" "│▼▼│", .mark_colour = 'X',
    .small_marks = "│▼│"};

static const struct art portal = {{
    "..ooXX.. .ooXX. .ooX oXX",
    ".oX--XX. oX--XX oDKX XDX",
    "oX-KK-XX o-DK-X XKKo XXo",
    "o-KDKK-X X-KK-o XXo.",
    "X-KKKK-o XX--Xo",
    "XX-KK-Xo .XXoo.",
    ".XX--Xo.",
    "..XXoo.."}, "/$$\\" "\\__/", .tiny = "($"};

static const struct art sign = {{
    "oooooooo oooooo XLXX XXX",
    "XXXXXXX- XXLXX- XXXX XLX",
    "XXXLXXX- XXXXX- .-.. .-.",
    "XXXXXXX- ------ .-..",
    "-------- ..-...",
    "...X-... ..-...",
    "...X-...",
    "...X-..."}, "[$$]" " || ", .tiny = "$|"};

static const struct art flag = {{
    ".y...... .y.... g... g..",
    ".g...... .g.... gtt. gt.",
    ".g...... .gt... gt.. g..",
    ".gtt.... .gttt. g...",
    ".gtttt.. .gt...",
    ".gtt.... GgG...",
    ".g......",
    "GgGG...."}, " |  " " |> ", .tiny = "|>"};

static const struct art raised_flag = {{
    ".yoo.... .yoo.. gXXX gXX",
    ".gXXoo.. .gXXXo gXX. gX.",
    ".gXXXXXo .gX--. g... g..",
    ".gXX--.. .g.... g...",
    ".g--.... .g....",
    ".g...... GgG...",
    ".g......",
    "GgGG...."}, " |>>" " |  ", .tiny = "|P"};

static const struct art platform = {{
    "oooooooo oooooo oooo ooo",
    "XXXXXXX- XXXXX- -..- ...",
    ".-....-. .-..-. .... ...",
    "........ ...... ....",
    "........ ......",
    "........ ......",
    "........",
    "........"}, "====" "    ", .tiny = "==",
    .dots = "oo.."};

static const struct art ladder = {{
    ".X....X. X....X XooX XoX",
    ".XooooX. XooooX X..X X.X",
    ".X----X. X....X XooX X.X",
    ".X....X. X....X X..X",
    ".X....X. XooooX",
    ".XooooX. X....X",
    ".X----X.",
    ".X....X."}, "|--|" "|--|", .tiny = "HH", .symbols = "╞╡"};

static const struct art spring = {{
    "........ ...... .... ...",
    "........ oooooo XXXX XXX",
    ".oooooo. XXXXXX .gG. .g.",
    "XXXXXXXX .ggG.. .Gg.",
    "..ggG... ..Ggg.",
    "...Ggg.. .GGGG.",
    "..ggG...",
    ".GGGGGG."}, "____" " ZZ ", .tiny = "TT",
    .dots = "XXgG"};

static const struct art filled_pit = {{
    "KKKKKKKK KKKKKK KKKK KKK",
    "K---K--- K--K-- K--- K--",
    "K---K--- K--K-- K--- K--",
    "K---K--- K--K-- K---",
    "K---K--- K--K--",
    "K---K--- K--K--",
    "K---K---",
    "K---K---"}, "    " " __ ", .tiny = "__",
    .is_gap = true,
    .dots = "----"};
/* clang-format on */

static const struct {
    const struct art *usual;
    const struct art *changed; /* these two only if they differ */
    const struct art *side;
} looks[TILE_KINDS] = {
    [TILE_EXIT] = {&open_exit, .changed = &locked_exit},
    [TILE_GEM] = {.usual = &gem},
    [TILE_KEY_A] = {.usual = &key},
    [TILE_DOOR_A] = {&door, .changed = &open_door},
    [TILE_SPIKES] = {.usual = &spikes},
    [TILE_MUD] = {&mud, .side = &mud_side},
    [TILE_ICE] = {&ice, .side = &ice_side},
    [TILE_SWITCH] = {&lever, .changed = &thrown_lever},
    [TILE_SHUT_WALL] = {&chequered_wall, .changed = &open_door},
    [TILE_OPEN_WALL] = {&striped_wall, .changed = &open_door},
    [TILE_GRAVITY] = {.usual = &toggle},
    [TILE_PLATFORM] = {.usual = &platform},
    [TILE_LADDER] = {.usual = &ladder},
    [TILE_SPRING] = {.usual = &spring},
    [TILE_PLATE] = {&plate, .side = &plate_side},
    [TILE_GATE] = {&gate, .changed = &open_gate},
    [TILE_GRAVITY_ON] = {.usual = &pad_down},
    [TILE_GRAVITY_OFF] = {.usual = &pad_up},
    [TILE_PIT] = {&pit, &filled_pit, &pit_side},
    [TILE_CRACKED] = {&cracked, .side = &cracked_side},
    [TILE_BELT_LEFT] = {&belt_left, .side = &belt_left_side},
    [TILE_BELT_RIGHT] = {&belt_right, .side = &belt_right_side},
    [TILE_BELT_UP] = {.usual = &belt_up},
    [TILE_BELT_DOWN] = {.usual = &belt_down},
    [TILE_PORTAL_1] = {.usual = &portal},
    [TILE_SIGN] = {.usual = &sign},
    [TILE_FLAG] = {&flag, .changed = &raised_flag},
};

/* Keys, doors and portals share the art of the first of their kind. */
static enum tile_kind first_like(enum tile_kind kind)
{
    if (tiles[kind].effect == EFFECT_KEY)
        return TILE_KEY_A;
    if (tile_is_portal(kind))
        return TILE_PORTAL_1;
    return tile_is_door(kind) ? TILE_DOOR_A : kind;
}

const struct art *art_of_tile(enum tile_kind kind, bool changed, bool gravity)
{
    kind = first_like(kind);
    if (changed && looks[kind].changed)
        return looks[kind].changed;
    return gravity && looks[kind].side ? looks[kind].side : looks[kind].usual;
}

const struct art *art_of_inner_pit(void)
{
    return &inner_pit;
}

enum material art_material(enum tile_kind kind)
{
    static const uint8_t materials[TILE_KINDS] = {
        [TILE_START] = MATERIAL_PLAYER,
        [TILE_EXIT] = MATERIAL_EXIT,
        [TILE_GEM] = MATERIAL_GEM,
        [TILE_KEY_A] = MATERIAL_KEY_A,
        [TILE_DOOR_A] = MATERIAL_KEY_A,
        [TILE_SPIKES] = MATERIAL_SPIKES,
        [TILE_MUD] = MATERIAL_MUD,
        [TILE_ICE] = MATERIAL_ICE,
        [TILE_SWITCH] = MATERIAL_CIRCUIT,
        [TILE_SHUT_WALL] = MATERIAL_CIRCUIT,
        [TILE_OPEN_WALL] = MATERIAL_CIRCUIT,
        [TILE_PATROL_ACROSS] = MATERIAL_PATROL,
        [TILE_PATROL_DOWN] = MATERIAL_PATROL,
        [TILE_GRAVITY] = MATERIAL_GRAVITY,
        [TILE_PLATFORM] = MATERIAL_WOOD,
        [TILE_LADDER] = MATERIAL_WOOD,
        [TILE_SPRING] = MATERIAL_SPRING,
        [TILE_CRATE] = MATERIAL_CRATE,
        [TILE_PLATE] = MATERIAL_CIRCUIT,
        [TILE_GATE] = MATERIAL_CIRCUIT,
        [TILE_GRAVITY_ON] = MATERIAL_GRAVITY,
        [TILE_GRAVITY_OFF] = MATERIAL_WEIGHTLESS,
        [TILE_PIT] = MATERIAL_PIT,
        [TILE_CRACKED] = MATERIAL_CRACKED,
        [TILE_BELT_LEFT] = MATERIAL_BELT,
        [TILE_BELT_RIGHT] = MATERIAL_BELT,
        [TILE_BELT_UP] = MATERIAL_BELT,
        [TILE_BELT_DOWN] = MATERIAL_BELT,
        [TILE_LIFT_ACROSS] = MATERIAL_LIFT,
        [TILE_LIFT_DOWN] = MATERIAL_LIFT,
        [TILE_HUNTER] = MATERIAL_HUNTER,
        [TILE_STALKER] = MATERIAL_STALKER,
        [TILE_SIGN] = MATERIAL_SIGN,
        [TILE_FLAG] = MATERIAL_EXIT,
    };
    const enum tile_kind first = first_like(kind);
    const unsigned number = kind - first;
    /* Portals take the circuits' colours from the far end. */
    if (first == TILE_PORTAL_1)
        return MATERIAL_CIRCUIT + TILE_CIRCUITS - 1 - number % TILE_CIRCUITS;
    return materials[first] + number;
}
