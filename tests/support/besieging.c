#include "support/besieging.h"

#include "support/oracle.h"

enum { NEAREST_TILES = 8 };

void siege_begin(Siege *siege, Trial *trial)
{
    *siege = (Siege){.trial = trial};
    trial_rebuild(trial);
    fray_battle_set_max_rounds(trial->battle, INT32_MAX);
    ledger_open(&siege->ledger, trial);
}

static void note_events(Siege *siege)
{
    Round *round = &siege->round;
    audit(&siege->ledger);
    const FrayEvents events = fray_view_events(siege->trial->view);
    for (size_t i = 0; i < events.count; i++) {
        const FrayEvent *event = &events.items[i];
        HOLDS(siege->trial, event->kind != FRAY_EVENT_ORDER_REFUSED);
        if (event->round != round->number) {
            continue;
        }
        if ((event->kind == FRAY_EVENT_ATTACKED && !event->reaction) ||
            event->kind == FRAY_EVENT_WINDUP_STARTED) {
            round->attackers += !round->attacked[event->unit];
            round->attacked[event->unit] = true;
        }
        round->moved[event->unit] |= event->kind == FRAY_EVENT_MOVED;
        round->denied_token[event->unit] |= event->kind == FRAY_EVENT_TOKEN_DENIED;
        round->denied_slot[event->unit] |= event->kind == FRAY_EVENT_SLOT_DENIED;
    }
}

static void give(Siege *siege, FrayOrder order)
{
    HOLDS(siege->trial, fray_battle_order(siege->trial->battle, order) == FRAY_ALLOWED);
    note_events(siege);
}

static bool is_hero(const Siege *siege, FrayUnitId id)
{
    return siege->trial->encounter->units[id].side == siege->trial->encounter->units[0].side;
}

static void play_heroes(Siege *siege)
{
    Trial *trial = siege->trial;
    for (FrayUnitId id = 0; siege->restless && is_hero(siege, id); id++) {
        FrayTile tiles[NEAREST_TILES];
        const size_t count = fray_view_reach(trial->view, id, tiles, NEAREST_TILES);
        const int32_t last = count < NEAREST_TILES ? (int32_t)count - 1 : NEAREST_TILES - 1;
        if (count > 0) {
            give(siege, fray_order_move(id, tiles[scenario_pick(&trial->scenario, 0, last)]));
        }
    }
    give(siege, fray_order_end());
}

/* One that goes by straight distance may have eyes only for another hero. */
static bool has_a_chance(const Siege *siege, FrayUnitId id)
{
    const FrayView *view = siege->trial->view;
    const FrayUnit unit = fray_view_unit(view, id);
    if (unit.side != fray_view_status(view).turn || unit.ap == 0 ||
        unit.def->distance != FRAY_BY_WALKING) {
        return false;
    }
    for (FrayAttackId i = 0; i < unit.def->attack_count; i++) {
        for (FrayUnitId hero = 0; is_hero(siege, hero); hero++) {
            if (fray_view_cooldown(view, id, i) == 0 &&
                fray_view_unit(trial_view_in_play(siege->trial), hero).presence == FRAY_SEEN &&
                oracle_in_reach(view, id, hero, &unit.def->attacks[i])) {
                return true;
            }
        }
    }
    return false;
}

static void play_crowd(Siege *siege, FraySideId side)
{
    Trial *trial = siege->trial;
    for (FrayUnitId id = 0; id < trial->encounter->unit_count && !siege->round.had_a_chance; id++) {
        siege->round.had_a_chance = has_a_chance(siege, id);
    }
    while (fray_view_status(trial->view).turn == side) {
        HOLDS(trial, fray_battle_step(trial->battle));
        note_events(siege);
    }
}

void siege_play_round(Siege *siege)
{
    siege->round = (Round){.number = siege->round.number + 1};
    for (FrayStatus status = fray_view_status(siege->trial->view);
         status.round == siege->round.number; status = fray_view_status(siege->trial->view)) {
        if (siege->trial->encounter->sides[status.turn].control == FRAY_HUMAN) {
            play_heroes(siege);
        } else {
            play_crowd(siege, status.turn);
        }
    }
}
