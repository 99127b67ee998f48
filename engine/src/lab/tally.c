#include "lab/tally.h"

#include "base/numbers.h"
#include "model/battle.h"

#include <stdlib.h>

typedef struct Tally {
    FraySimResult *result;
    const FrayView *view;
    const FraySide *sides;
    FrayUnitId attacker; /* the latest, unless a trigger has fired since */
    /* As they were before the event being counted: the view is already past it. */
    int32_t hp[FRAY_MAX_UNITS];
    FraySideId teams[FRAY_MAX_UNITS];
} Tally;

FraySimResult *fr_tally_new(const FrayEncounter *encounter)
{
    return calloc(1,
                  sizeof(FraySimResult) + (size_t)encounter->unit_count * sizeof(FrayUnitTotals));
}

void fray_sim_result_free(FraySimResult *result)
{
    free(result);
}

/* An attack's harm follows its `attacked`, be that a reaction, a wind-up or a push. */
static void count_harm(Tally *tally, FrayUnitId victim, int32_t hp_left)
{
    FrayUnitTotals *units = tally->result->units;
    const uint64_t lost = (uint64_t)(tally->hp[victim] - hp_left);
    tally->hp[victim] = hp_left;
    units[victim].damage_taken += lost;
    if (tally->attacker != FRAY_NONE && tally->teams[tally->attacker] != tally->teams[victim]) {
        units[tally->attacker].damage_dealt += lost;
        units[tally->attacker].kills += hp_left == 0;
    }
}

static void enlist(Tally *tally, FrayUnitId unit, FraySideId side, int32_t hp)
{
    tally->teams[unit] = tally->sides[side].team;
    tally->hp[unit] = hp;
}

static void count_script_event(Tally *tally, const FrayEvent *event)
{
    if (event->kind == FRAY_EVENT_TRIGGER_FIRED) {
        tally->attacker = FRAY_NONE;
        tally->result->fired[event->trigger] = true;
    } else if (event->kind == FRAY_EVENT_SPAWNED) {
        FrayUnitTotals *totals = &tally->result->units[event->unit];
        totals->survived += tally->hp[event->unit] > 0; /* last time, it was removed */
        totals->appeared++;
        enlist(tally, event->unit, event->side, event->hp);
    } else if (event->kind == FRAY_EVENT_CHANGED) {
        enlist(tally, event->unit, event->side, event->hp);
    }
}

static void count_events(Tally *tally)
{
    const FrayEvents events = fray_view_events(tally->view);
    for (const FrayEvent *event = events.items; event < events.items + events.count; event++) {
        if (event->kind == FRAY_EVENT_MOVED) {
            tally->result->actions++;
        } else if (event->kind == FRAY_EVENT_ATTACKED) {
            tally->result->actions++;
            tally->attacker = event->unit;
        } else if (event->kind == FRAY_EVENT_DAMAGED) {
            count_harm(tally, event->unit, event->hp);
        } else if (event->kind == FRAY_EVENT_HEALED) {
            tally->hp[event->unit] = event->hp;
        } else if (event->kind == FRAY_EVENT_DIED && tally->hp[event->unit] > 0) {
            count_harm(tally, event->unit, 0); /* it fell into a pit */
        } else if (event->kind >= FRAY_EVENT_TRIGGER_FIRED) {
            count_script_event(tally, event);
        }
    }
}

static void count_runaways(FraySimResult *result, uint64_t count, uint64_t lowest_seed)
{
    if (count > 0 && (result->runaways == 0 || lowest_seed < result->runaway_seed)) {
        result->runaway_seed = lowest_seed;
    }
    result->runaways += count;
}

static void count_lengths(FraySimResult *result, int32_t fewest, int32_t most)
{
    result->fewest_rounds = result->battles == 0 ? fewest : fr_min(result->fewest_rounds, fewest);
    result->most_rounds = fr_max(result->most_rounds, most);
}

void fr_tally_battle(FraySimResult *result, const FrayEncounter *encounter, FrayBattle *battle,
                     int32_t max_ticks)
{
    Tally tally;
    tally.result = result;
    tally.view = fray_battle_view(battle, FRAY_SPECTATOR);
    tally.attacker = FRAY_NONE;
    tally.sides = encounter->sides;
    const FrayUnitId units = encounter->unit_count;
    for (FrayUnitId id = 0; id < units; id++) {
        const FrayUnitDef *def = &encounter->units[id];
        enlist(&tally, id, def->side, def->reserve ? 0 : def->hp);
        result->units[id].appeared += tally.hp[id] > 0;
    }
    do {
        count_events(&tally);
    } while (!(encounter->explores && fray_out_of_time(fray_view_status(tally.view), max_ticks)) &&
             fray_battle_step(battle));
    for (FrayUnitId id = 0; id < units; id++) {
        result->units[id].survived += tally.hp[id] > 0;
    }
    const FrayStatus status = fray_view_status(tally.view);
    *(status.winner == FRAY_NONE ? &result->draws : &result->wins[status.winner]) += 1;
    result->stalled += fray_has_stalled(status, battle->max_rounds, max_ticks);
    count_runaways(result, status.runaway, status.seed);
    count_lengths(result, status.round, status.round);
    result->rounds += (uint64_t)status.round;
    result->battles++;
}

void fr_tally_merge(FraySimResult *sum, const FraySimResult *part, const FrayEncounter *encounter)
{
    if (part->battles == 0) {
        return;
    }
    count_lengths(sum, part->fewest_rounds, part->most_rounds);
    count_runaways(sum, part->runaways, part->runaway_seed);
    sum->battles += part->battles;
    sum->draws += part->draws;
    sum->stalled += part->stalled;
    sum->actions += part->actions;
    sum->rounds += part->rounds;
    for (int32_t i = 0; i < encounter->trigger_count; i++) {
        sum->fired[i] |= part->fired[i];
    }
    for (FraySideId side = 0; side < encounter->side_count; side++) {
        sum->wins[side] += part->wins[side];
    }
    for (FrayUnitId id = 0; id < encounter->unit_count; id++) {
        sum->units[id].appeared += part->units[id].appeared;
        sum->units[id].survived += part->units[id].survived;
        sum->units[id].damage_dealt += part->units[id].damage_dealt;
        sum->units[id].kills += part->units[id].kills;
        sum->units[id].damage_taken += part->units[id].damage_taken;
    }
}
