check_PROGRAMS += tests/check/check-check
TESTS += tests/check/check-check
tests_check_check_check_SOURCES = \
	tests/check/test_check.c
tests_check_check_check_LDADD = tests/support/libsupport.a $(GLOAMD_LIBS) $(TEST_LIBS)
