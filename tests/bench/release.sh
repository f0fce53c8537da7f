#!/bin/sh
# release.sh SOURCE FOLDER: build the first release from git's history, for
# `make bench` to compare with.  Without that history, build nothing.
commit=6e174f7
if [ -x "$2/tilemaze" ] || ! git -C "$1" cat-file -e "$commit" 2>/dev/null; then
    exit 0
fi
mkdir -p "$2" && git -C "$1" archive "$commit" | tar -x -C "$2" || exit
unset MAKEFLAGS
if ! (cd "$2" && autoreconf -i && ./configure && make) >"$2/build.log" 2>&1; then
    echo "the release did not build; see $2/build.log" >&2
fi
