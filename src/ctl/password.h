/* Reads a new password: twice and without echo from a terminal, or else the first line of input. */
#pragma once

/* The caller frees the result. On failure prints why and returns NULL. */
char *password_read(void);
