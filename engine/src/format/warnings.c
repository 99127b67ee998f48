#include "format/warnings.h"

#include "base/numbers.h"
#include "format/script_keys.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

/* Of names, in one search for near misses. */
enum { MOST_COMPARISONS = 100000 };

static bool differ_in_case(const char *a, const char *b)
{
    return strcasecmp(a, b) == 0 && strcmp(a, b) != 0;
}

static void warn_of_twin_team(Reader *reader, const Value *side, const Value *foe)
{
    const Value *team = fr_field(side, SIDE_TEAM);
    const char *names[] = {foe->key->text, fr_field_text(foe, SIDE_TEAM, "")};
    for (size_t i = 0; team && i < FR_COUNT(names); i++) {
        /* Of two `team` keys, only one is told. */
        if (differ_in_case(team->node->text, names[i]) &&
            (i == 0 || strcmp(team->node->text, names[i]) < 0)) {
            fr_warning(reader, team->node->place,
                       "%s and %s are two teams, as case counts in names", QUOTED(names[i]),
                       QUOTED(team->node->text));
            return;
        }
    }
}

/* A slip of the shift key makes a new side or team. */
static void warn_of_twins(Reader *reader, const FrayEncounter *encounter, const Value *sides)
{
    for (FraySideId i = 0; i < encounter->side_count; i++) {
        const Node *name = sides->items[i]->key;
        for (FraySideId j = 0; j < encounter->side_count; j++) {
            if (j < i && differ_in_case(name->text, encounter->sides[j].name)) {
                fr_warning(reader, name->place, "%s and %s are two sides, as case counts in names",
                           QUOTED(encounter->sides[j].name), QUOTED(name->text));
            } else if (encounter->sides[i].team != encounter->sides[j].team) {
                warn_of_twin_team(reader, sides->items[i], sides->items[j]);
            }
        }
    }
}

/* Less what numbers it in a series: the end of `team2`, `team_b` or `teamB`. */
static size_t stem_length(const char *name)
{
    size_t length = strlen(name);
    if (length > 2 &&
        (strchr("_- ", name[length - 2]) || isupper((unsigned char)name[length - 1]))) {
        length--;
    }
    while (length > 0 && strchr("0123456789_- ", name[length - 1])) {
        length--;
    }
    return length;
}

void fr_offer_unless_fellow(FraySuggestion *suggestion, const char *name)
{
    const size_t stem = stem_length(name);
    if (stem != stem_length(suggestion->word) || strncmp(name, suggestion->word, stem) != 0) {
        fray_suggestion_offer(suggestion, name);
    }
}

/* With no `sides` to check it against, a misspelt side is a new one. `north` is two slips from
 * `south`, so only one counts. */
static void warn_of_stray_sides(Reader *reader, const FrayEncounter *encounter, const Value *sides)
{
    for (FraySideId i = 0; !sides->key && i < encounter->side_count; i++) {
        const Node *name = sides->items[i]->key;
        FraySuggestion near = {.word = name->text};
        for (FraySideId j = 0; j < i; j++) {
            fr_offer_unless_fellow(&near, encounter->sides[j].name);
        }
        if (near.best && near.edits == 1 && name->count > 1 &&
            !differ_in_case(name->text, near.best)) {
            fr_warning(reader, name->place,
                       "%s is a new side, and a foe of %s: if that is meant, list them in 'sides'",
                       QUOTED(name->text), QUOTED(near.best));
            fr_suggest(reader, near.best);
        }
    }
}

static bool path_has(const char *path, const char *key)
{
    for (;; path++) {
        const size_t length = strcspn(path, ".");
        if (length == strlen(key) && strncasecmp(path, key, length) == 0) {
            return true;
        }
        path += length;
        if (*path == '\0') {
            return false;
        }
    }
}

static bool has_key_within(const Node *node, const char *key)
{
    bool found = false;
    for (uint32_t i = 0; fr_yaml_holds_others(node) && !found && i < node->count; i++) {
        const NodeItem *item = &node->items[i];
        found = (item->key && path_has(item->key->text, key)) || has_key_within(item->value, key);
    }
    return found;
}

