# shellcheck shell=sh
# Checks for shell tests.  End the script with `finish`.

count=0
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# check NAME COMMAND...: passes if the command succeeds.
check() {
    name=$1
    shift
    count=$((count + 1))
    if "$@" >"$work/said" 2>&1; then
        echo "ok $count - $name"
    else
        sed 's/^/# /' "$work/said"
        echo "not ok $count - $name"
    fi
}

finish() {
    echo "1..$count"
}
