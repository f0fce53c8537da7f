/* All that moves, but for the player. */
#include "config.h"

#include "draw/art.h"

#include <stddef.h>

/* clang-format off */
static const struct art crate = {{
    "oooooooo oooooo oooo ooo",
    "oX----Xo X----X X--X X-X",
    "o-X--X-X X-XX-X X--X XXX",
    "o--XX--X X-XX-X XXXX",
    "o--XX--X X----X",
    "o-X--X-X XXXXXX",
    "oXXXXXXX",
    "bbbbbbbb"}, "[\\/]" "[/\\]", .tiny = "[]",
    .dots = "ooX-", .fills = true,
    .fine =
    "oooooooooooooooo oooooooooooo"
    "oGXXXXXXXXXXXXG- oGXXXXXXXXG-"
    "oXbbbbbbbbbbbbX- oXbbbbbbbXX-"
    "oXb--b--b--oXXX- oXb--b-oXXX-"
    "oXb--b--b-oXXbX- oXb--boXXbX-"
    "oXb--b--boXXb-X- oXb--oXXb-X-"
    "oXb--b--oXXb--X- oXb-oXXb--X-"
    "oXb--b-oXXbb--X- oXboXXbb--X-"
    "oXb--boXXb-b--X- oXoXXb-b--X-"
    "oXb--oXXb--b--X- oXXXoooooXX-"
    "oXb-oXXbb--b--X- oGXXXXXXXXG-"
    "oXboXXb-b--b--X- bbbbbbbbbbbb"
    "oXoXXb--b--b--X-"
    "oXXXoooooooooXX-"
    "oGXXXXXXXXXXXXG-"
    "bbbbbbbbbbbbbbbb"};

/* Its material is the plate's. */
static const struct art placed_crate = {{
    "tttttttt tttttt tttt ttt",
    "toooooot toooot tLXt tLt",
    "toXLXX-t toLX-t tXXt ttt",
    "toXXXX-t toXX-t tttt",
    "toXXXX-t t----t",
    "t------t bbbbbb",
    "tttttttt",
    "bbbbbbbb"}, "{*$}" "{**}", .tiny = "{}",
    .dots = "ttXX", .fills = true,
    .fine =
    "tttttttttttttttt tttttttttttt"
    "tbbbbbbbbbbbbbbt tbbbbbbbbbbt"
    "tboooooooooooobt tboooooooobt"
    "tboXXXXXXXXXX-bt tboXXXXXX-bt"
    "tboXWWXXXXXXX-bt tboXXLXXX-bt"
    "tboXWXXLXXXXX-bt tboXXXXXX-bt"
    "tboXXXXXXXXXX-bt tboXXXXXX-bt"
    "tboXXXXXXXXXX-bt tboXXXXXX-bt"
    "tboXXXXXXXXXX-bt tboXXXXXX-bt"
    "tboXXXXXXXXXX-bt tb--------bt"
    "tboXXXXXXXXXX-bt tttttttttttt"
    "tboXXXXXXXXXX-bt bbbbbbbbbbbb"
    "tboXXXXXXXXXX-bt"
    "tb------------bt"
    "tttttttttttttttt"
    "bbbbbbbbbbbbbbbb"};

