/* The second pass over the triggers, which puts the script together. */
#include "format/scripter.h"

bool fr_take_step(Scripter *scripter)
{
    if (scripter->step_count++ == MAX_SCRIPT_STEPS) {
        fr_error(scripter->reader, scripter->place,
                 "more than the limit of %d actions and conditions, counting one for each unit "
                 "that is set",
                 MAX_SCRIPT_STEPS);
    }
    return scripter->step_count <= MAX_SCRIPT_STEPS && !fr_out_of_memory(scripter->builder);
}

void fr_add_proviso(Scripter *scripter, Proviso proviso)
{
    Proviso *grown = fr_take_step(scripter) ? fr_grow(&scripter->builder->arena, scripter->provisos,
                                                      scripter->proviso_count, sizeof proviso)
                                            : NULL;
    if (grown) {
        scripter->provisos = grown;
        grown[scripter->proviso_count++] = proviso;
    }
}

void fr_add_action(Scripter *scripter, Action action)
{
    Action *grown = fr_take_step(scripter) ? fr_grow(&scripter->builder->arena, scripter->actions,
                                                     scripter->action_count, sizeof action)
                                           : NULL;
    if (grown) {
        scripter->actions = grown;
        grown[scripter->action_count++] = action;
    }
}

/* The file is gone by the time that a cascade is blamed on it, so its line is kept. */
static FrayTrigger label_trigger(Builder *builder, const char *name, FrayPlace place,
                                 Cursor *cursor)
{
    FrayText line = {0};
    const int32_t column = fr_copy_line(builder->reader, cursor, place, &line);
    place.file = fr_keep_text(builder, place.file);
    return (FrayTrigger){fr_keep_text(builder, name), place,
                         fr_keep_text(builder, fr_take_text(builder->reader, &line)), column};
}

static void name_triggers(Scripter *scripter, const Value *list)
{
    Builder *builder = scripter->builder;
    FrayTrigger *triggers = FR_ARENA_NEW(&builder->arena, FrayTrigger, fr_count(list));
    NameIndex names = {0};
    Cursor cursor = {0};
    for (size_t i = 0; i < fr_count(list) && !fr_out_of_memory(builder); i++) {
        const Value *name = fr_field(list->items[i], TRIGGER_NAME);
        FrayText numbered = {0};
        fray_text_printf(&numbered, "trigger %zu", i + 1);
        const char *unnamed = fr_take_text(scripter->reader, &numbered);
        const char *text = name ? name->node->text : unnamed;
        triggers[i] = label_trigger(builder, text, list->items[i]->node->place, &cursor);
        const int32_t earlier = fr_index_find(&names, text);
        if (earlier != FRAY_NONE) {
            fr_error(scripter->reader, (name ? name : list->items[i])->node->place,
                     "two triggers are called %s: the first is on line %d", QUOTED(text),
                     triggers[earlier].place.line);
        }
        fr_index_set(&names, &scripter->reader->arena, text, (int32_t)i);
    }
    builder->encounter.triggers = triggers;
    builder->encounter.trigger_count = (int16_t)fr_count(list);
}

/* NULL after an error. */
static const Pattern *build_when(Scripter *scripter, const Value *trigger)
{
    static const Pattern each_round = {.kind = FRAY_EVENT_ROUND_STARTED};
    const Value *when = fr_field(trigger, TRIGGER_WHEN);
    if (!when) {
        if (fr_lacks(trigger, TRIGGER_WHEN) && fr_lacks(trigger, TRIGGER_AFTER)) {
            fr_error(
                scripter->reader, trigger->node->place,
                "a trigger needs 'when': an event, such as {died: {unit: B}} or round_started");
        }
        return fr_field(trigger, TRIGGER_AFTER) ? &each_round : NULL;
    }
    if (when->node->kind == NODE_LIST) {
        fr_error(scripter->reader, when->node->place,
                 "'when' is one event, not a list: for either of two, write two triggers");
        return NULL;
    }
    Pattern pattern;
    return fr_read_pattern(&scripter->patterns, when, &(ExtraKeys){0}, &pattern)
               ? fr_copy_pattern(scripter->patterns.turn, &pattern, &scripter->builder->arena)
               : NULL;
}