bool fr_triggers_touch(const Value *draft, const char *key)
{
    const Value *triggers = fr_field(draft, TOP_TRIGGERS);
    bool found = false;
    for (size_t i = 0; !found && i < fr_count(triggers); i++) {
        const Value *actions = fr_field(triggers->items[i], TRIGGER_DO);
        found = actions && has_key_within(actions->node, key);
    }
    return found;
}

static void warn_of_empty_dice(Reader *reader, const Value *amount)
{
    if (amount && amount->dice.count > 0 && fray_dice_max(amount->dice) == 0) {
        fr_warning(reader, amount->node->place, "%s can never be above 0", DESCRIBED(amount->node));
    }
}

/* `points` of 0 asks nothing of the cost. */
static void warn_of_useless_attack(Reader *reader, const Value *attack, int32_t points)
{
    const Value *cost = fr_field(attack, ATTACK_COST);
    if (cost && points > 0 && cost->number > points) {
        fr_warning(reader, cost->node->place,
                   "an attack that costs %d can never be used with 'ap' of %d", cost->number,
                   points);
    }
    warn_of_empty_dice(reader, fr_field(attack, ATTACK_DAMAGE));
    warn_of_empty_dice(reader, fr_field(attack, ATTACK_HEAL));
}

void fr_warn_of_slips(Reader *reader, const FrayEncounter *encounter, const Value *draft,
                      bool in_test)
{
    warn_of_twins(reader, encounter, fr_field(draft, TOP_SIDES));
    warn_of_stray_sides(reader, encounter, fr_field(draft, TOP_SIDES));
    const Value *units = fr_field(draft, TOP_UNITS);
    /* Tests often cut `ap` to see one decision. */
    const bool any_points = in_test || fr_triggers_touch(draft, "ap");
    for (size_t i = 0; i < fr_count(units); i++) {
        const Value *unit = fr_inherit_quietly(reader, draft, units->items[i]);
        const Value *attacks = fr_field(unit, UNIT_ATTACKS);
        const bool refines = fr_letter_entry(units, unit->key->text) && !fr_field(unit, UNIT_AT);
        const int32_t points = refines || any_points ? 0 : fr_field_number(unit, UNIT_AP);
        for (size_t j = 0; j < fr_count(attacks); j++) {
            warn_of_useless_attack(reader, attacks->items[j], points);
        }
    }
}

void fr_gather_mentions(Reader *reader, const Node *node, NameIndex *mentions)
{
    if (node->kind == NODE_SCALAR) {
        fr_index_set(mentions, &reader->arena, node->text, 0);
        return;
    }
    for (uint32_t i = 0; node->kind != NODE_NULL && i < node->count; i++) {
        const char *key = node->items[i].key ? node->items[i].key->text : "";
        if (strcasecmp(key, "name") != 0 && strcasecmp(key, "sprite") != 0) {
            fr_gather_mentions(reader, node->items[i].value, mentions);
        }
    }
}

void fr_warn_of_near_misses(Reader *reader, const NameIndex *mentions, const Value *own,
                            const Value *others)
{
    size_t comparisons = 0;
    for (size_t i = 0; i < fr_count(own) && comparisons < MOST_COMPARISONS; i++) {
        const Node *name = own->items[i]->key;
        if (fr_index_find(mentions, name->text) != FRAY_NONE) {
            continue;
        }
        FraySuggestion suggestion = {.word = name->text};
        for (size_t j = 0; j < fr_count(others); j++, comparisons++) {
            const char *other = others->items[j]->key->text;
            if (fr_index_find(mentions, other) != FRAY_NONE) {
                fray_suggestion_offer(&suggestion, other);
            }
        }
        if (suggestion.best) {
            fr_warning(reader, name->place, "nothing uses the %s %s", own->shape->noun,
                       QUOTED(name->text));
            fr_suggest(reader, suggestion.best);
        }
    }
}
