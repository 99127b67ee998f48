/* Tile layers, in every encoding, as terrain. */
#include "tiled/maps.h"

static const char *const formats[] = {"xml", "csv", "base64", "zlib", "gzip", "zstd", NULL};

static Outcome import_cells(int status, const char *format, int width, int height,
                            const uint32_t *cells, size_t count)
{
    FrayText tmx = {0};
    fray_text_printf(&tmx, MAP("width='%d' height='%d'") TILESET "<layer width='%d' height='%d'>",
                     width, height, width, height);
    append_data_tag(&tmx, format);
    append_cells(&tmx, format, cells, count);
    fray_text_append(&tmx, "</data></layer></map>");
    const Outcome outcome = import(status, fray_text_string(&tmx), "");
    fray_text_free(&tmx);
    return outcome;
}

START_TEST(every_encoding_reads_alike_whatever_the_flip_bits)
{
    const uint32_t cells[] = {0x80000002, 0x40000003, 1, 0x20000002, 0x10000003,
                              0xF0000002, 0xF0000000, 0, 300,        2};
    for (const char *const *format = formats; *format; format++) {
        ASSERT_HAS(import_cells(0, *format, 5, 2, cells, 10).out, "map: |\n  #~.#~\n  #  .#\n");
    }
}

START_TEST(data_of_the_wrong_size_is_refused_in_every_encoding)
{
    static const uint32_t cells[100000] = {1};
    for (const char *const *format = formats; *format; format++) {
        const char *errors = import_cells(2, *format, 3, 2, cells, 5).err;
        ASSERT_HAS(errors, "m.tmx:3:29: the data has 5 tiles, but its width and height call for 6");
        ASSERT_HAS(import_cells(2, *format, 3, 2, cells, 7).err, "more than the 6 tiles");
        ASSERT_HAS(import_cells(2, *format, 3, 2, cells, 100000).err, "more than the 6 tiles");
    }
}

START_TEST(the_largest_map_is_imported_whole)
{
    enum { SIZE = FRAY_MAX_MAP_SIZE };
    static uint32_t cells[SIZE * SIZE];
    for (size_t i = 0; i < sizeof cells / sizeof *cells; i++) {
        cells[i] = 1 + (i % SIZE == i / SIZE);
    }
    import_cells(0, "zstd", SIZE, SIZE, cells, sizeof cells / sizeof *cells);
    ck_assert_str_eq(shell(0,
                           "fray import m.tmx | awk 'length == 1026 && index($0, \"#\") == ++n + 2"
                           " {good++} END {print good}'")
                         .out,
                     "1024\n");
}

START_TEST(an_infinite_map_is_cut_to_its_tiles)
{
    for (const char *const *format = formats; *format; format++) {
        FrayText tmx = {0};
        fray_text_append(&tmx, MAP("infinite='1' width='9999' height='1'") TILESET
                         "<layer width='9999' height='1'><data encoding='csv'/></layer><layer>");
        append_data_tag(&tmx, *format);
        fray_text_append(&tmx, "<chunk x='-2' y='-2' width='2' height='2'>");
        append_cells(&tmx, *format, (const uint32_t[]){0, 0, 0, 2}, 4);
        fray_text_append(&tmx, "</chunk><chunk x='0' y='0' width='2' height='2'>");
        append_cells(&tmx, *format, (const uint32_t[]){3, 1, 0, 0}, 4);
        fray_text_append(&tmx, "</chunk></data></layer><objectgroup>"
                               "<object name='z' x='-16' y='-10' width='32' height='20'/>"
                               "</objectgroup></map>");
        const char *yaml = import(0, fray_text_string(&tmx), "").out;
        ASSERT_HAS(yaml, "Tile [0, 0] here is -1, -1 in Tiled");
        ASSERT_HAS(yaml, "map: |\n  #\n   ~.\nzones:\n  z: [0, 0, 2, 2]\n");
        fray_text_free(&tmx);
    }
}

#define ROW "width='6' height='1'"

