#!/bin/sh
# Prints the table of tests/README. Run it from the build folder: table.sh [FIRST_SEED [SEEDS]]
set -eu

maps=$(dirname "$0")/../../maps
first=${1:-10001}
seeds=${2:-400}

# A row is a title, and the options of the survey that fills it.
row() {
    title=$1
    shift
    tests/bot/survey -f "$first" -n "$seeds" "$@" "$maps" depths | awk -v title="$title" -v options="$*" '
        / games: /      { wins = $5; gsub(/[(),]/, "", wins); stuck = $8; depth = $NF }
        /: stuck in /    { print options ": " $0 > "/dev/stderr" }
        /^Deaths by/    { first = $4 }
        /^Each win/     { kills = $5; oil = $7 }
        /^Winners. wea/ { weapon = $3 " " $4 }
        END {
            if (wins == "") exit 1
            printf "%-22s %-28s %5s %5s %3s %5s %5s %5s  %s\n",
                title, options, wins, depth, first, stuck, kills, oil, weapon
        }' | sed 's/ *$//' | grep .
}

printf '%-22s %-28s %5s %5s %3s %5s %5s %5s  %s\n' "" Options Wins Depth L1 Stuck Kills Oil Weapon
row "Bright melee" -s melee
row "Sneak" -s sneak
row "Fire" -s fire
row "Ranged" -s ranged
echo
row "Judging the flame"
row "Always low" -l low
row "Always bright" -l bright
row "Shuttered but to mend" -l shuttered
row "Flicking each step" -l flick-steps
row "Flicking each fight" -l flick-fights
row "Ignoring terrain" -t
row "x, Tab, z and >" -x
echo
row "A party of two" -p 2
row "  with one parked" -p 2 -P
row "A party of four" -p 4
row "  with one parked" -p 4 -P
echo
for lens in sleepers-glass moon-glass shadow-glass smoke-glass; do row "" -s sneak -L $lens; done
for lens in burning-glass ember-glass salamander-glass; do row "" -s fire -L $lens; done
for lens in bulls-eye noon-glass tallow-glass horn-pane; do row "" -s melee -L $lens; done
for lens in needle-glass thunder-glass hawks-eye; do row "" -s ranged -L $lens; done
