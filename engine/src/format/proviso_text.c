/* What a trigger's condition asks, in words. */
#include "base/numbers.h"
#include "format/variable_text.h"

enum { MOST_UNITS_TOLD = 4 };

static void write_selector(const FrayEncounter *encounter, const Selector *who, FrayText *out)
{
    for (int32_t i = 0; who->units && i < fr_min(who->count, MOST_UNITS_TOLD); i++) {
        fray_text_printf(out, "%s%s", i == 0 ? "" : ", ", encounter->units[who->units[i]].id);
    }
    fray_text_append(out, who->count > MOST_UNITS_TOLD ? ", ..." : "");
    if (!who->units) {
        const char *const roles[] = {"units", "$unit", "$target"};
        fray_text_append(out, roles[who->role]);
    }
    if (who->side != FRAY_NONE) {
        fray_text_printf(out, " of %s", encounter->sides[who->side].name);
    }
    if (who->zone != FRAY_NONE) {
        fray_text_printf(out, " in %s", encounter->zones[who->zone].name);
    }
}

static void write_quantity(const FrayEncounter *encounter, const Proviso *proviso, FrayText *out)
{
    switch (proviso->quantity) {
    case QUANTITY_VARIABLE: fray_text_append(out, encounter->variables[proviso->index]); break;
    case QUANTITY_ROUND: fray_text_append(out, "the round"); break;
    case QUANTITY_ROUNDS_SINCE:
        fray_text_printf(out, "the rounds since %s",
                         QUOTED(encounter->triggers[proviso->index].name));
        break;
    default:
        fray_text_printf(out, "the %s among ",
                         proviso->quantity == QUANTITY_DEAD ? "dead" : "living");
        write_selector(encounter, &proviso->who, out);
        break;
    }
}

void fr_write_need(const FrayView *view, const Proviso *proviso, FrayText *out)
{
    const FrayEncounter *encounter = fray_view_encounter(view);
    fray_text_append(out, "it needs ");
    if (proviso->quantity == QUANTITY_WIPED_OUT) {
        write_selector(encounter, &proviso->who, out);
        fray_text_append(out, proviso->negated ? " not to be dead" : " to be dead");
        return;
    }
    if (proviso->quantity == QUANTITY_ROUNDS_SINCE &&
        (proviso->negated || fray_view_times_fired(view, proviso->index) == 0)) {
        fray_text_printf(out, "%s %sto have fired",
                         QUOTED(encounter->triggers[proviso->index].name),
                         proviso->negated ? "not " : "");
        return;
    }
    write_quantity(encounter, proviso, out);
    fray_text_append(out, " to be ");
    fr_write_bounds(encounter, proviso, out);
    if (proviso->quantity == QUANTITY_VARIABLE) {
        fray_text_append(out, ", and that was ");
        fr_write_variable_value(encounter, fray_view_variable(view, proviso->index), out);
    }
}
