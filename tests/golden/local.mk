check_PROGRAMS += tests/golden/check-golden
TESTS += tests/golden/check-golden
tests_golden_check_golden_SOURCES = \
	tests/golden/digest.h \
	tests/golden/golden.c tests/golden/golden.h \
	tests/golden/test_games.c \
	tests/golden/test_screens.c
tests_golden_check_golden_LDADD = tests/support/libharness.a tests/support/libsupport.a \
	$(GLOAMD_LIBS) $(TEST_LIBS)

check_PROGRAMS += tests/golden/record-games
tests_golden_record_games_SOURCES = \
	tests/golden/golden.c \
	tests/golden/record_games.c
tests_golden_record_games_LDADD = tests/support/libsupport.a tests/bot/libbot.a \
	$(GLOAMD_LIBS) $(TEST_LIBS)

EXTRA_DIST += tests/golden/screens
# Add each new set here.
EXTRA_DIST += tests/golden/1 tests/golden/2

# mkdir refuses a set that exists.
.PHONY: golden
golden: tests/golden/record-games
	cd $(srcdir) && set=tests/golden/$$(sed -n 's/.*RULES_VERSION = \([0-9]*\).*/\1/p' src/*/*.h) && \
		mkdir $$set && cp -R maps $$set && rm $$set/maps/local.mk
	$(AM_TESTS_ENVIRONMENT) tests/golden/record-games

.PHONY: golden-screens
golden-screens: gloamd tests/golden/check-golden
	$(AM_TESTS_ENVIRONMENT) GLOAMD_RECORD_SCREENS=1 CK_RUN_SUITE=test_screens tests/golden/check-golden
