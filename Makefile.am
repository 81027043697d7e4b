WARNINGS = -Wall -Wextra -Wpedantic -Wshadow -Wstrict-prototypes -Wmissing-prototypes \
  -Wformat=2 -Wvla -Wwrite-strings
AM_CFLAGS = -std=c11 $(WARNINGS) $(WERROR)
AM_CPPFLAGS = -D_GNU_SOURCE -I$(srcdir)/src -I$(srcdir)/tests \
  -DPKGDATADIR='"$(pkgdatadir)"' -DLIBHEIF_SONAME='"libheif.so.1"' \
  -DSOURCE_DIR='"$(abs_srcdir)"' -DBUILD_DIR='"$(abs_builddir)"' \
  $(GAME_CFLAGS) $(LIBHEIF_CFLAGS) $(LIBWEBP_CFLAGS) $(TEST_CFLAGS)
ARFLAGS = cr

# libheif is not linked: it would add 7 ms to every start, so it is loaded when first needed.
LDADD = libgame.a $(GAME_LIBS) $(LIBWEBP_LIBS)

bin_PROGRAMS = imagenim
imagenim_SOURCES = \
  src/commands.c src/commands.h src/flags.c src/flags.h src/main.c src/options.c src/options.h \
  src/play.c src/play.h

noinst_LIBRARIES = libgame.a
libgame_a_SOURCES = \
  src/engine/card.c src/engine/card.h src/engine/code.c src/engine/code.h src/engine/deal.c \
  src/engine/deal.h src/engine/glance.c src/engine/glance.h src/engine/image.c \
  src/engine/image.h src/engine/mix.c src/engine/mix.h src/engine/nim.c src/engine/nim.h \
  src/engine/puzzle.c src/engine/puzzle.h src/engine/rival.c src/engine/rival.h \
  src/engine/rng.c src/engine/rng.h src/engine/seat.c src/engine/seat.h src/engine/share.c \
  src/engine/share.h src/engine/table.c src/engine/table.h src/engine/vector.c \
  src/engine/vector.h src/engine/versus.c src/engine/versus.h \
  src/engine/poster/blur.c src/engine/poster/colour.h src/engine/poster/develop.c \
  src/engine/poster/inks.c src/engine/poster/merge.c src/engine/poster/outline.c \
  src/engine/poster/palette.c src/engine/poster/poster.c src/engine/poster/poster.h \
  src/engine/poster/shade.c src/engine/poster/shapes.c src/engine/poster/stages.h \
  src/engine/poster/strokes.c \
  src/store/day.c src/store/day.h src/store/error.h src/store/export.c src/store/export.h \
  src/store/folder.c src/store/folder.h src/store/hand.c src/store/hand.h \
  src/store/hand_record.c src/store/hand_record.h src/store/import.c src/store/import.h \
  src/store/keyfile.c src/store/keyfile.h src/store/paths.c src/store/paths.h \
  src/store/profile.c src/store/profile.h src/store/save.c src/store/save.h \
  src/store/settings.c src/store/settings.h src/store/stats.c src/store/stats.h \
  src/store/theme.c src/store/theme.h src/store/words.h src/store/workers.c src/store/workers.h \
  src/store/photo/budget.c src/store/photo/budget.h src/store/photo/colour.c \
  src/store/photo/colour.h src/store/photo/failure.c src/store/photo/failure.h \
  src/store/photo/format.c src/store/photo/format.h src/store/photo/late_heif.c \
  src/store/photo/late_heif.h src/store/photo/load_heif.c src/store/photo/load_jpeg.c \
  src/store/photo/load_png.c src/store/photo/load_webp.c src/store/photo/loader.h \
  src/store/photo/muted.c src/store/photo/muted.h src/store/photo/orientation.c \
  src/store/photo/orientation.h src/store/photo/photo.c src/store/photo/photo.h \
  src/store/photo/picture.h src/store/photo/sink.c src/store/photo/sink.h \
  src/term/blocks.c src/term/blocks.h src/term/charset.c src/term/charset.h src/term/colour.c \
  src/term/colour.h src/term/display.c src/term/display.h src/term/frame.c src/term/frame.h \
  src/term/input.c src/term/input.h src/term/iterm.c src/term/iterm.h src/term/kitty.c \
  src/term/kitty.h src/term/output.c src/term/output.h src/term/quantise.c src/term/quantise.h \
  src/term/rect.h src/term/rows.c src/term/rows.h src/term/scratch.c src/term/scratch.h \
  src/term/session.c src/term/session.h src/term/signals.c src/term/signals.h src/term/sixel.c \
  src/term/sixel.h src/term/text.c src/term/text.h \
  src/ui/banner.c src/ui/banner.h src/ui/board.c src/ui/board.h src/ui/box.c src/ui/box.h \
  src/ui/dialog.c src/ui/dialog.h src/ui/hints.c src/ui/hints.h src/ui/hotspot.c \
  src/ui/hotspot.h src/ui/keymap.c src/ui/keymap.h src/ui/layout.c src/ui/layout.h \
  src/ui/list.c src/ui/list.h src/ui/loop.c src/ui/loop.h src/ui/notice.c src/ui/notice.h \
  src/ui/panel.c src/ui/panel.h src/ui/progress.c src/ui/progress.h src/ui/screen.h \
  src/screens/browser.c src/screens/browser.h src/screens/choices.c src/screens/choices.h \
  src/screens/common.c src/screens/common.h src/screens/difficulty.c src/screens/difficulty.h \
  src/screens/display.c src/screens/display.h src/screens/help.c src/screens/help.h \
  src/screens/launch.c src/screens/launch.h src/screens/lesson.c src/screens/lesson.h \
  src/screens/menu.c src/screens/menu.h src/screens/menu_picture.c src/screens/menu_picture.h \
  src/screens/nim.c src/screens/nim.h src/screens/nim_matches.c src/screens/nim_matches.h \
  src/screens/nim_tutor.c src/screens/nim_tutor.h src/screens/nim_view.c src/screens/nim_view.h \
  src/screens/previews.c src/screens/previews.h src/screens/setup.c src/screens/setup.h \
  src/screens/setup_fields.c src/screens/setup_fields.h src/screens/solitaire.c \
  src/screens/solitaire.h src/screens/solitaire_view.c src/screens/solitaire_view.h \
  src/screens/solution.c src/screens/solution.h src/screens/stats.c src/screens/stats.h \
  src/screens/themes.c src/screens/themes.h src/screens/versus.c src/screens/versus.h \
  src/screens/versus_view.c src/screens/versus_view.h

