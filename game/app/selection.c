#include "app/selection.h"

typedef bool UnitTest(const State *state, FrayUnitId unit);

static FrayUnitId next_unit(const State *state, FrayUnitId from, int direction, UnitTest *passes)
{
    const int count = state->match->encounter->unit_count;
    const int start = from == FRAY_NONE && direction < 0 ? 0 : from;
    for (int step = 1; step <= count; step++) {
        const FrayUnitId unit = (FrayUnitId)((start + direction * step + count) % count);
        if (passes(state, unit)) {
            return unit;
        }
    }
    return FRAY_NONE;
}

static bool is_standing(const State *state, FrayUnitId unit)
{
    return state->scene.figures[unit].standing;
}

static bool is_ready(const State *state, FrayUnitId unit)
{
    return match_is_ready(state->match, unit);
}

static bool is_own(const State *state, FrayUnitId unit)
{
    const FraySideId side = condition(state, unit)->side;
    return is_standing(state, unit) &&
           (side == state->match->viewer || match_commands(state->match, unit));
}

static bool is_ai(const State *state, FrayUnitId unit)
{
    const FraySideId side = state->scene.figures[unit].is.side;
    return is_standing(state, unit) && state->match->encounter->sides[side].control == FRAY_AI;
}

static bool is_other(const State *state, FrayUnitId unit)
{
    return is_standing(state, unit) && !is_own(state, unit);
}

static bool can_be_attacked(const State *state, FrayUnitId unit)
{
    const Ui *ui = &state->ui;
    if (ui->selected == FRAY_NONE) {
        return false;
    }
    const FrayView *view = match_view(state->match);
    return (ui->attack != FRAY_NONE || fray_view_are_foes(view, ui->selected, unit)) &&
           fray_view_check(view, fray_order_attack(ui->selected, unit, ui->attack)) == FRAY_ALLOWED;
}

/* The next unit that passes the first test or, if none does, the second. */
static FrayUnitId next_preferring(const State *state, FrayUnitId from, int direction,
                                  UnitTest *first, UnitTest *second)
{
    const FrayUnitId unit = next_unit(state, from, direction, first);
    if (unit != FRAY_NONE) {
        return unit;
    }
    return next_unit(state, from, direction, second);
}

FrayUnitId first_unit_to_show(const State *state)
{
    return next_preferring(state, FRAY_NONE, 1, is_own, is_standing);
}

void select_unit(State *state, FrayUnitId unit)
{
    state->ui.selected = unit;
    state->ui.attack = FRAY_NONE;
    state->ui.stance = STANCE_USUAL;
}

void inspect_unit(State *state, FrayUnitId unit)
{
    state->ui.inspected = unit;
    state->ui.scroll = 0;
}

void look_at_unit(State *state, FrayUnitId unit)
{
    Ui *ui = &state->ui;
    if (unit != FRAY_NONE) {
        ui->cursor = state->scene.figures[unit].is.at;
        ui->has_cursor = true;
        camera_reveal(&ui->camera, tile_middle(ui->cursor));
    }
}

/* A unit that has spent its points may still want to set its guard, so one stays selected. */
static FrayUnitId next_to_command(const State *state)
{
    const FrayUnitId selected = state->ui.selected;
    const FrayUnitId ready = next_unit(state, selected, 1, is_ready);
    if (ready != FRAY_NONE || selected != FRAY_NONE) {
        return ready;
    }
    return next_unit(state, FRAY_NONE, 1, is_own);
}

bool has_lost_selection(const State *state)
{
    return state->ui.selected != FRAY_NONE && !is_own(state, state->ui.selected);
}

