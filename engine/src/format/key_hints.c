#include "format/key_hints.h"

#include "base/numbers.h"

#include <strings.h>

/* Other games' words. */
static const char *const synonyms[][2] = {
    {"health", "hp"},        {"hit_points", "hp"},   {"life", "hp"},      {"actions", "ap"},
    {"action_points", "ap"}, {"movement", "move"},   {"vision", "sight"}, {"defense", "armor"},
    {"defence", "armor"},    {"team", "side"},       {"faction", "side"}, {"type", "kind"},
    {"class", "kind"},       {"pos", "at"},          {"position", "at"},  {"weapons", "attacks"},
    {"dmg", "damage"},       {"chance", "accuracy"}, {"reach", "range"},  {"knockback", "push"},
    {"title", "name"},       {"include", "use"},     {"teams", "sides"},  {"events", "triggers"},
    {"goals", "objectives"}, {"on", "when"},         {"event", "when"},   {"then", "do"},
    {"actions", "do"},       {"condition", "if"},    {"killed", "died"},  {"death", "died"},
    {"hurt", "damaged"},     {"hit", "damaged"},
};

static const char *own_word(const Shape *record, const char *key)
{
    for (size_t i = 0; i < FR_COUNT(synonyms); i++) {
        if (strcasecmp(key, synonyms[i][0]) == 0 &&
            fr_shape_find_key(record, synonyms[i][1]) != FRAY_NONE) {
            return synonyms[i][1];
        }
    }
    return NULL;
}

void fr_hint_at_key(Reader *reader, const Shape *record, const char *key)
{
    const char *word = own_word(record, key);
    FrayText homes = {0};
    for (int i = 0; !word && i < record->key_count; i++) {
        const Key *home = fr_shape_key(record, i);
        const Shape *inside = home->shape.item ? home->shape.item : &home->shape;
        if (inside->type == SHAPE_RECORD && fr_shape_find_key(inside, key) != FRAY_NONE) {
            fray_text_printf(&homes, "%s'%s'", homes.length > 0 ? " or " : ": it belongs under ",
                             home->name);
        }
    }
    if (homes.length > 0 || homes.failed) {
        fr_add_hint(reader, &homes);
    }
    fr_suggest(reader, word);
}

int fr_meant_key(const Shape *record, const char *key)
{
    FraySuggestion suggestion = {.word = key};
    for (int i = 0; i < record->key_count; i++) {
        fray_suggestion_offer(&suggestion, fr_shape_key(record, i)->name);
    }
    const char *word = suggestion.best ? suggestion.best : own_word(record, key);
    return word ? fr_shape_find_key(record, word) : FRAY_NONE;
}
