#include "session/rejoin/guest_code.h"

#include "live/seating.h"

#include <ctype.h>
#include <string.h>

enum { GROUP = 4, CHARACTERS = 3 * GROUP };

struct resume_code guest_code_new(void)
{
    char characters[CHARACTERS + 1] = "";
    seating_draw_characters(characters, CHARACTERS);
    return guest_code_read(characters);
}

struct resume_code guest_code_read(const char *typed)
{
    char plain[CHARACTERS + 1] = "";
    struct resume_code code = {""};
    int length = 0;
    for (; *typed != '\0' && length <= CHARACTERS; typed++)
        if (*typed != ' ' && *typed != '-')
            plain[length++] = (char)toupper((unsigned char)*typed);
    if (length == ROSTER_CODE_LENGTH)
        memcpy(code.text, plain, ROSTER_CODE_LENGTH);
    for (int i = 0, at = 0; length == CHARACTERS && i < length; i++) {
        if (i > 0 && i % GROUP == 0)
            code.text[at++] = '-';
        code.text[at++] = plain[i];
    }
    return code;
}

bool guest_code_is_of_party(const struct resume_code *code)
{
    return strlen(code->text) == ROSTER_CODE_LENGTH;
}
