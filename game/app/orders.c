#include "app/orders.h"

#include "app/flow.h"
#include "app/selection.h"

/* It opens on the latest choice, unless that can't be paid for now. */
static void open_attack_pad(State *state, FrayOrder order)
{
    Ui *ui = &state->ui;
    order.blow = ui->last_blow;
    if (fray_view_check(match_view(state->match), order) != FRAY_ALLOWED) {
        order.blow.style = FRAY_QUICK;
    }
    ui->pad = order;
    ui->dialog = DIALOG_PAD;
}

static void open_guard_pad(State *state)
{
    Ui *ui = &state->ui;
    const FrayDirection guard = condition(state, ui->selected)->guard;
    if (needs_guard(state, ui->selected)) {
        ui->pad = fray_order_guard(ui->selected, guard == FRAY_NO_DIRECTION ? FRAY_THRUST : guard);
        ui->dialog = DIALOG_PAD;
    }
}

static void send_walkers(State *state)
{
    const Preview *preview = state->preview;
    for (size_t i = 0; i < preview->walker_count && match_is_exploring(state->match); i++) {
        const FrayUnitId unit = preview->walkers[i];
        const bool there = fray_same_tile(condition(state, unit)->at, preview->spots[i]);
        flow_order(state, there ? fray_order_hold(unit) : fray_order_move(unit, preview->spots[i]));
    }
}

void act_as_previewed(State *state)
{
    Preview *preview = state->preview;
    preview_update(preview, state->match, &state->ui, false);
    if (preview->intent == INTENT_SELECT) {
        select_unit(state, preview->order.unit);
        state->ui.party = false;
    } else if (previews_legal(preview, INTENT_WALK)) {
        send_walkers(state);
    } else if (previews_legal(preview, INTENT_ATTACK) && aimed_attack(state)->directional) {
        open_attack_pad(state, fray_order_attack(preview->order.unit, preview->order.target,
                                                 preview->odds.attack));
    } else if (preview->intent != INTENT_NONE) {
        flow_order(state, preview->order);
    }
}

static void hold(State *state)
{
    const FrayUnitId selected = state->ui.selected;
    const bool party = state->ui.party;
    for (FrayUnitId unit = 0; unit < state->match->encounter->unit_count; unit++) {
        if (unit == selected || (party && match_commands(state->match, unit))) {
            flow_order(state, fray_order_hold(unit));
        }
    }
}

static void take_stance(State *state, Stance stance, bool able, FrayRefusal otherwise)
{
    if (able && !state->scene.exploring) {
        choose_stance(state, stance);
    } else {
        notify(&state->ui, WARNING,
               capitalised(fray_refusal_text(able ? FRAY_ONLY_IN_COMBAT : otherwise)));
    }
}

void order_selected(State *state, Verb verb)
{
    const Ui *ui = &state->ui;
    if (ui->selected == FRAY_NONE || ui->inspected != FRAY_NONE) {
        return;
    }
    const FrayUnitDef *def = unit_def(state, ui->selected);
    if (verb == DO_HOLD) {
        hold(state);
    } else if (verb == DO_GUARD) {
        open_guard_pad(state);
    } else if (verb == DO_DODGE) {
        take_stance(state, STANCE_DODGE, def->dodge > 0, FRAY_CANNOT_DODGE);
    } else if (ui->stance == STANCE_OVERWATCH) {
        act_as_previewed(state);
    } else {
        take_stance(state, STANCE_OVERWATCH, def->overwatch, FRAY_CANNOT_WATCH);
    }
}

static void nudge(FrayBlow *blow, int dx, int dy)
{
    const Point at = direction_offset(blow->direction);
    const int column = SDL_clamp((int)at.x + dx, -1, 1);
    const int row = SDL_clamp((int)at.y + dy, -1, 1);
    blow->direction = (FrayDirection)(FRAY_THRUST + row * PAD_SIDE + column);
}

/* The pad stays open on a choice that would be refused, as it already says why. */
static void commit(State *state, FrayDirection direction)
{
    Ui *ui = &state->ui;
    FrayOrder order = ui->pad;
    if (order.kind == FRAY_ORDER_GUARD) {
        order = fray_order_guard(order.unit, direction);
    } else if (direction == FRAY_NO_DIRECTION) {
        return;
    }
    if (direction != FRAY_NO_DIRECTION) {
        ui->pad.blow.direction = order.blow.direction = direction;
    }
    if (fray_view_check(match_view(state->match), order) == FRAY_ALLOWED) {
        ui->dialog = DIALOG_NONE;
        ui->last_blow = order.kind == FRAY_ORDER_ATTACK ? order.blow : ui->last_blow;
        flow_order(state, order);
    }
}

void work_pad(State *state, Command command)
{
    FrayBlow *blow = &state->ui.pad.blow;
    switch (command.verb) {
    case DO_CURSOR_X: nudge(blow, command.amount, 0); break;
    case DO_CURSOR_Y: nudge(blow, 0, command.amount); break;
    case DO_CHOOSE_ATTACK:
        blow->style = command.amount < FRAY_STYLE_COUNT ? (FrayStyle)command.amount : blow->style;
        break;
    case DO_NEXT_UNIT:
        blow->style =
            (FrayStyle)(((int)blow->style + FRAY_STYLE_COUNT + command.amount) % FRAY_STYLE_COUNT);
        break;
    case DO_PICK_DIRECTION: commit(state, (FrayDirection)command.amount); break;
    case DO_ACT: commit(state, blow->direction); break;
    case DO_GUARD:
    case DO_CANCEL: state->ui.dialog = DIALOG_NONE; break;
    default: break;
    }
}
