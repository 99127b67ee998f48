/* `aggression`, which is laid down in layers: the defaults, a preset, the encounter's own keys, its
 * `difficulty`, and then a unit's preset and keys. */
#include "base/numbers.h"
#include "format/builder.h"
#include "format/scalars.h"

#include <string.h>

typedef struct Layers {
    Builder *builder;
    FrayAggression settings;
    const Value *pools;
    const Value *laid[AGGRESSION_KEY_COUNT]; /* the last value of each key */
    const Node *open[MAX_KIND_DEPTH];        /* the names of the presets that are being laid */
    int depth;
} Layers;

FrayAggression fr_default_aggression(void)
{
    return (FrayAggression){
        .limits = fray_default_limits,
        .danger_radius = fr_shape_key(&fr_preset_shape, AGGRESSION_DANGER_RADIUS)->fallback,
    };
}

static void report_unknown_preset(Builder *builder, const Node *name)
{
    Reader *reader = builder->reader;
    int64_t number = 0;
    if (fr_parse_number(name, &number)) {
        fr_error(reader, name->place,
                 "expected a preset's name, not a number: to limit the attackers, write "
                 "'aggression: {max_attackers: %s}'",
                 name->text);
        return;
    }
    if (fr_in_doubt(builder->draft, TOP_PRESETS) || fr_in_doubt(builder->draft, TOP_KINDS)) {
        return; /* it may be in a library that was lost */
    }
    const Value *tables[] = {builder->shipped_presets, fr_field(builder->draft, TOP_PRESETS)};
    Known known = {.suggestion.word = name->text};
    for (size_t i = 0; i < FR_COUNT(tables); i++) {
        for (size_t j = 0; j < fr_count(tables[i]) && fr_wants_more(reader, &known); j++) {
            fr_know(&known, tables[i]->items[j]->key->text);
        }
    }
    fr_report_unknown(reader, name->place, "preset", &known);
}

/* A file's preset goes over a shipped one of its name. NULL after an error. */
static const Value *find_preset(Builder *builder, const Node *name)
{
    Reader *reader = builder->reader;
    if (!builder->shipped_presets) {
        builder->shipped_presets = fr_shipped_presets(reader);
    }
    const Value *own = fr_field(builder->draft, TOP_PRESETS);
    const Value *preset = fr_value_merge(reader, fr_entry(builder->shipped_presets, name->text),
                                         fr_entry(own, name->text));
    if (!preset) {
        report_unknown_preset(builder, name);
    }
    return preset;
}

static void lay_key(Layers *layers, int key, const Value *value)
{
    FrayLimits *limits = &layers->settings.limits;
    layers->settings.off = false;
    layers->laid[key] = value;
    switch (key) {
    case AGGRESSION_MAX_ATTACKERS: limits->max_attackers = value->number; break;
    case AGGRESSION_MAX_VALUE: limits->max_value = value->number; break;
    case AGGRESSION_RECOVERY: limits->recovery = value->number; break;
    case AGGRESSION_LOOKAHEAD: limits->lookahead = value->number; break;
    case AGGRESSION_PATIENCE: limits->patience = value->number; break;
    case AGGRESSION_STEAL: limits->steal = value->number; break;
    case AGGRESSION_STEAL_MARGIN: limits->steal_margin = value->number; break;
    case AGGRESSION_CAPACITY: limits->capacity = value->number; break;
    case AGGRESSION_ROTATE: limits->rotate = value->number; break;
    case AGGRESSION_DANGER_RADIUS: layers->settings.danger_radius = value->number; break;
    default: layers->pools = fr_value_merge(layers->builder->reader, layers->pools, value); break;
    }
}

