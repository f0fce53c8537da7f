/* The player, and all else that moves. */
#include "config.h"

#include "draw/art.h"

#include <stddef.h>

/* clang-format off */
static const struct art hero[POSE_COUNT] = {
    [POSE_FRONT] = {{
    "..oooo.. .XXXX. .XXX XXX",
    ".oXXXXX. XXXXXX XnXn nXn",
    ".XnXXnX. XnXXnX XXXX XXX",
    ".XnXXnX. XXXXXX .s.s",
    "XXXXXXXX .XXXX.",
    ".XXssXX. .s..s.",
    "..XXXX..",
    ".ss..ss."}, "(oo)" " || ", .tiny = "@@", .symbols = "••",
    .is_hero = true},
    [POSE_FRONT_STEP] = {{
    "..oooo.. .XXXX. .XXX XXX",
    ".oXXXXX. XXXXXX XnXn nXn",
    ".XnXXnX. XnXXnX XXXX XXX",
    "XXnXXnX. XXXXXX .s..",
    ".XXXXXXX .XXXXs",
    ".XXssXX. .s....",
    "..XXXss.",
    ".ss....."}, "(oo)" " |' ", .tiny = "@@", .symbols = "••",
    .is_hero = true},
    [POSE_BACK] = {{
    "..oooo.. .XXXX. XXX. XXX",
    ".onXXnX. XnXXnX nXnX nXn",
    ".XnXXnX. XXXXXX XXXX XXX",
    ".XXXXXX. XXXXXX s.s.",
    "XXXXXXXX .XXXX.",
    ".XXXXXX. .s..s.",
    "..XXXX..",
    ".ss..ss."}, "(^^)" " || ", .tiny = "@@", .symbols = "••",
    .is_hero = true},
    [POSE_BACK_STEP] = {{
    "..oooo.. .XXXX. XXX. XXX",
    ".onXXnX. XnXXnX nXnX nXn",
    ".XnXXnXX XXXXXX XXXX XXX",
    ".XXXXXX. XXXXXX ..s.",
    "XXXXXXX. sXXXX.",
    ".XXXXXX. ....s.",
    ".ssXXX..",
    ".....ss."}, "(^^)" " '| ", .tiny = "@@", .symbols = "••",
    .is_hero = true},
    [POSE_SIDE] = {{
    "..oooo.. .XXXX. XXXX XXX",
    ".oXXXXX. XXXXXX XnXn XXn",
    ".XXnXnX. XXnXnX XXXX XXX",
    ".XXnXnX. XXXXXX .s.s",
    ".XXXXXX. .XXXX.",
    ".XsXXXX. .s.ss.",
    "..XXXX..",
    "..ss.ss."}, " oo)" " || ", .tiny = "@>", .symbols = "••",
    .is_hero = true},
    [POSE_SIDE_STEP] = {{
    "..oooo.. .XXXX. XXXX XXX",
    ".oXXXXX. XXXXXX XnXn XXn",
    ".XXnXnX. XXnXnX XXXX XXX",
    ".XXnXnX. XXXXXX s.s.",
    "XXXXXXXX .XXXX.",
    ".XXXXXX. ss..ss",
    "s.XXXX.s",
    ".s....s."}, " oo)" " /\\ ", .tiny = "@>", .symbols = "••",
    .is_hero = true},
    [POSE_PUSH] = {{
    "........ ..XXX. .XXX .XX",
    "...oooo. .XXXXs XXnX XXn",
    "..oXXXXs .XnXnX XXXs XXs",
    ".XXnnXns XXXXXs s.s.",
    ".XXXXXXs XXXXX.",
    ".XXXXXXs s..s..",
    ".XXXXX..",
    "ss..ss.."}, " oo]" "/ / ", .tiny = "@]", .symbols = "••",
    .is_hero = true},
    [POSE_PUSH_STEP] = {{
    "........ ..XXX. .XXX .XX",
    "...oooo. .XXXXs XXnX XXn",
    "..oXXXXs .XnXnX XXXs XXs",
    ".XXnnXns XXXXXs .ss.",
    ".XXXXXXs XXXXX.",
    ".XXXXXXs .ss...",
    ".XXXXX..",
    "..sss..."}, " oo]" " // ", .tiny = "@]", .symbols = "••",
    .is_hero = true},
    [POSE_JUMP] = {{
    "..oooo.X .XXXX. XXXX XXn",
    ".oXnXnXX XXnXnX XnXn XXX",
    ".XXnXnX. XXXXXX XXXX s..",
    "XXXXXXX. XXXXXX ss..",
    ".XXXXXX. .XXXss",
    "..XXXXss ss....",
    ".ss.....",
    ".s......"}, " oo)" " /' ", .tiny = "@>", .symbols = "••",
    .is_hero = true},
    [POSE_FALL] = {{
    "X.oooo.X XXXXXX X..X X.X",
    "XoXXXXXX XXXXXX XnXn nXn",
    ".XWXXWX. XnXXnX XXXX XXX",
    ".XnXXnX. XXXXXX s..s",
    ".XXXXXX. .XnnX.",
    ".XXnnXX. s....s",
    "s.XXXX.s",
    "s......s"}, "\\OO/" " /\\ ", .tiny = "@@", .symbols = "••",
    .is_hero = true},
    [POSE_LAND] = {{
    "........ ...... .... ...",
    "........ ...... XXXX XXX",
    "........ .XXXX. XnXn nXn",
    "..oooo.. XXnXnX sXXs",
    ".oXXXXX. XXXXXX",
    "XXXnXnXX ssXXss",
    "XXXXXXXX",
    "ssXXXXss"}, "(--)" "_/\\_", .tiny = "@@", .symbols = "••",
    .is_hero = true},
    [POSE_WON] = {{
    "X.oooo.X XXXXXX XXXX XXX",
    "XoXXXXXX XXXXXX XnXn nXn",
    ".XnXXnX. XnXXnX XXXX XXX",
    ".XXXXXX. XXXXXX s..s",
    ".XsXXsX. .XXXX.",
    ".XXssXX. .s..s.",
    "..XXXX..",
    ".ss..ss."}, "\\^^/" " || ", .tiny = "@!", .symbols = "••",
    .is_hero = true},
    [POSE_DEAD] = {{
    "........ ...... .... ...",
    "........ ...... s..s s.s",
    ".ss..ss. .s..s. XXXX XXX",
    "..XXXX.. .XXXX. XKXK",
    ".XXXXXX. XKXXKX",
    "XKKXXKKX XXXXXX",
    "XXXXXXXX",
    ".XXXXXX."}, "(xx)" "----", .tiny = "xx", .is_hero = true},
};

