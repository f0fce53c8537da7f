AM_CPPFLAGS = -Isrc -I$(srcdir)/src -I$(srcdir)/tests $(CURSES_CFLAGS)
AM_CFLAGS = $(PROJECT_CFLAGS)
ARFLAGS = cr

bin_PROGRAMS = tilemaze
tilemaze_SOURCES = src/cli/main.c
tilemaze_LDADD = libgame.a $(TILED_LIBS) $(CURSES_LIBS)

noinst_LIBRARIES = libgame.a
check_LIBRARIES = tests/libsupport.a
LDADD = tests/libsupport.a libgame.a $(VTERM_LIBS) $(TILED_LIBS) $(CURSES_LIBS)

# Each folder's build.am adds its sources, tests and data to these.
libgame_a_SOURCES =
tests_libsupport_a_SOURCES =
test_programs =
test_scripts =
check_PROGRAMS = $(test_programs)
dist_man_MANS =
CLEANFILES =
EXTRA_DIST = src/README $(test_scripts)
phony_targets =
.PHONY: $(phony_targets)

include levels/build.am
include src/base/build.am
include src/level/build.am
include src/sim/build.am
include src/draw/build.am
include src/term/build.am
include src/import/build.am
include src/steer/build.am
include src/solve/build.am
include src/generate/build.am
include src/pack/build.am
include src/save/build.am
include src/host/build.am
include src/play/build.am
include src/menu/build.am
include src/cli/build.am
include tests/build.am
