check_PROGRAMS += tests/save/check-save
TESTS += tests/save/check-save
tests_save_check_save_SOURCES = \
	tests/save/test_snapshot.c
tests_save_check_save_LDADD = tests/support/libsupport.a $(GLOAMD_LIBS) $(TEST_LIBS)
