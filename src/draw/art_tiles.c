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

static const struct art spikes = {{
    "........ ...... .o.. ...",
    ".o...o.. .o..o. .o.o o.o",
    ".o...o.. .o..o. .X.X X-X",
    ".o-..o-. .X..X. -X-X",
    "oX-.oX-. oX-oX-",
    "oX-.oX-. XX-XX-",
    "XX--XX--",
    "GGGGGGGG"}, "/\\/\\" "^^^^", .tiny = "^^", .symbols = "▲▲",
    .dots = "o.XX", .mark_colour = 'o',
    .fine =
    "................ ............"
    "................ ............"
    "...o.......o.... ..o.....o..."
    "...o.......o.... ..o.....o..."
    "...o.......o.... ..o.....o..."
    "...oX......oX... ..oX....oX.."
    "..ooX.....ooX... .ooX...ooX.."
    "..ooX.....ooX... .ooX-..ooX-."
    "..ooX-....ooX-.. .oXX-..oXX-."
    ".oooX-...oooX-.. ooXX-.ooXX-."
    ".ooXX-...ooXX-.. ooXX--ooXX--"
    ".ooXX--..ooXX--. GGGGGGGGGGGG"
    "oooXX--.oooXX--."
    "ooXXX---ooXXX---"
    "GGGGGGGGGGGGGGGG"
    "dddddddddddddddd"};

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
    .dots = "XXXo",
    .fine =
    "XXXXXXXXXXXXXXXX XXXXXXXXXXXX"
    "XXXXXXXXXXXXXXXX XXooXXXXXXXX"
    "XXXoooXXXXXXXXXX XoXX-XXXXXXX"
    "XXoXXXoXXXXXXXXX XX--XXXXooXX"
    "XX-XXX-XXXooXXXX XXXXXXXX--XX"
    "XXX---XXXoXX-XXX XXXXXXXXXXXX"
    "XXXXXXXXXX--XXXX XXXXXXXXXXXX"
    "XXXXXXXXXXXXXXXX XXXXoooXXXXX"
    "XXXXXXXXXXXXXXXX XXooXXXooXXX"
    "XXXXXoooXXXXXXXX XXXXXXXXX--X"
    "XXXooXXXooXXXXXX XXXXXXXXXXXX"
    "XXXXXXXXXX--XXXX XXXXXXXXXXXX"
    "XXXXXXXXXXXXooXX"
    "XXX--XXXXXXX--XX"
    "XXXXXXXXXXXXXXXX"
    "XXXXXXXXXXXXXXXX"};

static const struct art mud_side = {{
    "........ ...... .... ...",
    "........ ...... .... ...",
    "........ ...... .oo. XoX",
    "........ .oo... XXXX",
    "..oo.... XXXXoo",
    "ooXXoooo XXXXXX",
    "XXXXXX-X",
    "X--XXXXX"}, "    " "~~~~", .tiny = "~~",
    .dots = "..Xo",
    .fine =
    "................ ............"
    "................ ............"
    "................ ............"
    "................ ............"
    "................ ............"
    "................ ............"
    "................ ............"
    "................ ............"
    "................ ...oo......."
    "................ oooXXooo..oo"
    "....oo.......... XXXXXXXXooXX"
    "...oXX-......... X--XXX--XXXX"
    "ooooXXoooo..oooo"
    "XXXXXXXXXXooXXXX"
    "XX--XXXXXXXXX-XX"
    "XXXXXXX--XXXXXXX"};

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
    .dots = "XXXX",
    .fine =
    "XXXXXXXXXXXXXXXX XXXXXXXXXXXX"
    "XXXXXXXXXXXXXXXX XXXXXXXXXXXX"
    "XXXXXXXXoXXXXXXX XXXXXXoXXXXX"
    "XXXXXXXoXXXXXXXX XXXXXoXXXXXX"
    "XXXXXXoXXoXXXXXX XXXXoXXoXXXX"
    "XXXXXoXXoXXXXXXX XXXoXXoXXXXX"
    "XXXXoXXoXXXXXXXX XXoXXXXXXXXX"
    "XXXoXXXXXXXXXXXX XXXXXXXXXXXX"
    "XXXXXXXXXXXXXXXX XXXXXXXXXoXX"
    "XXXXXXXXXXXXXXXX XXXXXXXXoXXX"
    "XXXXXXXXXXXXoXXX XXXXXXXXXXXX"
    "XXXXXXXXXXXoXXXX XXXXXXXXXXXX"
    "XXXXXXXXXXoXXXXX"
    "XXXXXXXXXXXXXXXX"
    "XXXXXXXXXXXXXXXX"
    "XXXXXXXXXXXXXXXX"};

