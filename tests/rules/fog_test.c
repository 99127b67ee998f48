/* What a side knows under fog is what its team sees, and its events tell it all of that. */
#include "support/oracle.h"
#include "support/trials.h"

#define SIDE_HOLDS(trial, side, id, condition)                                                     \
    REQUIRE(condition, "seed %d, side %d, unit %c: %s", (trial)->seed, side, 'a' + (id), #condition)

static bool is_of_team(const Trial *trial, FraySideId side, FrayUnitId id)
{
    const FraySide *sides = trial->encounter->sides;
    return sides[trial->encounter->units[id].side].team == sides[side].team;
}

static bool look_alike(FrayUnit a, FrayUnit b)
{
    return fray_same_tile(a.at, b.at) && a.hp == b.hp && a.ap == b.ap && a.stunned == b.stunned &&
           a.resting == b.resting && a.watching == b.watching && a.unaware == b.unaware &&
           a.can_counter == b.can_counter &&
           (a.windup.target == FRAY_NONE) == (b.windup.target == FRAY_NONE);
}

static int32_t presences[FRAY_UNKNOWN + 1];

static void check_unit(Trial *trial, FraySideId side, FrayUnitId id)
{
    const FrayView *view = fray_battle_view(trial->battle, side);
    const FrayUnit truth = fray_view_unit(trial->view, id);
    const FrayUnit known = fray_view_unit(view, id);
    const bool seen = is_of_team(trial, side, id) || fray_view_status(view).over ||
                      oracle_team_sees(trial->view, side, truth.at);
    presences[known.presence]++;
    SIDE_HOLDS(trial, side, id, truth.hp == 0 || seen == (known.presence == FRAY_SEEN));
    SIDE_HOLDS(trial, side, id, known.presence != FRAY_SEEN || look_alike(known, truth));
    SIDE_HOLDS(trial, side, id,
               (fray_view_unit_at(view, truth.at) == id) == (seen && truth.hp > 0));
}

/* A wall is lit by the tiles that it touches, so only the rest are as simple as this. */
static void check_tile(Trial *trial, FraySideId side, FrayTile tile, const uint8_t *lights)
{
    const FrayTerrainId truth = fray_view_terrain(trial->view, tile);
    const FrayTerrainId known = fray_view_terrain(fray_battle_view(trial->battle, side), tile);
    const bool seen =
        fray_view_status(trial->view).over || oracle_team_sees(trial->view, side, tile);
    const bool lit = lights[tile.y * trial->encounter->width + tile.x] == FRAY_IN_SIGHT;
    REQUIRE(known == truth || (!seen && known == FRAY_CLOSED_DOOR),
            "seed %d, side %d: the terrain of %d,%d", trial->seed, side, tile.x, tile.y);
    REQUIRE(lit == seen || (lit && (truth == FRAY_WALL || truth == FRAY_VOID)),
            "seed %d, side %d: the light of %d,%d", trial->seed, side, tile.x, tile.y);
}

static void check_side(Trial *trial, FraySideId side)
{
    for (FrayUnitId id = 0; id < trial->encounter->unit_count; id++) {
        check_unit(trial, side, id);
    }
    uint8_t lights[SCENARIO_SIZE * SCENARIO_SIZE];
    fray_view_light(fray_battle_view(trial->battle, side), lights);
    for (int16_t y = 0; y < trial->encounter->height; y++) {
        for (int16_t x = 0; x < trial->encounter->width; x++) {
            const FrayTile tile = {x, y};
            if (fray_view_terrain(trial->view, tile) == FRAY_OPEN_DOOR ||
                one_in(&trial->scenario, 30)) {
                check_tile(trial, side, tile, lights);
            }
        }
    }
}

static void sees_what_it_should(Trial *trial)
{
    for (int32_t i = 0; i < 120; i++) {
        trial_trace(trial);
        check_side(trial, (FraySideId)(i % trial->encounter->side_count));
        trial_play_on(trial);
    }
}

START_TEST(a_side_sees_exactly_what_its_team_has_in_sight)
{
    run_foggy_trials(120, sees_what_it_should);
    ck_assert_int_gt(presences[FRAY_REMEMBERED], 1000);
    ck_assert_int_gt(presences[FRAY_UNKNOWN], 1000);
}

/* The board as a front end would keep it, from one side's events. */
typedef struct Replica {
    Trial *trial;
    FraySideId side;
    bool shown[SCENARIO_UNITS];
    FrayTile at[SCENARIO_UNITS];
    int32_t hp[SCENARIO_UNITS];
    FrayTerrainId map[SCENARIO_SIZE][SCENARIO_SIZE];
} Replica;

static void start_replica(Replica *replica, Trial *trial, FraySideId side)
{
    const FrayEncounter *encounter = trial->encounter;
    *replica = (Replica){.trial = trial, .side = side};
    for (FrayUnitId id = 0; id < encounter->unit_count; id++) {
        if (is_of_team(trial, side, id)) {
            replica->shown[id] = true;
            replica->at[id] = encounter->units[id].at;
            replica->hp[id] = encounter->units[id].hp;
        }
    }
    for (int32_t i = 0; i < encounter->width * encounter->height; i++) {
        replica->map[i / encounter->width][i % encounter->width] = encounter->map[i];
    }
}

static bool has_a_unit(FrayEventKind kind)
{
    return (kind >= FRAY_EVENT_TARGETED && kind <= FRAY_EVENT_WALK_ENDED) ||
           kind == FRAY_EVENT_ALERTED || kind == FRAY_EVENT_VANISHED;
}

static bool has_a_target(FrayEventKind kind)
{
    return kind == FRAY_EVENT_TARGETED || kind == FRAY_EVENT_ATTACKED ||
           (kind >= FRAY_EVENT_WINDUP_STARTED && kind <= FRAY_EVENT_SLOT_RELEASED);
}

#define EVENT_HOLDS(replica, event, condition)                                                     \
    REQUIRE(condition, "seed %d, side %d, %s of %c: %s", (replica)->trial->seed, (replica)->side,  \
            fray_event_name((event)->kind), 'a' + (event)->unit, #condition)

/* Only its own units may be said to be after one that it doesn't see. */
static void check_names(const Replica *replica, const FrayEvent *event)
{
    const bool own = is_of_team(replica->trial, replica->side, event->unit);
    EVENT_HOLDS(replica, event, !has_a_unit(event->kind) || replica->shown[event->unit]);
    EVENT_HOLDS(replica, event,
                !has_a_target(event->kind) || replica->shown[event->target] ||
                    (own && event->kind != FRAY_EVENT_ATTACKED));
}

static void apply(Replica *replica, const FrayEvent *event)
{
    const FrayUnitId id = event->unit;
    switch (event->kind) {
    case FRAY_EVENT_SPOTTED:
        EVENT_HOLDS(replica, event, !replica->shown[id]);
        replica->shown[id] = true;
        replica->at[id] = event->at;
        replica->hp[id] = event->hp;
        break;
    case FRAY_EVENT_VANISHED:
        EVENT_HOLDS(replica, event, fray_same_tile(event->at, replica->at[id]));
        replica->shown[id] = false;
        break;
    case FRAY_EVENT_MOVED:
    case FRAY_EVENT_DISPLACED:
        EVENT_HOLDS(replica, event, fray_same_tile(event->from, replica->at[id]));
        replica->at[id] = event->to;
        break;
    case FRAY_EVENT_DAMAGED:
    case FRAY_EVENT_HEALED: replica->hp[id] = event->hp; break;
    case FRAY_EVENT_DIED: replica->hp[id] = 0; break;
    case FRAY_EVENT_DOOR_OPENED:
    case FRAY_EVENT_DOOR_SPOTTED: replica->map[event->at.y][event->at.x] = FRAY_OPEN_DOOR; break;
    case FRAY_EVENT_CONCEDED:
        for (FrayUnitId other = 0; other < replica->trial->encounter->unit_count; other++) {
            replica->hp[other] *= replica->trial->encounter->units[other].side != event->side;
        }
        break;
    default: break;
    }
}

static void compare(const Replica *replica, const FrayView *view)
{
    const Trial *trial = replica->trial;
    for (FrayUnitId id = 0; id < trial->encounter->unit_count; id++) {
        const FrayUnit unit = fray_view_unit(view, id);
        const bool stands = unit.presence == FRAY_SEEN && unit.hp > 0;
        SIDE_HOLDS(trial, replica->side, id, stands == (replica->shown[id] && replica->hp[id] > 0));
        SIDE_HOLDS(trial, replica->side, id,
                   unit.presence == FRAY_UNKNOWN || unit.hp == replica->hp[id]);
        SIDE_HOLDS(trial, replica->side, id,
                   unit.hp == 0 || fray_same_tile(unit.at, replica->at[id]));
    }
    for (int16_t y = 0; y < trial->encounter->height; y++) {
        for (int16_t x = 0; x < trial->encounter->width; x++) {
            HOLDS(trial, fray_view_terrain(view, (FrayTile){x, y}) == replica->map[y][x]);
        }
    }
}

static void events_rebuild_the_view(Trial *trial)
{
    Replica replica;
    start_replica(&replica, trial,
                  (FraySideId)scenario_pick(&trial->scenario, 0, trial->encounter->side_count - 1));
    const FrayView *view = fray_battle_view(trial->battle, replica.side);
    for (int32_t i = 0; i < 250 && !fray_view_status(view).over; i++) {
        trial_trace(trial);
        const FrayEvents events = fray_view_events(view);
        for (size_t j = 0; j < events.count; j++) {
            check_names(&replica, &events.items[j]);
            apply(&replica, &events.items[j]);
        }
        compare(&replica, view);
        trial_play_on(trial);
    }
}

START_TEST(its_events_name_only_what_it_sees_and_rebuild_its_view)
{
    run_foggy_trials(400, events_rebuild_the_view);
}

RUN_TESTS(a_side_sees_exactly_what_its_team_has_in_sight,
          its_events_name_only_what_it_sees_and_rebuild_its_view)
