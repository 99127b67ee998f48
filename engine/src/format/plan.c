/* The first pass over the triggers: what they do, in order, and what they bring with them. */
#include "format/lost_names.h"
#include "format/scripter.h"

void fr_add_deed(Scripter *scripter, Plan *plan, Deed deed)
{
    Deed *deeds = fr_grow(&scripter->reader->arena, plan->deeds, plan->count, sizeof deed);
    if (deeds && deed.value) {
        plan->deeds = deeds;
        deeds[plan->count++] = deed;
    }
}

static void plan_part(Scripter *scripter, DoKey key, const Value *value, bool repeats, Plan *plan)
{
    if (value->shape->type != SHAPE_LIST) {
        fr_add_deed(scripter, plan, (Deed){.key = key, .value = value});
        return;
    }
    if (value->count == 0) {
        fr_error(scripter->reader, value->key->place,
                 "%s has nothing to do: indent what belongs to it further than it",
                 QUOTED(value->key->text));
    }
    for (size_t i = 0; i < value->count; i++) {
        const Value *item = value->items[i];
        if (key == DO_SPAWN) {
            fr_plan_spawn(scripter, item, repeats, plan);
        } else if (key != DO_TERRAIN) {
            fr_plan_settings(scripter, key, item, plan);
        } else if (!item->bad) {
            fr_add_deed(scripter, plan, (Deed){.key = key, .value = item});
        }
    }
}

/* Several actions in one mapping run as they are written. */
static void plan_action(Scripter *scripter, const Value *action, bool repeats, Plan *plan)
{
    const size_t errors = scripter->reader->errors;
    const Node *node = action->node;
    for (uint32_t i = 0; node->kind == NODE_MAPPING && i < node->count; i++) {
        const Node *name = node->items[i].key;
        const int key = fr_shape_find_key(action->shape, name->text);
        const Value *value = key == FRAY_NONE ? NULL : fr_field(action, key);
        if (value && value->key == name) {
            plan_part(scripter, (DoKey)key, value, repeats, plan);
        }
    }
    if (action->faulty || scripter->reader->errors > errors) {
        fr_lose_names(scripter->reader, node, &scripter->lost_names);
    }
}

static void plan_trigger(Scripter *scripter, const Value *trigger, Plan *plan)
{
    if (fr_in_doubt(trigger, TRIGGER_DO)) {
        fr_lose_names(scripter->reader, trigger->node, &scripter->lost_names);
    }
    const Value *actions = fr_field(trigger, TRIGGER_DO);
    /* If in doubt it does, so that its later spawns keep their ids. */
    const bool repeats =
        fr_in_doubt(trigger, TRIGGER_REPEAT) || fr_field_number(trigger, TRIGGER_REPEAT);
    for (size_t i = 0; i < fr_count(actions); i++) {
        plan_action(scripter, actions->items[i], repeats, plan);
    }
}

void fr_plan_script(Scripter *scripter)
{
    Builder *builder = scripter->builder;
    const FrayEncounter *encounter = &builder->encounter;
    scripter->patterns = (PatternReader){
        .reader = scripter->reader,
        .encounter = encounter,
        .zones = fr_field(builder->draft, TOP_ZONES),
        .turn = {FRAY_AS_DRAWN, encounter->width, encounter->height},
        .cast = &scripter->cast,
    };
    fr_declare_variables(scripter);
    const Value *triggers = fr_field(builder->draft, TOP_TRIGGERS);
    scripter->lost_units |= fr_in_doubt(builder->draft, TOP_TRIGGERS);
    scripter->plans = FR_ARENA_NEW(&scripter->reader->arena, Plan, fr_count(triggers));
    for (size_t i = 0; i < fr_count(triggers) && !fr_out_of_memory(builder); i++) {
        plan_trigger(scripter, triggers->items[i], &scripter->plans[i]);
    }
}