static const struct art ice_side = {{
    "........ ...... .... ...",
    "........ ...... .... ...",
    "........ ...... .... oXo",
    "........ ...... oWoo",
    "........ ooWWoo",
    "........ XXXXXX",
    "ooWWWooo",
    "XXXXXXXX"}, "    " "::::", .tiny = "::",
    .dots = "..oo",
    .fine =
    "................ ............"
    "................ ............"
    "................ ............"
    "................ ............"
    "................ ............"
    "................ ............"
    "................ ............"
    "................ ............"
    "................ ............"
    "................ ooWWWoooWWoo"
    "................ XXXoXXXoXXXX"
    "................ ------------"
    "ooWWWWooooWWoooo"
    "oXXXoXXXXoXXXXXX"
    "XXXoXXXXoXXXXXXX"
    "----------------"};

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

static const struct art pit = {{
    "gggggggg gggggg GGGG GGG",
    "GGGGGGGG GGGGGG KKKK KKK",
    "dddddddd KKKKKK KKKK K-K",
    "KKKKKKKK KKKKoK KKKK",
    "KKKKKoKK KoKK-K",
    "KKoKK-KK K-K---",
    "KK-K---K",
    "K------K"}, "|  |" "\\__/", .tiny = "UU", .fills = true,
    .dots = "GGK-",
    .marks = "    " " ▲▲ ", .mark_colour = '-',
    .fine =
    "gggggggggggggggg gggggggggggg"
    "GGGGGdGGGGGGdGGG GGGGdGGGGdGG"
    "GGGGGdGGGGGGdGGG dddddddddddd"
    "dddddddddddddddd KdKKKdKKKKdK"
    "dKddddKdddKddddK KKKKKKKKKKKK"
    "KKKdKKKKdKKKKdKK KKKKKKKKKKKK"
    "KKKKKKKKKKKKKKKK KKKKKKKKoKKK"
    "KKKKKKKKKKKKKKKK KKoKKKKKoKKK"
    "KKKKKKKKKKKoKKKK KKoKKoKo--KK"
    "KKKoKKKKKKKoKKKK Ko--KoK---KK"
    "KKKoKKKKKKo--KKK K----------K"
    "KKo--KKoKKo--KKK KKKKKKKKKKKK"
    "KKo--KKoKK---KKK"
    "K-----o--K----KK"
    "K--------------K"
    "KKKKKKKKKKKKKKKK"};

static const struct art inner_pit = {{
    "KKKKKKKK KKKKKK KKKK KKK",
    "KKKKKKKK KKKKKK KKKK KKK",
    "KKKKKKKK KKKKKK KKKK K-K",
    "KKKKKKKK KKKKKK KKKK",
    "KKKKK-KK KK-KKK",
    "KK-KK-KK K---KK",
    "KK-K---K",
    "KKKKKKKK"}, "|  |" "\\__/", .tiny = "UU", .fills = true, .dots = "KKK-",
    .marks = "    " " ▲▲ ", .mark_colour = '-',
    .fine =
    "KKKKKKKKKKKKKKKK KKKKKKKKKKKK"
    "KKKKKKKKKKKKKKKK KKKKKKKKKKKK"
    "KKKKKKKKKKKKKKKK KKKKKKKKKKKK"
    "KKKKKKKKKKKKKKKK KKKKKKKKKKKK"
    "KKKKKKKKKKKKKKKK KKKKKKKKKKKK"
    "KKKKKKKKKKKKKKKK KKKKKKKKoKKK"
    "KKKKKKKKKKKKKKKK KKKoKKKK-KKK"
    "KKKKKKKKKKoKKKKK KKK-KKK---KK"
    "KKKKoKKKKK-KKKKK KK---KK---KK"
    "KKKK-KKKK---KKKK KK---KKKKKKK"
    "KKK---KKK---KKKK KKKKKKKKKKKK"
    "KKK---KK-----KKK KKKKKKKKKKKK"
    "KK-----KKKKKKKKK"
    "KKKKKKKKKKKKKKKK"
    "KKKKKKKKKKKKKKKK"
    "KKKKKKKKKKKKKKKK"};

