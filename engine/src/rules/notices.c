#include "rules/notices.h"

#include "rules/review.h"

/* One that was asked for lasts this turn. One from the queue lasts through its holder's next. */
static void note_grant(FrayBattle *battle, const FrayNotice *notice)
{
    Unit *unit = &battle->state.units[notice->unit];
    unit->bid.token_until = battle->state.progress->round;
    if (notice->from_queue) {
        unit->bid.token_until = fr_round_of_next_turn(&battle->view, unit);
        fr_seat_token_holder(battle, notice->unit);
    }
}

static void hear(void *context, const FrayNotice *notice)
{
    static const FrayEventKind kinds[] = {
        [FRAY_TOKEN_GRANTED] = FRAY_EVENT_TOKEN_GRANTED,
        [FRAY_TOKEN_DENIED] = FRAY_EVENT_TOKEN_DENIED,
        [FRAY_TOKEN_RELEASED] = FRAY_EVENT_TOKEN_RELEASED,
        [FRAY_TOKEN_STOLEN] = FRAY_EVENT_TOKEN_STOLEN,
        [FRAY_SLOT_TAKEN] = FRAY_EVENT_SLOT_TAKEN,
        [FRAY_SLOT_RELEASED] = FRAY_EVENT_SLOT_RELEASED,
    };
    FrayBattle *battle = context;
    FrayEvent *event = fr_emit_about(battle, kinds[notice->kind], notice->unit);
    event->target = notice->target;
    event->cause = notice->reason;
    if (notice->kind == FRAY_SLOT_TAKEN || notice->kind == FRAY_SLOT_RELEASED) {
        event->at = fr_grid_tile(battle->view.grid, notice->value);
    } else if (notice->kind == FRAY_TOKEN_STOLEN) {
        event->robbed = notice->robbed;
    } else {
        const FrayTokenSource source = fray_tokens_source(battle->state.crowd, notice->target);
        event->value = notice->value;
        event->held = source.held;
        event->cooling = source.cooling;
    }
    if (notice->kind == FRAY_TOKEN_GRANTED) {
        note_grant(battle, notice);
    }
}

void fr_listen_to_crowd(FrayBattle *battle)
{
    FrayCrowdDef *def = &battle->state.crowd->def;
    def->notify = hear;
    def->is_able = fr_is_able;
    def->context = battle;
}
