/* A trigger's deeds as actions, but for those that set units' keys or aggression. */
#include "format/glyph.h"
#include "format/scalars.h"
#include "format/scripter.h"

#include <ctype.h>
#include <string.h>

/* To YAML, `Guard #2 is down` is `Guard` and a comment. */
static void warn_of_cut_text(Scripter *scripter, const Node *text)
{
    FrayPlace end = text->place;
    for (const char *next = text->text; *next != '\0'; end.column++) {
        fr_take_glyph(&next);
    }
    FrayText line = {0};
    int32_t column = fr_copy_line(scripter->reader, &scripter->said, end, &line);
    const char *rest = fray_text_string(&line);
    while (--column > 0 && *rest != '\0') {
        fr_take_glyph(&rest);
    }
    if (strncmp(rest, " #", 2) == 0 && isdigit((unsigned char)rest[2])) {
        end.column++;
        fr_warning(scripter->reader, end,
                   "this '#' starts a comment, so only %s is said: put quotes round the text",
                   QUOTED(text->text));
    }
    scripter->reader->arena.failed |= line.failed;
    fray_text_free(&line);
}

static void check_text(Scripter *scripter, const Node *text)
{
    if (strstr(text->text, "$unit") || strstr(text->text, "$target")) {
        fr_error(scripter->reader, text->place,
                 "text is shown as it is written, so '$unit' and '$target' can't stand in it: to "
                 "have that unit speak, write 'say: {unit: $unit, text: ...}'");
    }
    if (text->style == STYLE_PLAIN && !text->spans_lines && !fr_is_override(text)) {
        warn_of_cut_text(scripter, text);
    }
}

static void build_say(Scripter *scripter, const Value *say)
{
    Action action = {.kind = ACTION_SAY, .who = ANYONE};
    action.text = fr_keep_prose(scripter->builder, fr_field_text(say, SAY_TEXT, ""));
    if (action.text && action.text[0] == '\0' && !fr_in_doubt(say, SAY_TEXT)) {
        fr_error(scripter->reader, say->key->place, "'say' needs some text");
    }
    const Value *text = fr_field(say, SAY_TEXT);
    if (text) {
        check_text(scripter, text->node);
    }
    const Value *speaker = fr_field(say, SAY_UNIT);
    if (speaker && fr_select_named(scripter, speaker->node, &action.who)) {
        const FrayUnitId first = (FrayUnitId)(action.who.units ? action.who.units[0] : FRAY_NONE);
        if (first != FRAY_NONE &&
            strcmp(scripter->builder->encounter.units[first].id, speaker->node->text) == 0) {
            action.who.count = 1; /* the first of a spawn's copies */
        } else if (action.who.role == ROLE_ANY && action.who.count != 1) {
            fr_error(scripter->reader, speaker->node->place,
                     "%s stands for several units, and only one can speak: give its id",
                     QUOTED(speaker->node->text));
        }
    }
    fr_add_action(scripter, action);
}

static void build_spawn(Scripter *scripter, const Deed *deed)
{
    Action action = {.kind = ACTION_SPAWN, .who = ANYONE};
    action.who.units = deed->copies.units;
    action.who.count = deed->copies.count;
    action.unaware = !fr_field_number(deed->value, SPAWN_ALERTED);
    for (int32_t i = 0; i < fr_field_number(deed->value, SPAWN_COUNT); i++) {
        fr_add_action(scripter, action);
    }
}

static void build_variable(Scripter *scripter, const Deed *deed)
{
    const Node *word = scripter->word_given[deed->variable];
    if (deed->key == DO_ADD && word) {
        fr_error(scripter->reader, deed->value->key->place,
                 "%s can't be added to, as it is given the word %s on line %d",
                 QUOTED(deed->value->key->text), QUOTED(word->text), word->place.line);
    }
    fr_add_action(scripter, (Action){.kind = deed->key == DO_ADD ? ACTION_ADD : ACTION_SET,
                                     .who = ANYONE,
                                     .index = deed->variable,
                                     .number = deed->number});
}

