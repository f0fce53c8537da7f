AC_PREREQ([2.69])
AC_INIT([tilemaze], [0.2.0])
AC_CONFIG_SRCDIR([src/cli/main.c])
AC_CONFIG_AUX_DIR([build-aux])
AC_CONFIG_HEADERS([src/config.h])
AC_REQUIRE_AUX_FILE([tap-driver.sh])
AM_INIT_AUTOMAKE([1.14 foreign subdir-objects -Wall -Werror])
AM_SILENT_RULES([yes])

dnl With -Werror the probes below would fail, and leave libraries out silently.
dnl `make CFLAGS=...` passes it on whenever it has to run configure again.
tm_werror=
AS_CASE([" $CFLAGS "], [*" -Werror "*],
  [tm_werror=" -Werror"
   CFLAGS=`printf '%s\n' " $CFLAGS " | sed 's/ -Werror / /g'`])

AC_USE_SYSTEM_EXTENSIONS
AC_PROG_CC
AM_PROG_AR
AC_PROG_RANLIB
AC_PROG_AWK
AC_CHECK_TOOL([PKG_CONFIG], [pkg-config], [false])
AC_SEARCH_LIBS([clock_gettime], [rt])
AC_SEARCH_LIBS([pthread_create], [pthread])
AC_CHECK_MEMBERS([struct stat.st_ctim, struct stat.st_ctimespec], [], [],
                 [[#include <sys/stat.h>]])

dnl TM_ADD_CFLAG(FLAG): use FLAG if the compiler takes it.
AC_DEFUN([TM_ADD_CFLAG], [
  AC_MSG_CHECKING([whether $CC accepts $1])
  tm_saved=$CFLAGS
  CFLAGS="$CFLAGS -Werror $1"
  AC_COMPILE_IFELSE([AC_LANG_SOURCE([[extern int tm_unused;]])],
                    [AC_MSG_RESULT([yes]); PROJECT_CFLAGS="$PROJECT_CFLAGS $1"],
                    [AC_MSG_RESULT([no])])
  CFLAGS=$tm_saved])

dnl The second is what makes runs replay alike on every machine.
TM_ADD_CFLAG([-std=c11])
TM_ADD_CFLAG([-ffp-contract=off])
TM_ADD_CFLAG([-Wall])
AC_SUBST([PROJECT_CFLAGS])

dnl Wide curses, found by linking a wide call.
AC_ARG_VAR([CURSES_CFLAGS], [compiler flags for wide-character curses])
AC_ARG_VAR([CURSES_LIBS], [linker flags for wide-character curses])
AC_DEFINE([NCURSES_WIDECHAR], [1], [Declare the wide calls.])
AS_CASE([`uname -s`], [Darwin],
        [AC_DEFINE([_XOPEN_SOURCE_EXTENDED], [1], [The same, on macOS.])])
AC_MSG_CHECKING([for wide-character curses])
tm_saved_cppflags=$CPPFLAGS
tm_saved_libs=$LIBS
AS_IF([test -z "$CURSES_CFLAGS$CURSES_LIBS"],
      [CURSES_CFLAGS=`$PKG_CONFIG --cflags-only-I ncursesw 2>/dev/null`])
tm_curses=no
for tm_libs in "$CURSES_LIBS" "`$PKG_CONFIG --libs ncursesw 2>/dev/null`" \
    -lncursesw "-lncursesw -ltinfow" "-lncursesw -ltinfo" -lncurses -lcurses; do
  test -n "$tm_libs" || continue
  for tm_header in ncursesw/curses.h curses.h; do
    CPPFLAGS="$tm_saved_cppflags $CURSES_CFLAGS"
    LIBS="$tm_libs $tm_saved_libs"
    AC_LINK_IFELSE([AC_LANG_PROGRAM([[#include <$tm_header>]], [[
        static cchar_t cell;
        char name[] = "cup";
        return add_wch(&cell) + resize_term(1, 1) + !tigetstr(name);]])],
      [tm_curses=$tm_libs; break 2])
  done
done
CPPFLAGS=$tm_saved_cppflags
LIBS=$tm_saved_libs
AC_MSG_RESULT([$tm_curses])
AS_IF([test "$tm_curses" = no], [AC_MSG_ERROR([wide-character ncurses is needed.
Install libncurses-dev (Debian, Ubuntu) or ncurses-devel (Fedora), or set
CURSES_CFLAGS and CURSES_LIBS.])])
CURSES_LIBS=$tm_curses
AC_DEFINE_UNQUOTED([CURSES_HEADER], [<$tm_header>], [The curses header.])

dnl TM_OPTIONAL(NAME, LIBRARY, FUNCTION, HEADER, WANTED, LIBS-VARIABLE)
AC_DEFUN([TM_OPTIONAL], [
  have_$1=no
  AS_IF([test "$5" != no],
    [AC_CHECK_HEADER([$4], [AC_CHECK_LIB([$2], [$3], [have_$1=yes])])])
  AS_IF([test "$have_$1" = yes],
    [$6="$$6 -l$2"
     AC_DEFINE([HAVE_]m4_toupper([$1]), [1], [Define if $1 is there.])],
    [test "$5" = yes], [AC_MSG_ERROR([$1 was asked for, but is missing])])])

AC_ARG_WITH([tiled],
  [AS_HELP_STRING([--without-tiled],
                  [leave out expat, jansson, zlib and zstd, and so Tiled maps])])
AC_ARG_WITH([sqlite],
  [AS_HELP_STRING([--without-sqlite], [leave out SQLite, and so --host])])
AC_ARG_WITH([vterm],
  [AS_HELP_STRING([--without-vterm], [skip the tests that read the screen])])
TM_OPTIONAL([expat], [expat], [XML_Parse], [expat.h], [$with_tiled], [TILED_LIBS])
TM_OPTIONAL([jansson], [jansson], [json_loadb], [jansson.h], [$with_tiled], [TILED_LIBS])
TM_OPTIONAL([zlib], [z], [inflate], [zlib.h], [$with_tiled], [TILED_LIBS])
TM_OPTIONAL([zstd], [zstd], [ZSTD_decompress], [zstd.h], [$with_tiled], [TILED_LIBS])
TM_OPTIONAL([vterm], [vterm], [vterm_new], [vterm.h], [$with_vterm], [VTERM_LIBS])
TM_OPTIONAL([sqlite], [sqlite3], [sqlite3_open_v2], [sqlite3.h], [$with_sqlite], [LIBS])
AM_CONDITIONAL([HOSTING], [test "$have_sqlite" = yes])
AC_SUBST([TILED_LIBS])
AC_SUBST([VTERM_LIBS])

dnl TM_FOLDER(SHELL, DEFAULT): where that shell's completion is installed.
AC_DEFUN([TM_FOLDER], [
  AC_ARG_WITH([$1-completion-dir],
    [AS_HELP_STRING([--with-$1-completion-dir=DIR],
                    [install the $1 completion in DIR @<:@DATADIR/$2@:>@])])
  AS_CASE([$with_$1_completion_dir],
          [''|yes], [$1completiondir='${datadir}/$2'],
          [no], [$1completiondir=],
          [$1completiondir=$with_$1_completion_dir])
  AC_SUBST([$1completiondir])])
TM_FOLDER([bash], [bash-completion/completions])
TM_FOLDER([zsh], [zsh/site-functions])
TM_FOLDER([fish], [fish/vendor_completions.d])

CFLAGS=$CFLAGS$tm_werror

AC_CONFIG_FILES([Makefile])
AC_OUTPUT

AC_MSG_NOTICE([

  tilemaze $VERSION
    curses                       $CURSES_LIBS
    Tiled XML (expat)            $have_expat
    Tiled JSON (jansson)         $have_jansson
    zlib and gzip layers (zlib)  $have_zlib
    zstd layers (zstd)           $have_zstd
    --host (SQLite)              $have_sqlite
    screen tests (libvterm)      $have_vterm
])
