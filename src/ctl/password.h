/* Reads a new password: from a terminal twice and unseen, or else the first line of input. */
#pragma once

/* For the caller to free; NULL after saying why. */
char *password_read(void);