static const struct art crate = {{
    "oooooooo oooooo oooo ooo",
    "oX----Xo X----X X--X X-X",
    "o-X--X-X X-XX-X X--X XXX",
    "o--XX--X X-XX-X XXXX",
    "o--XX--X X----X",
    "o-X--X-X XXXXXX",
    "oXXXXXXX",
    "bbbbbbbb"}, "[\\/]" "[/\\]", .tiny = "[]",
    .dots = "ooX-", .fills = true};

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
    .dots = "ttXX", .fills = true};

static const struct art walker[] = {{{
    ".X....X. X....X .XX. XXX",
    "..XXXX.. .XXXX. WXXW WXW",
    ".XXXXXX. XWXXWX XXXX X.X",
    "XWWXXWWX XKXXKX X..X",
    "XWKXXKWX XXXXXX",
    "XXXXXXXX -.--.-",
    "X-W--W-X",
    "-.-..-.-"}, "/oo\\" "\\MM/", .tiny = "MM", .symbols = "••",
    .fills = true}, {{
    ".X....X. X....X .XX. XXX",
    "..XXXX.. .XXXX. WXXW WXW",
    ".XXXXXX. XWXXWX XXXX X.X",
    "XWWXXWWX XKXXKX .XX.",
    "XWKXXKWX XXXXXX",
    "XXXXXXXX .-..-.",
    "X-W--W-X",
    ".-.--.-."}, "/oo\\" "/MM\\", .tiny = "MM", .symbols = "••",
    .fills = true}};

