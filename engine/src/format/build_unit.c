/* One unit's definition, and the checks that take more than one of its keys. */
#include "base/numbers.h"
#include "format/builder.h"
#include "fray/ai.h"

#include <string.h>
#include <strings.h>

static const FrayBrain *find_brain(Builder *builder, const Value *unit)
{
    static const char chaser[] = "chaser";
    const Value *brain = fr_field(unit, UNIT_BRAIN);
    if (!brain || strcasecmp(brain->node->text, chaser) == 0) {
        return NULL;
    }
    Known known = {.suggestion.word = brain->node->text};
    fr_know(&known, chaser);
    for (size_t i = 0; i < builder->options->brain_count; i++) {
        const FrayBrain *own = &builder->options->brains[i];
        if (strcmp(own->name, brain->node->text) == 0) {
            return own;
        }
        fr_know(&known, own->name);
    }
    fr_report_unknown(builder->reader, brain->node->place, "brain", &known);
    return NULL;
}

static FraySideId find_side(Builder *builder, const Value *unit)
{
    const Value *name = fr_field(unit, UNIT_SIDE);
    if (!name) {
        return FRAY_NONE;
    }
    const Value *sides = fr_field(builder->draft, TOP_SIDES);
    const int32_t position = fr_position(sides, name->node->text);
    if (position == FRAY_NONE && !fr_in_doubt(builder->draft, TOP_SIDES)) {
        fr_report_not_in(builder->reader, "side", name->node, sides);
    }
    return (FraySideId)position;
}

static FrayZoneId find_goal(Builder *builder, const Value *unit)
{
    const Value *name = fr_field(unit, UNIT_GOAL);
    if (!name) {
        return FRAY_NONE;
    }
    const FrayZoneId zone = fray_find_zone(&builder->encounter, name->node->text);
    if (zone == FRAY_NONE && !fr_in_doubt(builder->draft, TOP_ZONES)) {
        fr_report_missing_zone(builder->reader, &builder->encounter,
                               fr_field(builder->draft, TOP_ZONES), name->node);
    }
    return zone;
}

/* Whatever of `confidence` is left out makes way for what is given. */
static FrayPredictorSettings read_predictor(Reader *reader, const Value *predictor)
{
    const FrayPredictorSettings usual = fray_default_predictor;
    const Value *confidence = fr_field(predictor, PREDICTOR_CONFIDENCE);
    const int32_t lowest = fr_min(fr_field_or(confidence, CONFIDENCE_START, 100),
                                  fr_field_or(confidence, CONFIDENCE_CEILING, 100));
    const int32_t highest = fr_max(fr_field_or(confidence, CONFIDENCE_START, 0),
                                   fr_field_or(confidence, CONFIDENCE_FLOOR, 0));
    const int32_t least =
        fr_field_or(confidence, CONFIDENCE_FLOOR, fr_min(usual.confidence_floor, lowest));
    const int32_t most =
        fr_field_or(confidence, CONFIDENCE_CEILING, fr_max(usual.confidence_ceiling, highest));
    if (least > most) {
        fr_error(reader, confidence->key->place, "the 'floor' of %d is above the 'ceiling' of %d",
                 least, most);
    }
    return (FrayPredictorSettings){
        .order = fr_field_or(predictor, PREDICTOR_ORDER, usual.order),
        .recent = fr_field_or(predictor, PREDICTOR_RECENT, usual.recent),
        .recent_weight = fr_field_or(predictor, PREDICTOR_RECENT_WEIGHT, usual.recent_weight),
        .pick = (FrayPick)fr_field_or(predictor, PREDICTOR_PICK, (int32_t)usual.pick),
        .confidence =
            fr_clamp(fr_field_or(confidence, CONFIDENCE_START, usual.confidence), least, most),
        .confidence_step = fr_field_or(confidence, CONFIDENCE_STEP, usual.confidence_step),
        .confidence_floor = least,
        .confidence_ceiling = most,
    };
}

static void check_unit(Builder *builder, const Value *unit)
{
    fr_check_attacks(builder->reader, fr_field(unit, UNIT_ATTACKS));
    find_brain(builder, unit);
    fr_find_picture(builder, fr_field(unit, UNIT_SPRITE));
    fr_check_aggression(builder, unit);
    read_predictor(builder->reader, fr_field(unit, UNIT_PREDICTOR));
    const Value *hp = fr_field(unit, UNIT_HP);
    const Value *max_hp = fr_field(unit, UNIT_MAX_HP);
    if (hp && max_hp && hp->number > max_hp->number) {
        fr_error(builder->reader, (fr_is_override(max_hp->node) ? max_hp : hp)->node->place,
                 "'hp' of %d is more than 'max_hp' of %d", hp->number, max_hp->number);
    }
}