void refresh_selection(State *state)
{
    Ui *ui = &state->ui;
    ui->in_triage = false;
    if (match_awaits(state->match, FRAY_HUMAN)) {
        const bool spent = ui->selected == FRAY_NONE || !is_ready(state, ui->selected);
        const bool resumes = ui->resumed != FRAY_NONE && is_ready(state, ui->resumed);
        const FrayUnitId next = (FrayUnitId)(resumes ? ui->resumed : next_to_command(state));
        ui->resumed = FRAY_NONE;
        if (spent && next != FRAY_NONE) {
            select_unit(state, next);
            look_at_unit(state, next);
        } else if (has_lost_selection(state)) {
            select_unit(state, FRAY_NONE);
        } else if (ui->attack != FRAY_NONE &&
                   (unit_def(state, ui->selected)->attacks[ui->attack].locked ||
                    fray_view_cooldown(match_view(state->match), ui->selected, ui->attack) > 0)) {
            ui->attack = FRAY_NONE;
        }
    } else if (ui->inspected != FRAY_NONE && match_count_ready(state->match) > 0) {
        /* The inspector keeps one step ahead of the AI. */
        inspect_unit(state, next_unit(state, FRAY_NONE, 1, is_ready));
        look_at_unit(state, ui->inspected);
    }
}

FrayUnitId unit_to_inspect(const State *state)
{
    const FrayUnitId hovered = hovered_unit(state);
    if (hovered != FRAY_NONE && is_ai(state, hovered)) {
        return hovered;
    }
    if (match_awaits(state->match, FRAY_AI)) {
        return next_preferring(state, FRAY_NONE, 1, is_ready, is_standing);
    }
    return next_preferring(state, FRAY_NONE, 1, is_ai, is_standing);
}

void cycle_units(State *state, int direction)
{
    Ui *ui = &state->ui;
    if (ui->inspected != FRAY_NONE) {
        inspect_unit(state, next_preferring(state, ui->inspected, direction, is_ai, is_standing));
        look_at_unit(state, ui->inspected);
    } else if (match_awaits(state->match, FRAY_HUMAN)) {
        select_unit(state, next_preferring(state, ui->selected, direction, is_ready, is_own));
        look_at_unit(state, ui->selected);
        ui->party = false;
    }
}

/* Lowest for the most wounded, and different for every unit. */
static int64_t triage_rank(const State *state, FrayUnitId unit)
{
    return unit - (int64_t)missing_hp(match_view(state->match), unit) * FRAY_MAX_UNITS;
}

/* Goes round those that the chosen heal can reach, starting with the most wounded. */
static FrayUnitId next_patient(const State *state, FrayUnitId from, int direction)
{
    const int64_t start = from == FRAY_NONE ? INT64_MIN : direction * triage_rank(state, from);
    FrayUnitId next = FRAY_NONE;
    int64_t least = INT64_MAX;
    for (FrayUnitId unit = 0; unit < state->match->encounter->unit_count; unit++) {
        const int64_t rank = direction * triage_rank(state, unit);
        if (rank > start && rank < least && can_be_attacked(state, unit)) {
            next = unit;
            least = rank;
        }
    }
    return next;
}

void cycle_targets(State *state, int direction)
{
    Ui *ui = &state->ui;
    const FrayUnitId hovered = hovered_unit(state);
    if (!has_chosen_heal(match_view(state->match), ui->selected, ui->attack)) {
        look_at_unit(state, next_preferring(state, hovered, direction, can_be_attacked, is_other));
        return;
    }
    FrayUnitId next = next_patient(state, hovered, direction);
    if (!ui->in_triage || next == FRAY_NONE) {
        next = next_patient(state, FRAY_NONE, direction);
    }
    look_at_unit(state, next);
    ui->in_triage = true;
}

static void take_attack(Ui *ui, FrayAttackId attack)
{
    ui->in_triage = false;
    ui->stance = STANCE_USUAL;
    ui->attack = (FrayAttackId)(attack == ui->attack ? FRAY_NONE : attack);
}

void choose_attack(State *state, int position)
{
    Ui *ui = &state->ui;
    if (ui->selected != FRAY_NONE && position < usable_count(guise(state, ui->selected))) {
        take_attack(ui, usable_attack(guise(state, ui->selected), position));
    }
}

void cycle_attacks(State *state)
{
    Ui *ui = &state->ui;
    if (ui->selected != FRAY_NONE) {
        const Guise *unit = guise(state, ui->selected);
        take_attack(ui, usable_attack(unit, usable_position(unit, ui->attack) + 1));
    }
}

void choose_stance(State *state, Stance stance)
{
    state->ui.attack = FRAY_NONE;
    state->ui.stance = stance == state->ui.stance ? STANCE_USUAL : stance;
}
