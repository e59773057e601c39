bin_PROGRAMS += gloamctl
gloamctl_SOURCES = \
	src/ctl/backup.c src/ctl/backup.h \
	src/ctl/command.c src/ctl/command.h \
	src/ctl/link.c src/ctl/link.h \
	src/ctl/main.c \
	src/ctl/password.c src/ctl/password.h \
	src/ctl/show.c src/ctl/show.h
gloamctl_LDADD = src/config/libconfig.a src/base/libbase.a $(DEPS_LIBS)
