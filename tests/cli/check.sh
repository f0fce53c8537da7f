#!/bin/sh
# The exit status and output of check, for needs, reviews and its limits.
# shellcheck source=tests/support/tap.sh
. "${srcdir:=.}/tests/support/tap.sh"

# checks LEVEL STATUS TEXT [OPTION...]
checks() {
    printf '%b\n' "$1" >"$work/level.maze"
    status=$2 text=$3
    shift 3
    ./tilemaze check "$@" "$work/level.maze" >"$work/out" 2>&1
    if [ $? -ne "$status" ] || ! grep -qF -- "$text" "$work/out"; then
        sed 's/^/# /' "$work/out"
        return 1
    fi
}

check 'a need that is met' checks 'needs: crate\n@O.U.E' 0 winnable
check 'a need with a way round' checks 'needs: ice\n@:E\n...' 1 'without using any ice'
check 'needs are checked beside a stored solution' \
    checks 'needs: ice\nsolution: R30\n@:E\n...' 1 'without using any ice'
check "a pack's need is reported at the level that fails it" \
    checks 'needs: ice\n[level]\n@:E\n[level]\n@:E\n...' 1 'level.maze:5: error: the level can be won'
check "a pack's par is reported at the level that misses it" \
    checks 'par: 0.5\n[level]\n@E\n[level]\n@........E' 0 'level.maze:5: warning: nobody' --review
check "a pack's solution is reported at the level that it loses" \
    checks 'solution: R20\n[level]\n@E\n[level]\n@........E' 1 'level.maze:5: error: the stored'
check 'a review warns, and passes' \
    checks 'a@.AE\n#....' 0 'warning: a win can skip this key' --review --time 600
check 'only a review draws the route' checks '@..E' 0 '@++E' --review
check 'a gem that no route gets to is placed' \
    checks 'gravity: on\n.\nE@^^^^^^^^^^*' 1 'level.maze:3:13: warning' --all-gems
check 'a stored solution is replayed only within the time' \
    checks 'solution: -99999000 R30\n@..E\n####\nZ.ZZ\nZZZZ' \
    3 'too long to replay' --time 1
finish
