AM_CPPFLAGS = -Isrc -I$(srcdir)/src -I$(srcdir)/tests $(CURSES_CFLAGS)
AM_CFLAGS = $(PROJECT_CFLAGS)
ARFLAGS = cr

bin_PROGRAMS = tilemaze
tilemaze_SOURCES = src/app/main.c
tilemaze_LDADD = libgame.a $(TILED_LIBS) $(CURSES_LIBS)

noinst_LIBRARIES = libgame.a
nodist_libgame_a_SOURCES = src/app/embedded.c
libgame_a_SOURCES = \
	src/base/alloc.c src/base/alloc.h src/base/bits.h src/base/buffer.c \
	src/base/buffer.h src/base/clock.c src/base/clock.h src/base/file.c \
	src/base/file.h src/base/number.h src/base/random.c \
	src/base/random.h src/base/report.c src/base/report.h src/base/rgb.c \
	src/base/rgb.h src/base/text.c src/base/text.h src/level/cells.h \
	src/level/colour.c src/level/colour.h src/level/custom.c \
	src/level/custom.h src/level/format.h src/level/grid.c \
	src/level/grid.h src/level/header.c src/level/header.h \
	src/level/level.c src/level/level.h src/level/parse.c \
	src/level/print.c src/level/tile.c src/level/tile.h \
	src/import/blocks.c src/import/ends.c src/import/ends.h \
	src/import/import.c src/import/import.h src/import/matrix.c \
	src/import/micromouse.c src/import/micromouse.h \
	src/import/moving_ai.c src/import/outline.c src/import/outline.h \
	src/import/sheet.c src/import/sheet.h src/import/tile_data.c \
	src/import/tile_data.h src/import/tiled.c src/import/tiled.h \
	src/import/tiled_layers.c src/import/tiled_map.h \
	src/import/tiled_objects.c src/import/tiled_paint.c \
	src/import/tileset.c src/import/tileset.h src/import/tree.c \
	src/import/tree.h src/import/tree_json.c src/import/tree_xml.c \
	src/import/walls.c src/sim/buttons.h src/sim/collide.c \
	src/sim/collide.h src/sim/hurt.c src/sim/hurt.h src/sim/move.c \
	src/sim/move.h src/sim/patrol.c src/sim/patrol.h src/sim/run.c \
	src/sim/run.h src/sim/run_text.c src/sim/side.c src/sim/side.h \
	src/sim/touch.c src/sim/touch.h src/sim/track.c src/sim/world.c \
	src/sim/world.h src/solve/builders.h src/solve/explain.c \
	src/solve/explain.h src/solve/generate.c src/solve/generate.h \
	src/solve/guide.c src/solve/guide.h src/solve/maze.c \
	src/solve/moves.c src/solve/moves.h src/solve/passages.c \
	src/solve/queue.c src/solve/queue.h src/solve/reach.c \
	src/solve/reach.h src/solve/refuges.c src/solve/search.c \
	src/solve/search.h src/solve/seen.c src/solve/seen.h \
	src/solve/solve.c src/solve/solve.h src/solve/storeys.c \
	src/draw/art.c src/draw/art.h src/draw/banner.c src/draw/banner.h \
	src/draw/camera.c src/draw/camera.h src/draw/canvas.c \
	src/draw/canvas.h src/draw/figure.c src/draw/masonry.c \
	src/draw/palette.c src/draw/palette.h src/draw/panel.c \
	src/draw/panel.h src/draw/scene.c src/draw/scene.h src/draw/sight.c \
	src/draw/sight.h src/draw/sparks.c src/draw/sparks.h \
	src/draw/sprite.c src/draw/sprite.h src/term/guess.c \
	src/term/guess.h src/term/halves.c src/term/halves.h src/term/keys.c \
	src/term/keys.h src/term/pace.c src/term/pace.h src/term/screen.c \
	src/term/screen.h src/term/spool.c src/term/spool.h src/term/term.c \
	src/term/term.h src/term/tidy.c src/term/tidy.h src/term/tty.c \
	src/term/tty.h src/app/attempt.c src/app/attempt.h \
	src/app/campaign.h src/app/chooser.c src/app/chooser.h \
	src/app/commands.h src/app/course.c src/app/course.h \
	src/app/endless.c src/app/endless.h src/app/game.c src/app/game.h \
	src/app/game_keys.c src/app/game_paint.c src/app/game_panels.c \
	src/app/game_reload.c src/app/help.c src/app/load.c src/app/load.h \
	src/app/lookahead.c src/app/lookahead.h src/app/menu.c \
	src/app/menu.h src/app/menu_campaign.c src/app/options.c \
	src/app/options.h src/app/play.c src/app/play.h \
	src/app/print_commands.c src/app/progress.c src/app/progress.h \
	src/app/resume.c src/app/resume.h src/app/screen_commands.c \
	src/app/search_commands.c src/app/session.c src/app/session.h \
	src/app/steer.c src/app/steer.h src/app/steer_above.c \
	src/app/steer_side.c src/app/store.c src/app/store.h src/app/ui.c \
	src/app/ui.h src/app/venue.c src/app/venue.h src/app/watch.c \
	src/app/watch.h

