/* A state machine over ECMA-48 sequences, UTF-8, mouse reports and bracketed paste. */
#include "term/input.h"

#include <glib.h>
#include <string.h>

enum {
    ESCAPE_MS = 70,
    PASTE_MS = 5000,
    PASTE_START = 200,
    PASTE_END = 201,
    LARGEST_PARAMETER = 1000000,
    BUTTON_LEFT = 0,
    WHEEL_UP = 64,
    WHEEL_DOWN = 65,
    OLD_MOUSE_OFFSET = 32,
    FEATURE_SIXEL = 4,
    REPORT_CELL_SIZE = 6,
    REPORT_SIXEL_LIMIT = 2,
    LAST_CHARACTER = 0x10ffff,
};

static const Event nothing = {.kind = EVENT_NONE};

static Event key(uint32_t pressed)
{
    return (Event){.kind = EVENT_KEY, .key = pressed};
}

static Event mouse(int button, int column, int row)
{
    if (button == WHEEL_UP || button == WHEEL_DOWN)
        return key(button == WHEEL_UP ? PRESS_UP : PRESS_DOWN);
    return button == BUTTON_LEFT ? (Event){EVENT_CLICK, .x = column - 1, .y = row - 1} : nothing;
}

static Event feed_text(Input *input, uint8_t byte)
{
    if (byte < 0x80) {
        input->bytes_missing = 0;
        return key(byte == '\n' ? PRESS_ENTER : byte == '\b' ? PRESS_BACKSPACE : byte);
    }
    if (byte >= 0xc0) {
        input->bytes_missing = byte >= 0xf0 ? 3 : byte >= 0xe0 ? 2 : 1;
        input->character = byte & (0x3f >> input->bytes_missing);
        return nothing;
    }
    if (!input->bytes_missing)
        return nothing;
    input->character = input->character << 6 | (byte & 0x3f);
    /* An overlong form must not pass for an ASCII key. */
    bool whole = --input->bytes_missing == 0;
    return whole && input->character >= 0xa0 && input->character <= LAST_CHARACTER
               ? key(input->character)
               : nothing;
}

static void begin(Input *input, InputState state)
{
    *input = (Input){.state = state, .pasting = input->pasting};
}

static Event features(const Input *input)
{
    Event event = {.kind = EVENT_FEATURES};
    for (int i = 1; i <= input->count; i++)
        event.x |= input->parameters[i] == FEATURE_SIXEL;
    return event;
}

static Event finish_csi(Input *input, uint8_t final)
{
    const int *value = input->parameters;
    bool bare = !input->prefix && !input->count && !value[0];
    input->state = IN_TEXT;
    if (final == '~' && (value[0] == PASTE_START || value[0] == PASTE_END))
        input->pasting = value[0] == PASTE_START;
    else if (bare && final == 'M' && !input->pasting)
        input->state = IN_OLD_MOUSE;
    else if (bare && final == '[')
        input->state = IN_FUNCTION_KEY; /* the Linux console's F1 to F5 */
    else if (!input->prefix && final >= 'A' && final <= 'D')
        return key(PRESS_UP + final - 'A');
    else if (input->prefix == '<' && final == 'M' && input->count == 2)
        return mouse(value[0], value[1], value[2]);
    else if (input->prefix == '?' && final == 'c')
        return features(input);
    else if (input->prefix == '>' && final == 'c')
        return (Event){EVENT_IDENTITY, .x = value[0], .y = value[1]};
    else if (!input->prefix && final == 't' && value[0] == REPORT_CELL_SIZE)
        return (Event){EVENT_CELL_SIZE, .x = value[2], .y = value[1]};
    else if (input->prefix == '?' && final == 'S' && value[0] == REPORT_SIXEL_LIMIT && !value[1])
        return (Event){EVENT_SIXEL_LIMIT, .x = value[2], .y = value[3]};
    return nothing;
}

/* What a key of the keypad stands for, where an earlier program left it in application mode. */
static uint32_t keypad_key(uint8_t final)
{
    if (final >= 'j' && final <= 'y')
        return (uint8_t) "*+,-./0123456789"[final - 'j'];
    return final == 'M' ? PRESS_ENTER : final == 'X' ? '=' : 0;
}

static Event feed_csi(Input *input, uint8_t byte)
{
    int *parameter = &input->parameters[input->count];
    if (input->prefix == 'O' && keypad_key(byte)) {
        input->state = IN_TEXT;
        return key(keypad_key(byte));
    }
    /* rxvt ends Shift-Delete and its kin with a dollar sign. */
    if (byte >= '@' || (byte == '$' && !input->prefix && !input->count)) {
        if (input->prefix == 'O')
            input->prefix = '\0';
        return finish_csi(input, byte);
    }
    if (byte >= '<')
        input->prefix = (char)byte;
    else if (byte >= '0' && byte <= '9' && *parameter < LARGEST_PARAMETER)
        *parameter = *parameter * 10 + byte - '0';
    else if (byte == ';' && input->count + 1 < INPUT_MAX_PARAMETERS)
        input->count++;
    return nothing;
}

