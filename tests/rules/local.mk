check_PROGRAMS += tests/rules/check-rules
TESTS += tests/rules/check-rules
tests_rules_check_rules_SOURCES = \
	tests/rules/test_combat.c \
	tests/rules/test_effects.c \
	tests/rules/test_fallen.c \
	tests/rules/test_invariants.c \
	tests/rules/test_items.c \
	tests/rules/test_keep.c \
	tests/rules/test_light.c \
	tests/rules/test_monsters.c \
	tests/rules/test_offers.c \
	tests/rules/test_pursuit.c \
	tests/rules/test_party.c \
	tests/rules/test_party_invariants.c \
	tests/rules/test_spread.c \
	tests/rules/test_story.c \
	tests/rules/test_story_format_2.c \
	tests/rules/test_story_hero.c \
	tests/rules/test_walk.c
tests_rules_check_rules_LDADD = tests/support/libsupport.a $(GLOAMD_LIBS) $(TEST_LIBS)
