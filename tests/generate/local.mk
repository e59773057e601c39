check_PROGRAMS += tests/generate/check-generate
TESTS += tests/generate/check-generate
tests_generate_check_generate_SOURCES = \
	tests/generate/test_generate.c \
	tests/generate/test_level_cache.c
tests_generate_check_generate_LDADD = tests/support/libsupport.a $(GLOAMD_LIBS) $(TEST_LIBS)