/* With gravity it is only air, but it will matter again. */
static const struct art pit_side = {{
    "........ ...... .... ...",
    "........ ...... .... ...",
    "........ ...... .... .-.",
    "........ .-..-. ....",
    "..-..-.. ..--..",
    "...--... ......",
    "........",
    "........"}, "    " " uu ", .tiny = "uu",
    .is_gap = true, .dots = "...-",
    .marks = "    " " └┘ ", .mark_colour = '-',
    .fine =
    "................ ............"
    "................ ............"
    "................ ............"
    "................ ............"
    "................ ............"
    "................ ....-..-...."
    "................ ....-..-...."
    ".....-....-..... .....--....."
    ".....-....-..... ............"
    "......----...... ............"
    "................ ............"
    "................ ............"
    "................"
    "................"
    "................"
    "................"};

static const struct art cracked = {{
    "XXXX-XXX XXX-XX XXXX XXX",
    "-XXX-XXX -XX-XX XXXX XXX",
    "X-X-XXXX X--XXX XXXX XXX",
    "XX--XXX- XX-X-- XXXX",
    "XX-X---X XX--XX",
    "X-XXX-XX X-XX-X",
    "X-XXX-XX",
    "-XXXXX-X"}, "\\_/ " " /\\_", .tiny = "-,", .symbols = "╳╳",
    .fills = true,
    .marks = "╲_╱ " " ╱╲_", .mark_colour = 'K',
    .small_marks = "╲╱╲",
    .fine =
    "ooooooo-oooooooo ooooo-oooooo"
    "oXXXXXX-oXXXXXX- -XXXX-oXXXX-"
    "-XXXXXX-oXXXXXX- o-XXXX-oXX--"
    "o--XXXXX-oXXXX-- oo--XX-oX-o-"
    "oXo-XXXX-oXXX-o- oXoo-K---oX-"
    "oXXo--X-oXXX-oX- oXXX-KK-oXX-"
    "oXXXoo-K-X--oXX- oXX-o-oo-XX-"
    "oXXXX-KKK-ooXXX- o--oX-oXo---"
    "oXXXXX-KK-XXXXX- -ooX-oXXXoX-"
    "oXXX--o-oo-XXXX- oXXX-oXXXXX-"
    "oX--ooX-oXo--XX- oXX-oXXXXXX-"
    "--ooXXX-oXXoo--- ------------"
    "oXXXXX-oXXXXXXX-"
    "oXXXXX-oXXXXXXX-"
    "oXXXX-oXXXXXXXX-"
    "----------------"};

static const struct art cracked_side = {{
    "ooo-oooo oo-ooo XXXX ooo",
    "XX-XXX-X X-XX-X XXXX X-X",
    "X.XX.-X. .X..X. .-.. ...",
    "...X.... ...... ....",
    "........ ......",
    "........ ......",
    "........",
    "........"}, "=/=\\" " .  ", .tiny = "-,", .dots = "X-..",
    .marks = "╲╱ ╲" "    ", .mark_colour = 'K',
    .fine =
    "ooooo-ooooo-oooo oooo-ooo-ooo"
    "XXXX-oXXXXX-oXXX XXX-oXXXX-XX"
    "XXXX-XXXXXXX-XXX XX-.-XXX-.-X"
    "XXX-.-XXXXX-.-XX .X...XX....."
    ".XX...-XXX-...X. ............"
    "........X....... ...X.....X.."
    "....X........... ............"
    "............X... ............"
    "................ ............"
    "................ ............"
    "................ ............"
    "................ ............"
    "................"
    "................"
    "................"
    "................"};