static Trigger build_trigger(Scripter *scripter, const Value *trigger, const Plan *plan)
{
    scripter->place = trigger->node->place;
    scripter->provisos = NULL;
    scripter->actions = NULL;
    scripter->proviso_count = scripter->action_count = 0;
    scripter->when = build_when(scripter, trigger);
    if (fr_field(trigger, TRIGGER_AFTER)) {
        fr_build_after(scripter, fr_field(trigger, TRIGGER_AFTER));
    }
    if (fr_field(trigger, TRIGGER_IF)) {
        fr_build_conditions(scripter, fr_field(trigger, TRIGGER_IF));
    }
    /* One with a name may be there only for others to count from. */
    if (fr_count(fr_field(trigger, TRIGGER_DO)) == 0 && !fr_in_doubt(trigger, TRIGGER_DO) &&
        fr_lacks(trigger, TRIGGER_NAME)) {
        fr_error(scripter->reader, scripter->place, "a trigger needs 'do': a list of actions");
    }
    for (size_t i = 0; i < plan->count && !fr_out_of_memory(scripter->builder); i++) {
        fr_build_deed(scripter, &plan->deeds[i]);
    }
    return (Trigger){
        .when = scripter->when,
        .provisos = scripter->provisos,
        .actions = scripter->actions,
        .proviso_count = (int32_t)scripter->proviso_count,
        .action_count = (int32_t)scripter->action_count,
        .repeats = fr_field_number(trigger, TRIGGER_REPEAT),
        .only_waits = !fr_field(trigger, TRIGGER_WHEN),
    };
}

static void reserve_all_attacks(Scripter *scripter, const Value *list)
{
    for (size_t i = 0; i < fr_count(list); i++) {
        const Plan *plan = &scripter->plans[i];
        scripter->place = list->items[i]->node->place;
        for (size_t j = 0; j < plan->count && !fr_out_of_memory(scripter->builder); j++) {
            if (plan->deeds[j].key == DO_SET && plan->deeds[j].setting == SETS_UNIT) {
                fr_reserve_attacks(scripter, &plan->deeds[j]);
            }
        }
    }
}

static void build_triggers(Scripter *scripter, const Value *list)
{
    Builder *builder = scripter->builder;
    FrayScript *script = FR_ARENA_NEW(&builder->arena, FrayScript, 1);
    Trigger *triggers = FR_ARENA_NEW(&builder->arena, Trigger, fr_count(list));
    scripter->armouries = FR_ARENA_NEW(&scripter->reader->arena, const Value *,
                                       (size_t)builder->encounter.unit_count);
    if (fr_out_of_memory(builder)) {
        return;
    }
    *script = (FrayScript){.triggers = triggers,
                           .variables = scripter->first_values,
                           .words = scripter->words.names,
                           .word_count = (int32_t)scripter->words.index.count};
    builder->encounter.script = script;
    builder->encounter.variables = scripter->variables.names;
    builder->encounter.variable_count = (int16_t)scripter->variables.index.count;
    reserve_all_attacks(scripter, list);
    for (size_t i = 0; i < fr_count(list) && !fr_out_of_memory(builder); i++) {
        triggers[i] = build_trigger(scripter, list->items[i], &scripter->plans[i]);
    }
    if (!fr_out_of_memory(builder) && !fr_reader_failed(scripter->reader)) {
        fr_warn_of_stray_variables(scripter);
    }
}

void fr_build_script(Scripter *scripter)
{
    Builder *builder = scripter->builder;
    const Value *list = fr_field(builder->draft, TOP_TRIGGERS);
    const bool scripted = fr_count(list) > 0 || scripter->variables.index.count > 0;
    if (fr_out_of_memory(builder) || !(scripted || fr_field(builder->draft, TOP_OBJECTIVES))) {
        return;
    }
    scripter->cast = fr_gather_cast(builder);
    scripter->cast.incomplete |= scripter->lost_units;
    scripter->cast.lost_names = scripter->lost_names;
    name_triggers(scripter, list);
    if (!fr_out_of_memory(builder)) {
        fr_build_objectives(scripter);
    }
    if (scripted && !fr_out_of_memory(builder)) {
        build_triggers(scripter, list);
    }
}
