check_PROGRAMS += tests/load/check-load
TESTS += tests/load/check-load
tests_load_check_load_SOURCES = \
	tests/load/test_formats.c \
	tests/load/test_load.c \
	tests/load/test_manual.c \
	tests/load/test_maps.c \
	tests/load/test_namesakes.c \
	tests/load/test_samples.c \
	tests/load/test_sprites.c \
	tests/load/test_stories.c \
	tests/load/test_things.c \
	tests/load/test_tiled.c
tests_load_check_load_LDADD = tests/support/libsupport.a $(GLOAMD_LIBS) $(TEST_LIBS)
EXTRA_DIST += tests/load/tiled
