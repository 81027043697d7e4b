WARNINGS = -Wall -Wextra -Wpedantic -Wshadow -Wstrict-prototypes -Wmissing-prototypes \
  -Wformat=2 -Wvla -Wwrite-strings
# Fused arithmetic would round differently on arm64.
AM_CFLAGS = -std=c11 -ffp-contract=off $(WARNINGS) $(WERROR)
AM_CPPFLAGS = -D_GNU_SOURCE -DNCURSES_WIDECHAR=1 -I$(srcdir)/src -I$(srcdir)/tests \
  -DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_72 -DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_72 \
  -DPKGDATADIR='"$(pkgdatadir)"' \
  -DSOURCE_DIR='"$(abs_srcdir)"' -DBUILD_DIR='"$(abs_builddir)"' \
  $(GAME_CFLAGS) $(LIBHEIF_CFLAGS) $(LIBWEBP_CFLAGS) $(HALL_CFLAGS) $(TEST_CFLAGS)
ARFLAGS = cr

LDADD = libgame.a $(GAME_LIBS) $(LIBWEBP_LIBS)

include $(srcdir)/src/sources.am
include $(srcdir)/tests/sources.am

bin_PROGRAMS = imagenim
imagenim_SOURCES = src/cli/main.c

noinst_LIBRARIES = libgame.a
libgame_a_SOURCES = $(src_cli) $(src_engine) $(src_games) $(src_hall) $(src_rules) \
  $(src_screens) $(src_setup) $(src_store) $(src_term) $(src_ui) $(src_wire)

if WITH_HOST
bin_PROGRAMS += imagenim-host
noinst_LIBRARIES += libhost.a
endif
imagenim_host_SOURCES = src/host/main.c
imagenim_host_LDADD = libhost.a $(LDADD) $(HALL_LIBS)
libhost_a_SOURCES = $(src_host)

# The prefix and the optional libraries are compiled in.
$(libgame_a_OBJECTS): $(top_builddir)/config.status

## Data

dist_man_MANS = man/imagenim.6 man/imagenim-ssh.7

systemdunitdir = $(prefix)/lib/systemd/system
if WITH_HOST
dist_man_MANS += man/imagenim-host.6
systemdunit_DATA = imagenim-host.service
endif
imagenim-host.service: data/systemd/imagenim-host.service.in Makefile
	$(AM_V_GEN)sed 's|[@]bindir@|$(bindir)|g' $(srcdir)/data/systemd/$@.in >$@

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

ART = themes scenes

# An uninstalled binary finds its art beside it, out of tree too.
all-local:
	$(AM_V_at)$(MKDIR_P) data && for art in $(ART); do \
	  test -e "data/$$art" || ln -sfn "$(abs_srcdir)/data/$$art" data || exit; \
	done

clean-local:
	for art in $(ART); do test ! -L "data/$$art" || rm "data/$$art"; done

# A theme or a scene is a folder, so adding one needs no change here.
install-data-local:
	for art in $(ART); do for source in "$(srcdir)/data/$$art"/*/; do \
	  folder="$(DESTDIR)$(pkgdatadir)/$$art/$$(basename "$$source")"; \
	  $(MKDIR_P) "$$folder" || exit; \
	  for file in "$$source"*; do \
	    case $$file in *.svg) ;; *) $(INSTALL_DATA) "$$file" "$$folder" || exit ;; esac; \
	  done; \
	done; done

uninstall-local:
	for art in $(ART); do for source in "$(srcdir)/data/$$art"/*/; do \
	  rm -rf "$(DESTDIR)$(pkgdatadir)/$$art/$$(basename "$$source")"; \
	done; done

uninstall-hook:
	-cd "$(DESTDIR)$(pkgdatadir)" && rmdir $(ART)
	-rmdir "$(DESTDIR)$(pkgdatadir)"

# Not in EXTRA_DIST, which would trip over the links above.
dist-hook:
	$(MKDIR_P) "$(distdir)/data"
	for art in $(ART); do cp -R "$(srcdir)/data/$$art" "$(distdir)/data" || exit; done

# Renders every card and scene again from its SVG source. Needs rsvg-convert and pngquant.
cards:
	for source in $(srcdir)/data/*/*/*.svg; do \
	  rsvg-convert -w 640 -h 480 -b black -o card.tmp "$$source" && \
	  pngquant --nofs --strip --speed 1 --force --output "$${source%.svg}.png" 256 card.tmp || exit; \
	done; rm card.tmp

## Tests

