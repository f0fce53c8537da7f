#!/bin/sh
# The commands that need no screen: their output and exit status.
# shellcheck disable=SC2016 # The backquotes are in messages.
# shellcheck source=tests/support/tap.sh
. "${srcdir:=.}/tests/support/tap.sh"
top=$(cd "$srcdir" && pwd)
game=$PWD/tilemaze
cd "$work" || exit 1
export HOME="$work" XDG_CONFIG_HOME="$work/config"

# gives STATUS out|err TEXT ARGUMENT...
gives() {
    status=$1 stream=$2 text=$3
    shift 3
    "$game" "$@" >out 2>err <in
    got=$?
    cat out err
    [ "$got" -eq "$status" ] && grep -qF -e "$text" "$stream"
}

printf '@..E\n' >hall.maze
printf '@ A a E\n' >locked.maze
printf 'solution: L5\n@..E\n' >stale.maze
printf '@?E#\n' >broken.maze
printf 'R60\n' >in
printf 'R2\n' >short.run
printf 'level: 0123456789abcdef\nR60\n' >other.run
awk 'BEGIN { print "gravity: on"; for (i = 0; i < 9; i++) print "."
             printf "@"; for (i = 0; i < 4000; i++) printf "."; print "^^^^^^^^^^E" }' >vast.maze
mkdir folder empty
cp hall.maze folder/b.maze
cp locked.maze folder/a.maze

check 'help' gives 0 out 'tilemaze check LEVEL' --help
check 'version' gives 0 out 'rules 1, generator 1' --version
check 'a misspelt option' gives 2 err 'did you mean --record?' --recrod x
check 'an option of another command' gives 2 err 'does not apply' solve --ascii hall.maze
check 'a bad value' gives 2 err 'limit of 4096x4096' generate --size 5000x9
check 'too few arguments' gives 2 err 'trace LEVEL RUN' trace hall.maze
check 'no terminal' gives 2 err 'ssh -t' hall.maze
check 'a missing file' gives 2 err 'gone.maze: error: cannot read it' solve gone.maze
check 'an endless file' gives 2 err 'limit of 64 MiB' solve /dev/zero
check 'a mistake is reported before the screen' gives 2 err 'broken.maze:1:2:' broken.maze

check 'trace prints each tick' gives 1 out '2 0.700000 0.500000 walking' trace hall.maze short.run
check 'trace of an unfinished run' gives 1 out 'unfinished 2' trace hall.maze short.run
check 'trace of a win, from standard input' gives 0 out 'won 25' trace hall.maze -
check "trace warns of another level's run" gives 0 err 'another level' trace hall.maze other.run
check "a ghost from another level is refused" gives 2 err 'another level' --ghost other.run hall.maze
check 'recording over the level is refused' gives 2 err 'would overwrite' --record hall.maze hall.maze
check 'recording to nowhere is refused' gives 2 err 'cannot record' --record no/such hall.maze
check 'a kiosk records nothing' gives 2 err 'only plays its packs' --kiosk --record x

check 'solve' gives 0 out 'R25' solve hall.maze
check 'solve with no route' gives 1 err 'impossible' solve locked.maze
check 'solve gives up' gives 3 err 'gave up at 1 MiB' solve --memory 1 vast.maze
check 'check of a good level' gives 0 out 'hall.maze: winnable in 0.4 s' check hall.maze
check 'check marks what can be reached' gives 1 out '@+A a E' check locked.maze
check 'check of a stale solution' gives 1 err 'stale.maze:1:11: error: the stored' check stale.maze
check 'check goes on after a bad file' gives 2 out 'winnable' check broken.maze locked.maze hall.maze
check 'giving up outranks a yes' gives 3 out 'gave up' check --memory 1 vast.maze hall.maze
check 'a no outranks giving up' gives 1 out 'gave up' check --memory 1 vast.maze locked.maze vast.maze
check 'a bad file outranks both' gives 2 out 'gave up' check --memory 1 vast.maze broken.maze locked.maze
check 'check of a folder' gives 1 out 'folder/b.maze: winnable' check folder
check 'check of an empty folder' gives 2 err 'no .maze files' check empty
check 'the template can be won with every gem' \
    gives 0 out 'with every gem' check --all-gems "$top/levels/examples/template.maze"

