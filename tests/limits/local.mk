check_PROGRAMS += tests/limits/check-limits
TESTS += tests/limits/check-limits
tests_limits_check_limits_SOURCES = \
	tests/limits/test_admission.c \
	tests/limits/test_ban_list.c
tests_limits_check_limits_LDADD = tests/support/libsupport.a $(GLOAMD_LIBS) $(TEST_LIBS)
