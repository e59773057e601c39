#!/bin/bash
# Builds the dist tarball without libsystemd, installs it, plays, and uninstalls.
# shellcheck source=tests/e2e/serving.sh
. "${0%/*}/serving.sh"

prefix=$work/prefix
settings=$prefix/etc/gloamd.conf

mkdir source
tar -xzf "$GLOAMD_BUILD_DIR/$1" -C source --strip-components=1
(cd source && quietly ./configure --prefix="$prefix" --without-systemd --enable-werror \
    --disable-dependency-tracking CFLAGS=-O0)
quietly make -C source -j"$(nproc)"

quietly make -C source install DESTDIR="$work/staged here"
[ ! -e "$prefix" ] || fail "DESTDIR was ignored"
quietly make -C source uninstall DESTDIR="$work/staged here"
left=$(find "staged here" ! -type d)
[ -z "$left" ] || fail "uninstall left $left"

quietly make -C source install
for page in man5/gloamd-world.5 man5/gloamd.conf.5 man6/gloam.6 man8/gloamctl.8 man8/gloamd.8 \
    man1/gloamworld.1 man5/gloamd-story.5; do
    [ -s "$prefix/share/man/$page" ] || fail "$page is not installed"
done
! ldd "$prefix/bin/gloamd" | grep libsystemd || fail "it is linked with libsystemd"
printf '[server]\nname = Installed\n' >"$settings"
quietly make -C source install
grep -q Installed "$settings" || fail "install overwrote the settings"

# gloamworld finds the shipped `common` from a world that lies anywhere.
mkdir "$work/own" && cp -r "$prefix/share/gloamd/maps/keep" "$work/own/copy"
"$prefix/bin/gloamworld" test "$work/own/copy" >/dev/null

# With no option, it must find its settings, worlds and state folder, and gloamctl must find it.
mv source elsewhere
start out_of_reach "$prefix/bin/gloamd"
play ''
[ -S "$prefix/var/lib/gloamd/control" ] || fail "the state folder is not under the prefix"
(STATE_DIRECTORY=$work/none out_of_reach "$prefix/bin/gloamctl" status >answer)
await answer 'worlds  *keep, daily, depths, lodger'
"$prefix/bin/gloamd" -T >printed
await printed 'name = Installed'
stop
mv elsewhere source

quietly make -C source uninstall
left=$(find "$prefix" ! -type d ! -path "$prefix/var/*")
[ "$left" = "$settings" ] || fail "uninstall should leave just the changed settings, not: $left"
[ -s "$prefix/var/lib/gloamd/gloamd.db" ] || fail "uninstall removed the players' data"
echo "PASS: ${0##*/}"
