#include "support/answers.h"

#include "support/digest.h"
#include "support/scenario.h"

enum { TILES = SCENARIO_SIZE * SCENARIO_SIZE };

static void write_numbers(FrayText *out, const char *label, const int64_t *numbers, size_t count)
{
    uint64_t digest = 0;
    for (size_t i = 0; i < count; i++) {
        digest = fr_mix(digest + (uint64_t)numbers[i] + 1);
    }
    fray_text_printf(out, "%s %d: %x\n", label, (int)numbers[0], (unsigned)digest);
}

/* A line with the label, the first number, and a hash of them all. */
#define WRITE(out, label, ...)                                                                     \
    write_numbers(out, label, (const int64_t[]){__VA_ARGS__},                                      \
                  sizeof((const int64_t[]){__VA_ARGS__}) / sizeof(int64_t))

static int64_t digest_tiles(const FrayTile *tiles, size_t count)
{
    uint64_t digest = 0;
    for (size_t i = 0; i < count; i++) {
        digest = fr_mix(digest + (uint64_t)(tiles[i].y * SCENARIO_SIZE + tiles[i].x + 1));
    }
    return (int64_t)digest;
}

static void write_crowd(const FrayView *view, FrayUnitId id, FrayText *out)
{
    const FrayStanding own = fray_view_standing(view, id);
    WRITE(out, "standing", id, own.target, own.attack, own.claim, own.value, own.used_value,
          own.place, own.seat, own.slot.x, own.slot.y, own.robbed, own.stepping_back);
    const FrayPressure on = fray_view_pressure(view, id);
    WRITE(out, "pressure", id, on.limited, on.tokens.attackers, on.tokens.queued, on.tokens.held,
          on.tokens.cooling, on.ring.holders, on.ring.weight, on.ring.waiting, on.ring.ready);
    for (int32_t i = 0; i < on.slot_count; i++) {
        WRITE(out, "slot", id, on.slots[i].tile.x, on.slots[i].tile.y, on.slots[i].holder);
    }
}

static void write_units(const FrayView *view, FrayText *out)
{
    for (FrayUnitId id = 0; id < fray_view_encounter(view)->unit_count; id++) {
        const FrayUnit unit = fray_view_unit(view, id);
        WRITE(out, "unit", id, unit.at.x, unit.at.y, unit.hp, unit.ap, unit.presence, unit.stunned,
              unit.resting, unit.windup.target, unit.windup.attack, unit.guard, unit.destination.x,
              unit.destination.y, unit.watching, unit.can_counter, unit.unaware);
        for (FrayAttackId i = 0; i < unit.def->attack_count; i++) {
            WRITE(out, "cooldown", id, fray_view_cooldown(view, id, i));
        }
        write_crowd(view, id, out);
    }
}

void write_what_it_shows(const FrayView *view, FrayText *out)
{
    const FrayEncounter *encounter = fray_view_encounter(view);
    const FrayEvents events = fray_view_events(view);
    for (size_t i = 0; i < events.count; i++) {
        fray_event_write_text(encounter, &events.items[i], out);
        fray_text_append(out, "\n");
    }
    WRITE(out, "events", (int64_t)events.count, (int64_t)digest_events(events));
    const FrayStatus status = fray_view_status(view);
    WRITE(out, "status", status.round, status.tick, status.turn, status.exploring, status.over);
    write_units(view, out);
    uint8_t lights[TILES];
    fray_view_light(view, lights);
    for (int32_t i = 0; i < encounter->width * encounter->height; i++) {
        fray_text_append_bytes(out, &"012"[lights[i]], 1);
    }
    fray_view_write_board(view, out);
    fray_view_write_diagram(view, &(FrayDiagram){.columns = 120, .rows = 40}, out);
}

