/* Orders as text. A brain may return any numbers at all, so no id is trusted. */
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

void fray_order_write(const FrayEncounter *encounter, FrayOrder order, FrayText *out)
{
    const FrayUnitDef *unit = find_def(encounter, order.unit);
    switch (order.kind) {
    case FRAY_ORDER_HOLD: fray_text_printf(out, "%s hold", id_of(unit)); return;
    case FRAY_ORDER_MOVE:
        fray_text_printf(out, "%s move %d,%d", id_of(unit), order.to.x, order.to.y);
        return;
    case FRAY_ORDER_ATTACK:
        fray_text_printf(out, "%s attack %s", id_of(unit),
                         id_of(find_def(encounter, order.target)));
        if (order.attack != FRAY_NONE) {
            fray_text_printf(out, " with %s", attack_name(unit, order.attack));
        }
        return;
    case FRAY_ORDER_END: fray_text_append(out, "end"); return;
    case FRAY_ORDER_CONCEDE: fray_text_append(out, "concede"); return;
    }
    fray_text_append(out, "?");
}