/* Told from the same name however a circle was entered, so that it is one error. */
static void report_endless_presets(const Layers *layers)
{
    const Node *first = layers->open[MAX_KIND_DEPTH - 1];
    for (int i = MAX_KIND_DEPTH / 2; i < MAX_KIND_DEPTH; i++) {
        first = strcmp(layers->open[i]->text, first->text) < 0 ? layers->open[i] : first;
    }
    fr_error(layers->builder->reader, first->place,
             "presets are built on each other in a circle, or more than %d deep, through %s",
             MAX_KIND_DEPTH, QUOTED(first->text));
}

static void lay_record(Layers *layers, const Value *record);

/* `off` and `on` count as presets. */
static void lay_preset(Layers *layers, const Node *name)
{
    bool on = false;
    if (fr_parse_switch(name, &on)) {
        layers->settings = on ? layers->settings : fr_default_aggression();
        layers->pools = on ? layers->pools : NULL;
        layers->settings.off = !on;
    } else if (layers->depth == MAX_KIND_DEPTH) {
        report_endless_presets(layers);
    } else {
        layers->open[layers->depth++] = name;
        lay_record(layers, find_preset(layers->builder, name));
        layers->depth--;
    }
}

static void lay_record(Layers *layers, const Value *record)
{
    const Value *preset = fr_field(record, AGGRESSION_PRESET);
    if (preset) {
        lay_preset(layers, preset->node);
    } else if (record) {
        layers->settings.off = false;
    }
    for (int key = AGGRESSION_PRESET + 1; key < AGGRESSION_KEY_COUNT; key++) {
        if (fr_field(record, key)) {
            lay_key(layers, key, fr_field(record, key));
        }
    }
}

/* Whether a key of `aggression` was given on top of `difficulty`: by `--set`, or by a test of a
 * file that has the difficulty. It would be a surprise if that changed nothing. */
static bool outranks_difficulty(const Builder *builder, int key, const Value *value)
{
    const Value *difficulty = fr_field(builder->draft, TOP_DIFFICULTY);
    return fr_is_override(value->node) ||
           (difficulty == fr_field(builder->shared, TOP_DIFFICULTY) &&
            value != fr_field(fr_field(builder->shared, TOP_AGGRESSION), key));
}

static void lay_difficulty(Layers *layers, const Value *aggression, const Node *difficulty)
{
    const bool off = layers->settings.off;
    lay_preset(layers, difficulty);
    for (int key = 0; key < AGGRESSION_KEY_COUNT; key++) {
        const Value *value = fr_field(aggression, key);
        if (!value || !outranks_difficulty(layers->builder, key, value)) {
            continue;
        }
        if (key != AGGRESSION_PRESET) {
            lay_key(layers, key, value);
        } else if (off) {
            lay_preset(layers, value->node);
        }
    }
}

/* Settings under which the attacks stop, which may be the very point of a test. */
static void warn_of_standstill(const Layers *layers)
{
    Reader *reader = layers->builder->reader;
    const FrayLimits *limits = &layers->settings.limits;
    if (layers->builder->shared || layers->builder->retunes || layers->settings.off) {
        return;
    }
    const Value *attackers = layers->laid[AGGRESSION_MAX_ATTACKERS];
    if (attackers && limits->max_attackers == 0) {
        fr_warning(
            reader, attackers->node->place,
            "with 'max_attackers: 0' no token is ever granted; for no limit, write 'unlimited'");
    }
    const Value *recovery = layers->laid[AGGRESSION_RECOVERY];
    const Value *either = recovery ? recovery : layers->laid[AGGRESSION_MAX_VALUE];
    if (either && limits->recovery == 0 && limits->max_value != FRAY_UNLIMITED) {
        fr_warning(reader, either->node->place,
                   "with 'recovery: 0' used value never comes back, so the attacks stop for good "
                   "once 'max_value' of %d is spent",
                   limits->max_value);
    }
}

