/* Reads orders as people type them. */
#include "base/numbers.h"
#include "format/order_parser.h"
#include "format/scalars.h"

#define UNIT_VERBS "move, attack, heal, dodge, overwatch, guard, claim or hold"

/* The order format keeps this word for a rule that this version doesn't have. */
static bool report_if_reserved(const OrderParser *parser, OrderWord word)
{
    const bool reserved = fr_word_is_keyword(word, "undo");
    if (reserved) {
        fr_scan_error(&parser->scanner, word.start, NULL,
                      "'undo' is not supported in this version of Fray");
    }
    return reserved;
}

/* A tile, after an optional `to`. */
static bool parse_destination(OrderParser *parser)
{
    OrderScanner *scanner = &parser->scanner;
    FrayTile *to = &parser->order.to;
    const char *verb = parser->order.kind == FRAY_ORDER_DODGE ? "dodge" : "move";
    fr_scan_keyword(scanner, "to");
    OrderScanner start = *scanner;
    if (fr_scan_tile(scanner, to)) {
        return true;
    }
    if (fr_scan_number(scanner, &to->x) && fr_scan_at_end(scanner)) {
        fr_scan_error(scanner, start.next, NULL,
                      "a tile needs two numbers, as in '%s %s %d,2'; in YAML's [...] form, "
                      "put quotes round an order that has a comma",
                      fr_order_actor(parser)->id, verb, to->x);
        return false;
    }
    const OrderWord typed = fr_scan_rest(&start);
    if (typed.size == 0) {
        fr_scan_error(scanner, typed.start, NULL, "'%s' needs a tile, as in '%s %s 4,2'", verb,
                      fr_order_actor(parser)->id, verb);
    } else {
        fr_scan_error(scanner, typed.start, NULL, "'%s' is not a tile on the map: write it as x,y",
                      fr_word_shown(typed).text);
    }
    return false;
}

static bool parse_end(OrderParser *parser)
{
    fr_scan_keyword(&parser->scanner, "turn");
    return true;
}

static bool parse_wait(OrderParser *parser)
{
    OrderScanner *scanner = &parser->scanner;
    fr_scan_keyword(scanner, "for");
    const char *start = scanner->next;
    int64_t ticks = 0;
    if (!fr_take_seconds(&scanner->next, &ticks)) {
        fr_scan_error(scanner, start, NULL,
                      "'wait' needs seconds, as in 'wait 2.5'; to end a turn, write 'end'");
        return false;
    }
    if (ticks > (int64_t)FRAY_MAX_SECONDS * FRAY_TICKS_PER_SECOND) {
        fr_scan_error(scanner, start, NULL, "a wait is at most %d seconds", FRAY_MAX_SECONDS);
        return false;
    }
    parser->order.ticks = (int32_t)ticks;
    return true;
}

typedef struct Verb {
    const char *word;
    FrayOrderKind kind;
    bool follows_unit;
    bool (*parse_rest)(OrderParser *parser); /* NULL if nothing follows */
} Verb;

static const Verb verbs[] = {
    {"move", FRAY_ORDER_MOVE, true, parse_destination},
    {"attack", FRAY_ORDER_ATTACK, true, fr_parse_attack},
    {"heal", FRAY_ORDER_ATTACK, true, fr_parse_heal},
    {"dodge", FRAY_ORDER_DODGE, true, parse_destination},
    {"overwatch", FRAY_ORDER_OVERWATCH, true, NULL},
    {"claim", FRAY_ORDER_CLAIM, true, fr_parse_aim},
    {"guard", FRAY_ORDER_GUARD, true, fr_parse_guard},
    {"wait", FRAY_ORDER_WAIT, false, parse_wait},
    {"hold", FRAY_ORDER_HOLD, true, NULL},
    {"end", FRAY_ORDER_END, false, parse_end},
    {"concede", FRAY_ORDER_CONCEDE, false, NULL},
};

static const Verb *find_verb(OrderWord word)
{
    for (size_t i = 0; i < FR_COUNT(verbs); i++) {
        if (fr_word_is_keyword(word, verbs[i].word)) {
            return &verbs[i];
        }
    }
    return NULL;
}

static void offer_verbs(bool follows_unit, FraySuggestion *suggestion)
{
    for (size_t i = 0; i < FR_COUNT(verbs); i++) {
        if (verbs[i].follows_unit == follows_unit) {
            fray_suggestion_offer(suggestion, verbs[i].word);
        }
    }
}

