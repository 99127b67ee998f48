/* Events as JSON, field by field from the event table. A battle has millions of them, so they are
 * written straight out, with no tree built first. */
#include "format/json.h"
#include "fray/view.h"
#include "model/event_table.h"

/* Several times faster than printf. */
static void write_number(int64_t number, FrayText *out)
{
    char digits[24];
    char *first = digits + sizeof digits;
    uint64_t rest = number < 0 ? 0 - (uint64_t)number : (uint64_t)number;
    do {
        *--first = (char)('0' + rest % 10);
        rest /= 10;
    } while (rest > 0);
    if (number < 0) {
        *--first = '-';
    }
    fray_text_append_bytes(out, first, (size_t)(digits + sizeof digits - first));
}

/* Any text that may need escaping is left to Jansson. */
static void write_string(const char *text, FrayText *out)
{
    size_t size = 0;
    while (text[size] >= ' ' && text[size] <= '~' && text[size] != '"' && text[size] != '\\') {
        size++;
    }
    if (text[size] != '\0') {
        fr_json_write(json_string(text), out);
        return;
    }
    fray_text_append_bytes(out, "\"", 1);
    fray_text_append_bytes(out, text, size);
    fray_text_append_bytes(out, "\"", 1);
}

static void write_tile(FrayTile tile, FrayText *out)
{
    fray_text_append(out, "[");
    write_number(tile.x, out);
    fray_text_append(out, ",");
    write_number(tile.y, out);
    fray_text_append(out, "]");
}

static void write_path(const FrayEvent *event, FrayText *out)
{
    fray_text_append(out, "[");
    for (int16_t i = 0; i < event->path_length; i++) {
        fray_text_append(out, i == 0 ? "" : ",");
        write_tile(event->path[i], out);
    }
    fray_text_append(out, "]");
}

static void write_roster(const FrayEncounter *encounter, FrayText *out)
{
    fray_text_append(out, "[");
    for (FrayUnitId id = 0; id < encounter->unit_count && !encounter->units[id].reserve; id++) {
        const FrayUnitDef *unit = &encounter->units[id];
        fray_text_append(out, id == 0 ? "{\"id\":" : ",{\"id\":");
        write_string(unit->id, out);
        fray_text_append(out, ",\"side\":");
        write_string(encounter->sides[unit->side].name, out);
        fray_text_printf(out, ",\"at\":[%d,%d],\"hp\":%d}", unit->at.x, unit->at.y, unit->hp);
    }
    fray_text_append(out, "]");
}

static void write_objective(const FrayEncounter *encounter, int32_t objective, FrayText *out)
{
    FrayText text = {0};
    fray_objective_write(encounter, objective, &text);
    write_string(fray_text_string(&text), out);
    out->failed |= text.failed;
    fray_text_free(&text);
}

/* NULL for nobody. */
static const char *name_of(const FrayEncounter *encounter, const FrayEvent *event,
                           const EventField *field)
{
    const int64_t id = fr_event_number(event, field);
    if (id == FRAY_NONE) {
        return NULL;
    }
    switch (field->type) {
    case FIELD_UNIT: return encounter->units[id].id;
    case FIELD_SIDE: return encounter->sides[id].name;
    case FIELD_ATTACK: return encounter->units[event->unit].attacks[id].name;
    case FIELD_ZONE: return encounter->zones[id].name;
    case FIELD_TRIGGER: return encounter->triggers[id].name;
    default: return fr_field_word(field->type, id);
    }
}

static void write_value(const FrayEncounter *encounter, const FrayEvent *event,
                        const EventField *field, FrayText *out)
{
    switch (field->type) {
    case FIELD_INT16:
    case FIELD_INT32:
    case FIELD_SEED: write_number(fr_event_number(event, field), out); return;
    case FIELD_BOOL:
        fray_text_append(out, fr_event_number(event, field) ? "true" : "false");
        return;
    case FIELD_TILE: write_tile(fr_event_tile(event, field), out); return;
    case FIELD_TERRAIN:
        write_string((char[]){encounter->terrains[event->terrain].mark, '\0'}, out);
        return;
    case FIELD_OBJECTIVE: write_objective(encounter, event->objective, out); return;
    case FIELD_TEXT: write_string(event->text, out); return;
    case FIELD_PATH: write_path(event, out); return;
    case FIELD_ROSTER: write_roster(encounter, out); return;
    default: break;
    }
    const char *name = name_of(encounter, event, field);
    if (name) {
        write_string(name, out);
    } else {
        fray_text_append(out, "null");
    }
}

void fray_event_write_json(const FrayEncounter *encounter, const FrayEvent *event, FrayText *out)
{
    fray_text_append(out, "{\"event\":");
    write_string(fray_event_name(event->kind), out);
    for (const EventField *field = fr_event_fields(event->kind); field->name; field++) {
        if (fr_event_shows(event, field)) {
            fray_text_append(out, ",\"");
            fray_text_append(out, field->name);
            fray_text_append(out, "\":");
            write_value(encounter, event, field, out);
        }
    }
    fray_text_append(out, "}");
}