static const struct art flier[] = {{{
    "X......X X....X X..X X.X",
    "XX.--.XX XX--XX XXXX XWX",
    "XXXXXXXX XXXXXX .WW. .X.",
    "-XWXXWX- .WXXW. .XX.",
    ".XKXXKX. .XXXX.",
    ".XXXXXX. ..--..",
    "..W--W..",
    "........"}, "\\oo/" "/WW\\", .tiny = "WW", .symbols = "°°",
    .fills = true}, {{
    "........ ...... .... .X.",
    "...--... ..--.. XXXX XWX",
    "..XXXX.. .XXXX. XWWX X.X",
    ".XWXXWX. XWXXWX .XX.",
    "XXKXXKXX XXXXXX",
    "XXXXXXXX X.--.X",
    "X-W--W-X",
    "X......X"}, "/oo\\" "/WW\\", .tiny = "WW", .symbols = "°°",
    .fills = true}};

static const struct art hunter[] = {{{
    "o......o o....o X..X X.X",
    "Xo.XX.oX XXXXXX XXXX yXy",
    "XXXXXXXX XyXXyX yXXy XWX",
    "XyyXXyyX XXXXXX XWWX",
    "XXyXXyXX XWKKWX",
    "XXXXXXXX .XXXX.",
    "XWKWWKWX",
    ".XXXXXX."}, "\\ZZ/" "(vv)", .tiny = "ZZ", .fills = true}, {{
    "........ ...D.. .... ..D",
    "....D... X....X X..X XXX",
    "X......X XXXXXX XXXX ---",
    "XX.XX.XX XXXXXX XXXX",
    "XXXXXXXX --XX--",
    "X--XX--X XXXXXX",
    "XXXXXXXX",
    ".XXXXXX."}, "  zZ" "(--)", .tiny = "zz",
    .marks = " zZ " " -- ", .mark_colour = 'W'}};

static const struct art stalker[] = {{{
    "..oooo.. .oooo. oooo ooo",
    ".oooooo. oooooo roor ror",
    "oooooooX orKorK oooo X.X",
    "oKrooKrX oooooX .XX.",
    "oKKooKKX .oKoX.",
    ".ooKKoX. .X.X..",
    "..oooX..",
    "..X.XX.."}, "/YY\\" "\\mm/", .tiny = "YY", .fills = true}, {{
    "......D. ....D. .... ..D",
    "........ .XXX.. XX.. XXX",
    "..XXXX.. XXXXXX -X-X -X-",
    ".XXXXXX. X--X-- XXXX",
    "X--XX--X XXXXXX",
    "XXXXXXXX .X-X-.",
    ".XX--XX.",
    "..X-X-.."}, " _zZ" "/yy\\", .tiny = "yy",
    .marks = "  zZ" "    ", .mark_colour = 'W'}};

static const struct art lift = {{
    "oooooooo oooooo oooo ooo",
    "XXXXXXXX XXXXXX yXXy y-y",
    "yG----Gy yG--Gy .... ...",
    "........ ...... ....",
    "........ ......",
    "........ ......",
    "........",
    "........"}, "<==>" "    ", .tiny = "=P", .symbols = "══"};

static const struct art vertical_lift = {{
    "oooooooo oooooo oooo ooo",
    "XXXXXXXX -XXXX- -XX- XXX",
    ".-GGGG-. ..yy.. .yy. .y.",
    "...yy... ..ff.. ....",
    "...ff... ......",
    "........ ......",
    "........",
    "........"}, "[==]" " II ", .tiny = "=I", .symbols = "╤╤"};
/* clang-format on */

const struct art *art_of_hero(enum pose pose)
{
    return &hero[pose];
}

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
