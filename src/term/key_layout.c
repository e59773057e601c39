#include "term/key_layout.h"

#include "base/memory.h"

static const struct {
    const uint32_t *letters;
    const char *latin;
} layouts[] = {
    /* Russian, and then the letters in which Ukrainian and Belarusian differ from it */
    {U"йцукенгшщзхъфывапролджэячсмитьбю", "qwertyuiop[]asdfghjkl;'zxcvbnm,."},
    {U"ЙЦУКЕНГШЩЗХЪФЫВАПРОЛДЖЭЯЧСМИТЬБЮ", "QWERTYUIOP{}ASDFGHJKL:\"ZXCVBNM<>"},
    {U"іїєўІЇЄЎ", "s]'oS}\"O"},
    /* Greek */
    {U"ςερτυθιοπασδφγηξκλζχψωβνμ", "wertyuiopasdfghjklzxcvbnm"},
    {U"ΕΡΤΥΘΙΟΠΑΣΔΦΓΗΞΚΛΖΧΨΩΒΝΜ", "ERTYUIOPASDFGHJKLZXCVBNM"},
    /* Hebrew, by number, since an editor would show the letters from right to left */
    {U"\u05e7\u05e8\u05d0\u05d8\u05d5\u05df\u05dd\u05e4\u05e9\u05d3\u05d2\u05db\u05e2\u05d9"
     U"\u05d7\u05dc\u05da\u05e3\u05d6\u05e1\u05d1\u05d4\u05e0\u05de\u05e6\u05ea\u05e5",
     "ertyuiopasdfghjkl;zxcvbnm,."},
};

uint32_t key_layout_latin(uint32_t key)
{
    for (size_t i = 0; i < COUNT_OF(layouts) && key > '~'; i++)
        for (size_t place = 0; layouts[i].letters[place] != 0; place++)
            if (layouts[i].letters[place] == key)
                return (uint32_t)layouts[i].latin[place];
    return key;
}
