#compdef tilemaze
# zsh completion for tilemaze(6)

local -a commands maps gravity picture screen search recipe host options
commands=(
    'replay:watch a run, or the solution'
    'trace:print each tick of a run'
    'show:print the picture of a level'
    'check:say what is wrong, or that it can be won'
    'solve:print a winning run'
    'generate:print a new level'
    'convert:print any readable map as a .maze level'
    'scores:print records'
)
gravity=('--gravity[turn gravity on]')
maps=(
    $gravity
    '--level=[pick a level of a pack]:number'
    '--layer=[the Tiled layer that holds the walls]:name'
    '--format=[do not detect the format]:format:(auto maze tiled movingai num matrix matrix-inverse walls paths blocks underscores pacman so-long pbm sokoban)'
    '--legend=[what the characters of a grid mean]:legend'
)
picture=(
    '--ascii[draw in ASCII]'
    '--picture=[how to draw]:picture:(blocks spaces ascii)'
    {--colours,--colors}'=[how many colours]:colours:(256 8 none)'
)
screen=(
    $picture
    '--ghost=[race a run]:run:_files'
    '--no-ghost[do not race your best]'
    '--slow=-[slow the game]::percent'
    '--keys=[whether to ask for key releases]:keys:(auto classic)'
    '--no-mouse[leave the mouse to the terminal]'
    '--bandwidth=[limit the output]:kB a second'
)
search=(
    '--all-gems[collect every gem]'
    '--time=[give up after this long]:seconds'
    '--memory=[give up at this much memory]:MiB'
)
recipe=(
    '--kind=[a maze or a puzzle]:kind:(maze ice crates gravity)'
    '--difficulty=[of a puzzle]:difficulty:(1 2 3 4 5)'
    '--size=[of a maze, in tiles]:WxH'
    '--seed=[the same seed gives the same level]:text'
    '--texture=[of a maze]:texture:(winding branching halls)'
    '--loops=[the share of dead ends to open]:percent'
    {--rooms,--doors,--gems,--patrols}'=[the most to place]:number'
    '--generator=[the version of the generator]:version'
)
host=('--host=[the folder that keeps visitors and scores]:folder:_files -/')

local word command
for word in $words[2,CURRENT-1]; do
    if [[ -n ${(M)commands:#$word:*} ]]; then
        command=$word
        break
    fi
done

case $command in
'') options=(
        $maps $screen $recipe $host
        '--record=[save the attempt as a run]:file:_files'
        '--kiosk[write no files and never suspend]'
        '--max-players=[the most playing at once]:number'
        '--max-visitors=[the most remembered]:number'
    ) ;;
replay) options=($maps $screen) ;;
show) options=($maps $picture) ;;
check) options=($maps $search '--review[warn of design faults]') ;;
solve) options=($maps $search) ;;
generate) options=($recipe $gravity) ;;
scores) options=($host '--remove=[delete a visitor]:name') ;;
*) options=($maps) ;;
esac

local context state state_descr line
local -A opt_args
_arguments -S $options '--help[list the options]' '--version[print the version]' \
    '1: :->first' '*:level:_files' && return
[[ $state == first ]] || return
_describe command commands
_files
