check_PROGRAMS += tests/term/check-term
TESTS += tests/term/check-term
tests_term_check_term_SOURCES = \
	tests/term/test_capabilities.c \
	tests/term/test_display.c \
	tests/term/test_grid.c \
	tests/term/test_keyboard.c \
	tests/term/test_palette.c \
	tests/term/test_terminfo.c
tests_term_check_term_LDADD = tests/support/libsupport.a \
	$(GLOAMD_LIBS) $(TEST_LIBS) -ltinfo -lm
