/* A simulation's result, for people and for programs. */
#include "format/json.h"
#include "fray/sim.h"

#include <inttypes.h>
#include <math.h>

FrayInterval fray_interval(uint64_t count, uint64_t tries)
{
    const double z = 1.959964; /* standard deviations that take in 95% */
    const double n = (double)tries;
    const double k = (double)count;
    if (tries == 0) {
        return (FrayInterval){0, 1};
    }
    const double centre = (k + z * z / 2) / (n + z * z);
    const double margin = z * sqrt(k * (n - k) / n + z * z / 4) / (n + z * z);
    return (FrayInterval){count == 0 ? 0 : centre - margin, count == tries ? 1 : centre + margin};
}

static double ratio(uint64_t part, uint64_t whole)
{
    return whole > 0 ? (double)part / (double)whole : 0;
}

static double per_battle(const FraySimResult *result, uint64_t total)
{
    return ratio(total, result->battles);
}

static void write_rate(const FraySimResult *result, uint64_t count, FrayText *rows)
{
    const FrayInterval interval = fray_interval(count, result->battles);
    fray_text_printf(rows, "\t%5.1f%%\t%5.1f to %5.1f%%\t%" PRIu64 "\n",
                     100 * per_battle(result, count), 100 * interval.low, 100 * interval.high,
                     count);
}

static uint64_t team_wins(const FrayEncounter *encounter, const FraySimResult *result,
                          FraySideId team)
{
    uint64_t wins = 0;
    for (FraySideId side = team; side < encounter->side_count; side++) {
        wins += encounter->sides[side].team == team ? result->wins[side] : 0;
    }
    return wins;
}

/* Allies win together, so they share a row. */
static void write_outcomes(const FrayEncounter *encounter, const FraySimResult *result,
                           FrayText *out)
{
    FrayText rows = {0};
    fray_text_append(&rows, "winner\t  rate\t   95% interval\tbattles\n");
    for (FraySideId team = 0; team < encounter->side_count; team++) {
        for (FraySideId side = team; side < encounter->side_count; side++) {
            if (encounter->sides[side].team == team) {
                fray_text_printf(&rows, "%s%s", side == team ? "" : " + ",
                                 encounter->sides[side].name);
            }
        }
        if (encounter->sides[team].team == team) {
            write_rate(result, team_wins(encounter, result, team), &rows);
        }
    }
    fray_text_append(&rows, "(draw)");
    write_rate(result, result->draws, &rows);
    fray_text_append_table(out, &rows);
}

static bool has_spawned(const FrayEncounter *encounter, const FraySimResult *result)
{
    for (FrayUnitId id = 0; id < encounter->unit_count; id++) {
        if (encounter->units[id].reserve && result->units[id].appeared > 0) {
            return true;
        }
    }
    return false;
}

static void write_totals(const FraySimResult *result, const FrayUnitTotals *totals,
                         bool with_appearances, FrayText *rows)
{
    if (with_appearances) {
        fray_text_printf(rows, "\t%7.2f", per_battle(result, totals->appeared));
    }
    fray_text_printf(rows, "\t%7.1f%%\t%7.1f\t%7.1f\t%6.2f\n",
                     100 * ratio(totals->survived, totals->appeared),
                     per_battle(result, totals->damage_dealt),
                     per_battle(result, totals->damage_taken), per_battle(result, totals->kills));
}

/* By the side that each starts on. */
static void write_units(const FrayEncounter *encounter, const FraySimResult *result, FrayText *out)
{
    const bool with_appearances = has_spawned(encounter, result);
    FrayText rows = {0};
    fray_text_printf(&rows, "unit\tside\tname\t%ssurvives\t  deals\t  takes\t kills\n",
                     with_appearances ? "appears\t" : "");
    for (FraySideId side = 0; side < encounter->side_count; side++) {
        for (FrayUnitId id = 0; id < encounter->unit_count; id++) {
            const FrayUnitDef *def = &encounter->units[id];
            if (def->side == side && (!def->reserve || result->units[id].appeared > 0)) {
                fray_text_printf(&rows, "%s\t%s\t%s", def->id, encounter->sides[side].name,
                                 def->name);
                write_totals(result, &result->units[id], with_appearances, &rows);
            }
        }
    }
    fray_text_append_table(out, &rows);
}

void fray_write_unfired_triggers(const FrayEncounter *encounter, const bool *fired, FrayText *out)
{
    enum { MOST_NAMED = 10 };
    int32_t count = 0;
    for (int32_t i = 0; i < encounter->trigger_count; i++) {
        const FrayTrigger *trigger = &encounter->triggers[i];
        if (!fired[i] && count++ < MOST_NAMED) {
            fray_text_printf(out, "%s%s", count > 1 ? ", " : "", trigger->name);
            if (trigger->place.line > 0) {
                fray_text_printf(out, " (line %d)", trigger->place.line);
            }
        }
    }
    if (count > MOST_NAMED) {
        fray_text_printf(out, " and %d more", count - MOST_NAMED);
    }
}