static const struct art walker[] = {{{
    ".X....X. X....X .XX. XXX",
    "..XXXX.. .XXXX. WXXW WXW",
    ".XXXXXX. XWXXWX XXXX X.X",
    "XWWXXWWX XKXXKX X..X",
    "XWKXXKWX XXXXXX",
    "XXXXXXXX -.--.-",
    "X-W--W-X",
    "-.-..-.-"}, "/oo\\" "\\MM/", .tiny = "MM", .symbols = "••",
    .fills = true,
    .fine =
    "..o..........o.. .o........o."
    "...X........X... ..X......X.."
    "....X......X.... ...XXXXXX..."
    "....XXXXXXXX.... .XXooooooXX."
    "..XXooooooooXX.. .XKXXXXXXKX."
    ".XXoXXXXXXXXoXX. XXWKKXXKKWXX"
    ".XKKXXXXXXXXKKX. XXWKWXXWKWXX"
    "XXWWKKXXXXKKWWXX XXXXXXXXXXXX"
    "XXWWKWXXXXWKWWXX -XKWKWWKWKX-"
    "XXWWKWXXXXWKWWXX .--KKKKKK--."
    "XXXWWXXXXXXWWXXX .-..-..-..-."
    "XXXXXXXXXXXXXXXX --.--..--.--"
    "-XXKWKWKKWKWKXX-"
    ".--KKKKKKKKKK--."
    ".-..-..--..-..-."
    "--.--..--..--.--"}, {{
    ".X....X. X....X .XX. XXX",
    "..XXXX.. .XXXX. WXXW WXW",
    ".XXXXXX. XWXXWX XXXX X.X",
    "XWWXXWWX XKXXKX .XX.",
    "XWKXXKWX XXXXXX",
    "XXXXXXXX .-..-.",
    "X-W--W-X",
    ".-.--.-."}, "/oo\\" "/MM\\", .tiny = "MM", .symbols = "••",
    .fills = true,
    .fine =
    "..o..........o.. .o........o."
    "...X........X... ..X......X.."
    "....X......X.... ...XXXXXX..."
    "....XXXXXXXX.... .XXooooooXX."
    "..XXooooooooXX.. .XKXXXXXXKX."
    ".XXoXXXXXXXXoXX. XXWKKXXKKWXX"
    ".XKKXXXXXXXXKKX. XXWKWXXWKWXX"
    "XXWWKKXXXXKKWWXX XXXXXXXXXXXX"
    "XXWWKWXXXXWKWWXX -XKWKWWKWKX-"
    "XXWWKWXXXXWKWWXX .--KKKKKK--."
    "XXXWWXXXXXXWWXXX ..-..--..-.."
    "XXXXXXXXXXXXXXXX ..--.--.--.."
    "-XXKWKWKKWKWKXX-"
    ".--KKKKKKKKKK--."
    "..-..-....-..-.."
    "..--.--..--.--.."}};

static const struct art flier[] = {{{
    "X......X X....X X..X X.X",
    "XX.--.XX XX--XX XXXX XWX",
    "XXXXXXXX XXXXXX .WW. .X.",
    "-XWXXWX- .WXXW. .XX.",
    ".XKXXKX. .XXXX.",
    ".XXXXXX. ..--..",
    "..W--W..",
    "........"}, "\\oo/" "/WW\\", .tiny = "WW", .symbols = "°°",
    .fills = true,
    .fine =
    "X..............X X..........X"
    "XX............XX XX........XX"
    "X-XX........XX-X X-X......X-X"
    "X--XX......XX--X X-XXXXXXXX-X"
    "X--XXXXXXXXXX--X X-XKXXXXKX-X"
    "X--XoooXXoooX--X X.XWKXXKWX.X"
    "X-.KKXXXXXXKK.-X ..XWWXXWWX.."
    "X..WWKKXXKKWW..X ..XXXXXXXX.."
    "...WWKWXXWKWW... ..XKWKKWKX.."
    "...XXXXXXXXXX... ...XXXXXX..."
    "...XKWKKKKWKX... ...-....-..."
    "...XXWXXXXWXX... ............"
    "....XXXXXXXX...."
    ".....-....-....."
    "................"
    "................"}, {{
    "........ ...... .... .X.",
    "...--... ..--.. XXXX XWX",
    "..XXXX.. .XXXX. XWWX X.X",
    ".XWXXWX. XWXXWX .XX.",
    "XXKXXKXX XXXXXX",
    "XXXXXXXX X.--.X",
    "X-W--W-X",
    "X......X"}, "/oo\\" "/WW\\", .tiny = "WW", .symbols = "°°",
    .fills = true,
    .fine =
    "................ ............"
    "................ ............"
    "...X........X... ..X......X.."
    "...XX......XX... ..XXXXXXXX.."
    "...XXXXXXXXXX... ..XKXXXXKX.."
    "...XoooXXoooX... .XXWKXXKWXX."
    "..XKKXXXXXXKKX.. X-XWWXXWWX-X"
    ".X-WWKKXXKKWW-X. X-XXXXXXXX-X"
    "X--WWKWXXWKWW--X X-XKWKKWKX-X"
    "X--XXXXXXXXXX--X X..XXXXXX..X"
    "X--XKWKKKKWKX--X X..-....-..X"
    "X-.XXWXXXXWXX.-X ............"
    "X-..XXXXXXXX..-X"
    "X....-....-....X"
    "................"
    "................"}};

