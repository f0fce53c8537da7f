" :make runs `tilemaze check`, and :make --review adds the review.

if exists('current_compiler')
  finish
endif
let current_compiler = 'tilemaze'

if exists(':CompilerSet') != 2
  command -nargs=* CompilerSet setlocal <args>
endif

" A folder's header is checked through its folder.
if expand('%:t') ==# 'pack'
  CompilerSet makeprg=tilemaze\ check\ $*\ %:p:h:S
else
  CompilerSet makeprg=tilemaze\ check\ $*\ %:S
endif

" The quoted line and its caret are dropped, as Vim goes to the place itself.
CompilerSet errorformat=%-G%*[\ 0-9]\|%.%#,
      \%f:%l:%c:\ %t%*[a-z]:\ %m,
      \%f:%l:\ %t%*[a-z]:\ %m