static void write_lists(const FrayView *view, FrayUnitId id, FrayText *out)
{
    size_t (*const lists[])(const FrayView *, FrayUnitId, FrayTile *, size_t) = {
        fray_view_seen,  fray_view_noticed,     fray_view_watched,
        fray_view_reach, fray_view_dodge_reach,
    };
    for (size_t i = 0; i < sizeof lists / sizeof *lists; i++) {
        FrayTile tiles[TILES];
        WRITE(out, "tiles", (int64_t)i, digest_tiles(tiles, lists[i](view, id, tiles, TILES)));
    }
    FrayThreat threats[SCENARIO_UNITS];
    for (size_t i = fray_view_threats(view, id, threats, SCENARIO_UNITS); i-- > 0;) {
        WRITE(out, "threat", threats[i].foe, threats[i].must_move);
    }
}

static void write_attacks(const FrayView *view, FrayUnitId id, FrayText *out)
{
    for (FrayUnitId target = 0; target < fray_view_encounter(view)->unit_count; target++) {
        const FrayAttackPreview it = fray_view_attack(view, id, target, FRAY_NONE);
        WRITE(out, "attack on", target, it.refusal, it.lined_up, it.flanked, it.futile, it.attack,
              it.chance, it.cover, it.crit, it.least, it.most, it.kill, it.stun, it.slide.to.x,
              it.slide.to.y, it.slide.impact, it.slide.falls, it.breaks_windup, it.countered,
              it.denial, (int64_t)fray_view_victims(view, id, target, FRAY_NONE, NULL, 0));
        WRITE(out, "claim on", target,
              fray_view_check(view, fray_order_claim(id, target, FRAY_NONE)));
    }
}

static void write_moves(const FrayView *view, FrayUnitId id, FrayTile tile, FrayText *out)
{
    static FrayPath path;
    for (int32_t dodges = 0; dodges < 2; dodges++) {
        const FrayRefusal refusal =
            (dodges ? fray_view_dodge_path : fray_view_path)(view, id, tile, &path);
        WRITE(out, "path's refusal", refusal);
        if (refusal == FRAY_ALLOWED) {
            WRITE(out, "path", path.points, path.watcher,
                  digest_tiles(path.tiles, (size_t)path.length));
        }
        const FrayView *after =
            (dodges ? fray_view_after_dodge : fray_view_after_move)(view, id, tile);
        if (after) {
            fray_text_append(out, "after:\n");
            write_what_it_shows(after, out);
            write_attacks(after, id, out);
        }
    }
    FrayTile place;
    fray_view_gather(view, &id, 1, tile, &place);
    WRITE(out, "gather", place.x, place.y);
    WRITE(out, "tile", fray_view_unit_at(view, tile), fray_view_sight(view, tile, place),
          fray_view_check(view, fray_order_move(id, tile)));
}

static void write_parsing(const FrayView *view, FrayUnitId id, FrayTile tile, FrayText *out)
{
    const char *name = fray_view_encounter(view)->units[id].id;
    FrayText order = {0};
    FrayDiagnostics problems = {0};
    fray_text_printf(&order, "%s attack %d,%d", name, tile.x, tile.y);
    fray_view_parse_order(view, fray_text_string(&order), &(FrayOrder){0},
                          (FrayPlace){"order", 1, 1}, &problems);
    fray_view_parse_order(view, "a attack nobody", &(FrayOrder){0}, (FrayPlace){"order", 1, 1},
                          &problems);
    fray_diagnostics_write(&problems, out);
    fray_diagnostics_free(&problems);
    fray_text_free(&order);
}

void write_what_it_foresees(const FrayView *view, FrayUnitId id, FrayTile tile, FrayText *out)
{
    write_lists(view, id, out);
    write_attacks(view, id, out);
    write_moves(view, id, tile, out);
    write_parsing(view, id, tile, out);
    FrayExplanation *why = fray_explain(view, id);
    fray_explanation_write_text(view, why, out);
    fray_explanation_write_json(view, why, out);
    fray_explanation_free(why);
}
