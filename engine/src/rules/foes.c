#include "rules/foes.h"

void fr_foes_list(const FrayView *view, FraySideId team)
{
    Foes *foes = &view->work->foes;
    int32_t count = 0;
    for (FrayUnitId id = 0; id < view->encounter->unit_count; id++) {
        const Unit *unit = &view->units[id];
        foes->ids[count] = id;
        foes->tiles[count] = unit->at;
        count += (unit->team != team) & (unit->hp > 0);
    }
    foes->team = team;
    foes->count = count;
    foes->flooded = false;
}

void fr_foes_note_death(Foes *foes, FrayUnitId dead)
{
    int32_t count = 0;
    for (int32_t i = 0; i < foes->count; i++) {
        foes->ids[count] = foes->ids[i];
        foes->tiles[count] = foes->tiles[i];
        count += foes->ids[i] != dead;
    }
    foes->count = count;
}
