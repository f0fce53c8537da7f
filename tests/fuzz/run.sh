#!/bin/sh
# run.sh SRCDIR SECONDS: build each libFuzzer target and run it for a while.
# Inputs that fail are left in tests/fuzz/out.
set -eu
top=$1
out=tests/fuzz/out

for target in maps runs keys; do
    mkdir -p "$out/$target-corpus"
    # shellcheck disable=SC2086 # LIBS is a list of words
    $CC -std=c11 -g -O1 -fsanitize=fuzzer,address,undefined \
        -fno-sanitize-recover=all -Isrc -I"$top/src" -I"$top/tests" \
        -o "$out/$target" "$top/tests/fuzz/$target.c" "$top"/src/base/*.c \
        "$top"/src/level/*.c "$top"/src/import/*.c \
        "$top"/src/import/*/*.c "$top"/src/sim/*.c "$top/src/term/keys.c" \
        "$top/src/term/key_codes.c" $LIBS
    "$out/$target" -max_total_time="$2" -max_len=4096 -timeout=60 \
        -verbosity=0 -print_final_stats=1 -artifact_prefix="$out/$target-" \
        "$out/$target-corpus" "$top/tests/fuzz/seeds" "$top/tests/data"
done
