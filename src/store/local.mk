noinst_LIBRARIES += src/store/libstore.a
src_store_libstore_a_SOURCES = \
	src/store/account_keys.c \
	src/store/accounts.c src/store/accounts.h \
	src/store/append.c src/store/append.h \
	src/store/backup.c \
	src/store/bans.c src/store/bans.h \
	src/store/blobs.c \
	src/store/database.c src/store/database.h \
	src/store/health.c \
	src/store/internal.h \
	src/store/journal.c \
	src/store/prune.c src/store/prune.h \
	src/store/recorder.c src/store/recorder.h \
	src/store/request.c src/store/request.h \
	src/store/saves.c src/store/saves.h \
	src/store/schema.c src/store/schema.h \
	src/store/scores.c src/store/scores.h \
	src/store/store.c src/store/store.h \
	src/store/transaction.c \
	src/store/xlogfile.c