static void build_terrain(Scripter *scripter, const Value *change)
{
    const Value *at = fr_field(change, RESHAPE_AT);
    const Value *to = fr_field(change, RESHAPE_TO);
    if (fr_lacks(change, RESHAPE_AT) || fr_lacks(change, RESHAPE_TO)) {
        fr_error(scripter->reader, change->node->place,
                 "'terrain' needs 'at' and 'to', as in {at: [7, 2], to: \".\"}");
    }
    int16_t terrain = FRAY_NONE;
    if (to) {
        fr_read_terrain_id(&scripter->patterns, to->node, &terrain);
    }
    Action action = {.kind = ACTION_TERRAIN, .who = ANYONE, .index = terrain};
    int64_t number = 0;
    const bool several = at && at->node->kind == NODE_LIST && at->node->count > 0 &&
                         !fr_parse_number(at->node->items[0].value, &number);
    for (uint32_t i = 0; at && i < (several ? at->node->count : 1); i++) {
        const Value one = {.key = at->key, .node = several ? at->node->items[i].value : at->node};
        if (fr_read_area(&scripter->patterns, &one, &action.area)) {
            fr_add_action(scripter, action);
        }
    }
}

/* One action for each name. */
static void build_for_each(Scripter *scripter, const Value *selection, Action action)
{
    if (action.kind != ACTION_ALERT && fr_selects_nobody(selection)) {
        fr_error(scripter->reader, selection->key->place,
                 "%s needs to know whom: give it a 'unit', a 'side' or a 'zone'",
                 QUOTED(selection->key->text));
        return;
    }
    for (size_t i = 0; i == 0 || i < fr_count_names(selection); i++) {
        if (fr_select_one(scripter, selection, i, &action.who)) {
            fr_add_action(scripter, action);
        }
    }
}

static void build_harm(Scripter *scripter, const Value *harm, ActionKind kind)
{
    const Value *amount = fr_field(harm, WHO_AMOUNT);
    if (kind == ACTION_DAMAGE && fr_lacks(harm, WHO_AMOUNT)) {
        fr_error(scripter->reader, harm->key->place,
                 "'damage' needs a unit and an amount, as in {unit: K, amount: 3}");
        return;
    }
    const FrayDice dice = amount ? amount->dice : (FrayDice){.bonus = FRAY_MAX_HP};
    build_for_each(scripter, harm, (Action){.kind = kind, .amount = dice});
}

static FraySideId first_human_side(const FrayEncounter *encounter)
{
    for (FraySideId side = 0; side < encounter->side_count; side++) {
        if (encounter->sides[side].control == FRAY_HUMAN) {
            return side;
        }
    }
    return FRAY_NONE;
}

static void build_verdict(Scripter *scripter, const Value *value, ActionKind kind)
{
    const FrayEncounter *encounter = &scripter->builder->encounter;
    const Node *name = value->node;
    if (name->count == 1 && fr_yaml_get(name, "side")) {
        name = fr_yaml_get(name, "side");
    }
    FraySideId side = fray_find_side(encounter, name->text);
    bool on = name->text[0] == '\0' && name->count == 0;
    if (side == FRAY_NONE && (on || (fr_parse_switch(name, &on) && on))) {
        side = first_human_side(encounter);
        if (side == FRAY_NONE) {
            fr_error(scripter->reader, value->key->place, "no side is human, so %s must name one",
                     QUOTED(value->key->text));
        }
    } else {
        fr_read_side(&scripter->patterns, name, &side);
    }
    fr_add_action(scripter, (Action){.kind = kind, .who = ANYONE, .index = side});
}

static void build_setting(Scripter *scripter, const Deed *deed)
{
    switch (deed->setting) {
    case SETS_VARIABLE: build_variable(scripter, deed); break;
    case SETS_UNIT: fr_build_unit_changes(scripter, deed); break;
    case SETS_AGGRESSION: fr_build_limits(scripter, deed->value); break;
    }
}

void fr_build_deed(Scripter *scripter, const Deed *deed)
{
    const Value *value = deed->value;
    switch (deed->key) {
    case DO_SAY: build_say(scripter, value); break;
    case DO_SPAWN: build_spawn(scripter, deed); break;
    case DO_SET:
    case DO_ADD: build_setting(scripter, deed); break;
    case DO_TERRAIN: build_terrain(scripter, value); break;
    case DO_ALERT: build_for_each(scripter, value, (Action){.kind = ACTION_ALERT}); break;
    case DO_REMOVE: build_for_each(scripter, value, (Action){.kind = ACTION_REMOVE}); break;
    case DO_DAMAGE: build_harm(scripter, value, ACTION_DAMAGE); break;
    case DO_HEAL: build_harm(scripter, value, ACTION_HEAL); break;
    case DO_WIN: build_verdict(scripter, value, ACTION_WIN); break;
    case DO_LOSE: build_verdict(scripter, value, ACTION_LOSE); break;
    case DO_KEY_COUNT: break;
    }
}
