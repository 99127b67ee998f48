#include "format/scalars.h"

#include "base/numbers.h"

#include <ctype.h>
#include <inttypes.h>
#include <string.h>
#include <strings.h>

/* Each `take` function moves past what it takes and any spaces round it. */
static bool take(const char **text, const char *sign)
{
    const char *start = *text + strspn(*text, " ");
    if (strncasecmp(start, sign, strlen(sign)) != 0) {
        return false;
    }
    start += strlen(sign);
    *text = start + strspn(start, " ");
    return true;
}

/* Word processors turn a hyphen into a dash or a minus sign. */
static bool take_dash(const char **text)
{
    return take(text, "-") || take(text, "\u2013") || take(text, "\u2014") || take(text, "\u2212");
}

/* What joins the ends of a range. */
static bool take_to(const char **text)
{
    return take_dash(text) || take(text, "to");
}

static bool take_digits(const char **text, int64_t *number)
{
    const char *next = *text + strspn(*text, " ");
    if (!isdigit((unsigned char)*next)) {
        return false;
    }
    for (*number = 0; isdigit((unsigned char)*next); next++) {
        *number = *number > (int64_t)FRAY_MAX_SEED ? *number : *number * 10 + (*next - '0');
    }
    /* Not three zeros, as 1.000 is a thousand in much of the world. */
    if (*next == '.' && strspn(next + 1, "0") != 3) {
        next += 1 + strspn(next + 1, "0");
    }
    *text = next + strspn(next, " ");
    return true;
}

static bool take_number(const char **text, int64_t *number)
{
    const bool negative = !take(text, "+") && take_dash(text);
    if (!take_digits(text, number)) {
        return false;
    }
    *number = negative ? -*number : *number;
    return true;
}

bool fr_parse_number(const Node *node, int64_t *number)
{
    const char *text = node->text;
    return take_number(&text, number) && *text == '\0';
}

bool fr_parse_percent(const Node *node, int64_t *number)
{
    const char *text = node->text;
    if (!take_number(&text, number)) {
        return false;
    }
    return *text == '\0' ? *number != 1 || !strchr(node->text, '.') : strcmp(text, "%") == 0;
}

bool fr_parse_switch(const Node *node, bool *on)
{
    static const char *const words[] = {"false", "true", "no", "yes", "off", "on"};
    for (size_t i = 0; i < FR_COUNT(words); i++) {
        if (strcasecmp(node->text, words[i]) == 0) {
            *on = i % 2 == 1;
            return true;
        }
    }
    return false;
}

bool fr_parse_numbers(const Node *node, int64_t *numbers, uint32_t count)
{
    const char *text = node->text;
    const bool listed = node->kind == NODE_LIST && node->count == count;
    const bool round = take(&text, "(");
    for (uint32_t i = 0; i < count; i++) {
        if (listed ? !fr_parse_number(node->items[i].value, &numbers[i])
                   : (i > 0 && !take(&text, ",")) || !take_number(&text, &numbers[i])) {
            return false;
        }
    }
    return (!round || take(&text, ")")) && *text == '\0';
}

static bool take_percent(const char **text, int64_t *number)
{
    const bool taken = take_digits(text, number);
    take(text, "%");
    return taken;
}

bool fr_parse_percent_span(const Node *node, int64_t *least, int64_t *most)
{
    const char *text = node->text;
    return take_percent(&text, least) && take_to(&text) && take_percent(&text, most) &&
           *text == '\0';
}

bool fr_parse_span(const Node *node, int64_t *least, int64_t *most)
{
    const char *text = node->text;
    return take_digits(&text, least) && take_to(&text) && take_digits(&text, most) && *text == '\0';
}

bool fr_take_seconds(const char **text, int64_t *ticks)
{
    enum { PARTS = 1000000 }; /* of a second */
    const char *next = *text + strspn(*text, " ");
    if (!isdigit((unsigned char)next[*next == '.'])) {
        return false;
    }
    int64_t parts = 0;
    for (; isdigit((unsigned char)*next); next++) {
        parts = parts / PARTS > FRAY_MAX_SECONDS ? parts
                                                 : (parts * 10) + ((*next - '0') * (int64_t)PARTS);
    }
    next += *next == '.';
    for (int64_t worth = PARTS / 10; isdigit((unsigned char)*next); next++, worth /= 10) {
        parts += (*next - '0') * worth;
    }
    *ticks = (parts * FRAY_TICKS_PER_SECOND + PARTS / 2) / PARTS;
    *ticks += *ticks == 0 && parts > 0;
    (void)(take(&next, "seconds") || take(&next, "second") || take(&next, "s"));
    *text = next;
    return true;
}

static bool parse_one_time(const Node *node, int64_t *ticks)
{
    const char *text = node->text;
    return fr_take_seconds(&text, ticks) && *text == '\0';
}

bool fr_parse_seconds(const Node *node, int64_t *least, int64_t *most)
{
    if (node->kind == NODE_LIST) {
        return node->count == 2 && parse_one_time(node->items[0].value, least) &&
               parse_one_time(node->items[1].value, most);
    }
    const char *text = node->text;
    if (!fr_take_seconds(&text, least)) {
        return false;
    }
    *most = *least;
    return (!take_to(&text) || fr_take_seconds(&text, most)) && *text == '\0';
}

void fr_write_seconds(int64_t ticks, FrayText *out)
{
    fray_text_printf(out, "%s%" PRId64, ticks < 0 ? "-" : "",
                     imaxabs(ticks) / FRAY_TICKS_PER_SECOND);
    const int hundredths =
        (int)(imaxabs(ticks) % FRAY_TICKS_PER_SECOND) * 100 / FRAY_TICKS_PER_SECOND;
    if (hundredths % 10 != 0) {
        fray_text_printf(out, ".%02d", hundredths);
    } else if (hundredths != 0) {
        fray_text_printf(out, ".%d", hundredths / 10);
    }
}

bool fr_parse_dice(const Node *node, LooseDice *dice)
{
    const char *text = node->text;
    *dice = (LooseDice){.count = 1};
    take_digits(&text, &dice->count);
    if (!take(&text, "d") || !take_digits(&text, &dice->sides)) {
        return false;
    }
    const bool has_bonus = *text != '\0' && !isdigit((unsigned char)*text);
    return (!has_bonus || take_number(&text, &dice->bonus)) && *text == '\0';
}
