check_PROGRAMS += tests/live/check-live
TESTS += tests/live/check-live
tests_live_check_live_SOURCES = \
	tests/live/test_guest_games.c \
	tests/live/test_saver.c
tests_live_check_live_LDADD = tests/support/libsupport.a $(GLOAMD_LIBS) $(TEST_LIBS)
