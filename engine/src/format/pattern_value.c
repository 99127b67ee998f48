/* Reading what one field of a pattern must be. */
#include "base/numbers.h"
#include "format/cast.h"
#include "format/pattern_text.h"
#include "format/scalars.h"
#include "format/shorthand.h"
#include "fray/view.h"

#include <string.h>
#include <strings.h>

enum { RANGE_MIN, RANGE_MAX, RANGE_KEY_COUNT };

/* clang-format off */
static const Shape anything = PLAIN(ANY);
static const Key range_keys[RANGE_KEY_COUNT] = {
    [RANGE_MIN] = {"min", NUMBER(0, INT32_MAX), 0, "The least that passes"},
    [RANGE_MAX] = {"max", NUMBER(0, INT32_MAX), 0, "The most that passes"},
};
static const Key percent_range_keys[RANGE_KEY_COUNT] = {
    [RANGE_MIN] = {"min", PERCENT(INT32_MAX), 0, "The least that passes"},
    [RANGE_MAX] = {"max", PERCENT(INT32_MAX), 0, "The most that passes"},
};
static const Key any_of_key = {"any_of", LIST(anything, 0), 0, "Values, any of which passes"};
/* clang-format on */

static const Shape range_shape = {
    .type = SHAPE_RECORD, .noun = "range", .keys = range_keys, .key_count = RANGE_KEY_COUNT};
static const Shape percent_range_shape = {.type = SHAPE_RECORD,
                                          .noun = "range",
                                          .keys = percent_range_keys,
                                          .key_count = RANGE_KEY_COUNT};
static const Shape any_of_shape = {
    .type = SHAPE_RECORD, .noun = "choice", .keys = &any_of_key, .key_count = 1};

/* Reads the value again, now that its shape is known. NULL after an error. */
static const Value *read_as(Reader *reader, const Shape *shape, const Value *value)
{
    const Value *typed = fr_value_read(reader, shape, value->key, value->node);
    return typed && !typed->faulty && !reader->arena.failed ? typed : NULL;
}

static bool check_possible(Reader *reader, const Value *value, Range range)
{
    static const struct {
        const char *field;
        Range range;
    } limits[] = {{"chance", {0, 100}}, {"confidence", {0, 100}}, {"round", {1, INT64_MAX}}};
    if (range.least > range.most) {
        fr_error(reader, value->node->place,
                 "no number is in this range: the lower one comes first");
        return false;
    }
    for (size_t i = 0; i < FR_COUNT(limits); i++) {
        const Range possible = limits[i].range;
        if (strcasecmp(value->key->text, limits[i].field) == 0 &&
            (range.most < possible.least || range.least > possible.most)) {
            FrayText text = {0};
            fr_write_range(possible, &text);
            fr_error(reader, value->node->place, "this can never match, as '%s' is always %s",
                     limits[i].field, fr_take_text(reader, &text));
            return false;
        }
    }
    return true;
}

bool fr_read_range(Reader *reader, const Value *value, Range *range)
{
    const bool percent = strcasecmp(value->key->text, "chance") == 0 ||
                         strcasecmp(value->key->text, "confidence") == 0;
    const Node *node = value->node;
    if (node->kind == NODE_MAPPING && node->count > 0) {
        const Value *bounds = read_as(reader, percent ? &percent_range_shape : &range_shape, value);
        if (!bounds) {
            return false;
        }
        const Value *most = fr_field(bounds, RANGE_MAX);
        *range = (Range){fr_field_number(bounds, RANGE_MIN), most ? most->number : INT64_MAX};
    } else if ((percent ? fr_parse_percent : fr_parse_number)(node, &range->least) &&
               range->least >= 0) {
        range->most = range->least;
    } else if (!(percent ? fr_parse_percent_span : fr_parse_span)(node, &range->least,
                                                                  &range->most)) {
        fr_error(reader, node->place,
                 "%s must be a whole number or a range such as {min: 1, max: 3}, not %s",
                 QUOTED(value->key->text), DESCRIBED(node));
        return false;
    }
    return check_possible(reader, value, *range);
}

