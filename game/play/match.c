#include "play/match.h"

static bool has_duellists(const FrayEncounter *encounter)
{
    for (FrayUnitId unit = 0; unit < encounter->unit_count; unit++) {
        for (FrayAttackId i = 0; i < encounter->units[unit].attack_count; i++) {
            if (encounter->units[unit].attacks[i].directional) {
                return true;
            }
        }
    }
    return false;
}

/* FRAY_NONE if the side's team has none. */
static int seat_of(const Match *match, FraySideId side)
{
    const FraySide *sides = match->encounter->sides;
    for (int seat = 0; seat < match->seat_count; seat++) {
        if (sides[match->seat_sides[seat]].team == sides[side].team) {
            return seat;
        }
    }
    return FRAY_NONE;
}

static void assign_seats(Match *match)
{
    const FrayEncounter *encounter = match->encounter;
    match->seat_sides[0] = FRAY_SPECTATOR;
    for (FraySideId side = 0; side < encounter->side_count; side++) {
        if (encounter->sides[side].control == FRAY_HUMAN && seat_of(match, side) == FRAY_NONE) {
            match->seat_sides[match->seat_count++] = side;
        }
    }
    if (match->seat_count == 0 || !(encounter->fog || match->has_duels)) {
        match->seat_count = 1;
    }
}

static const FrayView *seat_view(const Match *match, int seat)
{
    return fray_battle_view(match->battle, match->seat_sides[seat]);
}

static void note_runaway(Match *match)
{
    const FrayView *view = fray_battle_view(match->battle, FRAY_SPECTATOR);
    if (fray_view_status(view).runaway && match->runaway.errors == 0) {
        fray_view_report_runaway(view, &match->runaway);
    }
}

static void begin(Match *match)
{
    match->viewer = match->seat_sides[0];
    match->awaited = (FraySideId)(match->seat_count > 1 ? match->viewer : FRAY_NONE);
    match->revision++;
    match->battles++;
    for (int seat = 0; seat < match->seat_count; seat++) {
        witness_begin(&match->witnesses[seat], seat_view(match, seat), match->encounter);
    }
    fray_diagnostics_free(&match->runaway);
    note_runaway(match);
}

bool match_open(Match *match, const FrayEncounter *encounter, uint64_t seed)
{
    *match = (Match){.encounter = encounter, .battle = fray_battle_new(encounter, seed)};
    match->has_duels = has_duellists(encounter);
    assign_seats(match);
    bool opened = match->battle != NULL;
    for (int seat = 0; opened && seat < match->seat_count; seat++) {
        opened = witness_open(&match->witnesses[seat], encounter);
    }
    if (opened) {
        begin(match);
    }
    return opened;
}

void match_close(Match *match)
{
    for (int seat = 0; seat < match->seat_count; seat++) {
        witness_close(&match->witnesses[seat]);
    }
    fray_diagnostics_free(&match->runaway);
    fray_battle_free(match->battle);
}

void match_restart(Match *match)
{
    const uint64_t seed = fray_view_status(match_view(match)).seed;
    fray_battle_restart(match->battle, seed < FRAY_MAX_SEED ? seed + 1 : 0);
    begin(match);
}

const FrayView *match_view(const Match *match)
{
    return fray_battle_view(match->battle, match->viewer);
}

int match_seat(const Match *match)
{
    return match->seat_count > 1 ? seat_of(match, match->viewer) : 0;
}

bool match_is_fogged(const Match *match)
{
    return match->encounter->fog && match->viewer != FRAY_SPECTATOR &&
           !fray_view_status(match_view(match)).over;
}

bool match_has_secrets(const Match *match)
{
    return match_is_fogged(match) || match->seat_count > 1;
}

bool match_is_exploring(const Match *match)
{
    const FrayStatus status = fray_view_status(match_view(match));
    return status.exploring && !status.over;
}

bool match_awaits(const Match *match, FrayControl control)
{
    const FrayStatus status = fray_view_status(match_view(match));
    return !status.over && !(status.exploring && control == FRAY_AI) &&
           match->encounter->sides[status.turn].control == control;
}

static bool has_the_move(const Match *match, const FrayUnit *unit)
{
    const FrayStatus status = fray_view_status(match_view(match));
    return !status.over && unit->presence == FRAY_SEEN && unit->hp > 0 &&
           (status.exploring ? match->encounter->sides[unit->side].control == FRAY_HUMAN
                             : unit->side == status.turn);
}

bool match_commands(const Match *match, FrayUnitId unit)
{
    const FrayUnit state = fray_view_unit(match_view(match), unit);
    return has_the_move(match, &state) &&
           (state.side == match->viewer || match_is_exploring(match));
}

bool match_is_ready(const Match *match, FrayUnitId unit)
{
    const FrayUnit state = fray_view_unit(match_view(match), unit);
    return has_the_move(match, &state) && !state.unaware &&
           (state.ap > 0 || match_is_exploring(match));
}

int match_count_ready(const Match *match)
{
    int count = 0;
    for (FrayUnitId unit = 0; unit < match->encounter->unit_count; unit++) {
        count += match_is_ready(match, unit);
    }
    return count;
}

static void record(Match *match)
{
    for (int seat = 0; seat < match->seat_count; seat++) {
        const bool news = witness_record(&match->witnesses[seat], seat_view(match, seat));
        match->revision += news && seat == match_seat(match);
    }
    note_runaway(match);
}

FrayRefusal match_order(Match *match, FrayOrder order)
{
    const FrayRefusal refusal = fray_battle_order(match->battle, order);
    if (refusal == FRAY_ALLOWED) {
        record(match);
    }
    return refusal;
}

void match_step_ai(Match *match)
{
    fray_battle_step(match->battle);
    record(match);
}

void match_hand_over(Match *match)
{
    if (!match_awaits(match, FRAY_HUMAN)) {
        return;
    }
    const FraySideId side = fray_view_status(match_view(match)).turn;
    if (match->seat_count > 1 && seat_of(match, side) != match_seat(match)) {
        match->awaited = side;
    } else {
        match->revision += side != match->viewer;
        match->viewer = side;
    }
}

void match_lift_curtain(Match *match)
{
    match->viewer = match->awaited;
    match->awaited = FRAY_NONE;
    match->revision++;
}
