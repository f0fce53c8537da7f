#!/bin/sh
# Includes go downward, as src/README says.
# shellcheck source=tests/support/tap.sh
. "${srcdir:=.}/tests/support/tap.sh"

# includes_only FOLDER PATTERN
includes_only() {
    find "$srcdir/src/$1" -name '*.[ch]' -exec grep -H '^#include "' {} + >"$work/all" &&
        ! grep -Ev "#include \"(config.h|base/|$1/|$2)" "$work/all"
}

only_term_knows_curses() {
    [ "$(cd "$srcdir/src" && grep -il 'include.*curses' ./*/*.[ch] | cut -d/ -f2 | uniq)" = term ]
}

rules='sim/|level/'
check base includes_only base base/
check level includes_only level base/
check sim includes_only sim level/
check import includes_only import level/
check draw includes_only draw "$rules"
check term includes_only term draw/canvas.h
check steer includes_only steer "$rules"
check solve includes_only solve "steer/|$rules"
check generate includes_only generate "$rules"
below="generate/|solve/|steer/|term/|draw/|import/|$rules"
for folder in pack save host play menu; do
    check $folder includes_only $folder "$below"
    below="$folder/|$below"
done
check 'only term knows curses' only_term_knows_curses
finish
