/* An order that is being read, and errors for the ways that people guess at its form. */
#ifndef FRAY_FORMAT_ORDER_PARSER_H
#define FRAY_FORMAT_ORDER_PARSER_H

#include "format/order_scanner.h"
#include "fray/view.h"

typedef struct OrderParser {
    OrderScanner scanner;
    const FrayEncounter *encounter;
    const FrayView *view; /* NULL outside a battle */
    FrayOrder order;
} OrderParser;

static inline const FrayUnitDef *fr_order_actor(const OrderParser *parser)
{
    return &parser->encounter->units[parser->order.unit];
}

/* Under fog, a unit that the side knows nothing of must read as one that doesn't exist. */
bool fr_order_knows(const OrderParser *parser, FrayUnitId unit);
/* In a battle, the same for an attack that the actor lacks. Outside one, a trigger may yet give it.
 */
bool fr_order_has(const OrderParser *parser, FrayAttackId attack);
/* The known unit with that id, or FRAY_NONE. */
FrayUnitId fr_order_unit(const OrderParser *parser, OrderWord word);

void fr_offer_units(const OrderParser *parser, FraySuggestion *suggestion);
/* `guard` for `parry`, and the like. NULL for any other word. */
const char *fr_verb_for_synonym(OrderWord word);

/* Takes a style, a direction, both in either order, or nothing. */
FrayBlow fr_scan_blow(OrderScanner *scanner);
bool fr_starts_blow(const char *text);

/* Each reads what follows a verb, and returns false after an error. */
bool fr_parse_aim(OrderParser *parser); /* of `claim` */
bool fr_parse_attack(OrderParser *parser);
bool fr_parse_heal(OrderParser *parser);
bool fr_parse_guard(OrderParser *parser);

/* Each adds an error and returns true if that is the mistake at `word`. */

/* `knight move 4,5` */
bool fr_report_name_for_id(const OrderParser *parser, OrderWord word);
/* `M attack 12,5` */
bool fr_report_tile_for_target(const OrderParser *parser, OrderWord word);
/* `M fireball g1`, `M cast fireball at g1` */
bool fr_report_attack_for_verb(const OrderParser *parser, OrderWord word);
/* `K attack D with sword stronk` */
bool fr_report_bad_blow(const OrderParser *parser, OrderWord word);

#endif
