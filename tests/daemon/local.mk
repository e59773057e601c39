check_PROGRAMS += tests/daemon/check-daemon
TESTS += tests/daemon/check-daemon
tests_daemon_check_daemon_SOURCES = \
	tests/daemon/test_admission.c \
	tests/daemon/test_ban_list.c \
	tests/daemon/test_metrics.c \
	tests/daemon/test_saver.c
tests_daemon_check_daemon_LDADD = tests/support/libsupport.a $(GLOAMD_LIBS) $(TEST_LIBS)
