/* What an order would do, before the player commits to it. */
#include "refusal.h"
#include "text/screen.h"

/* Those that the move would break, and those still aimed at the mover. */
static void show_windups_after(Screen *screen, const FrayView *after, FrayUnitId mover)
{
    for (FrayUnitId id = 0; id < fray_view_encounter(after)->unit_count; id++) {
        const FrayUnit unit = fray_view_unit(screen->view, id);
        if (unit.presence != FRAY_SEEN || unit.windup.target == FRAY_NONE) {
            continue;
        }
        const bool breaks = fray_view_unit(after, id).windup.target == FRAY_NONE;
        if (breaks || unit.windup.target == mover) {
            write_id(screen, id, &screen->out);
            fray_text_printf(&screen->out, "'s %s would %s.\n",
                             unit.def->attacks[unit.windup.attack].name,
                             breaks ? "break" : "STILL LAND");
        }
    }
}

/* Or a dodge. */
static void show_move(Screen *screen, FrayOrder order)
{
    const FrayView *view = screen->view;
    const bool dodges = order.kind == FRAY_ORDER_DODGE;
    FrayPath path;
    (dodges ? fray_view_dodge_path : fray_view_path)(view, order.unit, order.to, &path);
    screen->focus = order.to;
    show_board(screen, (FrayDiagram){.toward = fray_view_unit(view, order.unit).at,
                                     .marks = path.tiles,
                                     .mark_count = (size_t)path.length,
                                     .marks_are_path = true});
    const FrayView *after =
        (dodges ? fray_view_after_dodge : fray_view_after_move)(view, order.unit, order.to);
    if (!after) {
        screen->out.failed = true;
        return;
    }
    const FrayUnit unit = fray_view_unit(after, order.unit);
    fray_text_printf(&screen->out, "%s would stand at %d,%d (@) with %d ap left.\n", unit.def->id,
                     unit.at.x, unit.at.y, unit.ap);
    if (path.watcher != FRAY_NONE) {
        write_id(screen, path.watcher, &screen->out);
        fray_text_printf(&screen->out, " is on OVERWATCH, and would shoot at %d,%d.\n",
                         path.shot_at.x, path.shot_at.y);
    }
    show_windups_after(screen, after, order.unit);
    show_targets(screen, after, order.unit);
    show_threats(screen, after, order.unit);
}

static void show_overwatch(Screen *screen, FrayUnitId id)
{
    const FrayUnit unit = fray_view_unit(screen->view, id);
    fray_text_printf(&screen->out,
                     "%s would spend its %d ap on one shot at the first foe to move in its line of "
                     "fire.\n",
                     unit.def->id, unit.ap);
}

void show_refusal(Screen *screen, const char *heading, FrayOrder order, FrayRefusal refusal)
{
    fray_text_printf(&screen->out, "%s: ", heading);
    write_refusal(screen->view, order, refusal, &screen->out);
    fray_text_append(&screen->out, ".\n");
}

void show_preview(Screen *screen, FrayOrder order)
{
    const FrayRefusal refusal = fray_view_check(screen->view, order);
    if (refusal != FRAY_ALLOWED) {
        show_refusal(screen, "It would be refused", order, refusal);
        return;
    }
    switch (order.kind) {
    case FRAY_ORDER_MOVE:
        (fray_view_status(screen->view).exploring ? show_walk : show_move)(screen, order);
        break;
    case FRAY_ORDER_DODGE: show_move(screen, order); break;
    case FRAY_ORDER_ATTACK: show_attack(screen, order); break;
    case FRAY_ORDER_OVERWATCH: show_overwatch(screen, order.unit); break;
    case FRAY_ORDER_GUARD: show_guard(screen, order); break;
    default: fray_text_append(&screen->out, "It is allowed.\n"); break;
    }
}
