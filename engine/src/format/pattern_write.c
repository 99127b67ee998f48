/* Writing patterns as a test would, for the story of a failure. */
#include "format/pattern_text.h"
#include "format/script_text.h"

#include <inttypes.h>

void fr_write_range(Range range, FrayText *out)
{
    if (range.least == range.most) {
        fray_text_printf(out, "%" PRId64, range.least);
    } else if (range.most == INT64_MAX) {
        fray_text_printf(out, "at least %" PRId64, range.least);
    } else if (range.least == 0) {
        fray_text_printf(out, "at most %" PRId64, range.most);
    } else {
        fray_text_printf(out, "%" PRId64 " to %" PRId64, range.least, range.most);
    }
}

static void write_tile(FrayTile tile, FrayText *out)
{
    fray_text_printf(out, "[%d, %d]", tile.x, tile.y);
}

static void write_area(const FrayZone *area, FrayText *out)
{
    if (area->name) {
        fray_text_append(out, area->name);
    } else if (area->width * area->height > 1) {
        fray_text_printf(out, "[%d, %d, %d, %d]", area->corner.x, area->corner.y, area->width,
                         area->height);
    } else {
        write_tile(area->corner, out);
    }
}

static void write_number(const FrayEncounter *encounter, FieldType type, Range range, FrayText *out)
{
    const int64_t id = range.least;
    switch (type) {
    case FIELD_BOOL: fray_text_append(out, id ? "true" : "false"); break;
    case FIELD_UNIT:
        fray_text_append(out, id == FRAY_NONE ? "null" : encounter->units[id].id);
        break;
    case FIELD_ZONE: fray_text_append(out, encounter->zones[id].name); break;
    case FIELD_TRIGGER: fray_text_append(out, encounter->triggers[id].name); break;
    case FIELD_TERRAIN: fray_text_printf(out, "\"%c\"", encounter->terrains[id].mark); break;
    case FIELD_OBJECTIVE: fray_objective_write(encounter, (int32_t)id, out); break;
    case FIELD_SIDE:
        fray_text_append(out, id == FRAY_NONE ? "null" : encounter->sides[id].name);
        break;
    case FIELD_REFUSAL:
    case FIELD_REASON:
    case FIELD_STYLE:
    case FIELD_DIRECTION: fray_text_append(out, fr_field_word(type, id)); break;
    default: fr_write_range(range, out); break;
    }
}

static void write_alternative(const FrayEncounter *encounter, FieldType type,
                              const Alternative *alternative, FrayText *out)
{
    if (type == FIELD_TILE) {
        write_area(&alternative->area, out);
    } else if (type == FIELD_ATTACK || type == FIELD_TEXT) {
        fr_write_on_one_line(alternative->text, out);
    } else if (type == FIELD_PATH) {
        for (size_t i = 0; i < alternative->path.length; i++) {
            fray_text_append(out, i == 0 ? "[" : ", ");
            write_area(&alternative->path.areas[i], out);
        }
        fray_text_append(out, "]");
    } else {
        write_number(encounter, type, alternative->range, out);
    }
}

void fr_write_wanted(const FrayEncounter *encounter, const Wanted *wanted, FrayText *out)
{
    for (size_t i = 0; i < wanted->count; i++) {
        fray_text_append(out, i == 0 ? "" : " or ");
        write_alternative(encounter, wanted->type, &wanted->alternatives[i], out);
    }
}

void fr_write_pattern(const FrayEncounter *encounter, const Pattern *pattern, FrayText *out)
{
    fray_text_printf(out, "%s: {", fray_event_name(pattern->kind));
    for (size_t i = 0; i < pattern->count; i++) {
        const Constraint *constraint = &pattern->constraints[i];
        fray_text_printf(out, "%s%s: ", i == 0 ? "" : ", ", constraint->field->name);
        fr_write_wanted(encounter, &constraint->wanted, out);
    }
    fray_text_append(out, "}");
}

void fr_write_field(const FrayEncounter *encounter, const FrayEvent *event, const EventField *field,
                    FrayText *out)
{
    fray_text_printf(out, "%s: ", field->name);
    if (field->type == FIELD_TILE) {
        write_tile(fr_event_tile(event, field), out);
    } else if (field->type == FIELD_STYLE && !fr_event_shows(event, field)) {
        fray_text_append(out, "none");
    } else if (field->type == FIELD_ATTACK) {
        fray_text_append(out, encounter->units[event->unit].attacks[event->attack].name);
    } else if (field->type == FIELD_TEXT) {
        fr_write_on_one_line(event->text, out);
    } else if (field->type == FIELD_PATH) {
        for (int16_t i = 0; i < event->path_length; i++) {
            fray_text_append(out, i == 0 ? "[" : ", ");
            write_tile(event->path[i], out);
        }
        fray_text_append(out, "]");
    } else {
        const int64_t number = fr_event_number(event, field);
        write_number(encounter, field->type, (Range){number, number}, out);
    }
}

void fr_write_misses(const FrayEncounter *encounter, const Pattern *pattern, const FrayEvent *event,
                     FrayText *out)
{
    const char *joint = "";
    for (size_t i = 0; i < pattern->count; i++) {
        if (!fr_constraint_holds(&pattern->constraints[i], encounter, event)) {
            fray_text_append(out, joint);
            fr_write_field(encounter, event, pattern->constraints[i].field, out);
            joint = ", ";
        }
    }
}
