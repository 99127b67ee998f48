/* Reading the names of what an encounter has. */
#include "format/builder.h"
#include "format/pattern_text.h"
#include "format/script_text.h"
#include "model/script.h"

#include <string.h>

bool fr_check_is_name(Reader *reader, const Node *node, const char *noun)
{
    if (node->text[0] == '\0') {
        fr_error(reader, node->place, "expected one %s or {any_of: [...]}, not %s", noun,
                 DESCRIBED(node));
    }
    return node->text[0] != '\0';
}

/* Reports a name that was not found in an array of structs whose first member is their name. */
static bool check_found(Reader *reader, int16_t found, const Node *name, const char *noun,
                        const void *items, size_t item_size, int16_t count)
{
    if (found != FRAY_NONE || !fr_check_is_name(reader, name, noun)) {
        return found != FRAY_NONE;
    }
    Known known = {.suggestion.word = name->text};
    for (size_t i = 0; i < (size_t)count && fr_wants_more(reader, &known); i++) {
        const void *item = (const char *)items + i * item_size;
        fr_know(&known, *(const char *const *)item);
    }
    fr_report_unknown(reader, name->place, noun, &known);
    return false;
}

bool fr_read_unit_id(const PatternReader *context, const Node *id, FrayUnitId *unit)
{
    const FrayEncounter *encounter = context->encounter;
    *unit = fray_find_unit(encounter, id->text);
    return check_found(context->reader, *unit, id, "unit", encounter->units, sizeof(FrayUnitDef),
                       encounter->unit_count);
}

bool fr_read_side(const PatternReader *context, const Node *name, FraySideId *side)
{
    const FrayEncounter *encounter = context->encounter;
    *side = fray_find_side(encounter, name->text);
    return check_found(context->reader, *side, name, "side", encounter->sides, sizeof(FraySide),
                       encounter->side_count);
}

bool fr_read_zone_id(const PatternReader *context, const Node *name, FrayZoneId *zone)
{
    *zone = fray_find_zone(context->encounter, name->text);
    const bool in_doubt = context->zones && context->zones->incomplete;
    if (*zone == FRAY_NONE && fr_check_is_name(context->reader, name, "zone") && !in_doubt) {
        fr_report_missing_zone(context->reader, context->encounter, context->zones, name);
    }
    return *zone != FRAY_NONE;
}

bool fr_read_trigger_id(const PatternReader *context, const Node *name, int16_t *trigger)
{
    const FrayEncounter *encounter = context->encounter;
    *trigger = (int16_t)(encounter->trigger_count - 1);
    while (*trigger != FRAY_NONE && strcmp(encounter->triggers[*trigger].name, name->text) != 0) {
        --*trigger;
    }
    return check_found(context->reader, *trigger, name, "trigger", encounter->triggers,
                       sizeof(FrayTrigger), encounter->trigger_count);
}

bool fr_read_terrain_id(const PatternReader *context, const Node *name, int16_t *terrain)
{
    const FrayEncounter *encounter = context->encounter;
    *terrain = (int16_t)fr_read_terrain(context->reader, encounter->terrains,
                                        encounter->terrain_count, name);
    return *terrain != FRAY_NONE;
}

bool fr_read_objective_id(const PatternReader *context, const Node *text, int16_t *objective)
{
    Known known = {.suggestion.word = text->text};
    for (*objective = 0; *objective < context->encounter->objective_count; ++*objective) {
        FrayText written = {0};
        fray_objective_write(context->encounter, *objective, &written);
        const char *own = fr_take_text(context->reader, &written);
        if (strcmp(own, text->text) == 0) {
            return true;
        }
        fr_know(&known, own);
    }
    fr_report_unknown(context->reader, text->place, "objective", &known);
    return false;
}

static bool says(const Trigger *trigger, const char *text, Known *known)
{
    for (int32_t i = 0; i < trigger->action_count; i++) {
        const Action *action = &trigger->actions[i];
        if (action->kind == ACTION_SAY) {
            if (strcmp(action->text, text) == 0) {
                return true;
            }
            fr_know(known, action->text);
        }
    }
    return false;
}

bool fr_read_speech(const PatternReader *context, const Node *text, const char **said)
{
    Reader *reader = context->reader;
    const FrayEncounter *encounter = context->encounter;
    *said = fr_arena_string(&reader->arena, text->text, fr_prose_length(text->text));
    if (!*said || !fr_check_is_name(reader, text, "line")) {
        return false;
    }
    if (context->cast) {
        return true; /* later triggers are not yet built */
    }
    Known known = {.suggestion.word = *said};
    for (int16_t i = 0; i < encounter->trigger_count; i++) {
        if (says(&encounter->script->triggers[i], *said, &known)) {
            return true;
        }
    }
    fr_report_unknown(reader, text->place, "line", &known);
    return false;
}
