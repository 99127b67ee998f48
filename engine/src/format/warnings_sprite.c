/* Sprites that the game doesn't have. */
#include "base/numbers.h"
#include "format/builder.h"

#include <string.h>
#include <strings.h>

static const char *const shipped[] = {
#include "sprite_names.inc"
};

static void warn_of_sprite(Reader *reader, const Node *name)
{
    for (size_t i = 0; i < FR_COUNT(shipped); i++) {
        if (strcmp(shipped[i], name->text) == 0) {
            return;
        }
    }
    FraySuggestion suggestion = {.word = name->text};
    for (size_t i = 0; i < FR_COUNT(shipped) && fr_wants_hints(reader); i++) {
        fray_suggestion_offer(&suggestion, shipped[i]);
    }
    fr_warning(reader, name->place,
               "the game has no sprite %s, and your own needs its .png or .svg",
               QUOTED(name->text));
    fr_suggest(reader, suggestion.best);
}

void fr_warn_of_sprites(Builder *builder)
{
    for (size_t i = 0; i < builder->placement_count; i++) {
        const Value *sprite = fr_field(builder->placements[i].unit, UNIT_SPRITE);
        /* With no `sprite`, a unit tries the name of its kind, which may be anything. */
        if (sprite && strcasecmp(sprite->key->text, "sprite") == 0 &&
            !fr_names_picture(sprite->node->text)) {
            warn_of_sprite(builder->reader, sprite->node);
        }
    }
}
