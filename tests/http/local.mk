check_PROGRAMS += tests/http/check-http
TESTS += tests/http/check-http
tests_http_check_http_SOURCES = \
	tests/http/test_http.c
tests_http_check_http_LDADD = tests/support/libharness.a tests/support/libsupport.a $(GLOAMD_LIBS) $(TEST_LIBS)
