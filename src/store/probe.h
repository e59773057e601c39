/* Private to store/: a trial write, which shows whether a failing store works again. */
#pragma once

struct store;

/* Writes a row and deletes it, then tells health.h whether that worked. */
void probe_start(struct store *store);
