#include "format/script_text.h"

#include "format/glyph.h"

size_t fr_prose_length(const char *text)
{
    size_t length = strlen(text);
    while (length > 0 && text[length - 1] == '\n') {
        length--;
    }
    return length;
}

void fr_write_on_one_line(const char *text, FrayText *out)
{
    while (*text != '\0') {
        const Glyph glyph = fr_take_glyph(&text);
        fray_text_append(out, fr_is_unprintable(glyph) ? " " : glyph.bytes);
    }
}

/* By name, and by id too if another unit has that name. */
static void write_unit(const FrayEncounter *encounter, FrayUnitId id, FrayText *out)
{
    const FrayUnitDef *unit = &encounter->units[id];
    fray_text_append(out, unit->name);
    for (FrayUnitId other = 0; other < encounter->unit_count; other++) {
        if (other != id && strcmp(encounter->units[other].name, unit->name) == 0) {
            fray_text_printf(out, " %s", unit->id);
            return;
        }
    }
}

static void write_rounds(int32_t rounds, FrayText *out)
{
    fray_text_printf(out, "%d round%s", rounds, rounds == 1 ? "" : "s");
}

static void write_aim(const FrayEncounter *encounter, const FrayObjective *objective, FrayText *out)
{
    switch (objective->aim) {
    case FRAY_DEFEAT:
    case FRAY_PROTECT:
        fray_text_append(out, objective->aim == FRAY_DEFEAT ? "Defeat " : "Protect ");
        write_unit(encounter, objective->unit, out);
        break;
    case FRAY_REACH:
        fray_text_append(out, objective->unit == FRAY_NONE ? "Reach " : "Get ");
        if (objective->unit != FRAY_NONE) {
            write_unit(encounter, objective->unit, out);
            fray_text_append(out, " to ");
        }
        fray_text_append(out, encounter->zones[objective->zone].name);
        break;
    case FRAY_SURVIVE:
        fray_text_append(out, "Survive ");
        write_rounds(objective->rounds, out);
        break;
    case FRAY_HOLD:
        fray_text_printf(out, "Hold %s for ", encounter->zones[objective->zone].name);
        write_rounds(objective->rounds, out);
        break;
    }
}

void fray_objective_write(const FrayEncounter *encounter, int32_t objective, FrayText *out)
{
    const FrayObjective *own = &encounter->objectives[objective];
    if (own->text) {
        fr_write_on_one_line(own->text, out);
    } else {
        write_aim(encounter, own, out);
    }
}

static void write_speech(const FrayEncounter *encounter, const FrayEvent *event, FrayText *out)
{
    if (event->unit != FRAY_NONE) {
        fray_text_printf(out, "%s says ", encounter->units[event->unit].id);
    }
    fray_text_append(out, "\"");
    fr_write_on_one_line(event->text, out);
    fray_text_append(out, "\"");
}

static void write_unit_event(const FrayEncounter *encounter, const FrayEvent *event, FrayText *out)
{
    const char *unit = encounter->units[event->unit].id;
    switch (event->kind) {
    case FRAY_EVENT_ENTERED:
        fray_text_printf(out, "%s enters %s", unit, encounter->zones[event->zone].name);
        break;
    case FRAY_EVENT_SPAWNED:
        fray_text_printf(out, "%s arrives at %d,%d for %s, with %d hp", unit, event->at.x,
                         event->at.y, encounter->sides[event->side].name, event->hp);
        break;
    case FRAY_EVENT_CHANGED:
        fray_text_printf(out, "%s (%s, %d hp) is changed by a trigger", unit,
                         encounter->sides[event->side].name, event->hp);
        break;
    default: fray_text_printf(out, "%s leaves the battle", unit); break;
    }
}

void fr_write_script_event(const FrayEncounter *encounter, const FrayEvent *event, FrayText *out)
{
    switch (event->kind) {
    case FRAY_EVENT_TRIGGER_FIRED:
        fray_text_printf(out, "Trigger fires: %s", encounter->triggers[event->trigger].name);
        break;
    case FRAY_EVENT_SAID: write_speech(encounter, event, out); break;
    case FRAY_EVENT_TERRAIN_CHANGED:
        fray_text_printf(out, "The tile at %d,%d becomes %s", event->at.x, event->at.y,
                         encounter->terrains[event->terrain].name);
        break;
    case FRAY_EVENT_OBJECTIVE_MET:
        fray_text_printf(out, "%s meets an objective: ", encounter->sides[event->side].name);
        fray_objective_write(encounter, event->objective, out);
        break;
    case FRAY_EVENT_DEFEATED:
        fray_text_printf(out, "%s is defeated", encounter->sides[event->side].name);
        break;
    default: write_unit_event(encounter, event, out); break;
    }
}
