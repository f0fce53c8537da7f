# fish completion for tilemaze(6)

# Is the command on the line one of these?  With none, it is `play`.
function __tilemaze_in
    set -l command play
    for word in (commandline -opc)[2..]
        if contains -- $word replay trace show check solve generate convert scores
            set command $word
            break
        end
    end
    contains -- $command $argv
end

set -l first __fish_is_first_arg
set -l maps '__tilemaze_in play replay trace show check solve convert'
set -l picture '__tilemaze_in play replay show'
set -l screen '__tilemaze_in play replay'
set -l search '__tilemaze_in check solve'
set -l recipe '__tilemaze_in play generate'
set -l play '__tilemaze_in play'

complete -c tilemaze -n $first -a replay -d 'Watch a run, or the solution'
complete -c tilemaze -n $first -a trace -d 'Print each tick of a run'
complete -c tilemaze -n $first -a show -d 'Print the picture of a level'
complete -c tilemaze -n $first -a check -d 'Say what is wrong, or that it can be won'
complete -c tilemaze -n $first -a solve -d 'Print a winning run'
complete -c tilemaze -n $first -a generate -d 'Print a new level'
complete -c tilemaze -n $first -a convert -d 'Print any readable map as a .maze level'
complete -c tilemaze -n $first -a scores -d 'Print records'

complete -c tilemaze -n $maps -l level -x -d 'Pick a level of a pack'
complete -c tilemaze -n $maps -l layer -x -d 'The Tiled layer that holds the walls'
complete -c tilemaze -n $maps -l format -xa 'auto maze tiled movingai num matrix matrix-inverse walls paths blocks underscores pacman so-long pbm sokoban' -d 'Do not detect the format'
complete -c tilemaze -n $maps -l legend -x -d 'What the characters of a grid mean'
complete -c tilemaze -n 'not __tilemaze_in scores' -l gravity -d 'Turn gravity on'

complete -c tilemaze -n $picture -l ascii -d 'Draw in ASCII'
complete -c tilemaze -n $picture -l picture -xa 'blocks spaces ascii' -d 'How to draw'
complete -c tilemaze -n $picture -l colours -l colors -xa '256 8 none' -d 'How many colours'

complete -c tilemaze -n $screen -l ghost -r -d 'Race a run'
complete -c tilemaze -n $screen -l no-ghost -d 'Do not race your best'
complete -c tilemaze -n $screen -l slow -d 'Slow the game'
complete -c tilemaze -n $screen -l keys -xa 'auto classic' -d 'Whether to ask for key releases'
complete -c tilemaze -n $screen -l no-mouse -d 'Leave the mouse to the terminal'
complete -c tilemaze -n $screen -l bandwidth -x -d 'The most kB to send a second'

complete -c tilemaze -n $search -l all-gems -d 'Collect every gem'
complete -c tilemaze -n $search -l time -x -d 'Give up after so many seconds'
complete -c tilemaze -n $search -l memory -x -d 'Give up at so many MiB'
complete -c tilemaze -n '__tilemaze_in check' -l review -d 'Warn of design faults'

complete -c tilemaze -n $recipe -l kind -xa 'maze ice crates gravity' -d 'A maze or a puzzle'
complete -c tilemaze -n $recipe -l difficulty -xa '1 2 3 4 5' -d 'Of a puzzle'
complete -c tilemaze -n $recipe -l size -x -d 'Of a maze, as WxH'
complete -c tilemaze -n $recipe -l seed -x -d 'The same seed gives the same level'
complete -c tilemaze -n $recipe -l texture -xa 'winding branching halls' -d 'Of a maze'
complete -c tilemaze -n $recipe -l loops -x -d 'The percentage of dead ends to open'
complete -c tilemaze -n $recipe -l rooms -l doors -l gems -l patrols -x -d 'The most to place'
complete -c tilemaze -n $recipe -l generator -x -d 'The version of the generator'

complete -c tilemaze -n $play -l record -r -d 'Save the attempt as a run'
complete -c tilemaze -n $play -l kiosk -d 'Write no files and never suspend'
complete -c tilemaze -n $play -l max-players -x -d 'The most playing at once'
complete -c tilemaze -n $play -l max-visitors -x -d 'The most remembered'
complete -c tilemaze -n '__tilemaze_in play scores' -l host -xa '(__fish_complete_directories)' -d 'The folder that keeps visitors and scores'
complete -c tilemaze -n '__tilemaze_in scores' -l remove -x -d 'Delete a visitor'

complete -c tilemaze -l help -d 'List the options'
complete -c tilemaze -l version -d 'Print the version'
