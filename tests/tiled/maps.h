/* Small Tiled maps, and `fray import` run on them. */
#ifndef FRAY_TESTS_TILED_MAPS_H
#define FRAY_TESTS_TILED_MAPS_H

#include "cli/shell.h"
#include "fray/base.h"

/* Tiles are 16 pixels wide and 10 high, so that a mix-up of the two shows. */
#define MAP(attributes)                                                                            \
    "<map orientation='orthogonal' tilewidth='16' tileheight='10' " attributes ">\n"
/* Tile 1 says nothing, 2 is a wall, 3 water and 4 a goblin. */
#define TILES "<tile id='1' type='wall'/><tile id='2' class='Water'/><tile id='3' type='goblin'/>"
#define TILESET "<tileset firstgid='1' tilewidth='16' tileheight='10'>" TILES "</tileset>\n"
#define LAYER(attributes, csv) "<layer " attributes "><data encoding='csv'>" csv "</data></layer>\n"
#define PROPERTY(name, value) "<property name='" name "' value='" value "'/>"
#define TYPED(type, name, value) "<property name='" name "' type='" type "' value='" value "'/>"
#define PROPERTIES(list) "<properties>" list "</properties>"

/* Writes m.tmx, and imports it with those options. */
Outcome import(int status, const char *tmx, const char *options);

/* A `data` element's contents. `format` is "xml", "csv", "base64", "zlib", "gzip" or "zstd". */
void append_cells(FrayText *out, const char *format, const uint32_t *cells, size_t count);
/* Its opening tag. */
void append_data_tag(FrayText *out, const char *format);

#endif
