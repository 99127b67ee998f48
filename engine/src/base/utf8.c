#include "base/utf8.h"

/* By the number of bytes that follow the first. */
static const struct {
    uint32_t least;
    unsigned char lead;
} forms[] = {{0, 0}, {0x80, 0xC0}, {0x800, 0xE0}, {0x10000, 0xF0}};

enum { MOST_FOLLOWING = 3, BITS_EACH = 6, LAST_CODE = 0x10FFFF };

static bool is_character(uint32_t code)
{
    return code <= LAST_CODE && (code < 0xD800 || code > 0xDFFF);
}

uint32_t fr_take_code(const char **text)
{
    const unsigned char first = (unsigned char)*(*text)++;
    if (first < 0x80) {
        return first;
    }
    int following = MOST_FOLLOWING;
    while (first < forms[following].lead) {
        following--;
    }
    uint32_t code = (uint32_t)first - forms[following].lead;
    for (int i = 0; i < following; i++) {
        if (!fr_is_continuation(**text)) {
            return REPLACEMENT_CHARACTER;
        }
        code = code << BITS_EACH | ((unsigned char)*(*text)++ & 0x3FU);
    }
    const bool sound = following > 0 && code >= forms[following].least && is_character(code);
    return sound ? code : REPLACEMENT_CHARACTER;
}

void fr_append_code(FrayText *text, uint32_t code)
{
    code = is_character(code) ? code : REPLACEMENT_CHARACTER;
    size_t following = MOST_FOLLOWING;
    while (code < forms[following].least) {
        following--;
    }
    char bytes[MOST_FOLLOWING + 1];
    for (size_t i = following; i > 0; i--, code >>= BITS_EACH) {
        bytes[i] = (char)(0x80 | (code & 0x3F));
    }
    bytes[0] = (char)(forms[following].lead | code);
    fray_text_append_bytes(text, bytes, following + 1);
}