void fr_check_absent_unit(Builder *builder, const Value *unit)
{
    check_unit(builder, unit);
    find_side(builder, unit);
}

void fr_check_kinds(Reader *reader, const Value *draft, const Value *shared,
                    const FrayLoadOptions *options)
{
    Builder builder = {.reader = reader, .options = options, .draft = draft};
    fr_check_presets(&builder);
    const Value *kinds = fr_field(draft, TOP_KINDS);
    for (size_t i = 0; i < fr_count(kinds); i++) {
        const Value *kind = kinds->items[i];
        const bool quiet = fr_is_shared(shared, TOP_KINDS, kind);
        check_unit(&builder, (quiet ? fr_inherit_quietly : fr_inherit)(reader, draft, kind));
    }
    fr_build_terrain(&builder);
    reader->arena.failed |= builder.arena.failed;
    fr_arena_free(&builder.arena);
}

static void define_numbers(const Value *unit, FrayUnitDef *def)
{
    const Value *max_hp = fr_field(unit, UNIT_MAX_HP);
    def->hp = fr_field_number(unit, UNIT_HP);
    def->stats = (FrayStats){
        .max_hp = max_hp ? max_hp->number : fr_max(def->hp, 1),
        .ap = fr_field_number(unit, UNIT_AP),
        .move = fr_field_number(unit, UNIT_MOVE),
        .sight = fr_field_number(unit, UNIT_SIGHT),
        .armor = fr_field_number(unit, UNIT_ARMOR),
        .evasion = fr_field_number(unit, UNIT_EVASION),
    };
    def->hp = fr_min(def->hp, def->stats.max_hp); /* the default may be too much */
    def->distance = (FrayMeasure)fr_field_number(unit, UNIT_DISTANCE);
}

static void define_abilities(const Value *unit, FrayUnitDef *def)
{
    def->dodge = fr_field_number(unit, UNIT_DODGE);
    def->overwatch = fr_field_number(unit, UNIT_OVERWATCH);
    def->counter = fr_field_number(unit, UNIT_COUNTER);
    def->weight = fr_field_number(unit, UNIT_WEIGHT);
    def->ignores_tokens = fr_field_number(unit, UNIT_IGNORES_TOKENS);
    const Value *immune = fr_field(unit, UNIT_IMMUNE);
    for (size_t i = 0; i < fr_count(immune); i++) {
        def->immune |= 1U << immune->items[i]->number;
    }
}

static FrayPace define_pace(const Value *unit)
{
    const Value *captain = fr_field(unit, UNIT_CAPTAIN);
    return (FrayPace){
        .rest = fr_field_number(unit, UNIT_REST),
        .fluctuation = fr_field_number(unit, UNIT_REST_FLUCTUATION),
        .captain_radius = captain ? fr_field_number(captain, CAPTAIN_RADIUS) : 0,
        .captain_rest = captain ? fr_field_number(captain, CAPTAIN_REST) : 0,
    };
}

static const FrayPredictorSettings *define_predictor(Builder *builder, const Value *unit)
{
    const Value *predictor = fr_field(unit, UNIT_PREDICTOR);
    FrayPredictorSettings *settings =
        predictor ? FR_ARENA_NEW(&builder->arena, FrayPredictorSettings, 1) : NULL;
    if (settings) {
        *settings = read_predictor(builder->reader, predictor);
    }
    return settings;
}

void fr_define_unit(Builder *builder, const Value *unit, FrayUnitDef *def)
{
    check_unit(builder, unit);
    if (fr_lacks(unit, UNIT_SIDE)) {
        fr_error(builder->reader, unit->key->place, "unit %s needs a 'side'",
                 QUOTED(unit->key->text));
    }
    def->side = find_side(builder, unit);
    def->goal = find_goal(builder, unit);
    def->brain = find_brain(builder, unit);
    def->kind = fr_keep_text(builder, fr_field_text(unit, UNIT_KIND, NULL));
    def->name =
        fr_keep_text(builder, fr_field_text(unit, UNIT_NAME, def->kind ? def->kind : def->id));
    def->sprite = fr_keep_text(builder, fr_field_text(unit, UNIT_SPRITE, NULL));
    def->picture = fr_find_picture(builder, fr_field(unit, UNIT_SPRITE));
    define_numbers(unit, def);
    define_abilities(unit, def);
    def->pace = define_pace(unit);
    def->aggression = fr_define_aggression(builder, unit);
    def->predictor = define_predictor(builder, unit);
    fr_define_attacks(builder, unit, def);
    fr_define_routine(builder, unit, def);
}
