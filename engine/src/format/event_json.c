/* Events as JSON, field by field from the event table. */
#include "format/json.h"
#include "model/event_table.h"

static json_t *side_json(const FrayEncounter *encounter, int64_t side)
{
    return side == FRAY_NONE ? json_null() : json_string(encounter->sides[side].name);
}

static json_t *roster_json(const FrayEncounter *encounter)
{
    json_t *roster = json_array();
    for (FrayUnitId id = 0; id < encounter->unit_count; id++) {
        const FrayUnitDef *unit = &encounter->units[id];
        json_t *entry = fr_json_set(json_object(), "id", json_string(unit->id));
        entry = fr_json_set(entry, "side", side_json(encounter, unit->side));
        entry = fr_json_set(entry, "at", fr_json_tile(unit->at));
        entry = fr_json_set(entry, "hp", json_integer(unit->hp));
        roster = fr_json_append(roster, entry);
    }
    return roster;
}

static json_t *field_json(const FrayEncounter *encounter, const FrayEvent *event,
                          const EventField *field)
{
    switch (field->type) {
    case FIELD_INT16:
    case FIELD_INT32:
    case FIELD_SEED: return json_integer(fr_event_number(event, field));
    case FIELD_BOOL: return json_boolean(fr_event_number(event, field));
    case FIELD_UNIT: return fr_json_unit(encounter, (FrayUnitId)fr_event_number(event, field));
    case FIELD_SIDE: return side_json(encounter, fr_event_number(event, field));
    case FIELD_ATTACK:
        return json_string(
            encounter->units[event->unit].attacks[fr_event_number(event, field)].name);
    case FIELD_REFUSAL:
        return json_string(fray_refusal_name((FrayRefusal)fr_event_number(event, field)));
    case FIELD_TILE: return fr_json_tile(fr_event_tile(event, field));
    case FIELD_PATH: return fr_json_tiles(event->path, event->path_length);
    case FIELD_ROSTER: return roster_json(encounter);
    }
    return NULL;
}

void fray_event_write_json(const FrayEncounter *encounter, const FrayEvent *event, FrayText *out)
{
    json_t *object = fr_json_set(json_object(), "event", json_string(fray_event_name(event->kind)));
    for (const EventField *field = fr_event_fields(event->kind); field->name; field++) {
        object = fr_json_set(object, field->name, field_json(encounter, event, field));
    }
    fr_json_write(object, out);
}
