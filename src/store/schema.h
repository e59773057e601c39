/* Private to store/: the tables, their version, and the way from each version to the next. */
#pragma once

#include "base/buffer.h"
#include "store/database.h"

/*
 * Opens the database at `path`, creating or migrating it as needed. One that is of a later version,
 * or not gloamd's, is refused and left untouched. database_close is needed either way.
 */
bool schema_open(struct database *database, const char *path, struct buffer *error);

/* The version that schema_open leads to. */
int schema_version(void);