/* clang-format off */
START_TEST(classes_and_properties_name_terrain)
{
    const Outcome outcome = import(0, MAP(ROW)
        "<tileset firstgid='1'>"
        "<tile id='0' type='wall'>" PROPERTIES(PROPERTY("Terrain", "Open Door")) "</tile>"
        "<tile id='1'>" PROPERTIES(TYPED("bool", "pit", "false") TYPED("bool", "collides", "true")) "</tile>"
        "<tile id='2'>" PROPERTIES(PROPERTY("terrain", "=")) "</tile>\n"
        "<tile id='3'>" PROPERTIES(PROPERTY("terrain", "watr")) "</tile></tileset>"
        "<tileset firstgid='9' class='pit'><tile id='1' class='door'/></tileset>"
        LAYER(ROW, "1,2,3,4,9,10") "</map>", "");
    ASSERT_HAS(outcome.out, "\n  /#=.^+\n");
    ASSERT_HAS(outcome.err, "m.tmx:3:26: warning: unknown terrain 'watr' is passed over; did you mean 'water'?");
}

START_TEST(the_top_layer_with_a_say_wins)
{
    const char *tmx = MAP(ROW) TILESET
        LAYER(ROW, "2,2,2,1,1,1")
        "<group name='low' class='pit'>" LAYER(ROW " visible='0'", "0,1,3,0,0,0") "</group>"
        LAYER(ROW " name='moss'", "1,1,1,1,3,0")
        "<group offsetx='16'><group name='up' offsetx='61'>" LAYER(ROW, "3,0,0,0,0,2") "</group></group>"
        "</map>";
    ASSERT_HAS(import(0, tmx, "").out, "\n  #^~.~~\n");
    ASSERT_HAS(import(0, tmx, "--crate up --open-door low").out, "\n  #//.~=\n");
    ASSERT_HAS(import(0, tmx, "--wall up --wall moss").out, "\n  ######\n");
    ASSERT_HAS(import(2, tmx, "--wall mos").err, "unknown layer 'mos'; did you mean 'moss'?");
}

START_TEST(gaps_are_void_unless_there_is_no_floor)
{
    ASSERT_HAS(import(0, MAP(ROW) TILESET LAYER(ROW, "2,0,0,2,0,0") "</map>", "").out, "\n  #..#..\n");
    ASSERT_HAS(import(0, MAP(ROW) TILESET LAYER(ROW, "2,0,1,2,0,0") "</map>", "").out, "\n  # .#\n");
    ASSERT_HAS(shell(0, "fray import m.tmx --fill").out, "\n  #..#..\n");
    const Outcome bare = import(0, MAP("width='3' height='5'") TILESET
                                LAYER("width='3' height='5'", "0,0,0, 0,1,0, 0,0,0, 1,1,0, 0,0,0")
                                "<objectgroup><object name='K' x='20' y='15'>"
                                PROPERTIES(PROPERTY("side", "a")) "</object>"
                                "<object name='all' width='99' height='99'/></objectgroup></map>", "-o m.yaml");
    ASSERT_HAS(bare.err, "every tile is floor");
    ASSERT_HAS(shell(0, "fray check m.yaml && cat m.yaml").out,
               "map: |2\n   .\n\n  ..\nunits:\n  K: {side: a, at: [1, 0]}\nzones:\n  all: [0, 0, 2, 3]\n");
}

START_TEST(shapes_paint_the_tiles_that_they_cover)
{
    const Outcome outcome = import(0, MAP("width='10' height='5'") TILESET
        "<objectgroup name='Collision'><object x='0' y='41' width='64' height='2'/></objectgroup>"
        "<objectgroup><object type='pit'><polygon points='0,0 56,0 0,35'/></object>"
        "<object class='water' x='64' width='64' height='40'><ellipse/></object>"
        "<object type='crate' x='152' y='5'><polyline points='0,0 0,40 -48,40'/></object>"
        "<object gid='2' x='128' y='10'/></objectgroup></map>", "--wall Collision");
    ASSERT_HAS(outcome.out, "  ^^^..~~.#=\n"
                            "  ^^..~~~~.=\n"
                            "  ^...~~~~.=\n"
                            "  .....~~..=\n"
                            "  ####..====\n");
}

/* clang-format on */

RUN_TESTS(every_encoding_reads_alike_whatever_the_flip_bits,
          data_of_the_wrong_size_is_refused_in_every_encoding, the_largest_map_is_imported_whole,
          an_infinite_map_is_cut_to_its_tiles, classes_and_properties_name_terrain,
          the_top_layer_with_a_say_wins, gaps_are_void_unless_there_is_no_floor,
          shapes_paint_the_tiles_that_they_cover)
