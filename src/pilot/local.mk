noinst_LIBRARIES += src/pilot/libpilot.a
src_pilot_libpilot_a_SOURCES = \
	src/pilot/explore.c \
	src/pilot/fight.c \
	src/pilot/lookout.c src/pilot/lookout.h \
	src/pilot/loot.c src/pilot/loot.h \
	src/pilot/pilot.c src/pilot/pilot.h \
	src/pilot/rest.c \
	src/pilot/run.c \
	src/pilot/set.h \
	src/pilot/task.c src/pilot/task.h \
	src/pilot/travel.c \
	src/pilot/way.c src/pilot/way.h
