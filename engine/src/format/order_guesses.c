/* Recognises what a wrong order was meant to be, and says how to write it. */
#include "base/numbers.h"
#include "format/order_parser.h"

#include <string.h>

enum { MOST_IDS = 8 };

bool fr_order_knows(const OrderParser *parser, FrayUnitId unit)
{
    return !parser->view || fray_view_unit(parser->view, unit).presence != FRAY_UNKNOWN;
}

bool fr_order_has(const OrderParser *parser, FrayAttackId attack)
{
    return !parser->view || !fr_order_actor(parser)->attacks[attack].locked;
}

void fr_offer_units(const OrderParser *parser, FraySuggestion *suggestion)
{
    for (FrayUnitId unit = 0; unit < parser->encounter->unit_count; unit++) {
        if (fr_order_knows(parser, unit)) {
            fray_suggestion_offer(suggestion, parser->encounter->units[unit].id);
        }
    }
}

FrayUnitId fr_order_unit(const OrderParser *parser, OrderWord word)
{
    for (FrayUnitId unit = 0; unit < parser->encounter->unit_count; unit++) {
        if (fr_word_is_name(word, parser->encounter->units[unit].id) &&
            fr_order_knows(parser, unit)) {
            return unit;
        }
    }
    return FRAY_NONE;
}

const char *fr_verb_for_synonym(OrderWord word)
{
    static const char *const synonyms[][2] = {
        {"parry", "guard"},     {"block", "guard"}, {"defend", "guard"},
        {"watch", "overwatch"}, {"evade", "dodge"}, {"roll", "dodge"},
        {"walk", "move"},       {"go", "move"},     {"stop", "hold"},
    };
    for (size_t i = 0; i < FR_COUNT(synonyms); i++) {
        if (fr_word_is_keyword(word, synonyms[i][0])) {
            return synonyms[i][1];
        }
    }
    return NULL;
}

/* How much of the text from `word` on is the name or kind of the unit, if it lives. */
static size_t naming(const OrderParser *parser, OrderWord word, FrayUnitId unit)
{
    const FrayUnitDef *def = &parser->encounter->units[unit];
    if (!fr_order_knows(parser, unit) ||
        (parser->view && fray_view_unit(parser->view, unit).hp == 0)) {
        return 0;
    }
    const size_t name = strcmp(def->name, def->id) != 0 ? fr_word_resembles(word, def->name) : 0;
    const size_t kind = def->kind ? fr_word_resembles(word, def->kind) : 0;
    return name > kind ? name : kind;
}

bool fr_report_name_for_id(const OrderParser *parser, OrderWord word)
{
    /* The longest wins: `goblin archer` is not `goblin`. */
    OrderWord name = {word.start, 0};
    for (FrayUnitId unit = 0; unit < parser->encounter->unit_count; unit++) {
        const size_t size = naming(parser, word, unit);
        name.size = size > name.size ? size : name.size;
    }
    if (name.size == 0) {
        return false;
    }
    FrayText ids = {0};
    int count = 0;
    for (FrayUnitId unit = 0; unit < parser->encounter->unit_count; unit++) {
        if (naming(parser, word, unit) == name.size && count++ < MOST_IDS) {
            fray_text_printf(&ids, "%s%s", count > 1 ? ", " : "",
                             parser->encounter->units[unit].id);
        }
    }
    if (count > MOST_IDS) {
        fray_text_printf(&ids, " and %d more", count - MOST_IDS);
    }
    fr_scan_error(&parser->scanner, word.start, NULL, "units go by id: for '%s', write %s%s",
                  fr_word_shown(name).text, count > 1 ? "one of " : "", fray_text_string(&ids));
    fray_text_free(&ids);
    return true;
}

bool fr_report_tile_for_target(const OrderParser *parser, OrderWord word)
{
    static const char rule[] = "attacks aim at a unit, not a tile";
    OrderScanner scanner = parser->scanner;
    scanner.next = word.start;
    FrayTile tile;
    if (!fr_scan_tile(&scanner, &tile)) {
        return false;
    }
    const FrayUnitId there =
        (FrayUnitId)(parser->view ? fray_view_unit_at(parser->view, tile) : FRAY_NONE);
    if (there == FRAY_NONE) {
        fr_scan_error(&scanner, word.start, NULL, "%s: write the target's id", rule);
    } else {
        fr_scan_error(&scanner, word.start, NULL, "%s: the one at %d,%d is %s", rule, tile.x,
                      tile.y, parser->encounter->units[there].id);
    }
    return true;
}

bool fr_report_attack_for_verb(const OrderParser *parser, OrderWord word)
{
    const FrayUnitDef *unit = fr_order_actor(parser);
    const FrayAttack *attack = NULL;
    const char *target = "UNIT";
    size_t longest = 0;
    OrderScanner rest = parser->scanner;
    for (OrderWord next = word; next.size > 0; next = fr_scan_word(&rest)) {
        const FrayUnitId named = fr_order_unit(parser, next);
        target = named == FRAY_NONE ? target : parser->encounter->units[named].id;
        for (FrayAttackId i = 0; i < unit->attack_count; i++) {
            const size_t size = fr_word_resembles(next, unit->attacks[i].name);
            if (size > longest && fr_order_has(parser, i)) {
                longest = size;
                attack = &unit->attacks[i];
            }
        }
    }
    if (attack) {
        fr_scan_error(&rest, word.start, NULL,
                      "unknown order '%s'; did you mean '%s %s %s with %s'?",
                      fr_word_shown(word).text, unit->id, attack->heals ? "heal" : "attack", target,
                      attack->name);
    }
    return attack != NULL;
}
