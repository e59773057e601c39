#!/bin/sh
# Prints line coverage by folder. Run it in a build folder that was configured with
# CFLAGS='-O0 -g --coverage', after `make check`.
set -eu
for folder in $(find src -name '*.gcno' -printf '%h/\n' | sort -u); do
    gcov --no-output "$folder"*.gcno 2>/dev/null | awk -v folder="$folder" '
        /^File / { wanted = index($0, folder) && /\.c.$/ }
        /^Lines executed:/ && wanted {
            split($2, share, "[:%]")
            run += share[2] * $4 / 100
            lines += $4
            wanted = 0
        }
        END { printf "%-21s %5d lines %5.1f%%\n", folder, lines, 100 * run / lines }'
done
