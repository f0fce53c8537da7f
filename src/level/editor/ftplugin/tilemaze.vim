" Vim settings for tilemaze levels.

if exists('b:did_ftplugin')
  finish
endif
let b:did_ftplugin = 1

" A tab or an automatic line break would spoil a row.
setlocal expandtab nowrap formatoptions-=t comments=:; commentstring=;\ %s
compiler tilemaze

let b:undo_ftplugin = 'setlocal expandtab< wrap< formatoptions< comments<'
      \ . ' commentstring< makeprg< errorformat<'
