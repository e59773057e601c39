AC_PREREQ([2.69])
AC_INIT([gloamd], [2.0.0])
AC_CONFIG_SRCDIR([src/base/memory.h])
AC_CONFIG_AUX_DIR([.aux])
AC_CONFIG_HEADERS([config.h])
AM_INIT_AUTOMAKE([1.14 foreign subdir-objects tar-ustar -Wall -Wno-portability])
AM_SILENT_RULES([yes])

AC_PROG_CC
AC_USE_SYSTEM_EXTENSIONS
AC_SYS_LARGEFILE
AM_PROG_AR
AC_PROG_RANLIB
AC_PROG_SED
AC_PROG_MKDIR_P
AC_SUBST([ARFLAGS], [cr])

PKG_CHECK_MODULES([DEPS], [libevent_core >= 2.1 libmicrohttpd >= 0.9.71 libssh >= 0.10
                           libutf8proc >= 2.2 jansson >= 2.11 sqlite3 >= 3.35
                           libsodium >= 1.0.15 zlib >= 1.2.9 libcrypto])

# Debian's wslay has no pkg-config file.
AC_CHECK_LIB([wslay], [wslay_event_recv], [DEPS_LIBS="$DEPS_LIBS -lwslay"],
    [AC_MSG_ERROR([libwslay was not found])])

AC_ARG_WITH([systemd],
    [AS_HELP_STRING([--without-systemd], [leave out readiness, watchdog and socket activation])],
    [], [with_systemd=check])
AS_IF([test "$with_systemd" != no],
    [PKG_CHECK_MODULES([SYSTEMD], [libsystemd],
        [AC_DEFINE([HAVE_SYSTEMD], [1], [Define if libsystemd is used.])
         with_systemd=yes],
        [AS_IF([test "$with_systemd" = yes], [AC_MSG_ERROR([libsystemd was not found])])])])
AM_CONDITIONAL([HAVE_SYSTEMD], [test "$with_systemd" = yes])

PKG_CHECK_MODULES([TEST], [check >= 0.13 vterm], [],
    [AC_MSG_WARN([make check needs check and libvterm, which were not found])])

# GLOAMD_TRY(FLAGS-VARIABLE, RESULT-VARIABLE, FLAG...) keeps each flag that the toolchain takes.
AC_DEFUN([GLOAMD_TRY], [
    for flag in $3; do
        AC_MSG_CHECKING([whether $CC takes $flag])
        saved=$$1
        $1="$$1 -Werror $flag"
        AC_LINK_IFELSE([AC_LANG_SOURCE([[int main(void) { return 0; }]])],
            [AC_MSG_RESULT([yes]); $2="$$2 $flag"], [AC_MSG_RESULT([no])])
        $1=$saved
    done])

GLOAMD_CFLAGS="-std=c11 -pthread -Wall -Wextra -Wpedantic -Wshadow -Wformat=2 -Wundef -Wvla \
-Wstrict-prototypes -Wmissing-prototypes -Wwrite-strings -Wpointer-arith"
GLOAMD_LDFLAGS="-pthread"
GLOAMD_TRY([LDFLAGS], [GLOAMD_LDFLAGS], [-Wl,--as-needed])

AC_ARG_ENABLE([werror], [AS_HELP_STRING([--enable-werror], [treat warnings as errors])])
AS_IF([test "$enable_werror" = yes], [GLOAMD_CFLAGS="$GLOAMD_CFLAGS -Werror"])

AC_ARG_ENABLE([sanitizers],
    [AS_HELP_STRING([--enable-sanitizers=LIST], [for example address,undefined or thread])],
    [], [enable_sanitizers=no])
AS_IF([test "$enable_sanitizers" = yes], [enable_sanitizers=address,undefined])
AS_IF([test "$enable_sanitizers" != no],
    [GLOAMD_CFLAGS="$GLOAMD_CFLAGS -fsanitize=$enable_sanitizers -fno-sanitize-recover=all \
-fno-omit-frame-pointer"
     AC_DEFINE([SANITIZED], [1], [Define if sanitizers make the programs slower and larger.])])

AC_ARG_ENABLE([hardening], [AS_HELP_STRING([--disable-hardening], [leave out hardening flags])])
AS_IF([test "$enable_hardening" != no], [
    GLOAMD_TRY([CFLAGS], [GLOAMD_CFLAGS],
        [-fPIE -fstack-protector-strong -fstack-clash-protection -fcf-protection])
    GLOAMD_TRY([LDFLAGS], [GLOAMD_LDFLAGS], [-Wl,-z,relro -Wl,-z,now -Wl,-z,noexecstack])
    AS_CASE([$GLOAMD_CFLAGS], [*-fPIE*], [GLOAMD_LDFLAGS="$GLOAMD_LDFLAGS -pie"])
    # Fortified calls need the optimiser and hide accesses from the sanitizers; a packager's
    # or compiler's own level stands.
    AS_IF([test "$enable_sanitizers" = no], [
        AC_COMPILE_IFELSE([AC_LANG_SOURCE([[#if !defined __OPTIMIZE__ || defined _FORTIFY_SOURCE
                                            #error
                                            #endif]])],
            [GLOAMD_CPPFLAGS="-D_FORTIFY_SOURCE=2"])])])

AC_SUBST([GLOAMD_CPPFLAGS])
AC_SUBST([GLOAMD_CFLAGS])
AC_SUBST([GLOAMD_LDFLAGS])
AC_CONFIG_FILES([Makefile])
AC_OUTPUT
