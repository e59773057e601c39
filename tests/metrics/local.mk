check_PROGRAMS += tests/metrics/check-metrics
TESTS += tests/metrics/check-metrics
tests_metrics_check_metrics_SOURCES = \
	tests/metrics/test_metrics.c
tests_metrics_check_metrics_LDADD = tests/support/libsupport.a $(GLOAMD_LIBS) $(TEST_LIBS)
