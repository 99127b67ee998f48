#include "lab/steps.h"

#include "format/scalars.h"
#include "format/variable_text.h"

static void add_assertion(Reader *reader, Step *step, Assertion assertion)
{
    Assertion *grown =
        fr_grow(&reader->arena, step->assertions, step->assertion_count, sizeof *grown);
    if (grown) {
        step->assertions = grown;
        grown[step->assertion_count++] = assertion;
    }
}

static bool parse_order(const PatternReader *context, const Node *node, FrayOrder *order)
{
    FrayDiagnostics problems = {0};
    FrayPlace start = node->place;
    start.column += node->style == STYLE_QUOTED;
    const bool fine = fray_order_parse(context->encounter, node->text, order, start, &problems);
    for (size_t i = 0; i < problems.count; i++) {
        fr_error(context->reader, problems.items[i].place, "%s", problems.items[i].message);
    }
    context->reader->arena.failed |= problems.out_of_memory;
    fray_diagnostics_free(&problems);
    return fine;
}

/* As many as the list has. NULL if memory runs out. */
static PlacedOrder *read_orders(const PatternReader *context, const Value *list)
{
    PlacedOrder *orders = FR_ARENA_NEW(&context->reader->arena, PlacedOrder, fr_count(list));
    bool previous_fine = true;
    for (size_t i = 0; orders && i < fr_count(list); i++) {
        const Node *node = list->items[i]->node;
        /* `[K move 4,2]` is two items to YAML, and the first has been told what is wrong. */
        int64_t number = 0;
        if (list->items[i]->bad || (!previous_fine && fr_parse_number(node, &number))) {
            continue;
        }
        FrayOrder *order = &orders[i].order;
        orders[i].place = node->place;
        previous_fine = parse_order(context, node, order);
        order->to = fr_turn_tile(context->turn, order->to);
    }
    return orders;
}

static void read_expectation(const PatternReader *context, const Value *value, Step *step)
{
    Reader *reader = context->reader;
    ExtraKeys extras = {.names = {"times", "distinct"}};
    Assertion assertion = {.kind = ASSERT_NEXT, .place = value->node->place};
    const bool fine = fr_read_pattern(context, value, &extras, &assertion.pattern);
    const Value *times = extras.values[0];
    const Value *distinct = extras.values[1];
    if (times && fr_read_wanted(context, FIELD_INT32, times, &assertion.times)) {
        assertion.kind = ASSERT_TIMES;
        const Range range = assertion.times.alternatives[0].range;
        if (range.least == 0 && range.most == INT64_MAX) {
            fr_error(reader, times->node->place, "any count is in this range: it asserts nothing");
        }
    }
    if (distinct && times && fine) {
        fr_read_field_name(reader, assertion.pattern.kind, distinct->node, &assertion.distinct);
    } else if (distinct && fine) {
        fr_error(reader, distinct->key->place, "'distinct' needs 'times', to say how many");
    }
    add_assertion(reader, step, assertion);
}

static void read_never(const PatternReader *context, const Value *value, Step *step)
{
    ExtraKeys extras = {.names = {"times"}};
    Assertion assertion = {.kind = ASSERT_NEVER, .place = value->node->place};
    fr_read_pattern(context, value, &extras, &assertion.pattern);
    if (extras.values[0]) {
        fr_error(context->reader, extras.values[0]->key->place, "'times' belongs under 'expect'");
    }
    add_assertion(context->reader, step, assertion);
}

static void read_variables(const PatternReader *context, const Value *table, Step *step)
{
    for (size_t i = 0; i < fr_count(table); i++) {
        Assertion assertion = {.kind = ASSERT_VARIABLE, .place = table->items[i]->key->place};
        fr_read_variable_test(context->reader, context->encounter, table->items[i], NULL,
                              &assertion.variable);
        add_assertion(context->reader, step, assertion);
    }
    if (fr_count(table) == 0 && !table->faulty) {
        fr_error(context->reader, table->key->place, "%s asserts nothing: name a variable",
                 QUOTED(table->key->text));
    }
}

static void read_state(const PatternReader *context, const Value *state, Step *step)
{
    if (state->shape != &fr_state_shape) {
        read_variables(context, state, step);
        return;
    }
    FrayUnitId unit = FRAY_NONE;
    fr_read_unit_id(context, state->key, &unit);
    const size_t count_before = step->assertion_count;
    for (int key = 0; key < STATE_KEY_COUNT; key++) {
        const Value *value = fr_field(state, key);
        if (value) {
            Assertion assertion = {.kind = ASSERT_STATE, .place = value->key->place};
            assertion.unit = unit;
            assertion.key = (StateKey)key;
            fr_read_wanted_state(context, assertion.key, value, &assertion.wanted);
            add_assertion(context->reader, step, assertion);
        }
    }
    if (step->assertion_count == count_before && !state->bad && !state->faulty) {
        fr_error(context->reader, state->key->place,
                 "the state of %s asserts nothing: give it 'at', 'hp' or the like",
                 QUOTED(state->key->text));
    }
}

typedef void ItemReader(const PatternReader *context, const Value *item, Step *step);

static void read_each(const PatternReader *context, const Value *items, ItemReader *read,
                      Step *step)
{
    for (size_t i = 0; i < fr_count(items); i++) {
        read(context, items->items[i], step);
    }
}

