#include "base/random.h"
#include "net/telnet.h"
#include "support/peer.h"
#include "support/test.h"

#define WILL "\xff\xfb"
#define WONT "\xff\xfc"
#define DO "\xff\xfd"
#define DONT "\xff\xfe"
#define SUB(bytes) "\xff\xfa" bytes "\xff\xf0"
#define ECHO "\x01"
#define SGA "\x03"
#define TYPE "\x18"
#define NAWS "\x1f"
#define CHARSET "\x2a"
#define TYPE_IS(name) SUB(TYPE "\0" name)
#define TYPE_OF_40 "A-NAME-OF-ALL-FORTY-CHARACTERS--256COLOR"
#define SEND_TYPE SUB(TYPE "\x01")

/* All that came of some input, as text. */
static char *converse(const char *input, size_t length, size_t first_piece, size_t other_pieces)
{
    struct telnet telnet = {0};
    struct buffer typed = {0};
    struct buffer replies = {0};
    struct terminal_info terminal = {0};
    struct telnet_sink sink = {&typed, &replies, &terminal, false};
    telnet_start(&telnet, &replies);
    buffer_clear(&replies);
    for (size_t done = 0, piece = first_piece; done < length; done += piece, piece = other_pieces)
        telnet_receive(&telnet, (const uint8_t *)input + done,
                       piece < length - done ? piece : length - done, &sink);
    struct buffer result = {0};
    buffer_printf(&result, "%dx%d,%s,%s,%u|", terminal.size.width, terminal.size.height,
                  terminal.type, terminal.charset, terminal.mtts);
    buffer_add(&result, buffer_text(&typed), typed.length);
    buffer_add_byte(&result, '|');
    buffer_add(&result, buffer_text(&replies), replies.length);
    for (size_t i = 0; i < result.length; i++)
        if (result.data[i] == '\0')
            result.data[i] = '0';
    buffer_free(&typed);
    buffer_free(&replies);
    return buffer_take(&result);
}

#define NOTHING_KNOWN "0x0,,,0|"