static const struct art belt_left = {{
    "-----XX- ---XX- ---- ---",
    "----XX-- --XX-- ---- ---",
    "---XX--- -XX--- ---- ---",
    "--XX---- --XX-- ----",
    "---XX--- ---XX-",
    "----XX-- GGGGGG",
    "-----XX-",
    "GGGGGGGG"}, "<-<-" "<-<-", .tiny = "<<", .symbols = "◄━",
    .dots = "X-X-",
    .marks = " ◄━━" " ◄━━", .mark_colour = 'X',
    .small_marks = "◄━━",
    .fine =
    "gggggggggggggggg GgggGgggGggg"
    "dGGGdGGGdGGGdGGG d-----------"
    "d--------------- d----o------"
    "d------o-------- d---Xo------"
    "d-----Xo-------- d--XXXooooo-"
    "d----XXo-------- d-XXXXXXXXX-"
    "d---XXXXoooooo-- d-XXXXXXXXX-"
    "d--XXXXXXXXXXX-- d--XXXXXXXX-"
    "d--XXXXXXXXXXX-- d---XX------"
    "d---XXXXXXXXXX-- d----X------"
    "d----XXX-------- d-----------"
    "d-----XX-------- GgggGgggGggg"
    "d------X--------"
    "d---------------"
    "dGGGdGGGdGGGdGGG"
    "gggggggggggggggg"};

static const struct art belt_right = {{
    "-XX----- -XX--- ---- ---",
    "--XX---- --XX-- ---- ---",
    "---XX--- ---XX- ---- ---",
    "----XX-- --XX-- ----",
    "---XX--- -XX---",
    "--XX---- GGGGGG",
    "-XX-----",
    "GGGGGGGG"}, "->->" "->->", .tiny = ">>", .symbols = "━►",
    .dots = "X-X-",
    .marks = "━━► " "━━► ", .mark_colour = 'X',
    .small_marks = "━━►",
    .fine =
    "gggggggggggggggg gggGgggGgggG"
    "GGGdGGGdGGGdGGGd -----------d"
    "---------------d ------o----d"
    "--------o------d ------oX---d"
    "--------oX-----d -oooooXXX--d"
    "--------oXX----d -XXXXXXXXX-d"
    "--ooooooXXXX---d -XXXXXXXXX-d"
    "--XXXXXXXXXXX--d -XXXXXXXX--d"
    "--XXXXXXXXXXX--d ------XX---d"
    "--XXXXXXXXXX---d ------X----d"
    "--------XXX----d -----------d"
    "--------XX-----d gggGgggGgggG"
    "--------X------d"
    "---------------d"
    "GGGdGGGdGGGdGGGd"
    "gggggggggggggggg"};

static const struct art belt_left_side = {{
    "........ ...... .... ---",
    "........ ...... .... ---",
    "-----XX- ...... ---- ---",
    "----XX-- --XX-- ----",
    "---XX--- -XX---",
    "----XX-- --XX--",
    "-----XX-",
    "GGgGGGgG"}, "    " "<-<-", .tiny = "<<", .symbols = "◄━",
    .dots = "X-X-",
    .marks = "    " " ◄━━", .mark_colour = 'X',
    .small_marks = "◄━━",
    .fine =
    "................ ............"
    "................ ............"
    "................ ............"
    "................ ............"
    "................ ............"
    "................ gggggggggggg"
    "................ ----X-------"
    "................ ---XX-------"
    "gggggggggggggggg --XXXXXXXX--"
    "---X-------X---- ---XX-------"
    "--XX------XX---- ----X-------"
    "-XXXXXX--XXXXXX- dGGdGGdGGdGG"
    "--XX------XX----"
    "---X-------X----"
    "GGGGGGGGGGGGGGGG"
    "GgGdGgGdGgGdGgGd"};

