/* What a battle is about: its story, its objectives, and why it ended as it did. */
#include "text/screen.h"

/* A description is for choosing an encounter, and stands in for a briefing. */
static const char *story_of(const FrayEncounter *encounter)
{
    return *encounter->briefing ? encounter->briefing : encounter->description;
}

bool has_briefing(const FrayView *view)
{
    const FrayEncounter *encounter = fray_view_encounter(view);
    return *story_of(encounter) || encounter->objective_count > 0;
}

static bool are_allies(const FrayEncounter *encounter, FraySideId a, FraySideId b)
{
    return encounter->sides[a].team == encounter->sides[b].team;
}

/* Under fog, how long a foe has held a zone is not known. */
static bool knows_rounds(const Screen *screen, const FrayObjective *objective)
{
    const FrayEncounter *encounter = fray_view_encounter(screen->view);
    return objective->aim == FRAY_SURVIVE ||
           (objective->aim == FRAY_HOLD && (!encounter->fog || screen->side == FRAY_NONE ||
                                            are_allies(encounter, objective->side, screen->side)));
}

static void write_objective(const Screen *screen, int32_t index, FrayText *out)
{
    const FrayEncounter *encounter = fray_view_encounter(screen->view);
    const FrayObjective *objective = &encounter->objectives[index];
    const FrayProgress progress = fray_view_objective(screen->view, index);
    fray_objective_write(encounter, index, out);
    if (progress.met || progress.failed) {
        fray_text_append(out, progress.met ? " (done)" : " (FAILED)");
    } else if (knows_rounds(screen, objective)) {
        fray_text_printf(out, " (%d/%d)", progress.rounds, objective->rounds);
    }
}

static void write_zone(const FrayZone *zone, FrayText *out)
{
    fray_text_printf(out, "%d,%d", zone->corner.x, zone->corner.y);
    if (zone->width * zone->height > 1) {
        fray_text_printf(out, " - %d,%d", zone->corner.x + zone->width - 1,
                         zone->corner.y + zone->height - 1);
    }
}

/* In the rules' own terms, which an author's words may leave out. */
static void write_terms(const Screen *screen, const FrayObjective *objective, FrayText *out)
{
    const FrayEncounter *encounter = fray_view_encounter(screen->view);
    const bool names_unit = objective->aim != FRAY_SURVIVE && objective->aim != FRAY_HOLD &&
                            objective->unit != FRAY_NONE;
    const char *who = names_unit ? "that unit" : "any unit";
    if (names_unit && fray_view_unit(screen->view, objective->unit).presence != FRAY_UNKNOWN) {
        who = encounter->units[objective->unit].id;
    }
    switch (objective->aim) {
    case FRAY_DEFEAT: fray_text_printf(out, "%s must fall", who); break;
    case FRAY_PROTECT: fray_text_printf(out, "lost if %s dies", who); break;
    case FRAY_SURVIVE: fray_text_append(out, "any unit must live that long"); break;
    case FRAY_REACH:
        fray_text_printf(out, "%s must stand on ", who);
        write_zone(&encounter->zones[objective->zone], out);
        break;
    case FRAY_HOLD:
        fray_text_append(out, "rounds in a row must end with a unit, and no foe, on ");
        write_zone(&encounter->zones[objective->zone], out);
        break;
    }
}

void show_briefing(Screen *screen)
{
    const FrayEncounter *encounter = fray_view_encounter(screen->view);
    write_wrapped(story_of(encounter), "", &screen->out);
    fray_text_append(&screen->out, *story_of(encounter) ? "\n" : "");
    FrayText rows = {0};
    for (int32_t i = 0; i < encounter->objective_count; i++) {
        const FraySideId side = encounter->objectives[i].side;
        fray_text_append(&rows, "\t");
        write_in_side_color(screen, side, encounter->sides[side].name, &rows);
        fray_text_append(&rows, "\t");
        write_objective(screen, i, &rows);
        fray_text_append(&rows, "\t");
        write_terms(screen, &encounter->objectives[i], &rows);
        fray_text_append(&rows, "\n");
    }
    fray_text_append(&screen->out, encounter->objective_count > 0 ? "Objectives:\n" : "");
    fray_text_append_table(&screen->out, &rows);
    if (!encounter->outlasts_foes) {
        fray_text_append(&screen->out,
                         encounter->objective_count > 0
                             ? "A side wins by meeting all of its own, or by defeating every foe.\n"
                             : "To win, defeat every foe.\n");
    }
}

void show_progress(Screen *screen)
{
    const FrayEncounter *encounter = fray_view_encounter(screen->view);
    FrayText line = {0};
    for (int32_t i = 0; i < encounter->objective_count; i++) {
        if (screen->side == FRAY_NONE ||
            are_allies(encounter, encounter->objectives[i].side, screen->side)) {
            fray_text_append(&line, line.length > 0 ? "; " : "Objectives: ");
            write_objective(screen, i, &line);
        }
    }
    write_wrapped(fray_text_string(&line), "  ", &screen->out);
    fray_text_append(&screen->out, line.length > 0 ? "\n" : "");
    screen->out.failed |= line.failed;
    fray_text_free(&line);
}

static bool has_met_objectives(const FrayView *view, FraySideId side)
{
    const FrayEncounter *encounter = fray_view_encounter(view);
    bool has_any = false;
    for (int32_t i = 0; i < encounter->objective_count; i++) {
        if (encounter->objectives[i].side == side && encounter->objectives[i].aim != FRAY_PROTECT) {
            if (!fray_view_objective(view, i).met) {
                return false;
            }
            has_any = true;
        }
    }
    return has_any;
}

static bool has_living_foe(const FrayView *view, FraySideId side)
{
    const FrayEncounter *encounter = fray_view_encounter(view);
    for (FrayUnitId id = 0; id < encounter->unit_count; id++) {
        const FrayUnit unit = fray_view_unit(view, id);
        if (unit.hp > 0 && !are_allies(encounter, unit.side, side)) {
            return true;
        }
    }
    return false;
}

/* A trigger's `win` or `lose` has no reason but what its author has had said. */
void show_verdict(Screen *screen)
{
    const FrayEncounter *encounter = fray_view_encounter(screen->view);
    const FraySideId winner = fray_view_status(screen->view).winner;
    for (int32_t i = 0; i < encounter->objective_count; i++) {
        if (fray_view_objective(screen->view, i).failed) {
            fray_text_printf(&screen->out, "%s failed an objective: ",
                             encounter->sides[encounter->objectives[i].side].name);
            fray_objective_write(encounter, i, &screen->out);
            fray_text_append(&screen->out, "\n");
        }
    }
    if (winner == FRAY_NONE) {
        return;
    }
    if (has_met_objectives(screen->view, winner)) {
        fray_text_printf(&screen->out, "%s met all of its objectives.\n",
                         encounter->sides[winner].name);
    } else if (!has_living_foe(screen->view, winner)) {
        fray_text_printf(&screen->out, "No foe of %s is left.\n", encounter->sides[winner].name);
    }
}