static const struct {
    const char *what, *input;
    size_t length;
    const char *result;
} cases[] = {
    {"answers to our requests", BYTES(DO ECHO DO SGA WILL NAWS WONT TYPE DONT CHARSET "k"),
     NOTHING_KNOWN "k|"},
    {"repeats", BYTES(DO ECHO DO ECHO WILL SGA WILL SGA DONT "\x63" WONT "\x63"),
     NOTHING_KNOWN "|" DO SGA},
    {"changes of mind", BYTES(DO ECHO DONT ECHO DONT ECHO DO ECHO),
     NOTHING_KNOWN "|" WONT ECHO WILL ECHO},
    {"compression, line mode, echo", BYTES(WILL "\x56" DO "\x56" WILL "\x22" WILL ECHO),
     NOTHING_KNOWN "|" DONT "\x56" WONT "\x56" DONT "\x22" DONT ECHO},
    {"binary", BYTES(DO "\0" WILL "\0"), NOTHING_KNOWN "|" WILL "0" DO "0"},
    {"Ctrl-C in line mode", BYTES("\xff\xf4" DO "\x06"), NOTHING_KNOWN "\x03|" WONT "\x06"},
    {"other commands", BYTES("a\xff\xf1\xff\xec\xff\xf2\xff\xf7\xff\xff\xff\xf6"),
     NOTHING_KNOWN "a\x7f\xff|\a"},
    {"erase line", BYTES("ab\xff\xf8"), NOTHING_KNOWN "ab\x15|"},
    {"a break is no interrupt", BYTES("\xff\xf3k"), NOTHING_KNOWN "k|"},
    {"a size", BYTES("j" SUB(NAWS "\0\x50\0\x18") "k"), "80x24,,,0|jk|"},
    {"a height of 255", BYTES(SUB(NAWS "\0\x50\0\xff\xff") "k"), "80x255,,,0|k|"},
    {"the largest size", BYTES(SUB(NAWS "\xff\xff\xff\xff\xff\xff\xff\xff")), "65535x65535,,,0||"},
    {"255 before 240", BYTES(SUB(NAWS "\0\x50\xff\xff\xf0") "k"), "80x65520,,,0|k|"},
    {"busybox's width of 255", BYTES(SUB(NAWS "\0\xff\0\x32") "k"), "255x50,,,0|k|"},
    {"busybox's height of 255", BYTES(SUB(NAWS "\0\x50\0\xff") "k"), "80x255,,,0|k|"},
    {"sizes of the wrong length", BYTES(SUB(NAWS "\0\x50\0") SUB(NAWS "\0\x50\0\x18\0") SUB("")),
     NOTHING_KNOWN "|"},
    {"one type", BYTES(WILL TYPE TYPE_IS("LINUX") TYPE_IS("linux") TYPE_IS("VT52")),
     "0x0,linux,,0||" SEND_TYPE SEND_TYPE},
    {"emulations, the best first",
     BYTES(WILL TYPE TYPE_IS("DEC-VT220") TYPE_IS("DEC-VT100") TYPE_IS("DEC-VT52")),
     "0x0,DEC-VT220,,0||" SEND_TYPE},
    {"synonyms, the most exact first", BYTES(WILL TYPE TYPE_IS("xterm-256color") TYPE_IS("vt100")),
     "0x0,xterm-256color,,0||" SEND_TYPE},
    {"the longest type", BYTES(WILL TYPE TYPE_IS(TYPE_OF_40)),
     "0x0," TYPE_OF_40 ",,0||" SEND_TYPE SEND_TYPE},
    {"MTTS in small letters", BYTES(WILL TYPE TYPE_IS("mud") TYPE_IS("ansi") TYPE_IS("mtts 9")),
     "0x0,ansi,,9||" SEND_TYPE SEND_TYPE SEND_TYPE},
    {"Windows", BYTES(WILL TYPE TYPE_IS("ANSI")), "0x0,ANSI,,0||" SEND_TYPE},
    {"TinTin++", BYTES(WILL TYPE TYPE_IS("TINTIN++") TYPE_IS("xterm") TYPE_IS("MTTS 271")),
     "0x0,xterm,,271||" SEND_TYPE SEND_TYPE SEND_TYPE},
    {"a type with controls", BYTES(WILL TYPE TYPE_IS("a\033[2J\n")),
     "0x0,a?[2J?,,0||" SEND_TYPE SEND_TYPE},
    {"what was not agreed", BYTES(TYPE_IS("XTERM") SUB(CHARSET "\x02UTF-8")), NOTHING_KNOWN "|"},
    {"UTF-8", BYTES(DO CHARSET SUB(CHARSET "\x01;KOI8-R") SUB(CHARSET "\x02UTF-8")),
     "0x0,,UTF-8,0||" SUB(CHARSET "\x01;UTF-8") SUB(CHARSET "\x03")},
};

TEST(each_conversation_goes_as_the_standards_and_the_clients_need)
{
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        for (size_t piece = 1; piece <= cases[i].length; piece++) {
            char *result = converse(cases[i].input, cases[i].length, piece, piece);
            REQUIRE(strcmp(result, cases[i].result) == 0, "%s, in pieces of %zu: %s", cases[i].what,
                    piece, result);
            free(result);
        }
    }
}

TEST(the_excess_of_a_subnegotiation_is_never_typed)
{
    char *input = xasprintf("\xff\xfa\x46%0100000d\xff\xf1more\xff\xf0k", 0);
    char *result = converse(input, strlen(input), 4096, 4096);
    ck_assert_str_eq(result, NOTHING_KNOWN "k|");
    free(result);
    free(input);
}

TEST(any_split_of_any_input_gives_the_same_result)
{
    static const char alphabet[] =
        "\xff\xff\xff\xff\xfa\xfa\xf0\xf0\xfb\xfc\xfd\xfe\x18\x1f\x2a\x01\x02\rk";
    struct seed seed = seed_from_text("telnet");
    struct random random = random_stream(&seed, "input", 0);
    for (int round = 0; round < 1000; round++) {
        char input[40];
        for (size_t i = 0; i < sizeof input; i++)
            input[i] = alphabet[random_below(&random, sizeof alphabet)];
        char *whole = converse(input, sizeof input, sizeof input, sizeof input);
        for (size_t cut = 1; cut < sizeof input; cut++) {
            char *split = converse(input, sizeof input, cut, sizeof input);
            REQUIRE(strcmp(split, whole) == 0, "round %d, cut at %zu", round, cut);
            free(split);
        }
        free(whole);
    }
}
