#!/bin/bash
# Has systemd judge the units, and holds the sandbox to a trace of a full run. It needs root.
# shellcheck source=tests/e2e/serving.sh
. "${0%/*}/serving.sh"

cp -R "$GLOAMD_BUILD_DIR"/{gloamd,gloamctl} "$GLOAMD_SOURCE_DIR"/{maps,etc/systemd/*.{socket,timer}} .
for unit in gloamd.service gloamd-backup.service; do
    sed "s|@bindir@|$work|" "$GLOAMD_SOURCE_DIR/etc/systemd/$unit.in" >"$unit"
done

quietly systemd-analyze verify --man=no ./*.service ./*.socket ./*.timer
! grep gloamd output || fail "systemd-analyze verify complains"
quietly systemd-analyze security --offline=true --threshold=20 ./gloamd.service
grep -o 'exposure level.*' output

# Not as root, for which SQLite makes calls that the service never does.
printf '%s\n' '[server]' 'state_dir = state' 'maps_dir = maps' '[recording]' 'enabled = yes' \
    '[metrics]' 'listen = 127.0.0.1:0' >gloamd.conf
chmod -R a+rX .
install -d -o nobody state
NOTIFY_SOCKET=$work/notify WATCHDOG_USEC=200000 \
    start strace -u nobody -f -o daemon.trace ./gloamd -c gloamd.conf
daemon=$(./gloamctl -s state/control status | awk '$1 == "process" { print $2 }')
play 'rAnn\rsecret words\rsecret words\r'
play 'lAnn\rsecret words\r'
await log 'resumed world='
quietly ssh -F none -o BatchMode=yes -o StrictHostKeyChecking=no -o UserKnownHostsFile=known_hosts \
    -o PubkeyAuthentication=no -p "$(port_of ssh)" guest@127.0.0.1 scores
quietly curl --noproxy '*' -f "http://127.0.0.1:$(port_of metrics)/metrics"
# A guest plays on through an upgrade, so that the check, the relay and the new daemon are traced.
exec 4<>"/dev/tcp/127.0.0.1/$(port_of telnet)"
cat <&4 >relayed &
reader=$!
printf pa >&4
await relayed HP
quietly ./gloamctl -s state/control upgrade
quietly ./gloamctl -s state/control wall Still here
await relayed 'Still here'
kill "$reader"
exec 4>&-
await log 'relay [0-9]* has ended'
quietly strace -u nobody -f -o reload.trace ./gloamctl -s state/control reload
# The timer's command, with $$ and %% read as systemd does, on this daemon's socket.
backup=$(sed -n 's/^ExecStart=//; T; s/\$\$/$/g; s/%%/%/g; s|gloamctl|& -s state/control|p' \
    gloamd-backup.service)
STATE_DIRECTORY=$work quietly sh -c "$backup"
compgen -G 'gloamd-[1-7].db' >/dev/null || fail "the timer's service makes no backup"
stop

# Prints the system calls that the arguments stand for.
expand() {
    local name
    for name; do
        # shellcheck disable=SC2046 # one word a member
        case $name in
        @*) expand $(systemd-analyze syscall-filter "$name" | sed '1d; /#/d') ;;
        *) echo "$name" ;;
        esac
    done
}

# As in systemd, each line adds to those before it, or with ~ takes away.
: >allowed
while read -r -a names; do
    expand "${names[@]#\~}" | sort -u >named
    case ${names[0]} in
    '~'*) comm -23 allowed named ;;
    *) sort -u allowed named ;;
    esac >next
    mv next allowed
done < <(sed -n 's/^SystemCallFilter=//p' gloamd.service)

sed -nE 's/^[0-9]+ +([a-z0-9_]+)\(.*/\1/p' ./*.trace | sort -u >used
grep -qE '^f(data)?sync$' used || fail "the trace does not reach the store's thread"
forbidden=$(comm -23 used allowed)
[ -z "$forbidden" ] || fail "the unit forbids: $forbidden"
while read -r family; do
    grep -q "^RestrictAddressFamilies=.*\b$family\b" gloamd.service || fail "it forbids $family"
done < <(sed -nE 's/.* socket(pair)?\((AF_[A-Z0-9]+).*/\2/p' ./*.trace | sort -u)
! grep 'PROT_WRITE|PROT_EXEC' ./*.trace || fail "MemoryDenyWriteExecute forbids that"
echo "PASS: ${0##*/}: all $(wc -l <used) system calls of the run are allowed"