static void build_pools(Builder *builder, const Value *table)
{
    const size_t count = fr_count_within_limit(builder, table);
    FrayPool *pools = FR_ARENA_NEW(&builder->arena, FrayPool, FRAY_MAX_POOLS);
    for (size_t i = 0; pools && i < count; i++) {
        const Value *entry = table->items[i];
        const FrayPool pool = {fr_keep_text(builder, entry->key->text), entry->number};
        if (pool.name && pool.size != FRAY_UNLIMITED) {
            pools[builder->encounter.pool_count++] = pool;
        }
    }
    builder->encounter.pools = pools;
    builder->pools = table;
}

void fr_build_aggression(Builder *builder)
{
    const Value *aggression = fr_field(builder->draft, TOP_AGGRESSION);
    const Value *difficulty = fr_field(builder->draft, TOP_DIFFICULTY);
    Layers layers = {.builder = builder, .settings = fr_default_aggression()};
    lay_record(&layers, aggression);
    if (difficulty) {
        lay_difficulty(&layers, aggression, difficulty->node);
    }
    warn_of_standstill(&layers);
    builder->encounter.aggression = layers.settings;
    build_pools(builder, layers.pools);
}

LaidAggression fr_lay_aggression(Builder *builder, FrayAggression under, const Value *record)
{
    Layers layers = {.builder = builder, .settings = under};
    record = record && !record->unset ? record : NULL;
    lay_record(&layers, record);
    const Value *preset = fr_field(record, AGGRESSION_PRESET);
    bool on = false;
    LaidAggression laid = {
        .settings = layers.settings,
        .pools = layers.pools,
        .replaces = record && preset && record->replaces && !fr_parse_switch(preset->node, &on),
    };
    for (int key = 0; key < AGGRESSION_KEY_COUNT; key++) {
        laid.sets[key] = key == AGGRESSION_PRESET ? record != NULL : layers.laid[key] != NULL;
    }
    return laid;
}

void fr_reserve_pools(Builder *builder, const Value *record)
{
    FrayEncounter *encounter = &builder->encounter;
    const Value *table = fr_lay_aggression(builder, fr_default_aggression(), record).pools;
    for (size_t i = 0; i < fr_count(table) && !fr_out_of_memory(builder); i++) {
        const Node *name = table->items[i]->key;
        if (fr_find_pool(encounter, name->text) != FRAY_NONE) {
            continue;
        }
        if (encounter->pool_count == FRAY_MAX_POOLS) {
            fr_error(builder->reader, name->place, "more than the limit of %d pools",
                     FRAY_MAX_POOLS);
            return;
        }
        const FrayPool pool = {fr_keep_text(builder, name->text), FRAY_MAX_UNITS};
        if (pool.name) {
            ((FrayPool *)encounter->pools)[encounter->pool_count++] = pool;
        }
    }
}

void fr_check_aggression(Builder *builder, const Value *unit)
{
    const Value *aggression = fr_field(unit, UNIT_AGGRESSION);
    const Value *pools = fr_field(aggression, AGGRESSION_POOLS);
    if (pools) {
        fr_error(builder->reader, pools->key->place,
                 "'pools' count attackers across all targets, so they belong in the encounter's "
                 "'aggression'");
    }
    lay_record(&(Layers){.builder = builder}, aggression);
}

FrayAggression fr_define_aggression(Builder *builder, const Value *unit)
{
    Layers layers = {.builder = builder, .settings = builder->encounter.aggression};
    lay_record(&layers, fr_field(unit, UNIT_AGGRESSION));
    warn_of_standstill(&layers);
    return layers.settings;
}

void fr_check_presets(Builder *builder)
{
    const Value *presets = fr_field(builder->draft, TOP_PRESETS);
    for (size_t i = 0; i < fr_count(presets); i++) {
        const Value *preset = presets->items[i];
        bool on = false;
        if (fr_parse_switch(preset->key, &on)) {
            fr_error(builder->reader, preset->key->place,
                     "a preset can't be called %s, which turns aggression %s",
                     QUOTED(preset->key->text), on ? "on" : "off");
        }
        lay_record(&(Layers){.builder = builder}, preset);
    }
}
