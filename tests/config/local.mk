check_PROGRAMS += tests/config/check-config
TESTS += tests/config/check-config
tests_config_check_config_SOURCES = \
	tests/config/test_config.c \
	tests/config/test_manual.c
tests_config_check_config_LDADD = tests/support/libsupport.a $(GLOAMD_LIBS) $(TEST_LIBS)
