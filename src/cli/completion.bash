# bash completion for tilemaze(6)
# shellcheck shell=bash

_tilemaze_offer() {
    mapfile -t COMPREPLY < <(compgen -W "$1" -- "$2")
}

_tilemaze() {
    local word=$2 before=$3 command='' each options
    local maps='--layer --format --gravity'
    local screen='--ghost --no-ghost --slow --keys --ascii --picture --colours --bandwidth'
    local recipe='--size --seed --texture --loops --rooms --doors --gems --patrols --generator'

    # Bash makes three words of --option=value.
    if [[ $before == = ]]; then
        before=${COMP_WORDS[COMP_CWORD - 2]}
    fi
    case $before in
    --keys) _tilemaze_offer 'auto classic' "$word"; return ;;
    --picture) _tilemaze_offer 'blocks spaces ascii' "$word"; return ;;
    --colours | --colors) _tilemaze_offer '256 8 none' "$word"; return ;;
    --texture) _tilemaze_offer 'winding branching halls' "$word"; return ;;
    --format)
        _tilemaze_offer 'maze tiled walls paths blocks matrix matrix-inverse movingai num' "$word"
        return
        ;;
    esac

    for each in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
        case $each in
        replay | trace | check | solve | generate | convert)
            command=$each
            break
            ;;
        esac
    done
    case $command in
    '') options="$maps $screen $recipe --record --kiosk --version" ;;
    replay) options="$maps $screen" ;;
    check | solve) options="$maps --all-gems --time --memory" ;;
    generate) options="$recipe --gravity" ;;
    *) options=$maps ;;
    esac

    COMPREPLY=()
    if [[ $word == -* ]]; then
        _tilemaze_offer "$options --help" "$word"
    elif ((COMP_CWORD == 1)); then
        _tilemaze_offer 'replay trace check solve generate convert' "$word"
        compopt -o filenames 2>/dev/null
        mapfile -t -O "${#COMPREPLY[@]}" COMPREPLY < <(compgen -f -- "$word")
    fi
}

complete -o default -F _tilemaze tilemaze
