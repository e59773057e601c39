noinst_LIBRARIES += src/config/libconfig.a
src_config_libconfig_a_SOURCES = \
	src/config/config.c src/config/config.h \
	src/config/config_load.c \
	src/config/config_table.c src/config/config_table.h \
	src/config/config_types.c \
	src/config/path.c src/config/path.h \
	src/config/quantity.c src/config/quantity.h