static Event feed_old_mouse(Input *input, uint8_t byte)
{
    int *value = input->parameters;
    value[input->count++] = byte - OLD_MOUSE_OFFSET;
    if (input->count < 3)
        return nothing;
    input->state = IN_TEXT;
    return mouse(value[0], value[1], value[2]);
}

/* Whether the byte after an Esc starts a sequence. */
static bool feed_escape(Input *input, uint8_t byte)
{
    bool opens_string = byte == 'P' || byte == ']' || byte == '_';
    if (byte == '[' || byte == 'O') {
        begin(input, IN_CSI);
        input->prefix = byte == 'O' ? 'O' : '\0';
    } else {
        begin(input, opens_string ? IN_STRING : IN_TEXT);
    }
    return input->state != IN_TEXT || byte == '\\';
}

/* A string that starts like no reply was typed, as Alt-] or Esc P. */
static Event feed_string(Input *input, uint8_t byte)
{
    bool is_typed = !input->count && !strchr("0123456789>!+$=GLl", byte);
    if (input->count + 1 < INPUT_MAX_STRING)
        input->string[input->count++] = (char)byte;
    if (is_typed)
        input->state = IN_TEXT;
    return is_typed ? feed_text(input, byte) : nothing;
}

/* Only the background's colour is asked for: 11;rgb:R/G/B, each in one to four hex digits. */
static Event finish_string(const Input *input)
{
    if (!g_str_has_prefix(input->string, "11;rgb"))
        return nothing;
    Event event = {.kind = EVENT_BACKGROUND};
    const char *at = strchr(input->string, ':');
    for (int channel = 0; channel < 3; channel++, at = strchr(at + 1, '/')) {
        if (!at || !g_ascii_isxdigit(at[1]))
            return nothing;
        char low = at[g_ascii_isxdigit(at[2]) ? 2 : 1];
        event.x = event.x << 8 | g_ascii_xdigit_value(at[1]) << 4 | g_ascii_xdigit_value(low);
    }
    return event;
}

static Event feed(Input *input, uint8_t byte)
{
    if (byte == PRESS_ESCAPE) {
        input->ends_string = input->state == IN_STRING;
        input->state = IN_ESCAPE;
        return input->ends_string ? finish_string(input) : nothing;
    }
    /* No reply goes on after a control character, so Enter frees a keyboard that a stray Alt-[
     * has caught. The mouse's old reports may hold a zero. */
    if (byte < ' ' && input->state != IN_OLD_MOUSE) {
        bool ends_string = input->state == IN_STRING && byte == '\a';
        input->state = IN_TEXT;
        return ends_string ? finish_string(input) : feed_text(input, byte);
    }
    switch (input->state) {
    case IN_TEXT:
        return feed_text(input, byte);
    case IN_ESCAPE:
    case IN_LATE_ESCAPE:
        return feed_escape(input, byte) ? nothing : feed_text(input, byte);
    case IN_CSI:
        return feed_csi(input, byte);
    case IN_OLD_MOUSE:
        return feed_old_mouse(input, byte);
    case IN_STRING:
        return feed_string(input, byte);
    case IN_FUNCTION_KEY:
        input->state = IN_TEXT;
    }
    return nothing;
}

int input_feed(Input *input, uint8_t byte, Event events[INPUT_MAX_EVENTS])
{
    bool escape_waits = input->state == IN_ESCAPE && !input->ends_string && !input->pasting;
    Event event = feed(input, byte);
    int count = 0;
    if (escape_waits && (event.kind == EVENT_KEY || byte == PRESS_ESCAPE)) {
        events[count++] = key(PRESS_ESCAPE);
        event.after_escape = true;
    }
    if (input->pasting)
        event.kind =
            event.kind == EVENT_KEY && event.key <= LAST_CHARACTER ? EVENT_PASTED : EVENT_NONE;
    if (event.kind != EVENT_NONE)
        events[count++] = event;
    return count;
}

/* A sequence is never given up: however late its digits came, they would be moves. */
int input_patience(const Input *input)
{
    return input->pasting ? PASTE_MS : input->state == IN_ESCAPE ? ESCAPE_MS : -1;
}

Event input_expire(Input *input)
{
    if (input->state == IN_ESCAPE && !input->pasting) {
        input->state = IN_LATE_ESCAPE;
        return input->ends_string ? nothing : key(PRESS_ESCAPE);
    }
    *input = (Input){0};
    return nothing;
}
