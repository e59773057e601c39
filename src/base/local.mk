noinst_LIBRARIES += src/base/libbase.a
src_base_libbase_a_SOURCES = \
	src/base/address.c src/base/address.h \
	src/base/buffer.c src/base/buffer.h \
	src/base/clock.c src/base/clock.h \
	src/base/codec.c src/base/codec.h \
	src/base/diagnostics.c src/base/diagnostics.h \
	src/base/geometry.h \
	src/base/hash.c src/base/hash.h \
	src/base/ini.c src/base/ini.h \
	src/base/local_socket.c src/base/local_socket.h \
	src/base/log.c src/base/log.h \
	src/base/memory.c src/base/memory.h \
	src/base/random.c src/base/random.h \
	src/base/table.c src/base/table.h \
	src/base/text.c src/base/text.h \
	src/base/text_stand_in.c \
	src/base/textfile.c src/base/textfile.h \
	src/base/worker.c src/base/worker.h
