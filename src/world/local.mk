noinst_LIBRARIES += src/world/libworld.a
src_world_libworld_a_SOURCES = \
	src/world/bundle.c src/world/bundle.h \
	src/world/catalogue.c src/world/catalogue.h \
	src/world/check.h \
	src/world/check_reach.c \
	src/world/check_stories.c \
	src/world/clause.c src/world/clause.h \
	src/world/csv.c src/world/csv.h \
	src/world/drawing.c src/world/drawing.h \
	src/world/facts.c src/world/facts.h \
	src/world/filename.c src/world/filename.h \
	src/world/generate.c src/world/generate.h \
	src/world/generate_beacons.c \
	src/world/generate_canvas.c src/world/generate_canvas.h \
	src/world/generate_catacombs.c \
	src/world/generate_caves.c \
	src/world/generate_choice.c src/world/generate_choice.h \
	src/world/generate_recipe.c src/world/generate_recipe.h \
	src/world/generate_rooms.c \
	src/world/generate_stock.c \
	src/world/generate_vault.c \
	src/world/generate_ways.c \
	src/world/legend.c src/world/legend.h \
	src/world/level.c src/world/level.h \
	src/world/level_cache.c src/world/level_cache.h \
	src/world/level_codec.c \
	src/world/load.c src/world/load.h \
	src/world/load_levels.c \
	src/world/load_things.c \
	src/world/names.c src/world/names.h \
	src/world/reach.c src/world/reach.h \
	src/world/reach_story.c \
	src/world/sheet.c src/world/sheet.h \
	src/world/sources.c src/world/sources.h \
	src/world/story.c src/world/story.h \
	src/world/thing.c src/world/thing.h \
	src/world/thing_read.c src/world/thing_read.h \
	src/world/thing_value.c src/world/thing_value.h \
	src/world/vault.c src/world/vault.h \
	src/world/world.c src/world/world.h
