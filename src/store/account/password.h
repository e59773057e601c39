/* Private to store/: Argon2id hashes of passwords, in libsodium's text form. */
#pragma once

#include "store/store_status.h"

#include <sodium.h>

/* STORE_BUSY if memory is short. */
enum store_status password_hash(const char *password, char hash[crypto_pwhash_STRBYTES]);

/* STORE_OK, STORE_WRONG_PASSWORD, or STORE_BUSY if memory is too short to tell. */
enum store_status password_check(const char *password, const char *hash);

/* Whether the hash was made at other costs than a new one would be. */
bool password_is_outdated(const char *hash);
