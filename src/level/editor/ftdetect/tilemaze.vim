" Levels, and the header of a folder of them, directly or in chapters.
autocmd BufNewFile,BufRead *.maze setfiletype tilemaze
autocmd BufNewFile,BufRead pack
      \ if !empty(globpath(escape(expand('<afile>:p:h'), ','), '{.,*}/*.maze'))
      \ | setfiletype tilemaze
      \ | endif
