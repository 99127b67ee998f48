/* The orders that aim at a unit: whom, and with which attack. */
#include "format/order_parser.h"

static void report_unknown_attack(OrderParser *parser)
{
    const FrayUnitDef *unit = fr_order_actor(parser);
    const OrderWord typed = fr_scan_rest(&parser->scanner);
    const ShownWord shown = fr_word_shown(typed);
    FraySuggestion suggestion = {.word = shown.text};
    FrayText names = {0};
    for (FrayAttackId attack = 0; attack < unit->attack_count; attack++) {
        if (fr_order_has(parser, attack)) {
            fray_suggestion_offer(&suggestion, unit->attacks[attack].name);
            fray_text_printf(&names, "%s%s", names.length > 0 ? ", " : "",
                             unit->attacks[attack].name);
        }
    }
    const char *known = names.length > 0 ? fray_text_string(&names) : "none";
    if (typed.size == 0) {
        fr_scan_error(&parser->scanner, typed.start, NULL,
                      "'with' needs the name of an attack (%s has %s)", unit->id, known);
    } else {
        fr_scan_error(&parser->scanner, typed.start, suggestion.best,
                      "%s has no attack '%s' (it has %s)", unit->id, shown.text, known);
    }
    fray_text_free(&names);
}

/* The longest name that matches wins: `fire bolt` is not `fire` with a stray word. */
static bool parse_attack_name(OrderParser *parser)
{
    const FrayUnitDef *unit = fr_order_actor(parser);
    const OrderScanner start = parser->scanner;
    for (FrayAttackId attack = 0; attack < unit->attack_count; attack++) {
        OrderScanner trial = start;
        if (fr_order_has(parser, attack) && fr_scan_name(&trial, unit->attacks[attack].name) &&
            trial.next > parser->scanner.next) {
            parser->scanner = trial;
            parser->order.attack = attack;
        }
    }
    /* What follows a directional attack's name is more likely a misspelt blow than part of it. */
    if (parser->order.attack != FRAY_NONE &&
        (fr_scan_at_end(&parser->scanner) || fr_starts_blow(parser->scanner.next) ||
         unit->attacks[parser->order.attack].directional)) {
        return true;
    }
    parser->scanner = start;
    report_unknown_attack(parser);
    return false;
}

static void report_unknown_target(const OrderParser *parser, OrderWord word)
{
    if (!fr_report_name_for_id(parser, word) && !fr_report_tile_for_target(parser, word)) {
        const ShownWord shown = fr_word_shown(word);
        FraySuggestion suggestion = {.word = shown.text};
        fr_offer_units(parser, &suggestion);
        fr_scan_error(&parser->scanner, word.start, suggestion.best, "unknown unit '%s'",
                      shown.text);
    }
}

/* `g1`, or `g1 with bash`. */
bool fr_parse_aim(OrderParser *parser)
{
    const OrderWord word = fr_scan_word(&parser->scanner);
    parser->order.target = fr_order_unit(parser, word);
    if (word.size == 0) {
        fr_scan_error(&parser->scanner, word.start, NULL, "the order needs its target's id");
        return false;
    }
    if (parser->order.target == FRAY_NONE) {
        report_unknown_target(parser, word);
        return false;
    }
    return !fr_scan_keyword(&parser->scanner, "with") || parse_attack_name(parser);
}

/* The same, and then perhaps `strong up-left`. */
bool fr_parse_attack(OrderParser *parser)
{
    if (!fr_parse_aim(parser)) {
        return false;
    }
    parser->order.blow = fr_scan_blow(&parser->scanner);
    return true;
}

/* An attack that must heal, so that `heal` aimed at a foe can never strike it. */
bool fr_parse_heal(OrderParser *parser)
{
    const char *start = parser->scanner.next;
    if (!fr_parse_aim(parser)) {
        return false;
    }
    const FrayUnitDef *unit = fr_order_actor(parser);
    const FrayAttackId named = parser->order.attack;
    int32_t choices = 0;
    for (FrayAttackId attack = 0; attack < unit->attack_count; attack++) {
        if (fr_order_has(parser, attack) && unit->attacks[attack].heals &&
            (named == FRAY_NONE || named == attack)) {
            parser->order.attack = attack;
            choices++;
        }
    }
    if (choices > 1) {
        fr_scan_error(&parser->scanner, start, NULL,
                      "%s can heal in several ways: name one after 'with'", unit->id);
    } else if (choices == 0) {
        fr_scan_error(&parser->scanner, start, NULL, "%s can't heal",
                      named == FRAY_NONE ? unit->id : unit->attacks[named].name);
    }
    return choices == 1;
}