static void report_first_word(const OrderParser *parser, OrderWord word)
{
    const OrderScanner *scanner = &parser->scanner;
    const ShownWord shown = fr_word_shown(word);
    if (word.size == 0) {
        fr_scan_error(scanner, word.start, NULL, "the order is empty");
    } else if (find_verb(word)) {
        fr_scan_error(scanner, word.start, NULL, "the unit's id comes first: 'UNIT %s ...'",
                      shown.text);
    } else if (!report_if_reserved(parser, word) && !fr_report_name_for_id(parser, word)) {
        FraySuggestion suggestion = {.word = shown.text};
        fr_offer_units(parser, &suggestion);
        offer_verbs(false, &suggestion);
        fr_scan_error(scanner, word.start, suggestion.best, "unknown unit or order '%s'",
                      shown.text);
    }
}

static void report_second_word(const OrderParser *parser, OrderWord word)
{
    const OrderScanner *scanner = &parser->scanner;
    const ShownWord shown = fr_word_shown(word);
    if (word.size == 0) {
        fr_scan_error(scanner, word.start, NULL, "say what %s does: " UNIT_VERBS,
                      fr_order_actor(parser)->id);
    } else if (fr_word_is_keyword(word, "wait")) {
        fr_scan_error(scanner, word.start, NULL,
                      "'wait' lets time pass for everyone, and takes no unit; to end one unit's "
                      "actions, write '%s hold'",
                      fr_order_actor(parser)->id);
    } else if (find_verb(word)) {
        fr_scan_error(scanner, word.start, NULL, "'%s' is for the whole side, and takes no unit",
                      shown.text);
    } else if (!report_if_reserved(parser, word) && !fr_report_attack_for_verb(parser, word)) {
        FraySuggestion suggestion = {.word = shown.text};
        offer_verbs(true, &suggestion);
        const char *synonym = fr_verb_for_synonym(word);
        fr_scan_error(scanner, word.start, synonym ? synonym : suggestion.best,
                      "unknown order '%s' (a unit can " UNIT_VERBS ")", shown.text);
    }
}

/* Reads as far as the verb, with the unit if one comes before it. NULL after an error. */
static const Verb *parse_verb(OrderParser *parser)
{
    const OrderWord first = fr_scan_word(&parser->scanner);
    parser->order.unit = fr_order_unit(parser, first);
    const bool has_unit = parser->order.unit != FRAY_NONE;
    const OrderWord word = has_unit ? fr_scan_word(&parser->scanner) : first;
    const Verb *verb = find_verb(word);
    if (verb && verb->follows_unit == has_unit) {
        return verb;
    }
    if (has_unit) {
        report_second_word(parser, word);
    } else {
        report_first_word(parser, word);
    }
    return NULL;
}

static bool expect_end(OrderParser *parser)
{
    OrderScanner ahead = parser->scanner;
    const OrderWord word = fr_scan_word(&ahead);
    const bool aims = parser->order.target != FRAY_NONE;
    if (word.size > 0 && !(aims && fr_report_bad_blow(parser, word))) {
        const ShownWord rest = fr_word_shown(fr_scan_rest(&parser->scanner));
        const bool lacks_with = aims && parser->order.attack == FRAY_NONE;
        fr_scan_error(&parser->scanner, word.start, NULL, "unexpected '%s' after the order%s",
                      rest.text, lacks_with ? "; an attack's name follows 'with'" : "");
    }
    return word.size == 0;
}

static bool parse(OrderParser parser, FrayOrder *order)
{
    const Verb *verb = parse_verb(&parser);
    if (!verb) {
        return false;
    }
    parser.order.kind = verb->kind;
    if ((verb->parse_rest && !verb->parse_rest(&parser)) || !expect_end(&parser)) {
        return false;
    }
    *order = parser.order;
    return true;
}

bool fray_order_parse(const FrayEncounter *encounter, const char *text, FrayOrder *order,
                      FrayPlace place, FrayDiagnostics *problems)
{
    const OrderScanner scanner = {text, text, place, problems};
    return parse((OrderParser){scanner, encounter, NULL, fray_order_end()}, order);
}

bool fray_view_parse_order(const FrayView *view, const char *text, FrayOrder *order,
                           FrayPlace place, FrayDiagnostics *problems)
{
    const OrderScanner scanner = {text, text, place, problems};
    return parse((OrderParser){scanner, fray_view_encounter(view), view, fray_order_end()}, order);
}