static const struct art hunter[] = {{{
    "X......X X....X X..X X.X",
    "XX....XX XX..XX XXXX yXy",
    "XXXXXXXX XXXXXX yXXy .W.",
    "XyKXXKyX XyXXyX .WW.",
    "XXyXXyXX XXKKXX",
    "-XXooXX- .WXXW.",
    ".XWKKWX.",
    "..oooo.."}, "\\ZZ/" "(vv)", .tiny = "ZZ", .symbols = "òó",
    .fills = true,
    .fine =
    ".X............X. X..........X"
    ".XX..........XX. XX........XX"
    ".X-X........X-X. X-XXXXXXXX-X"
    ".X--XXXXXXXX--X. XXXXXXXXXXXX"
    ".XXXXXXXXXXXXXX. XKKXXXXXXKKX"
    "XXKKXXXXXXXXKKXX XXyKKXXKKyXX"
    "XXXyKKXXXXKKyXXX XXyyXXXXyyXX"
    "XXXyyKXXXXKyyXXX XXXXoKKoXXXX"
    "XXXXXXXooXXXXXXX -XXooooooXX-"
    "-XXXXooKKooXXXX- .-KWKKKKWK-."
    ".-XXoooKKoooXX-. ..KWKWWKWK.."
    ".-XoKKooooKKoX-. ...oooooo..."
    "..XKWKKKKKKWKX.."
    "..-KWKKKKKKWK-.."
    "...oKWKWWKWKo..."
    "....oooooooo...."}, {{
    "....Z... ...Z.. X.XZ X.Z",
    "X......X X....X XXX. XXX",
    "XX....XX XX..XX XXX. -X-",
    "XXXXXXXX XXXXXX XXXX",
    "XXXXXXXX KKXXKK",
    "XKKXXKKX .XooX.",
    "XXXooXXX",
    ".XoKKoX."}, "  zZ" "(--)", .tiny = "zz",
    .symbols = "zz", .marks = "    " "-▼- ", .mark_colour = 'K',
    .is_asleep = true,
    .fine =
    ".........WWWW... ....WWWW...."
    "...........W.... ......W....."
    ".....WWW..W..... .....W......"
    "......W..WWWW... ....WWWW...."
    ".....WWW........ XX........XX"
    ".XX..........XX. X-XXXXXXXX-X"
    "X--X........X--X XXXXXXXXXXXX"
    "X--XXXXXXXXXX--X XKXXKXXKXXKX"
    ".XXXXXXXXXXXXXX. XXKKXXXXKKXX"
    ".XXXXXXXXXXXXXX. XXXXooooXXXX"
    "XXKXXKXXXXKXXKXX o-XooKKooX-o"
    "XXXKKXXXXXXKKXXX oo-oooooo-oo"
    "XXXXXXooooXXXXXX"
    "-XXXXooKKooXXXX-"
    "oo-XoooKKoooX-oo"
    "ooo-oooooooo-ooo"}};

