#!/bin/sh
# The completions, the help and the manual agree with the table of options.
# shellcheck source=tests/support/tap.sh
. "${srcdir:=.}/tests/support/tap.sh"
top=$(cd "$srcdir" && pwd)
game=$PWD/tilemaze
tests/tools/option_table >"$work/table" || exit 1
# An empty folder, so that no file is offered.
mkdir "$work/empty" && cd "$work/empty" || exit 1
export HOME="$work" XDG_CONFIG_HOME="$work" XDG_DATA_HOME="$work"

# Each of these prints what its shell offers after `tilemaze $1`.
offers_bash() {
    bash -s "$top/src/cli/completion.bash" "tilemaze $1" <<'END'
. "$1"
read -ra COMP_WORDS <<<"$2"
[[ $2 == *' ' ]] && COMP_WORDS+=('')
COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
_tilemaze tilemaze "${COMP_WORDS[COMP_CWORD]}" "${COMP_WORDS[COMP_CWORD - 1]}"
printf '%s\n' "${COMPREPLY[@]}"
END
}

# zsh completes only on a terminal, so its helpers print their input instead.
offers_zsh() {
    zsh -fs "$top/src/cli/completion.zsh" "tilemaze $1" <<'END'
words=("${(@s: :)2}")
CURRENT=$#words
_files() { }
_describe() { print -l -- ${${(P)2}%%:*} }
_arguments() {
    if [[ $words[-1] == -- ]]; then
        print -l -- ${${(M)@:#--*}%%[=[]*}
    elif ((CURRENT > 2)); then
        print -l -- ${=${${${(M)@:#$words[-2]=*}##*\(}%\)}}
    else
        state=first
        return 1
    fi
}
() { . $1 } $1
END
}

offers_fish() {
    fish --no-config -c "source '$top/src/cli/completion.fish'
        complete -C 'tilemaze $1'" </dev/null | cut -f 1
}

agrees() {
    while IFS=: read -r typed wanted; do
        echo "$wanted" | tr ' ' '\n' | sed '/^$/d' | sort >../wanted
        "offers_$1" "$typed" | sort | diff ../wanted - && continue
        echo "after \`tilemaze $typed\`"
        return 1
    done <../table
}

has_shell() {
    if [ "$1" = bash ]; then
        bash -c 'type mapfile'
    else
        command -v "$1"
    fi >/dev/null 2>&1
}

for shell in bash zsh fish; do
    if has_shell $shell; then
        check "$shell completes what the table holds" agrees $shell
    else
        count=$((count + 1))
        echo "ok $count # SKIP no recent $shell"
    fi
done

is_documented() {
    "$game" --help >../help
    sed -n '/^:/p; /--:/p' ../table | cut -d : -f 2 | tr ' ' '\n' | sort -u |
        while read -r word; do
            case $word in
            '') continue ;;
            --*) entry="Fl ${word#-}" ;;
            *) entry="It Cm $word" ;;
            esac
            grep -qw -e "$word" ../help &&
                grep -qw -e "$entry" "$top/man/tilemaze.6" && continue
            echo "$word is missing"
            exit 1
        done
}
check 'the help and the manual have every command and option' is_documented
finish
