/*
 * A state machine takes one byte at a time. Data goes to the sink; IAC starts a command, which may
 * negotiate an option or open a subnegotiation. That is collected up to IAC SE, cut to a fixed
 * length, and then read as a window size, a terminal type or a character set.
 */
#include "net/telnet.h"

#include "base/text.h"

#include <arpa/telnet.h>
#include <limits.h>
#include <string.h>
#include <strings.h>

enum state { STATE_DATA, STATE_COMMAND, STATE_OPTION, STATE_SUB, STATE_SUB_COMMAND };

/* We never ask to switch an option off, so RFC 1143's other states cannot arise. */
enum option_state { OPTION_OFF, OPTION_ASKED, OPTION_ON };

enum {
    TELOPT_CHARSET = 42,
    CHARSET_REQUEST = 1,
    CHARSET_ACCEPTED = 2,
    CHARSET_REJECTED = 3,
    NAWS_LENGTH = 5,  /* with the option's own byte */
    TYPES_WANTED = 3, /* a MUD client gives its name, then its terminal, then MTTS */
    INTERRUPT_KEY = 0x03,
    ERASE_LINE_KEY = 0x15,
    ERASE_KEY = 0x7f,
};

static const char mtts_prefix[] = "MTTS ";

/* What we agree to: WILL for what we do, DO for what the client does. */
static const struct option {
    uint8_t verb, code;
    bool asked_at_start;
} options[TELNET_OPTION_COUNT] = {
    {WILL, TELOPT_ECHO, true},    {WILL, TELOPT_SGA, true},     {DO, TELOPT_NAWS, true},
    {DO, TELOPT_TTYPE, true},     {WILL, TELOPT_CHARSET, true}, {DO, TELOPT_SGA, false},
    {WILL, TELOPT_BINARY, false}, {DO, TELOPT_BINARY, false},
};

static void add_negotiation(struct buffer *replies, uint8_t verb, uint8_t code)
{
    const uint8_t bytes[] = {IAC, verb, code};
    buffer_add(replies, bytes, sizeof bytes);
}

static void add_subnegotiation(struct buffer *replies, uint8_t code, uint8_t kind, const char *text)
{
    buffer_printf(replies, "%c%c%c%c%s%c%c", IAC, SB, code, kind, text, IAC, SE);
}

void telnet_start(struct telnet *telnet, struct buffer *replies)
{
    for (size_t i = 0; i < COUNT_OF(options); i++) {
        if (options[i].asked_at_start) {
            telnet->options[i] = OPTION_ASKED;
            add_negotiation(replies, options[i].verb, options[i].code);
        }
    }
}

static uint8_t *find_option(struct telnet *telnet, uint8_t verb, uint8_t code)
{
    for (size_t i = 0; i < COUNT_OF(options); i++)
        if (options[i].verb == verb && options[i].code == code)
            return &telnet->options[i];
    return NULL;
}

static bool is_on(struct telnet *telnet, uint8_t verb, uint8_t code)
{
    const uint8_t *state = find_option(telnet, verb, code);
    return state != NULL && *state == OPTION_ON;
}

static void begin_option(const struct telnet *telnet, uint8_t code, struct buffer *replies)
{
    if (code == TELOPT_TTYPE && telnet->types_heard == 0)
        add_subnegotiation(replies, TELOPT_TTYPE, TELQUAL_SEND, "");
    else if (code == TELOPT_CHARSET)
        add_subnegotiation(replies, TELOPT_CHARSET, CHARSET_REQUEST, ";UTF-8");
}

/* Only a change is answered, so two sides can never answer each other for ever. */
static void negotiate(struct telnet *telnet, uint8_t code, struct buffer *replies)
{
    bool ours = telnet->verb == DO || telnet->verb == DONT;
    bool wanted = telnet->verb == DO || telnet->verb == WILL;
    uint8_t yes = ours ? WILL : DO;
    uint8_t no = ours ? WONT : DONT;
    uint8_t *state = find_option(telnet, yes, code);
    if (state == NULL) {
        if (wanted)
            add_negotiation(replies, no, code);
        return;
    }
    enum option_state before = *state;
    *state = wanted ? OPTION_ON : OPTION_OFF;
    if (before == *state)
        return;
    if (before != OPTION_ASKED)
        add_negotiation(replies, wanted ? yes : no, code);
    if (wanted)
        begin_option(telnet, code, replies);
}

static void hear_size(const uint8_t *bytes, struct telnet_sink *sink)
{
    struct size size = {bytes[0] << CHAR_BIT | bytes[1], bytes[2] << CHAR_BIT | bytes[3]};
    sink->terminal_changed |= !size_equal(size, sink->terminal->size);
    sink->terminal->size = size;
}

static bool starts_with(const char *type, const char *prefix)
{
    return strncasecmp(type, prefix, strlen(prefix)) == 0;
}

/*
 * By RFC 1091 a client takes on each type that it names, the one it prefers first; further down its
 * list may be a VT52. So a client that starts with one of these is left there.
 */
static bool is_good_enough(const char *type)
{
    return text_equal_nocase(type, "ANSI") || starts_with(type, "XTERM") ||
           starts_with(type, "VT") || starts_with(type, "DEC-VT");
}

