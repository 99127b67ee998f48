/* The styles and directions in orders: `strong up-left`. */
#include "format/order_parser.h"

#define DIRECTIONS "up-left, up, up-right, left, thrust, right, down-left, down or down-right"

static bool scan_style(OrderScanner *scanner, FrayStyle *style)
{
    for (int i = 0; i < FRAY_STYLE_COUNT; i++) {
        if (fr_scan_keyword(scanner, fray_style_name((FrayStyle)i))) {
            *style = (FrayStyle)i;
            return true;
        }
    }
    return false;
}

/* The longest wins, as `up left` will do for `up-left`. */
static bool scan_direction(OrderScanner *scanner, FrayDirection first, FrayDirection *direction)
{
    const OrderWord word = fr_scan_word(&(OrderScanner){.next = scanner->next});
    size_t longest = 0;
    for (int i = (int)first; i < FRAY_DIRECTION_COUNT; i++) {
        const size_t size = fr_word_resembles(word, fray_direction_name((FrayDirection)i));
        if (size > longest) {
            longest = size;
            *direction = (FrayDirection)i;
        }
    }
    scanner->next = word.start + longest;
    return longest > 0;
}

FrayBlow fr_scan_blow(OrderScanner *scanner)
{
    FrayBlow blow = {0};
    const bool styled = scan_style(scanner, &blow.style);
    scan_direction(scanner, FRAY_UP_LEFT, &blow.direction);
    if (!styled) {
        scan_style(scanner, &blow.style);
    }
    return blow;
}

bool fr_starts_blow(const char *text)
{
    OrderScanner scanner = {.next = text};
    FrayBlow blow = {0};
    return scan_style(&scanner, &blow.style) ||
           scan_direction(&scanner, FRAY_UP_LEFT, &blow.direction);
}

static void offer_directions(FraySuggestion *suggestion)
{
    for (int i = FRAY_UP_LEFT; i < FRAY_DIRECTION_COUNT; i++) {
        fray_suggestion_offer(suggestion, fray_direction_name((FrayDirection)i));
    }
}

bool fr_parse_guard(OrderParser *parser)
{
    OrderScanner *scanner = &parser->scanner;
    if (scan_direction(scanner, FRAY_NO_DIRECTION, &parser->order.blow.direction)) {
        return true;
    }
    const OrderWord word = fr_scan_word(scanner);
    const ShownWord shown = fr_word_shown(word);
    FraySuggestion suggestion = {.word = shown.text};
    offer_directions(&suggestion);
    fr_scan_error(scanner, word.start, word.size > 0 ? suggestion.best : NULL,
                  "'guard' needs a direction: " DIRECTIONS "; or none");
    return false;
}

static bool may_be_directional(const OrderParser *parser)
{
    const FrayUnitDef *unit = fr_order_actor(parser);
    const FrayAttackId named = parser->order.attack;
    for (FrayAttackId attack = 0; attack < unit->attack_count; attack++) {
        if (fr_order_has(parser, attack) && unit->attacks[attack].directional &&
            (named == FRAY_NONE || named == attack)) {
            return true;
        }
    }
    return false;
}

bool fr_report_bad_blow(const OrderParser *parser, OrderWord word)
{
    const ShownWord shown = fr_word_shown(word);
    if (fr_starts_blow(word.start)) {
        fr_scan_error(&parser->scanner, word.start, NULL, "unexpected '%s': %s", shown.text,
                      parser->order.kind == FRAY_ORDER_CLAIM
                          ? "a claim has no style or direction"
                          : "a blow has one style and one direction");
        return true;
    }
    if (parser->order.kind != FRAY_ORDER_ATTACK || !may_be_directional(parser)) {
        return false;
    }
    FraySuggestion suggestion = {.word = shown.text};
    offer_directions(&suggestion);
    for (int i = 0; i < FRAY_STYLE_COUNT; i++) {
        fray_suggestion_offer(&suggestion, fray_style_name((FrayStyle)i));
    }
    if (!suggestion.best && parser->order.attack == FRAY_NONE) {
        return false; /* it is more likely an attack's name, with no `with` */
    }
    fr_scan_error(&parser->scanner, word.start, suggestion.best,
                  "'%s' is not a style (quick, strong or feint) or a direction (" DIRECTIONS ")",
                  shown.text);
    return true;
}