if CAN_TEST
check_LIBRARIES = libsupport.a
RUNNERS = tests/check-units tests/check-games tests/check-hosts
check_PROGRAMS = $(RUNNERS) tests/tamper/library.so
TESTS = tests/check-includes $(RUNNERS)
else
check-local:
	@echo 'The tests need Check and libvterm: install them, then run configure again.' >&2; exit 1
endif

TEST_LDADD = libsupport.a $(LDADD) $(TEST_LIBS) $(LIBHEIF_LIBS)

libsupport_a_SOURCES = $(tests_support)

tests_tamper_library_so_SOURCES = $(tests_tamper)
tests_tamper_library_so_CFLAGS = $(AM_CFLAGS) -fPIC
tests_tamper_library_so_LDFLAGS = -shared
tests_tamper_library_so_LDADD =

tests_check_units_LDADD = $(TEST_LDADD)
tests_check_units_SOURCES = $(tests_engine) $(tests_rules) $(tests_store) $(tests_term) $(tests_ui)

tests_check_games_LDADD = $(TEST_LDADD)
tests_check_games_SOURCES = $(tests_play)

tests_check_hosts_SOURCES = $(tests_hosts)
if WITH_HOST
tests_check_hosts_SOURCES += $(tests_hall)
tests_check_hosts_LDADD = libhost.a $(TEST_LDADD) $(HALL_LIBS)
else
tests_check_hosts_LDADD = $(TEST_LDADD)
endif

EXTRA_PROGRAMS = tests/bench/bench
CLEANFILES = $(EXTRA_PROGRAMS) imagenim.conf imagenim-host.service
tests_bench_bench_SOURCES = $(tests_bench)

bench: all tests/bench/bench$(EXEEXT)
	tests/bench/bench$(EXEEXT)

# The installed game must find its themes with no checkout near it.
installcheck-local:
	cd / && test "$$("$(bindir)/imagenim" --hard --theme sunsets --seed 7 --solve)" = '1 3 4 6 7 8'

## The audit

C_FILES = $$(find src tests -name '*.[ch]')
SYSTEM_CHECKS = tests/systems/compile tests/systems/arm64
SANITIZERS = -fsanitize=address,undefined -fno-sanitize-recover=all
SHARED = $(abs_srcdir)/../shared
AM_DISTCHECK_CONFIGURE_FLAGS = --enable-werror

lint:
	cd $(srcdir) && clang-format --dry-run --Werror $(C_FILES)
	cd $(srcdir) && shellcheck bootstrap .ci/run tests/check-includes $(SYSTEM_CHECKS)
	cd $(srcdir) && shellcheck --shell=bash $(dist_bash_DATA)
	cd $(srcdir) && mandoc -T lint -W warning $(dist_man_MANS)
	cd $(srcdir) && desktop-file-validate $(dist_desktop_DATA)
	find $(srcdir)/src $(srcdir)/tests -name '*.c' | xargs -P "$$(getconf _NPROCESSORS_ONLN)" -I @ \
	  nice clang-tidy --quiet @ -- -std=c11 -fno-caret-diagnostics $(DEFS) $(AM_CPPFLAGS)

audit: lint audit-builds

# The tests run once on each build of the tarball: plain, instrumented, and without the optional
# libraries. A skip fails unless it is named here or in the caller's MAY_SKIP. A tarball has no
# ../shared, so the first build is lent the checkout's.
audit-builds:
	test -d "$(SHARED)" || MAY_SKIP="$$MAY_SKIP,../shared"; \
	  MAY_SKIP="$$MAY_SKIP" SHARED_DIR="$(SHARED)" $(MAKE) distcheck
	MAY_SKIP="$$MAY_SKIP,../shared" \
	  $(MAKE) distcheck DISTCHECK_CONFIGURE_FLAGS="CFLAGS='-O1 -g $(SANITIZERS)'"
	MAY_SKIP="$$MAY_SKIP,../shared,libheif,libwebp" $(MAKE) distcheck \
	  DISTCHECK_CONFIGURE_FLAGS='--without-libheif --without-libwebp --without-host CFLAGS=-O1'

EXTRA_DIST = bootstrap NEWS README.md src/README data/screenshots tests/check-includes \
  data/ssh/imagenim.conf.in data/systemd/imagenim-host.service.in tests/formats \
  $(SYSTEM_CHECKS) $(tests_systems) data/debian \
  tests/bench/README .ci/run .clang-format .clang-tidy

.PHONY: audit audit-builds bench cards lint
