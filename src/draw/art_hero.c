/* The player, in each pose. */
#include "config.h"

#include "draw/art.h"

/* clang-format off */
static const struct art hero[POSE_COUNT] = {
    [POSE_FRONT] = {{
    "..XXXX.. .XXXX. XXXX XXX",
    ".XXXXXX. XXXXXX XnXn nXn",
    "XXnXXnXX XnXXnX XXXX XXX",
    "XXnXXnXX XXXXXX .s.s",
    "XXXXXXXX .XXXX.",
    ".XXaaXX. .s..s.",
    "..XXXX..",
    ".ss..ss."}, "(oo)" " || ", .tiny = "@@", .symbols = "••",
    .is_hero = true,
    .fine =
    ".....oooooo..... ...oooooo..."
    "...ooooXXXXXX... ..ooXXXXXX.."
    "...ooXXXXXXXX... .ooXXXXXXXa."
    "..ooXXXXXXXXXa.. .oXWnXXWnXa."
    "..oXXWnXXWnXXa.. .XXnnXXnnXa."
    "..oXXnnXXnnXXa.. .XXXXXXXXXa."
    "..XXXnnXXnnXXa.. XXXXKXXKXXaa"
    ".XXXXXXXXXXXXaa. XXXXXKKXXaaa"
    "XXXXXXKXXKXXaaaa ..XXXXXXaa.."
    "XXXXXXXKKXXXaaaa ...aaaaaa..."
    "...XXXXXXXXaa... ...ss..ss..."
    "...aXXXXXaaaa... ..sss..sss.."
    ".....aaaaaa....."
    ".....aa..aa....."
    "....sss..sss...."
    "...ssss..ssss..."},
    [POSE_FRONT_STEP] = {{
    "..XXXX.. .XXXX. XXXX XXX",
    ".XXXXXX. XXXXXX XnXn nXn",
    "XXnXXnXX XnXXnX XXXX XXX",
    "XXnXXnXX XXXXXX .s..",
    "XXXXXXXX .XXXXs",
    ".XXaaXX. .s....",
    "..XXXss.",
    ".ss....."}, "(oo)" " |' ", .tiny = "@@", .symbols = "••",
    .is_hero = true,
    .fine =
    ".....oooooo..... ...oooooo..."
    "...ooooXXXXXX... ..ooXXXXXX.."
    "...ooXXXXXXXX... .ooXXXXXXXa."
    "..ooXXXXXXXXXa.. .oXWnXXWnXa."
    "..oXXWnXXWnXXa.. XXXnnXXnnXa."
    "XXoXXnnXXnnXXa.. XXXXXXXXXXa."
    "XXXXXnnXXnnXXa.. .XXXKXXKXXa."
    ".XXXXXXXXXXXXa.. .XXXXKKXXaaa"
    "..XXXXKXXKXXaaa. ..XXXXXXaa.a"
    "..XXXXXKKXXXaaaa ...aaaass..."
    "...XXXXXXXXaa.aa ...ss..sss.."
    "...aXXXXXaaaa... ..sss......."
    ".....aaaasss...."
    ".....aa..ssss..."
    "....sss........."
    "...ssss........."},
    [POSE_BACK] = {{
    "..XXXX.. .XXXX. XXXX XXX",
    ".XnXXnX. XnXXnX nXnX nXn",
    "XXnXXnXX XXXXXX XXXX XXX",
    "XXXXXXXX XXXXXX s.s.",
    "XXXXXXXX .XXXX.",
    ".XXXXXX. .s..s.",
    "..XXXX..",
    ".ss..ss."}, "(^^)" " || ", .tiny = "@@", .symbols = "••",
    .is_hero = true,
    .fine =
    ".....oooooo..... ...oooooo..."
    "...oonWXXnWXX... ..onWXXnWX.."
    "...oonnXXnnXX... .oonnXXnnXa."
    "..ooXnnXXnnXXa.. .oXXXXXXXXa."
    "..oXXXXXXXXXXa.. XXXXXKKXXXaa"
    "XXoXXXXKKXXXXaaa XXXXXXXXXXaa"
    "XXXXXXXXXXXXXaaa .XXXXXXXXXa."
    ".XXXXXXXXXXXXaa. .XXXXXXXXaa."
    "..XXXXXXXXXXaa.. ..XXXXXXaa.."
    "..XXXXXXXXXXaa.. ...aaaaaa..."
    "...XXXXXXXXaa... ...ss..ss..."
    "...aXXXXXaaaa... ..sss..sss.."
    ".....aaaaaa....."
    ".....aa..aa....."
    "....sss..sss...."
    "...ssss..ssss..."},
    [POSE_BACK_STEP] = {{
    "..XXXX.. .XXXX. XXXX XXX",
    ".XnXXnX. XnXXnX nXnX nXn",
    "XXnXXnXX XXXXXX XXXX XXX",
    "XXXXXXXX XXXXXX ..s.",
    "XXXXXXXX sXXXX.",
    ".XXXXXX. ....s.",
    ".ssXXX..",
    ".....ss."}, "(^^)" " '| ", .tiny = "@@", .symbols = "••",
    .is_hero = true,
    .fine =
    ".....oooooo..... ...oooooo..."
    "...oonWXXnWXX... ..onWXXnWX.."
    "...oonnXXnnXX... .oonnXXnnXaa"
    "..ooXnnXXnnXXaaa .oXXXXXXXXaa"
    "..oXXXXXXXXXXaaa .XXXXKKXXXa."
    "..oXXXXKKXXXXaa. .XXXXXXXXXa."
    "..XXXXXXXXXXXa.. XXXXXXXXXXa."
    "..XXXXXXXXXXXa.. XXXXXXXXXaa."
    ".XXXXXXXXXXXaa.. ..XXXXXXaa.."
    "XXXXXXXXXXXXaa.. ...ssaaaa..."
    "XX.XXXXXXXXaa... ..sss..ss..."
    "...aXXXXXaaaa... .......sss.."
    "....sssaaaa....."
    "...ssss..aa....."
    ".........sss...."
    ".........ssss..."},
    [POSE_SIDE] = {{
    "..XXXX.. .XXXX. XXXX XXX",
    ".XXXXXX. XXXXXX XnXn XXn",
    "XXXnXXnX XXnXnX XXXX XXX",
    "XXXnXXnX XXXXXX .s.s",
    "XXXXXXXX .XXXX.",
    ".XXXaaX. .s.ss.",
    "..XXXX..",
    "..ss.ss."}, " oo)" " || ", .tiny = "@>", .symbols = "••",
    .is_hero = true,
    .fine =
    ".....oooooo..... ...oooooo..."
    "...ooooXXXXXX... ..ooXXXXXX.."
    "...ooXXXXXXXX... .ooXXXXXXXa."
    "..ooXXXXXXXXXa.. .oXXXWnXWna."
    "..oXXXXWnXXWna.. .XXXXnnXnna."
    "..oXXXXnnXXnna.. .XXXXXXXXXa."
    "..XXXXXnnXXnna.. .XaXaXKXXKa."
    "..XXXXXXXXXXXa.. .XXaXXXKKaa."
    "..XXaXXaXKXXKa.. ..XXXXXXaa.."
    "..XXaXXaXXKKaa.. ...aaaaaa..."
    "...XXaaXXXXaa... ...ss..ss..."
    "...aXXXXXaaaa... ...sss.sss.."
    ".....aaaaaa....."
    "....aa...aa....."
    "....sss..sss...."
    "....ssss.ssss..."},
    [POSE_SIDE_STEP] = {{
    "..XXXX.. .XXXX. XXXX XXX",
    ".XXXXXX. XXXXXX XnXn XXn",
    "XXXnXXnX XXnXnX XXXX XXX",
    "XXXnXXnX XXXXXX s.s.",
    "XXXXXXXX .XXXX.",
    ".XXXaaX. ss..ss",
    "s.XXXX.s",
    ".s....s."}, " oo)" " /\\ ", .tiny = "@>", .symbols = "••",
    .is_hero = true,
    .fine =
    ".....oooooo..... ...oooooo..."
    "...ooooXXXXXX... ..ooXXXXXX.."
    "...ooXXXXXXXX... .ooXXXXXXXa."
    "..ooXXXXXXXXXa.. .oXXXWnXWna."
    "..oXXXXWnXXWna.. .XXXXnnXnna."
    "..oXXXXnnXXnna.. XXXXXXXXXXaa"
    "..XXXXXnnXXnna.. XXXXXXKXXKaa"
    ".XXXXXXXXXXXXaaa .XXXXXXKKaa."
    "XXXXXXXXXKXXKaaa ..XXXXXXaa.."
    "XXXXXXXXXXKKaa.. s..aaaaaa..s"
    "...XXXXXXXXaa... sss.....ssss"
    ".s.aXXXXXaaaa... .ss......ss."
    ".ssaaaaaaaaa..s."
    ".sss.......asss."
    "..sss......sss.."
    "................"},
    [POSE_PUSH] = {{
    "........ ..XXX. .XXX .XX",
    "...XXXX. .XXXXs XXnX XXn",
    "..XXXXXs .XnXnX XXXs XXs",
    ".XXnnXns XXXXXs s.s.",
    ".XXXXXXs XXXXX.",
    ".XXXXXXs s..s..",
    ".XXXXX..",
    "ss..ss.."}, " oo]" "/ / ", .tiny = "@]", .symbols = "••",
    .is_hero = true,
    .fine =
    "................ ............"
    "................ ....ooooo..."
    "......ooooo..... ...oXXXXXXa."
    "....oooXXXXXX... ..oXXKXXXKa."
    "...ooXXXXXXXXa.. ..XXXnnXnna."
    "...oXXXKKXXXKaaa .XXXXXXXXXa."
    "..oXXXXXnKXKnaaa .XXXXXKKKa.."
    "..oXXXXXnnXnna.. .XXXXXXXaaXX"
    "..XXXXXXXXXXXa.. ..XXXXXaXXXX"
    ".XXXXXXXXKKKa.XX s..aaaa...XX"
    ".XXXXXXXaaaaXXXX ssa...ss...."
    ".XXXXXXXXXXXXXXX sss...sss..."
    "..aXXXXXaaaa..XX"
    "saaaaaaaa......."
    "ss.....sss......"
    "sss....ssss....."},
    [POSE_PUSH_STEP] = {{
    "........ ..XXX. .XXX .XX",
    "...XXXX. .XXXXs XXnX XXn",
    "..XXXXXs .XnXnX XXXs XXs",
    ".XXnnXns XXXXXs .ss.",
    ".XXXXXXs XXXXX.",
    ".XXXXXXs .ss...",
    ".XXXXX..",
    "..sss..."}, " oo]" " // ", .tiny = "@]", .symbols = "••",
    .is_hero = true,
    .fine =
    "................ ............"
    "................ ....ooooo..."
    "......ooooo..... ...oXXXXXXa."
    "....oooXXXXXX... ..oXXKXXXKa."
    "...ooXXXXXXXXa.. ..XXXnnXnna."
    "...oXXXKKXXXKaaa .XXXXXXXXXa."
    "..oXXXXXnKXKnaaa .XXXXXKKKa.."
    "..oXXXXXnnXnna.. .XXXXXXXaaXX"
    "..XXXXXXXXXXXa.. ..XXXXXaXXXX"
    ".XXXXXXXXKKKa.XX ...aaaa...XX"
    ".XXXXXXXaaaaXXXX ..ss..s....."
    ".XXXXXXXXXXXXXXX ..sss.ss...."
    "..aXXXXXaaaa..XX"
    "...aaaaaa......."
    "..sss..ss......."
    "..ssss.sss......"},
    [POSE_JUMP] = {{
    "..XXXX.X .XXXX. XXXX XXn",
    ".XXnXnXX XXnXnX XnXn XXX",
    ".XXnXnX. XXXXXX XXXX s..",
    "XXXXXXX. XXXXXX ss..",
    ".XXXXXX. .XXXss",
    "..XXXXss ss....",
    ".ss.....",
    ".s......"}, " oo)" " /' ", .tiny = "@>", .symbols = "••",
    .is_hero = true,
    .fine =
    ".....oooooo...XX ...oooooo..X"
    "...ooooXXXXXX.XX ..ooXXXXXX.X"
    "...ooXXXXXXXX.aa .ooXXWnXWnaa"
    "..ooXXXWnXXWnaa. .oXXXnnXnna."
    "..oXXXXnnXXnna.. .XXXXXXXXXa."
    "..oXXXXnnXXnna.. .XXXXXKKKXa."
    "..XXXXXXXXXXXa.. XXXXXXXKXXa."
    "..XXXXXXXKKKXa.. XXXXXXXXXaa."
    ".XXXXXXXXXKXaa.. ..XXXXXXaa.s"
    "XXXXXXXXXXXXaa.. ..ssaaaaasss"
    "XX.XXXXXXXXaa... .ss........."
    "...aXXXXXaaaa.s. .s.........."
    "....aaaaaaassss."
    "...ss......sss.."
    "..sss..........."
    "..ss............"},
    [POSE_FALL] = {{
    "X.XXXX.X XXXXXX X..X X.X",
    "XXXXXXXX XXXXXX XnXn nXn",
    ".XWXXWX. XnXXnX XXXX XXX",
    ".XnXXnX. XXXXXX s..s",
    ".XXXXXX. .XnnX.",
    ".XXnnXX. s....s",
    "s.XXXX.s",
    "s......s"}, "\\OO/" " /\\ ", .tiny = "@@", .symbols = "••",
    .is_hero = true,
    .fine =
    "XX............XX X..........X"
    "XX...oooooo...XX X..oooooo..X"
    ".XXooooXXXXXXXX. XXooXXXXXXXX"
    ".XXooXXXXXXXXaa. .XoWWXXWWXa."
    "..XoWWWXXWWWXa.. .oXWnXXnWXa."
    "..oXWnWXXWnWXa.. .XXXXXXXXXa."
    "..oXWWWXXWWWXa.. .XXXXKKXXXa."
    "..XXXXXXXXXXXa.. .XXXXKKXXXa."
    "..XXXXXKKXXXXa.. .XXXXKKXXaa."
    "..XXXXKKKKXXaa.. s.XXXXXXaa.s"
    "..XXXXKssKXXaa.. ss.aaaaaa.ss"
    "...XXXXKKXXaa... ss........ss"
    "s..aXXXXXaaaa..s"
    "ssaa.aaaaaa.aass"
    "sss..........sss"
    ".ss..........ss."},
    [POSE_LAND] = {{
    "........ ...... .... ...",
    "........ ...... XXXX XXX",
    "........ .XXXX. XnXn nXn",
    "..XXXX.. XXnXnX sXXs",
    ".XXXXXX. XXXXXX",
    "XXXnXnXX ssXXss",
    "XXXXXXXX",
    "ssXXXXss"}, "(--)" "_/\\_", .tiny = "@@", .symbols = "••",
    .is_hero = true,
    .fine =
    "................ ............"
    "................ ............"
    "................ ............"
    "................ ............"
    "................ ............"
    "................ ...oooooo..."
    "....oooooooo.... .ooXXXXXXXX."
    "..oooXXXXXXXXX.. oXXnnXXnnXXa"
    ".ooXnXXXXXXnXXa. XXXXXXXXXXXa"
    "ooXXXnnXXnnXXXXa XXXXXKKXXXaa"
    "XXXXnXXXXXXnXXXa ssaaaaaaaass"
    "XXXXXXXXXXXXXXaa ssss....ssss"
    "XXXXXXXKKXXXXXaa"
    ".XXXXXXXXXXXaaa."
    "sssaaaaaaaaaasss"
    "sssss......sssss"},
    [POSE_WON] = {{
    "X.XXXX.X XXXXXX XXXX XXX",
    "XXXXXXXX XXXXXX XnXn nXn",
    "XXnXXnXX XnXXnX XXXX XXX",
    "XXXXXXXX XXXXXX s..s",
    "XXKXXKXX .XXXX.",
    ".XXKKXX. .s..s.",
    "..XXXX..",
    ".ss..ss."}, "\\^^/" " || ", .tiny = "@!", .symbols = "••",
    .is_hero = true,
    .fine =
    ".....oooooo..... X..oooooo..X"
    "XX.ooooXXXXXX.XX X.ooXXXXXX.X"
    "XX.ooXXXXXXXX.XX XooXXXXXXXaa"
    "XXooXXXXXXXXXaaa XoXnXXXXnXaa"
    ".XoXXnXXXXnXXaa. .XnXnXXnXna."
    ".XoXnXnXXnXnXaa. .XXXXXXXXXa."
    "..XXXXXXXXXXXa.. .XXXKKKKXXa."
    "..XXXKKKKKKXXa.. .XXXXssXXaa."
    "..XXXKKssKKXaa.. ..XXXXXXaa.."
    "..XXXXKssKXXaa.. ...aaaaaa..."
    "...XXXXXXXXaa... ...ss..ss..."
    "...aXXXXXaaaa... ..sss..sss.."
    ".....aaaaaa....."
    ".....aa..aa....."
    "....sss..sss...."
    "...ssss..ssss..."},
    [POSE_DEAD] = {{
    "........ ...... .... ...",
    "........ ...... s..s s.s",
    ".ss..ss. .s..s. XXXX XXX",
    "..XXXX.. .XXXX. XKXK",
    ".XXXXXX. XKXXKX",
    "XKKXXKKX XXXXXX",
    "XXXXXXXX",
    ".XXXXXX."}, "(xx)" "----", .tiny = "xx", .is_hero = true,
    .fine =
    "................ ............"
    "................ ............"
    "................ ............"
    "................ ..sss..sss.."
    "..ssss....ssss.. ...ss..ss..."
    "...sss....sss... ...XXXXXX..."
    "....XX....XX.... .XXXXKKXXXX."
    "....XXXXXXXX.... XXXXXXXXXXXX"
    "..XXXXXXXXXXXX.. XXKXKXXKXKXX"
    ".XXXXXXKKXXXXXX. XXXKXXXXKXXX"
    ".XXXXXKXXKXXXXX. XXKXKXXKXKXX"
    "XXXKXKXXXXKXKXXX .XXXXXXXXXX."
    "XXXXKXXXXXXKXXXX"
    "XXXKXKXXXXKXKXXX"
    ".XXXXXXXXXXXXXX."
    "..------------.."},
};
/* clang-format on */

const struct art *art_of_hero(enum pose pose)
{
    return &hero[pose];
}
