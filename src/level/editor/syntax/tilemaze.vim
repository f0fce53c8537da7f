" Vim syntax for tilemaze levels; see tilemaze-level(5).
" tests/unit/editors.c holds the lists here to the game's own tables.

if exists('b:current_syntax')
  finish
endif

syntax iskeyword @,48-57,-

" The grid.  A character with no colour needs a tile line.
syntax case match
syntax match tilemazeWall /[#]\+/
syntax match tilemazeFloor /[.]\+/
syntax match tilemazeStart /[@Ss]/
syntax match tilemazeExit /[EeGgF$]/
syntax match tilemazeItem /[*abcd?+]/
syntax match tilemazeBarrier /[ABCD%&X]/
syntax match tilemazeDanger /[MWZYU^]/
syntax match tilemazeDevice /[!OoVvn1-9]/
syntax match tilemazeTerrain /[~:/\\_=HT<>PI-]/

" Later rules win where two start at the same place.
syntax case ignore
syntax match tilemazeText /\v%^[^#;]*[fhi-mp-rtuw-z]\l[^#]*$/
syntax match tilemazeUnknown /\v^\s*\a{3,}:\s.*/
syntax match tilemazeComment /\v^\s*%(;.*|#+ [^#]*[fhi-mp-rtuw-z]\l[^#]*$)/
syntax match tilemazeSection /\v^\s*\[\s*%(level|(main|background|foreground))\s*\]/

syntax match tilemazeSetting /\v^\s*%(gravity|speed|sight|theme|par|solution|goal|needs|unlock)\s*[:=].*/
      \ contains=tilemazeKey,tilemazeValue,tilemazeName,tilemazeNumber,tilemazeRemark
syntax match tilemazeTile /\v^\s*tile\s*%(\S\s*)?[:=].*/
      \ contains=tilemazeKey,tilemazeName,tilemazeWord,tilemazeColour,tilemazeNumber,tilemazeRemark
syntax match tilemazeText /\v^(\s*)(title|author|hint|sign|intro|outro|chapter)\s*[:=].*%(\n\1\s+[^#;[:space:]]%(\a*\s*[:=])@![^#]*[a-z]{2}.*)*/
      \ contains=tilemazeKey

syntax match tilemazeName contained /\v<%(belt|portal|(floor|wall|start|exit|gem|key-a|key-b|key-c|key-d|door-a|door-b|door-c|door-d|spikes|mud|ice|switch|shut-wall|open-wall|patrol|vertical-patrol|gravity|slope-up|slope-down|half-block|platform|ladder|spring|crate|plate|gate|gravity-on|gravity-off|pit|cracked|belt-left|belt-right|belt-up|belt-down|portal-1|portal-2|portal-3|portal-4|portal-5|portal-6|portal-7|portal-8|portal-9|lift|vertical-lift|hunter|stalker|sign|flag))>/
syntax match tilemazeValue contained /\v<%(on|off|(keep|glacier|meadow|foundry|orbit|cellar)|(exit|gems|plates))>/
syntax match tilemazeWord contained /\v<(on|frames|fps|over|speed|sprite|circuit)>/
syntax match tilemazeColour contained /\v<(black|grey|gray|silver|white|red|maroon|orange|brown|yellow|gold|olive|lime|green|teal|cyan|blue|navy|purple|magenta|pink)>|#\x{3}%(\x{3})?>/
syntax match tilemazeNumber contained /\v<\d+%([.:]\d+)*>/
syntax match tilemazeRemark contained /\s;.*/
syntax match tilemazeKey contained /\v^\s*(title|author|hint|gravity|speed|sight|theme|par|solution|tile|goal|sign|intro|outro|needs|chapter|unlock)>\ze\s*\S?\s*[:=]/

syntax sync minlines=20

highlight default link tilemazeWall NonText
highlight default link tilemazeFloor NonText
highlight default link tilemazeStart Todo
highlight default link tilemazeExit Todo
highlight default link tilemazeItem Statement
highlight default link tilemazeBarrier PreProc
highlight default link tilemazeDanger WarningMsg
highlight default link tilemazeDevice Type
highlight default link tilemazeTerrain Identifier
highlight default link tilemazeUnknown Error
highlight default link tilemazeComment Comment
highlight default link tilemazeRemark Comment
highlight default link tilemazeSection Title
highlight default link tilemazeKey Keyword
highlight default link tilemazeText String
highlight default link tilemazeName Type
highlight default link tilemazeValue Constant
highlight default link tilemazeWord PreProc
highlight default link tilemazeColour Constant
highlight default link tilemazeNumber Number

let b:current_syntax = 'tilemaze'
