check_PROGRAMS += tests/game/check-game
TESTS += tests/game/check-game
tests_game_check_game_SOURCES = \
	tests/game/chaos.c tests/game/chaos.h \
	tests/game/play.c tests/game/play.h \
	tests/game/test_combat.c \
	tests/game/test_effects.c \
	tests/game/test_invariants.c \
	tests/game/test_items.c \
	tests/game/test_keep.c \
	tests/game/test_monsters.c \
	tests/game/test_reach.c \
	tests/game/test_sight.c \
	tests/game/test_snapshot.c \
	tests/game/test_story.c \
	tests/game/test_text.c \
	tests/game/test_walk.c
tests_game_check_game_LDADD = tests/support/libsupport.a $(GLOAMD_LIBS) $(TEST_LIBS)
