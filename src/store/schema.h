/* Private to store/: the tables, their version, and the way from each version to the next. */
#pragma once

#include "base/buffer.h"
#include "store/database.h"

/*
 * Opens the database at `path`, made or brought up to this version. One that is of a later version
 * or not gloamd's is left as it was. database_close is needed either way.
 */
bool schema_open(struct database *database, const char *path, struct buffer *error);