# The prefix and the optional libraries are compiled in.
$(libgame_a_OBJECTS): Makefile

## Data

dist_man_MANS = man/imagenim.6 man/imagenim-ssh.7

pkgdata_DATA = imagenim.conf
imagenim.conf: data/ssh/imagenim.conf.in Makefile
	$(AM_V_GEN)sed 's|[@]bindir@|$(bindir)|g' $(srcdir)/data/ssh/imagenim.conf.in >$@

bashdir = $(datadir)/bash-completion/completions
dist_bash_DATA = data/completions/imagenim
zshdir = $(datadir)/zsh/site-functions
dist_zsh_DATA = data/completions/_imagenim
fishdir = $(datadir)/fish/vendor_completions.d
dist_fish_DATA = data/completions/imagenim.fish
desktopdir = $(datadir)/applications
dist_desktop_DATA = data/desktop/imagenim.desktop
icondir = $(datadir)/icons/hicolor/scalable/apps
dist_icon_DATA = data/desktop/imagenim.svg

# An uninstalled binary finds its themes beside it, out of tree too.
all-local:
	$(AM_V_at)test -e data/themes || { $(MKDIR_P) data && ln -sfn "$(abs_srcdir)/data/themes" data; }

clean-local:
	test ! -L data/themes || rm data/themes

# A theme is a folder, so adding one needs no change here.
install-data-local:
	for theme in $(srcdir)/data/themes/*/; do \
	  folder="$(DESTDIR)$(pkgdatadir)/themes/$$(basename "$$theme")"; \
	  $(MKDIR_P) "$$folder" || exit; \
	  for file in "$$theme"*; do \
	    case $$file in *.svg) ;; *) $(INSTALL_DATA) "$$file" "$$folder" || exit ;; esac; \
	  done; \
	done

uninstall-local:
	for theme in $(srcdir)/data/themes/*/; do \
	  rm -rf "$(DESTDIR)$(pkgdatadir)/themes/$$(basename "$$theme")"; \
	done

uninstall-hook:
	-rmdir "$(DESTDIR)$(pkgdatadir)/themes" "$(DESTDIR)$(pkgdatadir)"

# Not in EXTRA_DIST, which would trip over the link above.
dist-hook:
	$(MKDIR_P) "$(distdir)/data" && cp -R "$(srcdir)/data/themes" "$(distdir)/data"

