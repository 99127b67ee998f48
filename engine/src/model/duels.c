#include "model/duels.h"

#include <string.h>

bool fr_has_directional_attack(const FrayUnitDef *def, bool even_locked)
{
    for (FrayAttackId i = 0; i < def->attack_count; i++) {
        if (def->attacks[i].directional && (even_locked || !def->attacks[i].locked)) {
            return true;
        }
    }
    return false;
}

int32_t fr_school_of(const Duels *duels, const FrayEncounter *encounter, FrayUnitId id)
{
    const FrayUnitDef *def = &encounter->units[id];
    for (int32_t school = 0; def->predictor && school < duels->schools; school++) {
        const FrayUnitDef *founder = &encounter->units[duels->founders[school]];
        if (encounter->sides[founder->side].team == encounter->sides[def->side].team &&
            memcmp(founder->predictor, def->predictor, sizeof *def->predictor) == 0) {
            return school;
        }
    }
    return FRAY_NONE;
}

FrayPredictor *fr_model(const Duels *duels, const FrayEncounter *encounter, int32_t school,
                        FraySideId of)
{
    const size_t index = (size_t)school * (size_t)encounter->side_count + (size_t)of;
    return (FrayPredictor *)(duels->models + index * fray_predictor_size(BLOWS));
}

bool fr_duels_plan(Duels *duels, Arena *arena, const FrayEncounter *encounter, bool armed_later)
{
    *duels = (Duels){.armed = armed_later};
    for (FrayUnitId id = 0; id < encounter->unit_count; id++) {
        const FrayUnitDef *def = &encounter->units[id];
        duels->armed |= fr_has_directional_attack(def, true);
    }
    if (!duels->armed) {
        return true;
    }
    duels->founders = FR_ARENA_NEW(arena, FrayUnitId, (size_t)encounter->unit_count);
    for (FrayUnitId id = 0; duels->founders && id < encounter->unit_count; id++) {
        if (encounter->units[id].predictor && fr_school_of(duels, encounter, id) == FRAY_NONE) {
            duels->founders[duels->schools++] = id;
        }
    }
    return duels->founders != NULL;
}

size_t fr_duels_size(const Duels *duels, const FrayEncounter *encounter)
{
    const size_t fencers = duels->armed ? (size_t)encounter->unit_count : 0;
    const size_t models = (size_t)duels->schools * (size_t)encounter->side_count;
    return fencers * sizeof(Fencer) + models * fray_predictor_size(BLOWS);
}

void fr_duels_place(Duels *duels, const FrayEncounter *encounter, void *part)
{
    if (!duels->armed) {
        return;
    }
    duels->fencers = part;
    duels->models = (char *)(duels->fencers + encounter->unit_count);
    for (FrayUnitId id = 0; id < encounter->unit_count; id++) {
        const FrayPredictorSettings *settings = encounter->units[id].predictor;
        Fencer *fencer = &duels->fencers[id];
        fencer->confidence = (uint8_t)(settings ? fray_confidence_at_start(settings) : 0);
        memset(fencer->open, MOST_OPEN / 2, sizeof fencer->open);
    }
    for (int32_t school = 0; school < duels->schools; school++) {
        for (FraySideId side = 0; side < encounter->side_count; side++) {
            fray_predictor_init(fr_model(duels, encounter, school, side),
                                encounter->units[duels->founders[school]].predictor, BLOWS);
        }
    }
}
