#!/bin/sh
# Prints the C source of page_files (page_files.h) for the files that are its arguments.
set -eu
echo '#include "web/page_files.h"'
echo 'const struct page_file page_files[] = {'
for file; do
    printf '{"%s", "\\"%s\\"", (const unsigned char[]){\n' "${file##*/}" "$(cksum <"$file" | tr ' ' -)"
    od -An -v -tu1 "$file" | sed 's/[0-9][0-9]*/&,/g'
    echo "0}, $(wc -c <"$file")},"
done
echo '{0}};'
