/* Triggers that can't fire, and actions that do nothing. */
#include "format/script_keys.h"
#include "format/warnings_prospects.h"

/* The first key of that name at any depth, or NULL. */
static const Node *find_key(const Node *node, const char *name)
{
    const NodeItem *item = fr_yaml_find(node, name);
    const Node *found = item ? item->key : NULL;
    for (uint32_t i = 0; fr_yaml_holds_others(node) && !found && i < node->count; i++) {
        found = find_key(node->items[i].value, name);
    }
    return found;
}

/* As near to the fault as the YAML shows. */
static FrayPlace place_of(const Value *trigger, const Doubt *doubt)
{
    const Node *part = fr_yaml_get(trigger->node, doubt->key);
    part = part ? part : fr_yaml_get(trigger->node, "if"); /* `fired` stands for `after` */
    part = part ? part : trigger->node;
    const Node *field = doubt->field ? find_key(part, doubt->field) : NULL;
    const Node *first = part->kind == NODE_MAPPING && part->count > 0 ? part->items[0].key : part;
    return (field ? field : first)->place;
}

static void warn_of_dead_trigger(Builder *builder, Prospects *prospects, int32_t index)
{
    const Value *trigger = fr_field(builder->draft, TOP_TRIGGERS)->items[index];
    const Value *name = fr_field(trigger, TRIGGER_NAME);
    Doubt doubt;
    if (!fr_trigger_may_fire(prospects, index, &doubt) && fr_prospects_hold(prospects)) {
        fr_warning(builder->reader, place_of(trigger, &doubt), "%s can never fire: %s",
                   name ? QUOTED(name->node->text) : "this trigger", doubt.why);
    }
}

void fr_warn_of_triggers(Builder *builder, Prospects *prospects)
{
    const FrayEncounter *encounter = &builder->encounter;
    for (int32_t i = 0; i < encounter->trigger_count && fr_prospects_hold(prospects); i++) {
        const Value *actions =
            fr_field(fr_field(builder->draft, TOP_TRIGGERS)->items[i], TRIGGER_DO);
        if (!prospects->fires[i]) {
            warn_of_dead_trigger(builder, prospects, i);
        }
        for (size_t j = 0; !encounter->explores && j < fr_count(actions); j++) {
            const Value *alert = fr_field(actions->items[j], DO_ALERT);
            if (alert) {
                fr_warning(builder->reader, alert->key->place,
                           "'alert' does nothing: without 'start: explore', all start alert");
            }
        }
    }
}
