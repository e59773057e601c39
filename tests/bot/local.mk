check_LIBRARIES += tests/bot/libbot.a
tests_bot_libbot_a_SOURCES = \
	tests/bot/aim.c tests/bot/aim.h \
	tests/bot/bot.c tests/bot/bot.h \
	tests/bot/combat.c \
	tests/bot/company.c tests/bot/company.h \
	tests/bot/fight.c tests/bot/fight.h \
	tests/bot/light.c tests/bot/light.h \
	tests/bot/mind.h \
	tests/bot/pack.c tests/bot/pack.h \
	tests/bot/retreat.c tests/bot/retreat.h \
	tests/bot/roam.c \
	tests/bot/taste.c tests/bot/taste.h \
	tests/bot/terrain.c tests/bot/terrain.h \
	tests/bot/upkeep.c

check_PROGRAMS += tests/bot/survey
tests_bot_survey_LDADD = tests/bot/libbot.a $(GLOAMD_LIBS)

check_PROGRAMS += tests/bot/check-bot
TESTS += tests/bot/check-bot
tests_bot_check_bot_SOURCES = tests/bot/test_bot.c
tests_bot_check_bot_LDADD = tests/support/libsupport.a tests/bot/libbot.a $(GLOAMD_LIBS) $(TEST_LIBS)
EXTRA_DIST += tests/bot/table.sh