printf 'title: Two\ntile: L spikes\n[level]\ntitle: A\n@.E\n[level]\ntitle: B\n@..EL\n' >two.maze
printf '[level]\n@.E\n[level]\n@@E\n' >half.maze
check 'check names each level of a pack' gives 0 out 'two.maze, level 2: winnable' check two.maze
check 'check goes on past a broken level' gives 2 err 'half.maze:4:2:' check half.maze
check 'check of one level' gives 0 out 'level 1: winnable' check --level 1 half.maze
for command in solve replay show; do
    check "$command of a pack needs --level" gives 2 err 'pick one with --level' $command two.maze
done
check 'trace of one level' gives 0 out 'won 25' trace --level 2 two.maze -
check 'a level past the end' gives 2 err 'no level 3, as it has only 2' convert --level 3 two.maze
check 'a level past the campaign' gives 2 err 'no level 999' --level 999
check 'a broken level is not played' gives 2 err 'half.maze:4:2:' --level 2 half.maze
check 'replay needs a solution' gives 2 err 'has no `solution:` line' replay hall.maze
check 'a puzzle has no size' gives 2 err 'is for a maze' generate --kind ice --size 9x9
check 'a maze has no difficulty' gives 2 err 'is for a puzzle' generate --difficulty 2
check 'a bad legend' gives 2 err '--legend: ' convert --legend X=wol hall.maze
check "a host's option needs a host" gives 2 err 'needs --host' --max-players 3

a_folder_converts_to_one_file() {
    mkdir -p tale/2-the-well tale/10-sky &&
        printf 'title: Tale\nauthor: Ann\noutro: Done.\nspeed: 9\n' >tale/pack &&
        printf 'intro: Down.\n' >tale/2-the-well/pack &&
        cp hall.maze tale/2-the-well && cp two.maze tale/10-sky &&
        "$game" convert tale >tale.maze && "$game" convert tale.maze | cmp - tale.maze &&
        gives 0 out 'chapter: The well' convert --level 1 tale.maze &&
        grep 'intro: Down.' out && grep 'speed: 9' out && grep 'outro: Done.' tale.maze &&
        gives 0 out 'title: B' convert --level 3 tale.maze
}
check 'a folder converts to one file' a_folder_converts_to_one_file

# with_settings TEXT, and then as for `gives`.
with_settings() {
    mkdir -p config/tilemaze
    printf '%b' "$1" >config/tilemaze/config
    shift
    gives "$@"
}
check 'a bad setting' with_settings 'ascii\ncolours: 9\n' 2 err 'config:2:10: error: colours takes' hall.maze
check 'an unknown setting' with_settings 'kiosk: on\n' 2 err 'config:1:1: error: `kiosk` is not' hall.maze
check 'a kiosk reads no settings' with_settings 'colours: 9\n' 2 err 'ssh -t' --kiosk
check 'nor does check' with_settings 'colours: 9\n' 0 out 'winnable' check hall.maze

header_makes_it_again() {
    "$game" generate --size 30x12 --seed "it's \$here" --doors 1 --texture halls >made &&
        eval "\"\$game\" $(sed -n '1s/^; tilemaze //p' made)" | cmp - made &&
        "$game" convert - <made >converted && cmp converted made
}
check "a generated level's header makes it again" header_makes_it_again

solution_can_be_appended() {
    cp hall.maze mine.maze
    echo "solution: $("$game" solve hall.maze)" >>mine.maze
    gives 0 out 'by its stored solution' check mine.maze
}
check 'a solution can be appended' solution_can_be_appended

output_failure_is_noticed() {
    "$game" generate >&-
    [ $? -eq 2 ]
}
check 'a failed write is an error' output_failure_is_noticed
finish