static void hear_type(struct telnet *telnet, const uint8_t *name, size_t length,
                      struct telnet_sink *sink)
{
    struct terminal_info *terminal = sink->terminal;
    char type[TERMINAL_TYPE_SIZE];
    terminal_info_copy(type, sizeof type, name, length);
    bool repeated = text_equal_nocase(type, terminal->type);
    bool settled = repeated || (telnet->types_heard == 0 && is_good_enough(type));
    long long mtts = 0;
    if (starts_with(type, mtts_prefix) &&
        text_to_number(type + strlen(mtts_prefix), 0, UINT_MAX, &mtts))
        terminal->mtts = (unsigned)mtts;
    else
        memcpy(terminal->type, type, strlen(type) + 1);
    sink->terminal_changed |= !repeated;
    telnet->types_heard = settled ? TYPES_WANTED : telnet->types_heard + 1;
    if (telnet->types_heard < TYPES_WANTED)
        add_subnegotiation(sink->replies, TELOPT_TTYPE, TELQUAL_SEND, "");
}

static void hear_charset(uint8_t kind, const uint8_t *name, size_t length, struct telnet_sink *sink)
{
    /* We have already sent a request, and by RFC 2066 the server's wins over the client's. */
    if (kind == CHARSET_REQUEST)
        add_subnegotiation(sink->replies, TELOPT_CHARSET, CHARSET_REJECTED, "");
    if (kind == CHARSET_ACCEPTED) {
        terminal_info_copy(sink->terminal->charset, sizeof sink->terminal->charset, name, length);
        sink->terminal_changed = true;
    }
}

static void end_subnegotiation(struct telnet *telnet, struct telnet_sink *sink)
{
    const uint8_t *bytes = telnet->subnegotiation;
    size_t length = telnet->length;
    telnet->state = STATE_DATA;
    if (length < 2)
        return;
    if (bytes[0] == TELOPT_NAWS && length == NAWS_LENGTH)
        hear_size(bytes + 1, sink);
    else if (bytes[0] == TELOPT_TTYPE && bytes[1] == TELQUAL_IS &&
             is_on(telnet, DO, TELOPT_TTYPE) && telnet->types_heard < TYPES_WANTED)
        hear_type(telnet, bytes + 2, length - 2, sink);
    else if (bytes[0] == TELOPT_CHARSET && is_on(telnet, WILL, TELOPT_CHARSET))
        hear_charset(bytes[1], bytes + 2, length - 2, sink);
}

static void keep(struct telnet *telnet, uint8_t byte)
{
    if (telnet->length < TELNET_SUBNEGOTIATION_MAX)
        telnet->subnegotiation[telnet->length++] = byte;
}

/* busybox does not double a 255 in a size, so one at the end pairs up with the IAC of IAC SE. */
static bool lost_its_last_iac(const struct telnet *telnet)
{
    return telnet->length == NAWS_LENGTH && telnet->subnegotiation[0] == TELOPT_NAWS &&
           telnet->subnegotiation[NAWS_LENGTH - 1] == IAC;
}

static void read_subnegotiation(struct telnet *telnet, uint8_t byte, struct telnet_sink *sink)
{
    bool after_iac = telnet->state == STATE_SUB_COMMAND;
    telnet->state = STATE_SUB;
    if (byte == SE && (after_iac || lost_its_last_iac(telnet))) {
        end_subnegotiation(telnet, sink);
    } else if (byte == IAC && !after_iac) {
        telnet->state = STATE_SUB_COMMAND;
    } else {
        if (after_iac && byte != IAC) /* busybox again */
            keep(telnet, IAC);
        keep(telnet, byte);
    }
}

static void read_command(struct telnet *telnet, uint8_t byte, struct telnet_sink *sink)
{
    telnet->state = STATE_DATA;
    switch (byte) {
    case WILL:
    case WONT:
    case DO:
    case DONT:
        telnet->state = STATE_OPTION;
        telnet->verb = byte;
        break;
    case SB:
        telnet->state = STATE_SUB;
        telnet->length = 0;
        break;
    case IAC:
        buffer_add_byte(sink->typed, IAC);
        break;
    case IP:
        buffer_add_byte(sink->typed, INTERRUPT_KEY);
        break;
    case EC:
        buffer_add_byte(sink->typed, ERASE_KEY);
        break;
    case EL:
        buffer_add_byte(sink->typed, ERASE_LINE_KEY);
        break;
    case AYT: /* a sign of life that leaves the screen alone */
        buffer_add_byte(sink->replies, '\a');
        break;
    default:
        break;
    }
}

void telnet_receive(struct telnet *telnet, const uint8_t *bytes, size_t length,
                    struct telnet_sink *sink)
{
    for (size_t i = 0; i < length; i++) {
        switch ((enum state)telnet->state) {
        case STATE_DATA:
            if (bytes[i] == IAC)
                telnet->state = STATE_COMMAND;
            else
                buffer_add_byte(sink->typed, bytes[i]);
            break;
        case STATE_COMMAND:
            read_command(telnet, bytes[i], sink);
            break;
        case STATE_OPTION:
            telnet->state = STATE_DATA;
            negotiate(telnet, bytes[i], sink->replies);
            break;
        case STATE_SUB:
        case STATE_SUB_COMMAND:
            read_subnegotiation(telnet, bytes[i], sink);
            break;
        }
    }
}

void telnet_escape(const uint8_t *bytes, size_t length, struct buffer *out)
{
    for (size_t i = 0; i < length; i++) {
        if (bytes[i] == IAC)
            buffer_add_byte(out, IAC);
        buffer_add_byte(out, bytes[i]);
    }
}
