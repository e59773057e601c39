check_PROGRAMS += tests/net/check-net
TESTS += tests/net/check-net
tests_net_check_net_SOURCES = \
	tests/net/server.c tests/net/server.h \
	tests/net/test_connection.c \
	tests/net/test_listeners.c \
	tests/net/test_proxy.c \
	tests/net/test_real_clients.c \
	tests/net/test_ssh.c \
	tests/net/test_telnet.c
tests_net_check_net_LDADD = tests/support/libharness.a tests/support/libsupport.a $(GLOAMD_LIBS) $(TEST_LIBS)
