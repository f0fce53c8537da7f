/* What is walked on, climbed or fallen into. */
#include "config.h"

#include "draw/art_tiles.h"

/* clang-format off */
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

/* In the air, a layer of ice would look like a shelf. */
static const struct art ice_in_air = {{
    "........ ...... .... ...",
    "........ ...... .... ...",
    "..X..... ..X... .... .X.",
    "........ ...... ....",
    "........ ......",
    ".....X.. ......",
    "........",
    "........"}, "    " " :  ", .tiny = ": ",
    .is_gap = true, .dots = "...X",
    .marks = "    " " ·  ", .mark_colour = 'X',
    .fine =
    "................ ............"
    "................ ............"
    "................ ............"
    "................ ...X........"
    "....X........... ............"
    "................ ............"
    "................ ............"
    "................ ............"
    "................ ........X..."
    "................ ............"
    "...........X.... ............"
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

const struct tile_art ground_art[TILE_KINDS] = {
    [TILE_SPIKES] = {.usual = &spikes},
    [TILE_MUD] = {&mud, .side = &mud_side},
    [TILE_ICE] = {&ice, .side = &ice_side},
    [TILE_PLATFORM] = {.usual = &platform},
    [TILE_LADDER] = {.usual = &ladder},
    [TILE_SPRING] = {.usual = &spring},
    [TILE_PIT] = {&pit, &filled_pit, &pit_side},
    [TILE_CRACKED] = {&cracked, .side = &cracked_side},
    [TILE_BELT_LEFT] = {&belt_left, .side = &belt_left_side},
    [TILE_BELT_RIGHT] = {&belt_right, .side = &belt_right_side},
    [TILE_BELT_UP] = {.usual = &belt_up},
    [TILE_BELT_DOWN] = {.usual = &belt_down},
};

const struct art *art_of_inner_pit(void)
{
    return &inner_pit;
}

const struct art *art_of_ice_in_air(void)
{
    return &ice_in_air;
}