static const struct art belt_right_side = {{
    "........ ...... .... ---",
    "........ ...... .... ---",
    "-XX----- ...... ---- ---",
    "--XX---- --XX-- ----",
    "---XX--- ---XX-",
    "--XX---- --XX--",
    "-XX-----",
    "GgGGGgGG"}, "    " "->->", .tiny = ">>", .symbols = "━►",
    .dots = "X-X-",
    .marks = "    " "━━► ", .mark_colour = 'X',
    .small_marks = "━━►",
    .fine =
    "................ ............"
    "................ ............"
    "................ ............"
    "................ ............"
    "................ ............"
    "................ gggggggggggg"
    "................ -------X----"
    "................ -------XX---"
    "gggggggggggggggg --XXXXXXXX--"
    "----X-------X--- -------XX---"
    "----XX------XX-- -------X----"
    "-XXXXXX--XXXXXX- GGdGGdGGdGGd"
    "----XX------XX--"
    "----X-------X---"
    "GGGGGGGGGGGGGGGG"
    "dGgGdGgGdGgGdGgG"};

static const struct art belt_up = {{
    "-------G -----G ---- ---",
    "-------G --X--G ---- ---",
    "---X---G -XXX-G ---- ---",
    "--XXX--G XX-XXG ----",
    "-XX-XX-G X---XG",
    "XX---XXG -----G",
    "X-----XG",
    "-------G"}, "|/\\|" "|/\\|", .tiny = "/\\", .symbols = "↑│",
    .dots = "XX--",
    .marks = " ▲▲ " " ┃┃ ", .mark_colour = 'X',
    .small_marks = " ▲ ",
    .fine =
    "gddddddddddddddg GddddddddddG"
    "gG------------Gg g----------g"
    "gG------------Gg g----XX----g"
    "gG-----XX-----Gg g---XXXX---g"
    "gd----XXXX----dg G--XXXXXX--G"
    "gG---XXXXXX---Gg g-ooXXXXXX-g"
    "gG--XXXXXXXX--Gg g---oXXX---g"
    "gG-oooXXXXXXX-Gg g---oXXX---g"
    "gd----oXXX----dg G---oXXX---G"
    "gG----oXXX----Gg g---oXXX---g"
    "gG----oXXX----Gg g---oXXX---g"
    "gG----oXXX----Gg g----------g"
    "gd----oXXX----dg"
    "gG----oXXX----Gg"
    "gG------------Gg"
    "gG------------Gg"};

static const struct art belt_down = {{
    "-------G -----G ---- ---",
    "X-----XG X---XG ---- ---",
    "XX---XXG XX-XXG ---- ---",
    "-XX-XX-G -XXX-G ----",
    "--XXX--G --X--G",
    "---X---G -----G",
    "-------G",
    "-------G"}, "|\\/|" "|\\/|", .tiny = "\\/", .symbols = "│↓",
    .dots = "XX--",
    .marks = " ┃┃ " " ▼▼ ", .mark_colour = 'X',
    .small_marks = " ▼ ",
    .fine =
    "gG------------Gg g----------g"
    "gG------------Gg g---oXXX---g"
    "gG----oXXX----Gg g---oXXX---g"
    "gd----oXXX----dg G---oXXX---G"
    "gG----oXXX----Gg g---oXXX---g"
    "gG----oXXX----Gg g---oXXX---g"
    "gG----oXXX----Gg g-ooXXXXXX-g"
    "gd----oXXX----dg G--XXXXXX--G"
    "gG-oooXXXXXXX-Gg g---XXXX---g"
    "gG--XXXXXXXX--Gg g----XX----g"
    "gG---XXXXXX---Gg g----------g"
    "gd----XXXX----dg GddddddddddG"
    "gG-----XX-----Gg"
    "gG------------Gg"
    "gG------------Gg"
    "gddddddddddddddg"};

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

