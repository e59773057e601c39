check_PROGRAMS += tests/base/check-base
TESTS += tests/base/check-base
tests_base_check_base_SOURCES = \
	tests/base/test_ini.c
tests_base_check_base_LDADD = tests/support/libsupport.a src/base/libbase.a \
	$(DEPS_LIBS) $(TEST_LIBS)
