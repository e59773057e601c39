/*
 * Readable ASCII for the characters that an ASCII terminal cannot show. utf8proc takes a character
 * apart and drops its accents; a table covers the rest. iconv's //TRANSLIT will not do: its result
 * depends on the C library and the locale, and a thing's ASCII glyph must be the same everywhere.
 */
#include "base/text.h"

#include <string.h>
#include <utf8proc.h>

enum { MOST_PARTS = 18 /* the longest decomposition in Unicode */ };

/* What Unicode's decompositions do not reach. Letters are listed in lower case. */
static const struct {
    const char *characters;
    const char *ascii;
} stand_ins[] = {
    {"‘’‚′ʼ", "'"},
    {"“”„«»「」", "\""},
    {"‐–−─━═", "-"},
    {"—", "--"},
    {"│┃║", "|"},
    {"·∙。", "."},
    {"•★✦", "*"},
    {"、", ","},
    {"⁄", "/"},
    {"×", "x"},
    {"≈", "~"},
    {"←‹", "<"},
    {"→›", ">"},
    {"↑▲", "^"},
    {"↓▼", "v"},
    {"█▓▒░■", "#"},
    {"¡", "!"},
    {"€", "EUR"},
    {"©", "(c)"},
    {"ß", "ss"},
    {"æ", "ae"},
    {"œ", "oe"},
    {"þθ", "th"},
    {"аα", "a"},
    {"бβ", "b"},
    {"в", "v"},
    {"гґγ", "g"},
    {"ðđдδ", "d"},
    {"еэєεη", "e"},
    {"ж", "zh"},
    {"зζ", "z"},
    {"ıиіι", "i"},
    {"кκ", "k"},
    {"łлλ", "l"},
    {"мμ", "m"},
    {"нν", "n"},
    {"øоοω", "o"},
    {"пπ", "p"},
    {"рρ", "r"},
    {"сσς", "s"},
    {"тτ", "t"},
    {"у", "u"},
    {"фφ", "f"},
    {"хχ", "kh"},
    {"ц", "ts"},
    {"ч", "ch"},
    {"ш", "sh"},
    {"щ", "shch"},
    {"ыυ", "y"},
    {"ъь", "'"},
    {"ю", "yu"},
    {"я", "ya"},
    {"ξ", "x"},
    {"ψ", "ps"},
    {"┌┐└┘├┤┬┴┼╭╮╰╯╔╗╚╝", "+"},
};

/* Writes the stand-in of one part of a decomposition; false if there is none. */
static bool stand_in_for_part(utf8proc_int32_t part, char *ascii, size_t size)
{
    char bytes[TEXT_CHARACTER_MAX + 1] = {0};
    if (text_encode((uint32_t)part, bytes) == 1)
        return text_is_printable((uint32_t)part) && text_copy(ascii, size, bytes);

    utf8proc_int32_t lower = utf8proc_tolower(part);
    bytes[text_encode((uint32_t)lower, bytes)] = '\0';
    for (size_t i = 0; i < COUNT_OF(stand_ins); i++) {
        if (strstr(stand_ins[i].characters, bytes) == NULL)
            continue;
        bool fits = text_copy(ascii, size, stand_ins[i].ascii);
        if (lower != part)
            ascii[0] = (char)utf8proc_toupper(ascii[0]);
        return fits;
    }
    return false;
}

void text_stand_in(uint32_t character, char ascii[TEXT_STAND_IN_SIZE])
{
    utf8proc_int32_t parts[MOST_PARTS];
    utf8proc_ssize_t count =
        utf8proc_decompose_char((utf8proc_int32_t)character, parts, MOST_PARTS,
                                UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT | UTF8PROC_STRIPMARK, NULL);
    bool known = count > 0 && count <= MOST_PARTS;
    size_t length = 0;
    for (utf8proc_ssize_t i = 0; known && i < count; i++) {
        known = stand_in_for_part(parts[i], ascii + length, TEXT_STAND_IN_SIZE - length);
        length = known ? strlen(ascii) : 0;
    }
    if (!known)
        text_copy(ascii, TEXT_STAND_IN_SIZE, "?");
}
