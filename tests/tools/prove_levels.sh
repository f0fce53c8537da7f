#!/bin/sh
# prove_levels.sh FOLDER: the proofs that are too long for `make check`.
# Run from the build directory.  A search that gives up is a failure, so the
# time allowed is far more than any needs.
set -eu

echo "Proving that no win avoids a tile on a needs line"
if ! said=$(./tilemaze check --time 120 "$1" 2>&1) ||
    printf '%s\n' "$said" | grep -Eq ': (warning|note): '; then
    printf '%s\n' "$said" | grep -v ': winnable in '
    exit 1
fi

echo "Winning each level, and every gem, with late classic keys"
tests/tools/rate --time 120 "$1" >/dev/null
