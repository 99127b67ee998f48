/* A hash of a battle's state. It goes by value, so it is the same on every machine. */
#include "model/state.h"

static uint64_t fold(uint64_t hash, const int32_t *values, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        hash = fr_mix(hash + (uint32_t)values[i] + 1);
    }
    return hash;
}

#define FOLD(hash, ...)                                                                            \
    fold(hash, (const int32_t[]){__VA_ARGS__}, FR_COUNT(((const int32_t[]){__VA_ARGS__})))

static uint64_t fold_unit(uint64_t hash, const Unit *unit)
{
    const FrayStats *stats = &unit->stats;
    hash = FOLD(hash, unit->at.x, unit->at.y, unit->hp, unit->ap, unit->side);
    hash = FOLD(hash, unit->pursuit.target, unit->pursuit.going_round);
    hash = FOLD(hash, stats->max_hp, stats->ap, stats->move, stats->sight, stats->armor,
                stats->evasion);
    hash = FOLD(hash, unit->stunned_until, unit->resting_until, unit->countered_in,
                unit->windup.target, unit->windup.attack, unit->watch_points, unit->attacked,
                unit->guard, unit->presence, unit->unaware, unit->searched_since, unit->awaited);
    const Bid *bid = &unit->bid;
    return FOLD(hash, bid->attack, bid->tile, bid->token_until, bid->steps_back_from, bid->owed,
                bid->in_a_row, bid->asked);
}

static uint64_t fold_member(uint64_t hash, const FrayCrowd *crowd, FrayUnitId id)
{
    const Member *member = &crowd->members[id];
    const FrayRequest *request = &member->claim.request;
    if (member->claim.state != FRAY_CLAIM_NONE) {
        hash = FOLD(hash, (int32_t)member->claim.state, request->target, request->pool,
                    request->value, request->merit, crowd->claim_links[id].next);
    }
    if (member->claim.state == FRAY_CLAIM_QUEUED) {
        hash = FOLD(hash, member->passes, member->passed_in, crowd->arrival_links[id].next);
    }
    if (member->seat.state != FRAY_SEAT_NONE) {
        hash = FOLD(hash, (int32_t)member->seat.state, member->seat.target, member->seat.slot,
                    member->ready, crowd->seat_links[id].next);
    }
    for (int32_t i = 0; i < member->used; i++) {
        const Token *token = &fr_tokens_of(crowd, id)[i];
        hash = FOLD(hash, token->target, token->pool, token->value);
    }
    return FOLD(hash, member->may_repeat, member->robbed, crowd->sources[id].tokens.cooling);
}

/* A model follows from the fencers' stories, but for how they interleave, which its weights show.
 */
static uint64_t fold_duels(uint64_t hash, const Duels *duels, const FrayEncounter *encounter)
{
    for (FrayUnitId id = 0; duels->fencers && id < encounter->unit_count; id++) {
        const Fencer *fencer = &duels->fencers[id];
        hash = FOLD(hash, fencer->story, fencer->confidence);
        for (size_t i = 0; i < FR_COUNT(fencer->open); i++) {
            hash = FOLD(hash, fencer->open[i]);
        }
    }
    for (int32_t school = 0; school < duels->schools; school++) {
        for (FraySideId side = 0; side < encounter->side_count; side++) {
            const FrayPredictor *model = fr_model(duels, encounter, school, side);
            for (int32_t blow = 0; blow < BLOWS; blow++) {
                hash = FOLD(hash, fray_predictor_weight(model, blow));
            }
        }
    }
    return hash;
}

static uint64_t fold_stroll(uint64_t hash, const Stroll *stroll)
{
    for (int32_t i = stroll->next; stroll->destination && i < stroll->count; i++) {
        hash = FOLD(hash, stroll->steps[i]);
    }
    return FOLD(hash, stroll->due, stroll->arrives, stroll->ponders, stroll->waited,
                stroll->waypoint, stroll->destination, (int32_t)stroll->errand);
}

static uint64_t fold_board(uint64_t hash, const State *state, const FrayEncounter *encounter,
                           const Grid *grid)
{
    for (FrayUnitId id = 0; id < encounter->unit_count; id++) {
        const Unit *unit = &state->units[id];
        hash = fold_unit(hash, unit);
        hash = fold(hash, state->ready_rounds + unit->first_attack,
                    (size_t)encounter->units[id].attack_count);
    }
    for (Cell cell = 0; cell < grid->cell_count; cell++) {
        hash = FOLD(hash, state->terrain[cell]);
    }
    return state->looked ? fold(hash, state->looked, (size_t)grid->cell_count) : hash;
}

/* The cast follows from the changes that its edition sums up. */
static uint64_t fold_plot(uint64_t hash, const Plot *plot, const FrayEncounter *encounter)
{
    hash = fold(fr_mix(hash ^ plot->editions->cast), plot->variables,
                (size_t)encounter->variable_count);
    for (int32_t i = 0; i < encounter->trigger_count; i++) {
        hash = FOLD(hash, plot->firings[i].times, plot->firings[i].round);
    }
    for (int32_t i = 0; i < encounter->objective_count; i++) {
        const FrayProgress *objective = &plot->objectives[i];
        hash = FOLD(hash, objective->met, objective->failed, objective->rounds);
    }
    return hash;
}

uint64_t fr_state_hash(const State *state, const FrayEncounter *encounter, const Grid *grid)
{
    const Progress *progress = state->progress;
    uint64_t hash = fr_mix(fr_mix(state->dice->state) ^ state->whims->state);
    hash = FOLD(hash, progress->round, progress->tick, progress->contact_round, progress->turn,
                progress->winner, progress->over, progress->exploring, progress->must_look);
    hash = fold_plot(FOLD(hash, progress->defeated), &state->plot, encounter);
    FR_EACH_IN (id, &progress->recovering) {
        hash = FOLD(hash, id);
    }
    hash = fold_board(hash, state, encounter, grid);
    for (FrayUnitId id = 0; id < encounter->unit_count; id++) {
        hash = state->crowd ? fold_member(hash, state->crowd, id) : hash;
        hash = state->strolls ? fold_stroll(hash, &state->strolls[id]) : hash;
    }
    for (FraySideId team = 0; state->known && team < encounter->side_count; team++) {
        if (fr_is_team(encounter, team)) {
            hash = fold_board(hash, &state->known[team], encounter, grid);
        }
    }
    return fold_duels(hash, &state->duels, encounter);
}