bool fr_read_area(const PatternReader *context, const Value *value, FrayZone *area)
{
    static const Shape tile_shape = PLAIN(TILE);
    static const Shape rectangle_shape = PLAIN(RECTANGLE);
    const Turn turn = context->turn;
    int64_t numbers[4];
    const bool is_rectangle = fr_parse_numbers(value->node, numbers, 4);
    if (value->node->kind == NODE_SCALAR && !is_rectangle &&
        !fr_parse_numbers(value->node, numbers, 2)) {
        FrayZoneId zone = FRAY_NONE;
        if (fr_read_zone_id(context, value->node, &zone)) {
            *area = fr_turn_zone(turn, context->encounter->zones[zone]);
        }
        return zone != FRAY_NONE;
    }
    const Value *read =
        read_as(context->reader, is_rectangle ? &rectangle_shape : &tile_shape, value);
    if (!read) {
        return false;
    }
    const FrayZone drawn = is_rectangle ? read->rectangle : (FrayZone){NULL, read->tile, 1, 1};
    const int32_t right = drawn.corner.x + drawn.width - 1;
    const int32_t bottom = drawn.corner.y + drawn.height - 1;
    if (right >= turn.width || bottom >= turn.height) {
        fr_error(context->reader, value->node->place,
                 "[%d, %d] is outside the map, which is %d x %d", right, bottom, turn.width,
                 turn.height);
        return false;
    }
    *area = fr_turn_zone(turn, drawn);
    return true;
}

static bool read_path(const PatternReader *context, const Value *value, Alternative *path)
{
    const Node *node = value->node;
    int64_t number = 0;
    if (node->kind != NODE_LIST || node->count == 0 ||
        fr_parse_number(node->items[0].value, &number)) {
        fr_error(context->reader, node->place,
                 "a path is a list of tiles, each in its own brackets: [[1, 0], [2, 0]]");
        return false;
    }
    FrayZone *areas = FR_ARENA_NEW(&context->reader->arena, FrayZone, node->count);
    bool fine = areas != NULL;
    for (uint32_t i = 0; fine && i < node->count; i++) {
        const Value step = {.key = value->key, .node = node->items[i].value};
        fine = fr_read_area(context, &step, &areas[i]);
    }
    path->path.areas = areas;
    path->path.length = node->count;
    return fine;
}

static bool read_word(Reader *reader, FieldType type, const Value *value, int16_t *id)
{
    const Node *name = value->node;
    Known known = {.suggestion.word = name->text};
    /* Nothing is refused or denied for the first of the reasons, which is that it was allowed. */
    const bool is_reason = type == FIELD_REFUSAL || type == FIELD_REASON;
    for (*id = is_reason; fr_field_word(type, *id); ++*id) {
        if (strcasecmp(fr_field_word(type, *id), name->text) == 0) {
            return true;
        }
        fr_know(&known, fr_field_word(type, *id));
    }
    fr_report_unknown(reader, name->place, value->key->text, &known);
    return false;
}

static bool read_switch(Reader *reader, const Value *value, int16_t *on)
{
    static const Shape switch_shape = {.type = SHAPE_SWITCH};
    const Value *typed = read_as(reader, &switch_shape, value);
    *on = (int16_t)(typed && typed->number);
    return typed != NULL;
}

/* A value that is matched as one small number. */
static bool read_id(const PatternReader *context, FieldType type, const Value *value, int16_t *id)
{
    switch (type) {
    case FIELD_UNIT: return fr_read_unit_id(context, value->node, id);
    case FIELD_ZONE: return fr_read_zone_id(context, value->node, id);
    case FIELD_TRIGGER: return fr_read_trigger_id(context, value->node, id);
    case FIELD_TERRAIN: return fr_read_terrain_id(context, value->node, id);
    case FIELD_OBJECTIVE: return fr_read_objective_id(context, value->node, id);
    case FIELD_REFUSAL:
    case FIELD_REASON:
    case FIELD_STYLE:
    case FIELD_DIRECTION: return read_word(context->reader, type, value, id);
    case FIELD_BOOL: return read_switch(context->reader, value, id);
    default: break;
    }
    if (value->node->kind == NODE_NULL && strcasecmp(value->key->text, "winner") == 0) {
        *id = FRAY_NONE;
        return true;
    }
    return fr_read_side(context, value->node, id);
}