# Renders every card again from its SVG source. Needs rsvg-convert and pngquant.
cards:
	for source in $(srcdir)/data/themes/*/*.svg; do \
	  rsvg-convert -w 640 -h 480 -b black -o card.tmp "$$source" && \
	  pngquant --nofs --strip --speed 1 --force --output "$${source%.svg}.png" 256 card.tmp || exit; \
	done; rm card.tmp

## Tests

if CAN_TEST
check_LIBRARIES = libsupport.a
check_PROGRAMS = tests/check-units tests/check-games tests/check-hosts
TESTS = tests/check-includes $(check_PROGRAMS)
else
check-local:
	@echo 'The tests need Check and libvterm: install them, then run configure again.' >&2; exit 1
endif

TEST_LDADD = libsupport.a $(LDADD) $(TEST_LIBS) $(LIBHEIF_LIBS)

libsupport_a_SOURCES = \
  tests/support/fixture.c tests/support/fixture.h tests/support/fixture_heif.c \
  tests/support/fixture_jpeg.c tests/support/fixture_png.c tests/support/fixture_webp.c \
  tests/support/game.c tests/support/game.h tests/support/needs.c tests/support/needs.h \
  tests/support/reference.c tests/support/reference.h tests/support/suite.c \
  tests/support/suite.h tests/support/terminal.c tests/support/terminal.h

tests_check_units_LDADD = $(TEST_LDADD)
tests_check_units_SOURCES = \
  tests/engine/code_test.c tests/engine/deal_test.c tests/engine/nim_test.c \
  tests/engine/pixels_test.c tests/engine/poster_test.c tests/engine/puzzle_test.c \
  tests/engine/table_test.c tests/engine/versus_test.c \
  tests/store/photo_refusal_test.c tests/store/photo_samples_test.c tests/store/photo_test.c \
  tests/store/photo_threads_test.c tests/store/workers_test.c \
  tests/term/charset_test.c tests/term/input_test.c \
  tests/ui/layout_test.c

tests_check_games_LDADD = $(TEST_LDADD)
tests_check_games_SOURCES = \
  tests/play/colour_test.c tests/play/command_line_test.c tests/play/graphics_decode.c \
  tests/play/graphics_decode.h tests/play/graphics_terminal.c tests/play/graphics_terminal.h \
  tests/play/graphics_test.c tests/play/manuals_test.c tests/play/menu_test.c \
  tests/play/nim_test.c tests/play/photos_test.c tests/play/saving_test.c \
  tests/play/solitaire_test.c tests/play/terminal_display_test.c \
  tests/play/terminal_exit_test.c tests/play/terminal_input_test.c \
  tests/play/terminal_rest_test.c tests/play/terminal_test.c tests/play/versus_test.c

tests_check_hosts_LDADD = $(TEST_LDADD)
tests_check_hosts_SOURCES = \
  tests/hosts/breach.c tests/hosts/breach.h tests/hosts/fuzz_test.c \
  tests/hosts/multiplexer_test.c tests/hosts/refusal_test.c tests/hosts/server.c \
  tests/hosts/server.h tests/hosts/ssh_test.c \
  src/flags.c src/options.c

EXTRA_PROGRAMS = tests/bench/bench
CLEANFILES = $(EXTRA_PROGRAMS) imagenim.conf
tests_bench_bench_SOURCES = \
  tests/bench/allocations.c tests/bench/allocations.h tests/bench/bytes.c tests/bench/camera.c \
  tests/bench/child.c tests/bench/child.h tests/bench/crowd.c tests/bench/drawn.c \
  tests/bench/drawn.h tests/bench/engine.c tests/bench/latency.c tests/bench/launch.c \
  tests/bench/libraries.c tests/bench/main.c tests/bench/memory.c tests/bench/peers.c \
  tests/bench/peers.h tests/bench/photos.c tests/bench/photos.h tests/bench/pixels.c \
  tests/bench/report.c tests/bench/report.h tests/bench/scene.c tests/bench/scene.h \
  tests/bench/sections.h tests/bench/timing.c tests/bench/timing.h

bench: all tests/bench/bench$(EXEEXT)
	tests/bench/bench$(EXEEXT)

# The installed game must find its themes with no checkout near it.
installcheck-local:
	cd / && test "$$("$(bindir)/imagenim" --hard --theme sunsets --seed 7 --solve)" = '1 3 4 6 7 8'

## The audit

C_FILES = $(imagenim_SOURCES) $(libgame_a_SOURCES) $(libsupport_a_SOURCES) \
  $(tests_check_units_SOURCES) $(tests_check_games_SOURCES) $(tests_check_hosts_SOURCES) \
  $(tests_bench_bench_SOURCES)
SANITIZERS = -fsanitize=address,undefined -fno-sanitize-recover=all
AM_DISTCHECK_CONFIGURE_FLAGS = --enable-werror

lint:
	cd $(srcdir) && clang-format --dry-run --Werror $(C_FILES)
	cd $(srcdir) && shellcheck bootstrap .ci/run tests/check-includes
	cd $(srcdir) && shellcheck --shell=bash $(dist_bash_DATA)
	cd $(srcdir) && mandoc -T lint -W warning $(dist_man_MANS)
	cd $(srcdir) && desktop-file-validate $(dist_desktop_DATA)
	printf '$(srcdir)/%s\n' $(C_FILES) | grep '\.c$$' | sort -u | xargs -P "$$(nproc)" -I @ \
	  clang-tidy --quiet @ -- -std=c11 -fno-caret-diagnostics $(DEFS) $(AM_CPPFLAGS)

# The same tests on an instrumented build, and a build without the optional libraries.
audit: lint
	$(MAKE) distcheck
	$(MAKE) distcheck DISTCHECK_CONFIGURE_FLAGS="CFLAGS='-O1 -g $(SANITIZERS)'"
	$(MAKE) distcheck DISTCHECK_CONFIGURE_FLAGS='--without-libheif --without-libwebp CFLAGS=-O1'

EXTRA_DIST = bootstrap README.md src/README data/screenshots tests/check-includes \
  data/ssh/imagenim.conf.in tests/formats \
  tests/bench/README .ci/run .clang-format .clang-tidy

.PHONY: audit bench cards lint
