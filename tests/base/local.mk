check_PROGRAMS += tests/base/check-base
TESTS += tests/base/check-base
tests_base_check_base_SOURCES = \
	tests/base/test_address.c \
	tests/base/test_backlog.c \
	tests/base/test_clock.c \
	tests/base/test_codec.c \
	tests/base/test_ini.c \
	tests/base/test_log.c \
	tests/base/test_loop.c \
	tests/base/test_rate_limit.c \
	tests/base/test_table.c \
	tests/base/test_text.c \
	tests/base/test_textfile.c \
	tests/base/test_worker.c
tests_base_check_base_LDADD = tests/support/libsupport.a \
	$(GLOAMD_LIBS) $(TEST_LIBS)