static bool read_alternative(const PatternReader *context, FieldType type, const Value *value,
                             Alternative *alternative)
{
    switch (type) {
    case FIELD_INT16:
    case FIELD_INT32:
    case FIELD_SEED: return fr_read_range(context->reader, value, &alternative->range);
    case FIELD_TILE: return fr_read_area(context, value, &alternative->area);
    case FIELD_PATH: return read_path(context, value, alternative);
    case FIELD_TEXT: return fr_read_speech(context, value->node, &alternative->text);
    case FIELD_ATTACK:
        alternative->text = value->node->text;
        return fr_check_is_name(context->reader, value->node, "attack");
    case FIELD_ROSTER:
        fr_error(context->reader, value->key->place, "%s can't be matched: use 'state' instead",
                 QUOTED(value->key->text));
        return false;
    default: break;
    }
    int16_t id = FRAY_NONE;
    const bool fine = read_id(context, type, value, &id);
    alternative->range = (Range){id, id};
    return fine;
}

static bool add_alternative(Reader *reader, Wanted *wanted, Alternative alternative)
{
    Alternative *grown = fr_grow(&reader->arena, (Alternative *)wanted->alternatives, wanted->count,
                                 sizeof alternative);
    if (grown) {
        wanted->alternatives = grown;
        grown[wanted->count++] = alternative;
    }
    return grown != NULL;
}

static bool add_troupe(const PatternReader *context, const Node *name, Wanted *wanted)
{
    const Troupe *troupe = fr_check_is_name(context->reader, name, "unit")
                               ? fr_read_troupe(context->reader, context->cast, name, NULL)
                               : NULL;
    const bool is_first = wanted->count == 0;
    bool fine = troupe != NULL;
    for (int32_t i = 0; fine && i < troupe->count; i++) {
        const FrayUnitId id = troupe->units[i];
        fine = (!is_first && fr_wants_number(wanted, id)) ||
               add_alternative(context->reader, wanted, (Alternative){.range = {id, id}});
    }
    return fine;
}

/* Objectives are told apart only by their text, which several may share. */
static bool add_namesakes(const PatternReader *context, int64_t first, Wanted *wanted)
{
    FrayText own = {0};
    fray_objective_write(context->encounter, (int32_t)first, &own);
    bool fine = true;
    for (int64_t id = first + 1; fine && id < context->encounter->objective_count; id++) {
        FrayText other = {0};
        fray_objective_write(context->encounter, (int32_t)id, &other);
        if (strcmp(fray_text_string(&own), fray_text_string(&other)) == 0) {
            fine = add_alternative(context->reader, wanted, (Alternative){.range = {id, id}});
        }
        context->reader->arena.failed |= own.failed || other.failed;
        fray_text_free(&other);
    }
    fray_text_free(&own);
    return fine;
}

static bool add_value(const PatternReader *context, const Value *value, Wanted *wanted)
{
    if (wanted->type == FIELD_UNIT && context->cast) {
        return add_troupe(context, value->node, wanted);
    }
    Alternative alternative = {0};
    return read_alternative(context, wanted->type, value, &alternative) &&
           add_alternative(context->reader, wanted, alternative) &&
           (wanted->type != FIELD_OBJECTIVE ||
            add_namesakes(context, alternative.range.least, wanted));
}

bool fr_read_wanted(const PatternReader *context, FieldType type, const Value *value,
                    Wanted *wanted)
{
    Reader *reader = context->reader;
    const Value *listed = NULL;
    if (fr_yaml_get(value->node, any_of_key.name)) {
        listed = fr_field(read_as(reader, &any_of_shape, value), 0);
        if (listed && listed->count == 0) {
            fr_error(reader, value->node->place, "'any_of' needs at least one value");
        }
        if (fr_count(listed) == 0) {
            return false;
        }
    }
    const size_t count = listed ? listed->count : 1;
    *wanted = (Wanted){.type = type};
    bool fine = true;
    for (size_t i = 0; i < count; i++) {
        const Value one = {.key = value->key, .node = (listed ? listed->items[i] : value)->node};
        fine &= add_value(context, &one, wanted);
    }
    return fine;
}
