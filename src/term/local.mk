noinst_LIBRARIES += src/term/libterm.a
src_term_libterm_a_SOURCES = \
	src/term/capabilities.c src/term/capabilities.h \
	src/term/cell.h \
	src/term/changes.c src/term/changes.h \
	src/term/color.c src/term/color.h \
	src/term/display.c src/term/display.h \
	src/term/grid.c src/term/grid.h \
	src/term/key.c src/term/key.h \
	src/term/keyboard.c src/term/keyboard.h \
	src/term/painter.c src/term/painter.h \
	src/term/shift.c src/term/shift.h
