check_PROGRAMS += tests/world/check-world
TESTS += tests/world/check-world
tests_world_check_world_SOURCES = \
	tests/world/test_level.c
tests_world_check_world_LDADD = tests/support/libsupport.a $(GLOAMD_LIBS) $(TEST_LIBS)

EXTRA_DIST += tests/worlds
