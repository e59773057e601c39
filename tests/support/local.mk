AM_TESTS_ENVIRONMENT = export GLOAMD_SOURCE_DIR='$(abs_top_srcdir)' \
	GLOAMD_BUILD_DIR='$(abs_top_builddir)';

check_LIBRARIES += tests/support/libsupport.a
tests_support_libsupport_a_SOURCES = tests/support/test.c tests/support/test.h
