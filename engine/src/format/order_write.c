/* Orders as text. A brain may return any numbers at all, so no id is trusted. */
#include "format/scalars.h"
#include "fray/order.h"

static const FrayUnitDef *find_def(const FrayEncounter *encounter, FrayUnitId unit)
{
    return unit >= 0 && unit < encounter->unit_count ? &encounter->units[unit] : NULL;
}

static const char *id_of(const FrayUnitDef *unit)
{
    return unit ? unit->id : "?";
}

static const char *attack_name(const FrayUnitDef *unit, FrayAttackId attack)
{
    return unit && attack >= 0 && attack < unit->attack_count ? unit->attacks[attack].name : "?";
}

static const char *direction_name(FrayDirection direction)
{
    return (unsigned)direction < FRAY_DIRECTION_COUNT ? fray_direction_name(direction) : "?";
}

static void write_attack(const FrayEncounter *encounter, FrayOrder order, FrayText *out)
{
    const FrayUnitDef *unit = find_def(encounter, order.unit);
    const bool claims = order.kind == FRAY_ORDER_CLAIM;
    fray_text_printf(out, "%s %s %s", id_of(unit), claims ? "claim" : "attack",
                     id_of(find_def(encounter, order.target)));
    const FrayBlow blow = claims ? (FrayBlow){0} : order.blow;
    const bool has_blow = blow.style != FRAY_QUICK || blow.direction != FRAY_NO_DIRECTION;
    if (order.attack != FRAY_NONE) {
        fray_text_printf(out, " with %s", attack_name(unit, order.attack));
    }
    if (has_blow) {
        fray_text_printf(out, " %s",
                         (unsigned)blow.style < FRAY_STYLE_COUNT ? fray_style_name(blow.style)
                                                                 : "?");
    }
    if (blow.direction != FRAY_NO_DIRECTION) {
        fray_text_printf(out, " %s", direction_name(blow.direction));
    }
}

void fray_order_write(const FrayEncounter *encounter, FrayOrder order, FrayText *out)
{
    const char *unit = id_of(find_def(encounter, order.unit));
    switch (order.kind) {
    case FRAY_ORDER_HOLD: fray_text_printf(out, "%s hold", unit); return;
    case FRAY_ORDER_MOVE:
        fray_text_printf(out, "%s move %d,%d", unit, order.to.x, order.to.y);
        return;
    case FRAY_ORDER_DODGE:
        fray_text_printf(out, "%s dodge %d,%d", unit, order.to.x, order.to.y);
        return;
    case FRAY_ORDER_ATTACK:
    case FRAY_ORDER_CLAIM: write_attack(encounter, order, out); return;
    case FRAY_ORDER_OVERWATCH: fray_text_printf(out, "%s overwatch", unit); return;
    case FRAY_ORDER_GUARD:
        fray_text_printf(out, "%s guard %s", unit, direction_name(order.blow.direction));
        return;
    case FRAY_ORDER_END: fray_text_append(out, "end"); return;
    case FRAY_ORDER_CONCEDE: fray_text_append(out, "concede"); return;
    case FRAY_ORDER_WAIT:
        fray_text_append(out, "wait ");
        fr_write_seconds(order.ticks, out);
        return;
    }
    fray_text_append(out, "?");
}
