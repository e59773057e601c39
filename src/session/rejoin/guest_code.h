/* The code under which a dropped guest's game is kept: short enough to note down and type. */
#pragma once

#include <stdbool.h>

/* Three groups of four letters and digits, which make 60 bits. */
struct resume_code {
    char text[sizeof "ABCD-EFGH-JKLM"];
};

struct resume_code guest_code_new(void);

/* Reads that code, or a party's, in any case and with any blanks or hyphens. "" if it is neither.
 */
struct resume_code guest_code_read(const char *typed);

bool guest_code_is_of_party(const struct resume_code *code);
