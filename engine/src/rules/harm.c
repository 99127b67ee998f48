#include "rules/harm.h"

#include "rules/foes.h"
#include "rules/reactions.h"
#include "rules/review.h"
#include "rules/windup.h"

void fr_remove_unit(FrayBattle *battle, FrayUnitId id)
{
    Unit *unit = &battle->state.units[id];
    unit->hp = 0;
    unit->ap = 0;
    fr_state_leave(&battle->state, id);
    battle->state.progress->living[unit->side]--;
    battle->work.losses = true;
    fr_foes_note_death(&battle->work.foes, id, battle->state.units);
    fr_end_overwatch(battle, id);
    fr_review_after_death(battle, id);
}

FR_SELDOM void fr_kill(FrayBattle *battle, FrayUnitId id)
{
    fr_emit_about(battle, FRAY_EVENT_DIED, id);
    fr_remove_unit(battle, id);
}

void fr_wound(FrayBattle *battle, FrayUnitId id, int32_t damage, bool impact)
{
    if (damage == 0) {
        return;
    }
    Unit *unit = &battle->state.units[id];
    unit->hp = fr_max(unit->hp - damage, 0);
    FrayEvent *event = fr_emit_about(battle, FRAY_EVENT_DAMAGED, id);
    event->amount = damage;
    event->hp = unit->hp;
    event->impact = impact;
    if (unit->hp == 0) {
        fr_kill(battle, id);
    }
}

/* Stuns don't add up: the longer stands. */
void fr_stun(FrayBattle *battle, FrayUnitId id, int32_t turns)
{
    if (turns == 0 || fr_is_immune(&battle->view, id, FRAY_IMMUNE_TO_STUN)) {
        return;
    }
    Unit *unit = &battle->state.units[id];
    unit->stunned_until =
        fr_max(unit->stunned_until, fr_round_of_next_turn(&battle->view, unit) + turns);
    unit->ap = 0;
    fr_emit_about(battle, FRAY_EVENT_STUNNED, id)->turns = turns;
    fr_end_overwatch(battle, id);
    fr_stand_down(battle, id, FRAY_HOLDER_STUNNED);
}

/* The nearest of the eight directions, as one step. 5 / 12 is the tangent of half of 45 degrees. */
static FrayTile bearing(FrayTile from, FrayTile to)
{
    const int32_t dx = to.x - from.x;
    const int32_t dy = to.y - from.y;
    return fr_tile(fr_sign(dx) * (12 * abs(dx) > 5 * abs(dy)),
                   fr_sign(dy) * (12 * abs(dy) > 5 * abs(dx)));
}

static const FrayTerrain *terrain_at(const FrayView *view, int32_t x, int32_t y)
{
    return &view->encounter->terrains[view->terrain[fr_grid_cell(view->grid, fr_tile(x, y))]];
}

static bool is_solid(const FrayTerrain *terrain)
{
    return terrain->cost == 0 && !terrain->deadly;
}

/* Like a walk, a slide cuts no corner. Unlike one, it opens no door and passes no ally. */
static bool is_stopped(const FrayView *view, FrayTile at, FrayTile next)
{
    const Cell cell = fr_grid_cell(view->grid, next);
    return is_solid(terrain_at(view, next.x, next.y)) || is_solid(terrain_at(view, next.x, at.y)) ||
           is_solid(terrain_at(view, at.x, next.y)) || view->terrain[cell] == FRAY_CLOSED_DOOR ||
           !fr_is_free(view, cell);
}

FraySlide fr_slide_of(const FrayView *view, FrayUnitId id, FrayTile origin,
                      const FrayAttack *attack)
{
    const FrayTile start = view->units[id].at;
    FraySlide slide = {.to = start};
    const bool pushed = attack->push > 0;
    if (fr_is_immune(view, id, pushed ? FRAY_IMMUNE_TO_PUSH : FRAY_IMMUNE_TO_PULL)) {
        return slide;
    }
    for (int32_t left = attack->push + attack->pull;
         left > 0 && !slide.falls && !fray_same_tile(slide.to, origin); left--) {
        const FrayTile step = pushed ? bearing(origin, start) : bearing(slide.to, origin);
        const FrayTile next = fr_tile(slide.to.x + step.x, slide.to.y + step.y);
        if (is_stopped(view, slide.to, next)) {
            slide.impact = attack->impact;
            break;
        }
        slide.to = next;
        slide.falls = terrain_at(view, next.x, next.y)->deadly;
    }
    return slide;
}

static void displace(FrayBattle *battle, FrayUnitId id, FrayTile to)
{
    Unit *unit = &battle->state.units[id];
    FrayEvent *event = fr_emit_about(battle, FRAY_EVENT_DISPLACED, id);
    event->from = unit->at;
    event->to = to;
    fr_state_leave(&battle->state, id);
    unit->at = to;
    unit->cell = fr_grid_cell(battle->view.grid, to);
    fr_state_enter(&battle->state, id);
    fr_foes_note_move(&battle->work.foes, unit);
}

void fr_slide(FrayBattle *battle, FrayUnitId id, FraySlide slide)
{
    const FrayTile from = battle->state.units[id].at;
    const bool moves = !fray_same_tile(from, slide.to);
    if (moves) {
        displace(battle, id, slide.to);
    }
    if (slide.falls) {
        fr_kill(battle, id);
    } else {
        fr_wound(battle, id, slide.impact, true);
    }
    if (moves) {
        fr_break_windup(battle, id, FRAY_HOLDER_DISPLACED);
        fr_review_after_move(battle, id, from);
    }
}
