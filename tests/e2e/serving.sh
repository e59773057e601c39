# shellcheck shell=bash
# What the scripts of "make check-service" and "make check-install" share. They work in a
# temporary folder that every user can enter.

set -euo pipefail
: "${GLOAMD_SOURCE_DIR:?}" "${GLOAMD_BUILD_DIR:?}"
unset MAKEFLAGS MAKELEVEL STATE_DIRECTORY

work=$(mktemp -d)
chmod 755 "$work"
cd "$work"
daemon=

clean_up() {
    # shellcheck disable=SC2046,SC2086 # lists of process ids, perhaps empty
    kill -KILL $daemon $(jobs -p) 2>/dev/null || :
    rm -rf "$work"
}
trap clean_up EXIT

fail() {
    echo "FAIL: ${0##*/}: $*" >&2
    [ ! -f log ] || tail -n 20 log >&2
    exit 1
}

# Runs a command, and shows its output only if it fails.
quietly() {
    "$@" >"$work/output" 2>&1 || { tail -n 40 "$work/output" >&2; fail "$*"; }
}

# await FILE PATTERN
await() {
    local deadline=$((SECONDS + 30))
    until grep -aqs -- "$2" "$1"; do
        [ "$SECONDS" -lt "$deadline" ] || fail "no \"$2\" in $1"
        sleep 0.05
    done
}

port_of() {
    sed -n "s/.* listening $1 127\.0\.0\.1://p" log
}

# Starts a command that leads to gloamd, on free ports.
start() {
    "$@" -o telnet.listen=127.0.0.1:0 -o ssh.listen=127.0.0.1:0 -o web.listen=127.0.0.1:0 2>log &
    starter=$!
    daemon=$starter
    await log ' ready$'
}

stop() {
    kill -TERM "$daemon"
    wait "$starter" || fail "gloamd ended with status $?"
    daemon=
}

# Runs a command, in this process, to which the source and build folders look empty, as does the
# state of any gloamd that this machine has.
out_of_reach() {
    # shellcheck disable=SC2016 # the inner shell expands them
    exec unshare --map-root-user --mount sh -ec \
        'for folder in "$1" "$2" /var/lib; do mount -t tmpfs none "$folder"; done
         shift 2; exec "$@"' \
        sh "$GLOAMD_BUILD_DIR" "$GLOAMD_SOURCE_DIR" "$@"
}

# Fetches the page's script. Then types the keys over telnet, enters the first world, and hangs up
# once its status line shows.
play() {
    curl -fsS --noproxy '*' -o script "http://127.0.0.1:$(port_of web)/page/main.js"
    await script 'connection.open'
    exec 3<>"/dev/tcp/127.0.0.1/$(port_of telnet)"
    : >screen
    cat <&3 >screen &
    local reader=$!
    printf '%bpa' "$1" >&3
    await screen 'HP'
    kill "$reader"
    wait "$reader" || :
    exec 3>&-
}
