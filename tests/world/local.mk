check_PROGRAMS += tests/world/check-world
TESTS += tests/world/check-world
tests_world_check_world_SOURCES = \
	tests/world/checks.c tests/world/checks.h \
	tests/world/test_check.c \
	tests/world/test_generate.c \
	tests/world/test_level_cache.c \
	tests/world/test_load.c \
	tests/world/test_manual.c \
	tests/world/test_maps.c \
	tests/world/test_samples.c \
	tests/world/test_stories.c
tests_world_check_world_LDADD = tests/support/libsupport.a $(GLOAMD_LIBS) $(TEST_LIBS)

EXTRA_DIST += tests/worlds
