AM_TESTS_ENVIRONMENT = export GLOAMD_SOURCE_DIR='$(abs_top_srcdir)' \
	GLOAMD_BUILD_DIR='$(abs_top_builddir)';

check_LIBRARIES += tests/support/libsupport.a
tests_support_libsupport_a_SOURCES = tests/support/test.c tests/support/test.h \
	tests/support/census.c tests/support/census.h \
	tests/support/chaos.c tests/support/chaos.h \
	tests/support/page.c tests/support/page.h \
	tests/support/play.c tests/support/play.h \
	tests/support/worlds.c tests/support/worlds.h \
	tests/support/world_examples.c tests/support/world_examples.h \
	tests/support/vt.c tests/support/vt.h

# For tests that run the real programs. Link it before libsupport.a.
check_LIBRARIES += tests/support/libharness.a
tests_support_libharness_a_SOURCES = \
	tests/support/client.c tests/support/client.h \
	tests/support/client_command.c tests/support/client_command.h \
	tests/support/gloamd.c tests/support/gloamd.h \
	tests/support/peer.c tests/support/peer.h \
	tests/support/secure_peer.c tests/support/secure_peer.h \
	tests/support/process.c tests/support/process.h