# The campaign is built into the program, and installed as examples too.
campaign = \
	levels/01-first-steps.maze levels/02-the-long-way.maze \
	levels/03-the-red-door.maze levels/04-tread-lightly.maze \
	levels/05-the-night-watch.maze levels/06-the-treasury.maze \
	levels/07-thin-ice.maze levels/08-the-rink.maze \
	levels/09-levers.maze levels/10-whiteout.maze levels/11-slush.maze \
	levels/12-the-crevasse.maze levels/13-up-is-a-direction.maze \
	levels/14-over-the-hills.maze levels/15-scaffolding.maze \
	levels/16-spring-fever.maze levels/17-counting-sheep.maze \
	levels/18-the-old-mine.maze levels/19-stepping-stones.maze \
	levels/20-pistons.maze levels/21-drawbridge.maze \
	levels/22-the-express.maze levels/23-blackout.maze \
	levels/24-the-furnace.maze levels/25-weightless.maze \
	levels/26-down-the-well.maze levels/27-airlocks.maze \
	levels/28-first-steps-again.maze levels/29-free-fall.maze \
	levels/30-the-last-hatch.maze

src/app/embedded.c: $(campaign) src/app/embed.sh Makefile
	$(AM_V_GEN)$(MKDIR_P) src/app && \
	(cd $(srcdir) && $(SHELL) src/app/embed.sh $(campaign)) >$@.tmp && \
	mv $@.tmp $@

levelsdir = $(pkgdatadir)/levels
dist_levels_DATA = $(campaign)
examplesdir = $(levelsdir)/examples
dist_examples_DATA = levels/examples/template.maze \
	levels/examples/quarry.tmx levels/examples/quarry.xpm
dist_man_MANS = man/tilemaze.6 man/tilemaze-level.5

completiondir = $(datadir)/bash-completion/completions
install-data-local:
	$(MKDIR_P) '$(DESTDIR)$(completiondir)'
	$(INSTALL_DATA) $(srcdir)/src/app/completion.bash \
		'$(DESTDIR)$(completiondir)/tilemaze'
uninstall-local:
	rm -f '$(DESTDIR)$(completiondir)/tilemaze'

# Tests; see tests/README.
check_LIBRARIES = tests/libsupport.a
tests_libsupport_a_SOURCES = \
	tests/support/fixture.c tests/support/fixture.h \
	tests/support/link.c tests/support/link.h \
	tests/support/pilot.c tests/support/pilot.h \
	tests/support/tap.c tests/support/tap.h \
	tests/support/viewer.c tests/support/viewer.h

test_programs = \
	tests/unit/campaign tests/unit/drawing tests/unit/format \
	tests/unit/gravity tests/unit/motion tests/unit/pinned \
	tests/unit/properties \
	tests/unit/solver tests/unit/steering tests/unit/storage \
	tests/unit/terminal tests/unit/text_mazes tests/unit/tiled \
	tests/screen/playing tests/screen/terminals
test_scripts = tests/cli/commands.sh tests/cli/includes.sh
check_PROGRAMS = $(test_programs) tests/screen/over_ssh \
	tests/tools/rate tests/tools/state_hash tests/bench/bench
tests_bench_bench_SOURCES = tests/bench/bench.h tests/bench/main.c \
	tests/bench/engine.c tests/bench/terminal.c
LDADD = tests/libsupport.a libgame.a $(VTERM_LIBS) $(TILED_LIBS) $(CURSES_LIBS)

TESTS = $(test_programs) $(test_scripts)
TEST_EXTENSIONS = .sh
LOG_DRIVER = env AM_TAP_AWK='$(AWK)' $(SHELL) \
	$(top_srcdir)/build-aux/tap-driver.sh
SH_LOG_DRIVER = $(LOG_DRIVER)
AM_LOG_DRIVER_FLAGS = --comments
AM_SH_LOG_DRIVER_FLAGS = --comments

check-ssh: tilemaze$(EXEEXT) tests/screen/over_ssh$(EXEEXT)
	$(MAKE) $(AM_MAKEFLAGS) check TESTS=tests/screen/ssh.sh

bench: tilemaze$(EXEEXT) tests/bench/bench$(EXEEXT)
	srcdir=$(srcdir) tests/bench/bench $(PART)

FUZZ_CC = clang
FUZZ_SECONDS = 60
fuzz: src/config.h
	CC='$(FUZZ_CC)' LIBS='$(TILED_LIBS)' \
		$(SHELL) $(srcdir)/tests/fuzz/run.sh $(srcdir) $(FUZZ_SECONDS)

.PHONY: check-ssh bench fuzz

CLEANFILES = src/app/embedded.c tests/screen/ssh.log tests/screen/ssh.trs
clean-local:
	rm -rf tests/fuzz/out

EXTRA_DIST = src/README src/app/embed.sh src/app/completion.bash \
	tests/README $(test_scripts) tests/support/tap.sh tests/screen/ssh.sh \
	tests/data tests/fuzz/seeds tests/fuzz/run.sh tests/fuzz/fuzz.h \
	tests/fuzz/keys.c tests/fuzz/maps.c tests/fuzz/runs.c