static const struct art platform = {{
    "oooooooo oooooo oooo ooo",
    "XXXXXXX- XXXXX- -..- ...",
    ".-....-. .-..-. .... ...",
    "........ ...... ....",
    "........ ......",
    "........ ......",
    "........",
    "........"}, "====" "    ", .tiny = "==",
    .dots = "oo..",
    .fine =
    "oooooooooooooooo oooooooooooo"
    "XGXXXXXXXXXXXGX- XGXXXXXXXGX-"
    "XXXX---XXXXXXXX- ------------"
    "---------------- ..X-....X-.."
    "..X-........X-.. ............"
    "..-..........-.. ............"
    "................ ............"
    "................ ............"
    "................ ............"
    "................ ............"
    "................ ............"
    "................ ............"
    "................"
    "................"
    "................"
    "................"};

static const struct art ladder = {{
    ".X....X. X....X XooX XoX",
    ".XooooX. XooooX X..X X.X",
    ".X----X. X....X XooX X.X",
    ".X....X. X....X X..X",
    ".X....X. XooooX",
    ".XooooX. X....X",
    ".X----X.",
    ".X....X."}, "|--|" "|--|", .tiny = "HH", .symbols = "╞╡",
    .dots = "oo--",
    .fine =
    "..X-........X-.. .X-......X-."
    "..XoooooooooX-.. .XoooooooX-."
    "..X---------X-.. .X-------X-."
    "..X-........X-.. .X-......X-."
    "..X-........X-.. .X-......X-."
    "..XoooooooooX-.. .XoooooooX-."
    "..X---------X-.. .X-------X-."
    "..X-........X-.. .X-......X-."
    "..X-........X-.. .X-......X-."
    "..XoooooooooX-.. .XoooooooX-."
    "..X---------X-.. .X-------X-."
    "..X-........X-.. .X-......X-."
    "..X-........X-.."
    "..XoooooooooX-.."
    "..X---------X-.."
    "..X-........X-.."};

static const struct art spring = {{
    "........ ...... .... ...",
    "........ oooooo XXXX XXX",
    ".oooooo. XXXXXX .gG. .g.",
    "XXXXXXXX .ggG.. .Gg.",
    "..ggG... ..Ggg.",
    "...Ggg.. .GGGG.",
    "..ggG...",
    ".GGGGGG."}, "____" " ZZ ", .tiny = "TT",
    .dots = "XXgG",
    .fine =
    "................ ............"
    "................ ............"
    "................ ............"
    "................ .oooooooooo."
    "..oooooooooooo.. XXXXXXXXXXXX"
    ".oXXXXXXXXXXXXX. ...GGGGGG..."
    ".XXXXXXXXXXXXXX. ...gggg....."
    "....GGGGGGGG.... .....GGGG..."
    "....ggggg....... ...gggg....."
    ".......GGGGG.... .....GGGG..."
    "....ggggg....... ..gggggggg.."
    ".......GGGGG.... ..GGGGGGGG.."
    "....ggggg......."
    ".......GGGGG...."
    "..gggggggggggg.."
    "..GGGGGGGGGGGG.."};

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
    .dots = "----",
    .fine =
    "KKKKKKKKKKKKKKKK KKKKKKKKKKKK"
    "Kbbbbbbbbbbbbbbb Kbbbbbbbbbbb"
    "Kb---b----b----b Kb--b---b---"
    "Kb---b----b----b Kb--b---b---"
    "Kb---b----b----b Kb--b---b---"
    "Kb---b----b----b Kb--b---b---"
    "Kb---b----b----b Kb--b---b---"
    "Kb---b----b----b Kb--b---b---"
    "Kb---b----b----b Kb--b---b---"
    "Kb---b----b----b Kb--b---b---"
    "Kb---b----b----b Kb--b---b---"
    "Kb---b----b----b Kb--b---b---"
    "Kb---b----b----b"
    "Kb---b----b----b"
    "Kb---b----b----b"
    "Kb---b----b----b"};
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
