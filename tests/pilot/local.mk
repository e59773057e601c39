check_PROGRAMS += tests/pilot/check-pilot
TESTS += tests/pilot/check-pilot
tests_pilot_check_pilot_SOURCES = \
	tests/pilot/trip.c tests/pilot/trip.h \
	tests/pilot/test_danger.c \
	tests/pilot/test_explore.c \
	tests/pilot/test_run.c \
	tests/pilot/test_travel.c
tests_pilot_check_pilot_LDADD = tests/support/libsupport.a $(GLOAMD_LIBS) $(TEST_LIBS)
