#include "rules/foes.h"

/* Takes the living foes among the units from `id` on, until it is full. Returns the next unit. */
static int32_t fill_band(const FrayView *view, FraySideId team, int32_t id, Band *band)
{
    const int32_t units = view->encounter->unit_count;
    int32_t count = 0;
    for (; id < units && count < BAND_SIZE; id++) {
        band->ids[count] = (FrayUnitId)id;
        count += (view->units[id].team != team) & (view->units[id].hp > 0);
    }
    band->count = count;
    band->blocks = (count + LANES - 1) / LANES;
    band->x_blocks[fr_max(band->blocks - 1, 0)] = fr_lanes_of(NOWHERE);
    for (int32_t i = 0; i < count; i++) {
        const Unit *unit = &view->units[band->ids[i]];
        band->cells[i] = unit->cell;
        band->x[i] = unit->at.x;
        band->y[i] = unit->at.y;
    }
    return id;
}

FR_SELDOM void fr_foes_list(const FrayView *view, FraySideId team)
{
    Foes *foes = &view->work->foes;
    foes->end = foes->bands;
    for (int32_t id = 0; id < view->encounter->unit_count;) {
        id = fill_band(view, team, id, foes->end++);
    }
    foes->source = view->units;
    foes->team = team;
    foes->flooded = false;
    foes->foresight.walked_to = foes->foresight.shot_from = 0;
}

void fr_foes_note_death(Foes *foes, FrayUnitId dead, const Unit *source)
{
    if (foes->source != source) {
        return; /* a team under fog learns of it only if it sees it */
    }
    for (Band *band = foes->bands; band < foes->end; band++) {
        for (int32_t i = 0; i < band->count; i++) {
            band->x[i] = (int16_t)(band->ids[i] == dead ? NOWHERE : band->x[i]);
        }
    }
}
