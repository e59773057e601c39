#!/bin/bash
# Unpacks the Debian package, without installing it, looks at what it would do, and plays.
# shellcheck source=tests/e2e/serving.sh
. "${0%/*}/serving.sh"

dpkg-deb --raw-extract "$GLOAMD_BUILD_DIR/$1" root
unit=root/lib/systemd/system/gloamd.service

grep -qx /etc/gloamd.conf root/DEBIAN/conffiles || fail "an upgrade would overwrite the settings"
grep -q 'systemd-sysusers.* gloamd.conf' root/DEBIAN/postinst || fail "no user is made"
quietly systemd-sysusers --root="$work/root"
grep -q "^$(sed -n 's/^User=//p' $unit):" root/etc/passwd || fail "the unit's user is another"
grep -q "enable 'gloamd.service'" root/DEBIAN/postinst || fail "the service is not enabled"
sed '/gloamd -t/q' root/DEBIAN/postinst | grep -Eq '(=| |try-)restart( gloamd|$)' &&
    fail "the service is restarted unchecked"
grep -q 'try-restart gloamd.service' root/DEBIAN/postinst || fail "an upgrade restarts nothing"
sed '/gloamd -t/q' root/DEBIAN/postinst | grep -q 'gloamctl upgrade' ||
    fail "an upgrade disconnects everybody"
! grep -n /var/lib root/DEBIAN/p* || fail "a maintainer script touches the players' data"
[ ! -e root/var ] || fail "the package owns the players' data"
program=root$(sed -n 's/^ExecStart=//p' $unit)

"$program" -c root/etc/gloamd.conf -o server.maps_dir=root/usr/share/gloamd/maps -T >printed
await printed '^listen = 127.0.0.1:2323'
await printed '^listen = 127.0.0.1:2222'

STATE_DIRECTORY=$work/state start out_of_reach "$program" -c root/etc/gloamd.conf \
    -o server.maps_dir=root/usr/share/gloamd/maps
play ''
quietly root/usr/bin/gloamctl -s state/control reload
stop
echo "PASS: ${0##*/}"
