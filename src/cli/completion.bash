# bash completion for tilemaze(6)
# shellcheck shell=bash

_tilemaze_offer() {
    mapfile -t COMPREPLY < <(compgen -W "$1" -- "$2")
}

_tilemaze() {
    local word=$2 before=$3 command='' each options choices=''
    local commands='replay trace show check solve generate convert scores'
    local maps='--level --layer --format --legend --gravity'
    local picture='--ascii --picture --colours --colors'
    local screen="$picture --ghost --no-ghost --slow --keys --no-mouse --bandwidth"
    local search='--all-gems --time --memory'
    local recipe='--kind --difficulty --size --seed --texture --loops --rooms
        --doors --gems --patrols --generator'
    local hosting='--kiosk --host --max-players --max-visitors'

    # Bash makes three words of --option=value.
    if [[ $word == = ]]; then
        word=
    elif [[ $before == = ]]; then
        before=${COMP_WORDS[COMP_CWORD - 2]}
    fi
    case $before in
    --kind) choices='maze ice crates gravity' ;;
    --difficulty) choices='1 2 3 4 5' ;;
    --keys) choices='auto classic' ;;
    --picture) choices='blocks spaces ascii' ;;
    --colours | --colors) choices='256 8 none' ;;
    --texture) choices='winding branching halls' ;;
    --format)
        choices='auto maze tiled movingai num matrix matrix-inverse walls paths
            blocks underscores pacman so-long pbm sokoban'
        ;;
    esac
    if [[ $choices ]]; then
        _tilemaze_offer "$choices" "$word"
        return
    fi

    for each in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
        if [[ " $commands " == *" $each "* ]]; then
            command=$each
            break
        fi
    done
    case $command in
    '') options="$maps $screen $recipe $hosting --record" ;;
    replay) options="$maps $screen" ;;
    show) options="$maps $picture" ;;
    check) options="$maps $search --review" ;;
    solve) options="$maps $search" ;;
    generate) options="$recipe --gravity" ;;
    scores) options='--host --remove' ;;
    *) options=$maps ;;
    esac

    COMPREPLY=()
    if [[ $word == -* ]]; then
        _tilemaze_offer "$options --help --version" "$word"
    elif ((COMP_CWORD == 1)); then
        _tilemaze_offer "$commands" "$word"
        compopt -o filenames 2>/dev/null
        mapfile -t -O "${#COMPREPLY[@]}" COMPREPLY < <(compgen -f -- "$word")
    fi
}

complete -o default -F _tilemaze tilemaze
