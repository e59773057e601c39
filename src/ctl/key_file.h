/* Reads public SSH keys: an authorized_keys or .pub file, or the export of PuTTY (RFC 4716). */
#pragma once

#include <jansson.h>

/*
 * An array of the keys' fingerprints; "-" is standard input. If any line is no key, or there is
 * none, prints why and returns NULL.
 */
json_t *key_file_read(const char *path);
