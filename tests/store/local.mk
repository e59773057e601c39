check_PROGRAMS += tests/store/check-store
TESTS += tests/store/check-store
tests_store_check_store_SOURCES = \
	tests/store/rig.c tests/store/rig.h \
	tests/store/test_accounts.c \
	tests/store/test_bans.c \
	tests/store/test_failures.c \
	tests/store/test_lanterns.c \
	tests/store/test_opening.c \
	tests/store/test_plans.c \
	tests/store/test_records.c \
	tests/store/test_recorder.c \
	tests/store/test_saves.c \
	tests/store/test_scores.c
tests_store_check_store_LDADD = tests/support/libsupport.a $(GLOAMD_LIBS) $(TEST_LIBS)
