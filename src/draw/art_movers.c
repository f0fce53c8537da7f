/* The player, and all else that moves. */
#include "config.h"

#include "draw/art.h"

#include <stddef.h>

/* clang-format off */
static const struct art hero[POSE_COUNT] = {
    [POSE_FRONT] = {{
    "..oooo.. .oooo. .XXX XXX",
    ".oXXXXX. XXXXXX XnXn nXn",
    ".XnXXnX. XnXXnX XXXX XXX",
    ".XnXXnX. XXXXXX .f.f",
    "XXXXXXXX .XffX.",
    ".XXffXX. .f..f.",
    "..XXXX..",
    ".ff..ff."}, "(oo)" " || ", .tiny = "@@", .symbols = "••",
    .is_hero = true},
    [POSE_FRONT_STEP] = {{
    "..oooo.. .oooo. .XXX XXX",
    ".oXXXXX. XXXXXX XnXn nXn",
    ".XnXXnX. XnXXnX XXXX XXX",
    "XXnXXnX. XXXXXX .f..",
    ".XXXXXXX .XffXf",
    ".XXffXX. .f....",
    "..XXXff.",
    ".ff....."}, "(oo)" " |' ", .tiny = "@@", .symbols = "••",
    .is_hero = true},
    [POSE_BACK] = {{
    "..oooo.. .oooo. XXX. XXX",
    ".onXXnX. XnXXnX nXnX nXn",
    ".XnXXnX. XXXXXX XXXX XXX",
    ".XXXXXX. XXXXXX f.f.",
    "XXXXXXXX .XXXX.",
    ".XXXXXX. .f..f.",
    "..XXXX..",
    ".ff..ff."}, "(^^)" " || ", .tiny = "@@", .symbols = "••",
    .is_hero = true},
    [POSE_BACK_STEP] = {{
    "..oooo.. .oooo. XXX. XXX",
    ".onXXnX. XnXXnX nXnX nXn",
    ".XnXXnXX XXXXXX XXXX XXX",
    ".XXXXXX. XXXXXX ..f.",
    "XXXXXXX. fXXXX.",
    ".XXXXXX. ....f.",
    ".ffXXX..",
    ".....ff."}, "(^^)" " '| ", .tiny = "@@", .symbols = "••",
    .is_hero = true},
    [POSE_SIDE] = {{
    "..oooo.. .oooo. XXXX XXX",
    ".oXXXXX. XXXXXX XnXn XXn",
    ".XXnXnX. XXnXnX XXXX XXX",
    ".XXnXnX. XXXXXX .f.f",
    ".XXXXXX. .XXXX.",
    ".XfXXXX. .f.ff.",
    "..XXXX..",
    "..ff.ff."}, " oo)" " || ", .tiny = "@>", .symbols = "••",
    .is_hero = true},
    [POSE_SIDE_STEP] = {{
    "..oooo.. .oooo. XXXX XXX",
    ".oXXXXX. XXXXXX XnXn XXn",
    ".XXnXnX. XXnXnX XXXX XXX",
    ".XXnXnX. XXXXXX f.f.",
    "XXXXXXXX .XXXX.",
    ".XXXXXX. ff..ff",
    "f.XXXX.f",
    ".f....f."}, " oo)" " /\\ ", .tiny = "@>", .symbols = "••",
    .is_hero = true},
    [POSE_PUSH] = {{
    "........ ..ooo. .XXX .XX",
    "...oooo. .XXXXf XXnX XXn",
    "..oXXXXf .XnXnX XXXf XXf",
    ".XXnnXnf XXXXXf f.f.",
    ".XXXXXXf XXXXX.",
    ".XXXXXXf f..f..",
    ".XXXXX..",
    "ff..ff.."}, " oo]" "/ / ", .tiny = "@]", .symbols = "••",
    .is_hero = true},
    [POSE_PUSH_STEP] = {{
    "........ ..ooo. .XXX .XX",
    "...oooo. .XXXXf XXnX XXn",
    "..oXXXXf .XnXnX XXXf XXf",
    ".XXnnXnf XXXXXf .ff.",
    ".XXXXXXf XXXXX.",
    ".XXXXXXf .ff...",
    ".XXXXX..",
    "..fff..."}, " oo]" " // ", .tiny = "@]", .symbols = "••",
    .is_hero = true},
    [POSE_JUMP] = {{
    "..oooo.X .oooo. XXXX XXn",
    ".oXnXnXX XXnXnX XnXn XXX",
    ".XXnXnX. XXXXXX XXXX f..",
    "XXXXXXX. XXXXXX ff..",
    ".XXXXXX. .XXXff",
    "..XXXXff ff....",
    ".ff.....",
    ".f......"}, " oo)" " /' ", .tiny = "@>", .symbols = "••",
    .is_hero = true},
    [POSE_FALL] = {{
    "X.oooo.X XooooX X..X X.X",
    "XoXXXXXX XXXXXX XnXn nXn",
    ".XWXXWX. XnXXnX XXXX XXX",
    ".XnXXnX. XXXXXX f..f",
    ".XXXXXX. .XnnX.",
    ".XXnnXX. f....f",
    "f.XXXX.f",
    "f......f"}, "\\OO/" " /\\ ", .tiny = "@@", .symbols = "••",
    .is_hero = true},
    [POSE_LAND] = {{
    "........ ...... .... ...",
    "........ ...... XXXX XXX",
    "........ .oooo. XnXn nXn",
    "..oooo.. XXnXnX fXXf",
    ".oXXXXX. XXXXXX",
    "XXXnXnXX ffXXff",
    "XXXXXXXX",
    "ffXXXXff"}, "(--)" "_/\\_", .tiny = "@@", .symbols = "••",
    .is_hero = true},
    [POSE_WON] = {{
    "X.oooo.X XooooX XXXX XXX",
    "XoXXXXXX XXXXXX XnXn nXn",
    ".XnXXnX. XnXXnX XXXX XXX",
    ".XXXXXX. XXXXXX f..f",
    ".XfXXfX. .XffX.",
    ".XXffXX. .f..f.",
    "..XXXX..",
    ".ff..ff."}, "\\^^/" " || ", .tiny = "@!", .symbols = "••",
    .is_hero = true},
    [POSE_DEAD] = {{
    "........ ...... .... ...",
    "........ ...... f..f f.f",
    ".ff..ff. .f..f. XXXX XXX",
    "..XXXX.. .XXXX. XKXK",
    ".XXXXXX. XKXXKX",
    "XKKXXKKX XXXXXX",
    "XXXXXXXX",
    ".XXXXXX."}, "(xx)" "----", .tiny = "xx", .is_hero = true},
};

static const struct art crate = {{
    "oooooooo oooooo oooo ooo",
    "oX----Xo oX--XX X--X X-X",
    "o-X--X-X o-XX-X X--X XXX",
    "o--XX--X o-XX-X XXXX",
    "o--XX--X oX--XX",
    "o-X--X-X bbbbbb",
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
    "........ ....D. .... ..D",
    "......D. X..... X..X XXX",
    "X....... XXXXX. XXXX ---",
    "XX.XX.X. XXXXXX XXXX",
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
