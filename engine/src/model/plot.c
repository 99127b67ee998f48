#include "model/plot.h"

#include "base/numbers.h"

#include <string.h>

void fr_apply_changes(const Action *action, FrayUnitDef *def, FrayAttack *attacks)
{
    for (int32_t i = 0; i < action->change_count; i++) {
        const Change *change = &action->changes[i];
        if (change->attack == FRAY_NONE) {
            memcpy((char *)def + change->offset, change->value, change->size);
        } else if (attacks && change->attack < def->attack_count) {
            memcpy((char *)&attacks[change->attack] + change->offset, change->value, change->size);
        }
    }
}

static void take_in_unit(Scope *scope, const FrayUnitDef *def)
{
    scope->ap = fr_max(scope->ap, def->stats.ap);
    scope->move = fr_max(scope->move, fr_max(def->stats.move, def->dodge));
}

static bool makes_directional(const Action *action)
{
    for (int32_t i = 0; i < action->change_count; i++) {
        const Change *change = &action->changes[i];
        FrayAttack blank = {0};
        if (change->attack != FRAY_NONE) {
            memcpy((char *)&blank + change->offset, change->value, change->size);
        }
        if (blank.directional) {
            return true;
        }
    }
    return false;
}

static void take_in_action(Scope *scope, const FrayEncounter *encounter, const Action *action)
{
    if (action->kind == ACTION_TERRAIN) {
        scope->tiles = fr_min(scope->tiles + action->area.width * action->area.height,
                              encounter->width * encounter->height);
        scope->costs |= UINT32_C(1) << encounter->terrains[action->index].cost;
    }
    if (action->kind == ACTION_CHANGE || action->kind == ACTION_LIMIT ||
        action->kind == ACTION_SIZE_POOL) {
        FrayUnitDef blank = {0};
        fr_apply_changes(action, &blank, NULL);
        take_in_unit(scope, &blank);
        scope->recasts = true;
        scope->arms |= makes_directional(action);
    }
}

Scope fr_scope_of(const FrayEncounter *encounter)
{
    Scope scope = {0};
    for (FrayUnitId id = 0; id < encounter->unit_count; id++) {
        take_in_unit(&scope, &encounter->units[id]);
    }
    for (int32_t i = 0; i < encounter->trigger_count; i++) {
        const Trigger *trigger = &encounter->script->triggers[i];
        for (int32_t j = 0; j < trigger->action_count; j++) {
            take_in_action(&scope, encounter, &trigger->actions[j]);
        }
    }
    return scope;
}

void fr_plot_copy_role(const Plot *plot, FrayUnitId id, int32_t first_attack,
                       const FrayUnitDef *def)
{
    if (!plot->cast) {
        return;
    }
    FrayAttack *attacks = plot->attacks + first_attack;
    for (FrayAttackId i = 0; i < def->attack_count; i++) {
        attacks[i] = def->attacks[i];
    }
    plot->cast[id] = *def;
    plot->cast[id].attacks = attacks;
}

void fr_plot_link_attacks(const Plot *plot, int32_t unit_count)
{
    const FrayAttack *next = plot->attacks;
    for (int32_t id = 0; plot->cast && id < unit_count; id++) {
        plot->cast[id].attacks = next;
        next += plot->cast[id].attack_count;
    }
}
