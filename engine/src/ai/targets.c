#include "ai/targets.h"

#include "rules/aim.h"
#include "rules/foes.h"

FrayUnitId fr_nearest_lined_up(const FrayView *view, const Unit *unit, int32_t range)
{
    const Foes *foes = fr_foes_of(view, unit);
    FrayUnitId best = FRAY_NONE;
    int32_t best_distance = fray_points(range);
    int32_t best_hp = INT32_MAX;
    for (int32_t i = 0; i < foes->count; i++) {
        const int32_t distance = fray_distance(unit->at, foes->tiles[i]);
        if (distance > best_distance) {
            continue;
        }
        const Unit *foe = &view->units[foes->ids[i]];
        if ((distance < best_distance || foe->hp < best_hp) &&
            fr_is_lined_up(view, unit, unit->at, foe, range)) {
            best = foes->ids[i];
            best_distance = distance;
            best_hp = foe->hp;
        }
    }
    return best;
}

FrayUnitId fr_nearest_by_straight_line(const FrayView *view, const Unit *unit)
{
    const Foes *foes = fr_foes_of(view, unit);
    FrayUnitId best = FRAY_NONE;
    int32_t best_distance = INT32_MAX;
    for (int32_t i = 0; i < foes->count; i++) {
        const int32_t distance = fray_distance(unit->at, foes->tiles[i]);
        if (distance < best_distance) {
            best = foes->ids[i];
            best_distance = distance;
        }
    }
    return best;
}

static void start_flood(const FrayView *view, Foes *foes)
{
    fr_flood_start(&foes->flood, TOWARD);
    for (int32_t i = 0; i < foes->count; i++) {
        fr_flood_add_source(&foes->flood, view->units[foes->ids[i]].cell, (uint16_t)foes->ids[i]);
    }
    foes->flooded = true;
}

/* One flood from all foes serves a whole turn: a death spoils it only where that foe was nearest.
 */
FrayUnitId fr_nearest_by_walking(const FrayView *view, const Unit *unit, Field *field)
{
    Foes *foes = fr_foes_of(view, unit);
    *field = fr_field_of(&foes->flood);
    for (;;) {
        if (!foes->flooded) {
            start_flood(view, foes);
        }
        if (!fr_flood_spread_to(&foes->flood, unit->cell)) {
            return FRAY_NONE;
        }
        const FrayUnitId nearest = (FrayUnitId)fr_flood_label(&foes->flood, unit->cell);
        if (view->units[nearest].hp > 0) {
            return nearest;
        }
        foes->flooded = false;
    }
}