static const struct art stalker[] = {{{
    "..oooo.. .oooo. oooo ooo",
    ".oooooo. oooooo roor ror",
    "oooooooo orooro oooo X.X",
    "oKrooKro oooooo .XX.",
    "oKKooKKo .oKKo.",
    ".ooKKoo. .X..X.",
    "..oooo..",
    "..XKKX.."}, "{OO}" "\\mm/", .tiny = "YY", .symbols = "●●",
    .fills = true,
    .fine =
    ".....oooooo..... ...oooooo..."
    "...oooooooooo... .oooooooooo."
    "..oooooooooooo.. .oooooooooo."
    ".oooooooooooooo. oKKooooooKKo"
    ".oooooooooooooo. oKrKKooKKrKo"
    ".oKKKooooooKKKo. oKrrKooKrrKo"
    ".oKrrKooooKrrKo. XoKKooooKKoX"
    ".oKrrKKooKKrrKo. .XoooKKoooX."
    ".XKKKKooooKKKKX. ..XooooooX.."
    ".XoooooKKoooooX. ..oKoKKoKo.."
    "..XXoooKKoooXX.. ..oKoKKoKo.."
    "....oooooooo.... ...XXXXXX..."
    "...XoKoKKoKoX..."
    "...XKKKKKKKKX..."
    "...XoKoKKoKoX..."
    "....XXXXXXXX...."}, {{
    "..XXXX.Z .XXX.Z XXXZ XXX",
    ".XXXXXX. XXXXX. XXX. -X-",
    "XXXXXXXX X-X-X. XXX. .X.",
    "X--XX--X XXXXX. XXX.",
    "X--XX--X .XXX..",
    "XXX--XXX .X.X..",
    ".XXXXXX.",
    "..X--X.."}, "{..}" " mmz", .tiny = "yy",
    .symbols = "○○", .marks = "● ● " "╥╥╥ ", .mark_colour = 'K',
    .fills = true, .is_asleep = true,
    .fine =
    "............WWWW .........WWW"
    "..............W. ..........W."
    ".............W.. .........WWW"
    ".....XXXXXX.WWWW ...XXXXXX..."
    "...XXooooooXX... ..XooooooX.."
    "..XXooooooooXX.. .XXXXXXXXXX."
    ".XXXXXXXXXXXXXX. .X--XXXX--X."
    ".XXXXXXXXXXXXXX. .X---XX---X."
    ".X---XXXXXX---X. .XX-XXXX-XX."
    ".X----XXXX----X. ..XXX--XXX.."
    ".XX--XXXXXX--XX. ...XXXXXX..."
    ".XXXXXX--XXXXXX. ...X-XX-X..."
    "..XXXXX--XXXXX.."
    "....XXXXXXXX...."
    "....X-X--X-X...."
    "....X-X--X-X...."}};

static const struct art lift = {{
    "oooooooo oooooo oooo ooo",
    "XXXXXXXX XXXXXX yXXy y-y",
    "yG----Gy yG--Gy .... ...",
    "........ ...... ....",
    "........ ......",
    "........ ......",
    "........",
    "........"}, "<==>" "    ", .tiny = "=P", .dots = "XXy.",
    .fine =
    "oooooooooooooooo oooooooooooo"
    "XXXXXXXXXXXXXXXX XKKXXKKXXKKX"
    "XKKXXKKXXKKXXKKX ------------"
    "---------------- .yGgG..GgGy."
    ".yGGGGG..GGGGGy. fyGGG..GGGyf"
    "fyGggGG..GGggGyf ............"
    ".yGGGG....GGGGy. ............"
    "................ ............"
    "................ ............"
    "................ ............"
    "................ ............"
    "................ ............"
    "................"
    "................"
    "................"
    "................"};

static const struct art vertical_lift = {{
    "oooooooo oooooo oooo ooo",
    "XXXXXXXX -XXXX- -XX- XXX",
    ".-GGGG-. ..yy.. .yy. .y.",
    "...yy... ..ff.. ....",
    "...ff... ......",
    "........ ......",
    "........",
    "........"}, "[==]" " II ", .tiny = "=I", .dots = "XX.y",
    .fine =
    "oooooooooooooooo oooooooooooo"
    "XXXXXXXXXXXXXXXX XKKXXKKXXKKX"
    "XKKXXKKXXKKXXKKX ------------"
    "---------------- ..GGggggGG.."
    "...GGggggggGG... ....fyyf...."
    ".....GGGGGG..... ....fyyf...."
    ".....fyWWyf..... .....ff....."
    "......fyyf...... ............"
    ".......ff....... ............"
    "................ ............"
    "................ ............"
    "................ ............"
    "................"
    "................"
    "................"
    "................"};
/* clang-format on */

const struct art *art_of_mover(enum tile_kind kind, bool changed)
{
    switch (kind) {
    case TILE_CRATE:
        return changed ? &placed_crate : &crate;
    case TILE_PATROL_ACROSS:
        return &walker[changed];
    case TILE_PATROL_DOWN:
        return &flier[changed];
    case TILE_HUNTER:
        return &hunter[changed];
    case TILE_STALKER:
        return &stalker[changed];
    case TILE_LIFT_ACROSS:
        return &lift;
    case TILE_LIFT_DOWN:
        return &vertical_lift;
    default:
        return NULL;
    }
}
