#!/bin/sh
# tilemaze show.
# shellcheck source=tests/support/tap.sh
. "${srcdir:=.}/tests/support/tap.sh"
game=$PWD/tilemaze
cd "$work" || exit 1
export HOME="$work" XDG_CONFIG_HOME="$work/config" COLUMNS=14

printf 'sight: 1\n#######\n#@..aE#\n#######\n' >hall.maze
printf 'R30\n' >hall.run
awk 'BEGIN { print "@"; for (i = 0; i < 98; i++) print "#"; print "E" }' >tall.maze

# prints LINE ARGUMENT...
prints() {
    line=$1
    shift
    "$game" show "$@" >out && cat out && grep -qxF -e "$line" out
}

has_colours() {
    "$game" show --colours 256 hall.maze >out && grep -q '48;5;' out &&
        [ "$(grep -c '49m$' out)" -eq 3 ]
}

prints_every_row() {
    COLUMNS=2 "$game" show tall.maze >out &&
        [ "$(grep -c '##' out)" -eq 98 ] && [ "$(tail -n 1 out)" = EX ]
}

refuses_a_missing_run() {
    "$game" show hall.maze missing.run >out 2>err
    [ $? -eq 2 ] && [ ! -s out ] && grep -q missing.run err
}

check 'a pipe gets ASCII, with nothing dark' prints '##@@ . .a-EX##' hall.maze
check 'a run leaves its path' prints '##@@****a-EX##' hall.maze hall.run
check 'colours are sent if asked for, and end with each line' has_colours
check 'a tall level is printed whole' prints_every_row
check 'a missing run is named, and nothing is printed' refuses_a_missing_run
finish