static void read_assertions(const PatternReader *context, const Value *value, Step *step)
{
    read_each(context, fr_field(value, STEP_EXPECT), read_expectation, step);
    read_each(context, fr_field(value, STEP_NEVER), read_never, step);
    read_each(context, fr_field(value, STEP_STATE), read_state, step);
    const Value *board = fr_field(value, STEP_BOARD);
    if (board) {
        add_assertion(context->reader, step,
                      (Assertion){ASSERT_BOARD, board->key->place, .board = board});
    }
    const Value *listed = fr_field(value, STEP_REFUSED);
    const PlacedOrder *refused = read_orders(context, listed);
    for (size_t i = 0; refused && i < fr_count(listed); i++) {
        add_assertion(context->reader, step,
                      (Assertion){ASSERT_REFUSED, refused[i].place, .order = refused[i].order});
    }
}

static void read_wait(const PatternReader *context, const Value *value, Step *step)
{
    const Value *wait = fr_field(value, STEP_WAIT);
    if (!wait) {
        return;
    }
    step->wait = wait->ticks.least;
    if (fr_field(value, STEP_AI)) {
        fr_error(context->reader, wait->key->place,
                 "a step has 'ai' or 'wait', not both: make two, in the order you mean");
    } else if (!context->encounter->explores) {
        fr_warning(context->reader, wait->key->place,
                   "no time will pass, as this test never explores: that takes 'start: explore'");
    }
}

static void read_play(const PatternReader *context, const Value *value, Step *step)
{
    const Value *ai = fr_field(value, STEP_AI);
    const Value *turns = fr_field(value, STEP_TURNS);
    const Value *orders = fr_field(value, STEP_ORDERS);
    step->place = value->node->place;
    step->ai = FRAY_NONE;
    step->turns = fr_field_number(value, STEP_TURNS);
    step->orders = read_orders(context, orders);
    step->order_count = fr_count(orders);
    if (ai) {
        fr_read_side(context, ai->node, &step->ai);
    }
    if (ai && step->order_count > 0) {
        fr_error(context->reader, orders->key->place,
                 "a step has 'ai' or 'orders', not both: make two, in the order you mean");
    }
    read_wait(context, value, step);
    if (turns && fr_lacks(value, STEP_AI)) {
        fr_error(context->reader, turns->key->place, "'turns' needs 'ai', to say whose");
    }
}

static bool is_absence(const Assertion *assertion)
{
    return assertion->kind == ASSERT_NEVER ||
           (assertion->kind == ASSERT_TIMES && fr_wants_number(&assertion->times, 0));
}

bool fr_asserts_only_absences(const Step *step)
{
    bool only = step->assertion_count > 0;
    for (size_t i = 0; i < step->assertion_count; i++) {
        only &= is_absence(&step->assertions[i]);
    }
    return only;
}

/* Triggers can make nearly anything happen. */
static bool can_open_a_battle(const FrayEncounter *encounter, FrayEventKind kind)
{
    return encounter->trigger_count + encounter->objective_count > 0 ||
           kind == FRAY_EVENT_BATTLE_STARTED || kind == FRAY_EVENT_ROUND_STARTED ||
           kind == FRAY_EVENT_TURN_STARTED || kind == FRAY_EVENT_BATTLE_ENDED ||
           kind == FRAY_EVENT_SPOTTED || kind == FRAY_EVENT_COMBAT_STARTED ||
           kind == FRAY_EVENT_ALERTED;
}

/* A step that plays nothing has no events, but for those of the battle's start if it is first. */
static void check_has_events(const PatternReader *context, const Value *value, const Step *step,
                             bool first)
{
    if (!fr_lacks(value, STEP_AI) || !fr_lacks(value, STEP_TURNS) ||
        fr_in_doubt(value, STEP_ORDERS) || fr_in_doubt(value, STEP_WAIT) || step->order_count > 0 ||
        step->wait > 0) {
        return;
    }
    const bool has_orders = fr_field(value, STEP_ORDERS) != NULL;
    for (size_t i = 0; i < step->assertion_count; i++) {
        const Assertion *assertion = &step->assertions[i];
        const bool on_events = assertion->kind == ASSERT_NEXT || assertion->kind == ASSERT_TIMES ||
                               assertion->kind == ASSERT_NEVER;
        if (!on_events ||
            (first && can_open_a_battle(context->encounter, assertion->pattern.kind))) {
            continue;
        }
        const char *hint = first ? "give it 'ai', 'orders' or 'wait'"
                                 : "to join it to the step before, take out the '-' that starts it";
        (first && !has_orders ? fr_warning : fr_error)(
            context->reader, step->place,
            "this step plays nothing, so it has no '%s' events to judge: %s",
            fray_event_name(assertion->pattern.kind), has_orders ? "its 'orders' is empty" : hint);
        return;
    }
}

const Step *fr_read_steps(const PatternReader *context, const Value *list)
{
    Step *steps = FR_ARENA_NEW(&context->reader->arena, Step, fr_count(list));
    for (size_t i = 0; steps && i < fr_count(list); i++) {
        const size_t errors = context->reader->errors;
        read_play(context, list->items[i], &steps[i]);
        read_assertions(context, list->items[i], &steps[i]);
        if (context->reader->errors == errors && !list->items[i]->faulty) {
            check_has_events(context, list->items[i], &steps[i], i == 0);
        }
    }
    return steps;
}

bool fr_asserts_nothing(const Value *list)
{
    for (size_t i = 0; i < fr_count(list); i++) {
        const Value *step = list->items[i];
        for (int key = STEP_REFUSED; key <= STEP_BOARD; key++) {
            const Value *field = fr_field(step, key);
            if (fr_in_doubt(step, key) || (field && (key == STEP_BOARD || field->count > 0))) {
                return false;
            }
        }
    }
    return true;
}