/* What an author would otherwise be left to wonder about. */
static void write_notes(const FrayEncounter *encounter, const FraySimResult *result, FrayText *out)
{
    FrayText names = {0};
    fray_write_unfired_triggers(encounter, result->fired, &names);
    if (names.length > 0 && result->battles > 0) {
        fray_text_printf(out, "\nTriggers that never fired: %s.\n", names.data);
    }
    out->failed |= names.failed;
    fray_text_free(&names);
    if (result->stalled > result->battles / 2) {
        fray_text_printf(
            out,
            "\n%.0f%% of the battles were draws at the limit of rounds or seconds.\n"
            "The AI walks only to foes and objectives. If a unit must first go somewhere else,\n"
            "such as to a lever, give it that zone as its `goal`: --set units.ID.goal=ZONE\n",
            100 * per_battle(result, result->stalled));
    }
}

void fray_sim_write_text(const FrayEncounter *encounter, const FraySimResult *result,
                         double seconds, FrayText *out)
{
    fray_text_printf(out, "%s: %" PRIu64 " battle%s", encounter->name, result->battles,
                     result->battles == 1 ? "" : "s");
    if (result->battles > 0) {
        fray_text_printf(out, ", seeds %" PRIu64 " to %" PRIu64, result->first_seed,
                         result->first_seed + result->battles - 1);
    }
    fray_text_printf(out, ", in %.2f s\n\n", seconds);
    write_outcomes(encounter, result, out);
    fray_text_printf(out,
                     "\nA battle lasts %.1f rounds (%d to %d), with %.1f moves and attacks.\n\n",
                     per_battle(result, result->rounds), result->fewest_rounds, result->most_rounds,
                     per_battle(result, result->actions));
    write_units(encounter, result, out);
    write_notes(encounter, result, out);
}

static json_t *set_count(json_t *object, const char *key, uint64_t count)
{
    return fr_json_set(object, key, json_integer((json_int_t)count));
}

static json_t *wins_json(const FrayEncounter *encounter, const FraySimResult *result)
{
    json_t *wins = json_object();
    for (FraySideId side = 0; side < encounter->side_count; side++) {
        wins = set_count(wins, encounter->sides[side].name, result->wins[side]);
    }
    return wins;
}

static json_t *intervals_json(const FrayEncounter *encounter, const FraySimResult *result)
{
    json_t *intervals = json_object();
    for (FraySideId side = 0; side < encounter->side_count; side++) {
        const FrayInterval interval = fray_interval(
            team_wins(encounter, result, encounter->sides[side].team), result->battles);
        intervals = fr_json_set(intervals, encounter->sides[side].name,
                                json_pack("[ff]", interval.low, interval.high));
    }
    return intervals;
}

static json_t *units_json(const FrayEncounter *encounter, const FraySimResult *result)
{
    json_t *units = json_object();
    for (FrayUnitId id = 0; id < encounter->unit_count; id++) {
        const FrayUnitDef *def = &encounter->units[id];
        json_t *unit = json_pack("{ss}", "side", encounter->sides[def->side].name);
        unit = set_count(unit, "appeared", result->units[id].appeared);
        unit = set_count(unit, "survived", result->units[id].survived);
        unit = set_count(unit, "damage_dealt", result->units[id].damage_dealt);
        unit = set_count(unit, "damage_taken", result->units[id].damage_taken);
        unit = set_count(unit, "kills", result->units[id].kills);
        units = fr_json_set(units, def->id, unit);
    }
    return units;
}

void fray_sim_write_json(const FrayEncounter *encounter, const FraySimResult *result,
                         double seconds, FrayText *out)
{
    json_t *object = set_count(json_object(), "battles", result->battles);
    object = set_count(object, "seed", result->first_seed);
    object = fr_json_set(object, "wins", wins_json(encounter, result));
    object = set_count(object, "draws", result->draws);
    object = fr_json_set(object, "intervals", intervals_json(encounter, result));
    object = set_count(object, "actions", result->actions);
    object = set_count(object, "rounds", result->rounds);
    object = set_count(object, "fewest_rounds", (uint64_t)result->fewest_rounds);
    object = set_count(object, "most_rounds", (uint64_t)result->most_rounds);
    object = fr_json_set(object, "units", units_json(encounter, result));
    fr_json_write(fr_json_set(object, "seconds", json_real(seconds)), out);
}
