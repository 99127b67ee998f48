#include "format/order_scanner.h"

#include "base/text.h"
#include "base/utf8.h"
#include "format/glyph.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

static const char spaces[] = " \t\r\n\v\f";

static const char *after_spaces(const char *text)
{
    return text + strspn(text, spaces);
}

static bool is_space(char c)
{
    return c != '\0' && strchr(spaces, c) != NULL;
}

ShownWord fr_word_shown(OrderWord word)
{
    ShownWord shown;
    size_t size = word.size;
    if (size >= sizeof shown.text) {
        size = sizeof shown.text - sizeof "...";
        while (size > 0 && fr_is_continuation(word.start[size])) {
            size--;
        }
    }
    snprintf(shown.text, sizeof shown.text, "%.*s%s", (int)size, word.start,
             size < word.size ? "..." : "");
    for (size_t i = 0; i < size; i++) {
        if (fr_is_control(shown.text[i])) {
            shown.text[i] = is_space(shown.text[i]) ? ' ' : '?';
        }
    }
    return shown;
}

bool fr_word_is_keyword(OrderWord word, const char *keyword)
{
    return strlen(keyword) == word.size && strncasecmp(word.start, keyword, word.size) == 0;
}

bool fr_word_is_name(OrderWord word, const char *name)
{
    return strncmp(word.start, name, word.size) == 0 && name[word.size] == '\0';
}

static int folded(char c)
{
    return c == '_' || c == '-' ? ' ' : tolower((unsigned char)c);
}

size_t fr_word_resembles(OrderWord word, const char *name)
{
    size_t size = 0;
    while (name[size] && folded(name[size]) == folded(word.start[size])) {
        size++;
    }
    return !name[size] && (!word.start[size] || is_space(word.start[size])) ? size : 0;
}

bool fr_scan_at_end(OrderScanner *scanner)
{
    scanner->next = after_spaces(scanner->next);
    return *scanner->next == '\0' || *scanner->next == '#';
}

OrderWord fr_scan_word(OrderScanner *scanner)
{
    const size_t size = fr_scan_at_end(scanner) ? 0 : strcspn(scanner->next, spaces);
    const OrderWord word = {scanner->next, size};
    scanner->next += size;
    return word;
}

OrderWord fr_scan_rest(OrderScanner *scanner)
{
    OrderWord rest = fr_scan_word(scanner);
    while (fr_scan_word(scanner).size > 0) {
        rest.size = (size_t)(scanner->next - rest.start);
    }
    return rest;
}

bool fr_scan_keyword(OrderScanner *scanner, const char *keyword)
{
    const OrderWord word = fr_scan_word(scanner);
    const bool found = fr_word_is_keyword(word, keyword);
    if (!found) {
        scanner->next = word.start;
    }
    return found;
}

bool fr_scan_mark(OrderScanner *scanner, char mark)
{
    const bool found = !fr_scan_at_end(scanner) && *scanner->next == mark;
    scanner->next += found;
    return found;
}

bool fr_scan_number(OrderScanner *scanner, int16_t *number)
{
    scanner->next = after_spaces(scanner->next);
    char *end = NULL;
    const long value = strtol(scanner->next, &end, 10);
    if (end == scanner->next || value < INT16_MIN || value > INT16_MAX) {
        return false;
    }
    *number = (int16_t)value;
    scanner->next = end;
    return true;
}

bool fr_scan_tile(OrderScanner *scanner, FrayTile *tile)
{
    OrderScanner ahead = *scanner;
    const bool square = fr_scan_mark(&ahead, '[');
    const bool round = !square && fr_scan_mark(&ahead, '(');
    if (!fr_scan_number(&ahead, &tile->x)) {
        return false;
    }
    fr_scan_mark(&ahead, ',');
    if (!fr_scan_number(&ahead, &tile->y) || (square && !fr_scan_mark(&ahead, ']')) ||
        (round && !fr_scan_mark(&ahead, ')'))) {
        return false;
    }
    *scanner = ahead;
    return true;
}

/* Where `text` goes on after `name`, or NULL. Any run of spaces equals any other. */
static const char *after_name(const char *text, const char *name)
{
    for (name = after_spaces(name); *after_spaces(name);) {
        if (is_space(*name) && is_space(*text)) {
            name = after_spaces(name);
            text = after_spaces(text);
        } else if (*name++ != *text++) {
            return NULL;
        }
    }
    return text;
}

bool fr_scan_name(OrderScanner *scanner, const char *name)
{
    const char *start = after_spaces(scanner->next);
    const char *end = after_name(start, name);
    if (!end && (*start == '"' || *start == '\'')) {
        end = after_name(start + 1, name);
        end = end && *end == *start ? end + 1 : NULL;
    }
    const bool found = end && (*end == '\0' || is_space(*end));
    scanner->next = found ? end : start;
    return found;
}

void fr_scan_error(const OrderScanner *scanner, const char *at, const char *suggestion,
                   const char *format, ...)
{
    FrayText message = {0};
    va_list arguments;
    va_start(arguments, format);
    fr_text_vprintf(&message, format, arguments);
    va_end(arguments);
    if (suggestion) {
        fray_text_printf(&message, "; did you mean '%s'?", suggestion);
    }

    FrayPlace place = scanner->place;
    place.column += fr_count_characters(scanner->text, (size_t)(at - scanner->text));
    fray_diagnostics_add(scanner->problems, FRAY_ERROR, place, "%s",
                         message.failed ? "out of memory" : fray_text_string(&message));
    fray_text_free(&message);
}
