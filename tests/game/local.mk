check_PROGRAMS += tests/game/check-game
TESTS += tests/game/check-game
tests_game_check_game_SOURCES = \
	tests/game/test_reach.c \
	tests/game/test_sight.c \
	tests/game/test_text.c
tests_game_check_game_LDADD = tests/support/libsupport.a $(GLOAMD_LIBS) $(TEST_LIBS)
