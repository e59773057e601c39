/* Tells a world's .ini files from what file managers, editors and sync tools leave among them. */
#pragma once

#include "load/bundle.h"

/*
 * Takes the litter out of a listing of the .ini files in `folder`, with a warning for each copy of
 * another file. A file is litter only if it could not be loaded with the others, so a world that
 * loads is never changed.
 */
void litter_remove(const char *folder, struct listing *listing, struct diagnostics *diagnostics);
