check_PROGRAMS += tests/author/check-author
TESTS += tests/author/check-author
tests_author_check_author_SOURCES = \
	tests/author/rummage.c tests/author/rummage.h \
	tests/author/test_commands.c \
	tests/author/test_dead_ends.c \
	tests/author/test_depths.c \
	tests/author/test_play.c \
	tests/author/test_tutorial.c \
	tests/author/test_walkthroughs.c \
	tests/author/test_wary.c \
	tests/author/workshop.c tests/author/workshop.h
tests_author_check_author_LDADD = tests/support/libharness.a tests/support/libsupport.a \
	tests/bot/libbot.a $(GLOAMD_LIBS) $(TEST_LIBS)
