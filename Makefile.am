# One non-recursive make: each folder's local.mk adds to the variables that start here.

AM_CPPFLAGS = -include config.h -I$(top_srcdir)/src -I$(top_srcdir)/tests $(GLOAMD_CPPFLAGS) \
	$(DEPS_CFLAGS) $(SYSTEMD_CFLAGS) $(TEST_CFLAGS) \
	-DSYSCONFDIR='"$(sysconfdir)"' -DLOCALSTATEDIR='"$(localstatedir)"' \
	-DMAPSDIR='"$(mapsdir)"'
AM_CFLAGS = $(GLOAMD_CFLAGS)
AM_LDFLAGS = $(GLOAMD_LDFLAGS)

mapsdir = $(pkgdatadir)/maps

bin_PROGRAMS =
noinst_LIBRARIES =
check_LIBRARIES =
check_PROGRAMS =
EXTRA_PROGRAMS =
TESTS =
CLEANFILES = $(EXTRA_PROGRAMS)
EXTRA_DIST = bootstrap src/README tests/README tests/bench/README tests/coverage.sh

include src/local.mk
include maps/local.mk
include etc/local.mk
include man/local.mk

include tests/support/local.mk
include tests/base/local.mk
include tests/config/local.mk
include tests/world/local.mk
include tests/generate/local.mk
include tests/load/local.mk
include tests/check/local.mk
include tests/game/local.mk
include tests/rules/local.mk
include tests/save/local.mk
include tests/pilot/local.mk
include tests/term/local.mk
include tests/ui/local.mk
include tests/net/local.mk
include tests/http/local.mk
include tests/store/local.mk
include tests/metrics/local.mk
include tests/limits/local.mk
include tests/live/local.mk
include tests/author/local.mk
include tests/bot/local.mk
include tests/golden/local.mk
include tests/e2e/local.mk
include tests/fuzz/local.mk
include tests/bench/local.mk
include tests/browser/local.mk
