check_PROGRAMS += tests/golden/check-golden
TESTS += tests/golden/check-golden
tests_golden_check_golden_SOURCES = \
	tests/golden/golden.c tests/golden/golden.h \
	tests/golden/test_games.c
tests_golden_check_golden_LDADD = tests/support/libsupport.a $(GLOAMD_LIBS) $(TEST_LIBS)

check_PROGRAMS += tests/golden/record-games
tests_golden_record_games_SOURCES = \
	tests/game/chaos.c tests/game/play.c \
	tests/golden/golden.c \
	tests/golden/record_games.c
tests_golden_record_games_LDADD = tests/support/libsupport.a tests/bot/libbot.a \
	$(GLOAMD_LIBS) $(TEST_LIBS)

# Add each new set here.
EXTRA_DIST += tests/golden/1

# mkdir refuses a set that exists.
.PHONY: golden
golden: tests/golden/record-games
	cd $(srcdir) && set=tests/golden/$$(sed -n 's/.*RULES_VERSION = \([0-9]*\).*/\1/p' src/*/*.h) && \
		mkdir $$set && cp -R maps $$set && rm $$set/maps/local.mk
	$(AM_TESTS_ENVIRONMENT) tests/golden/record-games
