/* The layers from the bottom up, each with what it takes from its groups and the options. */
#include "tiled/import.h"

#include <string.h>

static bool is_layer(const Xml *element)
{
    return fr_xml_is(element, "layer") || fr_xml_is(element, "objectgroup") ||
           fr_xml_is(element, "group");
}

static Layer read_layer(Import *import, const Xml *element, Layer layer)
{
    const FrayTiledOptions *options = import->options;
    layer.element = element;
    layer.offset.x += fr_xml_real(import->reader, element, "offsetx", 0);
    layer.offset.y += fr_xml_real(import->reader, element, "offsety", 0);
    fr_check_spelling(import, element);
    layer.mark = fr_first_mark(fr_mark_of(import->reader, element), layer.mark);
    layer.holds_units |= fr_speaks_of_units(element);
    for (size_t i = 0; i < options->layer_count; i++) {
        if (strcmp(options->layers[i].layer, fr_xml_text(element, "name", "")) == 0) {
            layer.forced = fray_built_in_terrains[options->layers[i].terrain].mark;
        }
    }
    return layer;
}

static void add_layer(Import *import, Layer layer)
{
    Arena *arena = &import->reader->arena;
    Layer *kept = FR_ARENA_NEW(arena, Layer, 1);
    Layer **layers = fr_grow(arena, import->layers, import->layer_count, sizeof(Layer *));
    if (kept && layers) {
        *kept = layer;
        import->layers = layers;
        layers[import->layer_count++] = kept;
        fr_read_objects(import, kept);
    }
}

static void read_group(Import *import, const Layer *group)
{
    for (const Xml *child = group->element->first; child && !fr_import_failed(import);
         child = child->next) {
        if (fr_xml_is(child, "group")) {
            const Layer inner = read_layer(import, child, *group);
            read_group(import, &inner);
        } else if (is_layer(child)) {
            add_layer(import, read_layer(import, child, *group));
        }
    }
}

/* Whether the group holds the layer that `known` is about. Notes the names that it passes. */
static bool has_layer(const Xml *group, Known *known)
{
    for (const Xml *child = group->first; child; child = child->next) {
        if (!is_layer(child)) {
            continue;
        }
        const char *name = fr_xml_text(child, "name", "");
        fr_know(known, name);
        if (strcmp(name, known->suggestion.word) == 0 || has_layer(child, known)) {
            return true;
        }
    }
    return false;
}

void fr_read_layers(Import *import)
{
    const Xml *map = import->map.root;
    for (size_t i = 0; i < import->options->layer_count; i++) {
        Known known = {.suggestion.word = import->options->layers[i].layer};
        if (!has_layer(map, &known)) {
            fr_report_unknown(import->reader, map->place, "layer", &known);
        }
    }
    read_group(import, &(Layer){.element = map});
}
