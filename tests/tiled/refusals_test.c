/* Maps that can't be imported, and files that must not be replaced. */
#include "tiled/maps.h"

#define SMALL MAP("width='2' height='1'")
#define DATA(attributes, text)                                                                     \
    SMALL TILESET "<layer width='2' height='1'>\n<data " attributes ">" text "</data></layer></"   \
                  "map>"
#define CHUNK(x) "<chunk x='" x "' y='0' width='1' height='1'>1</chunk>"
#define OBJECT(rest) SMALL "<objectgroup>\n<object " rest "</object></objectgroup></map>"

static const struct {
    const char *tmx, *error;
} refusals[] = {
    {"", "m.tmx:1:1: this is not well-formed XML"},
    {SMALL "<layer>\n</map>", "m.tmx:3:3: this is not well-formed XML: mismatched tag"},
    {"{\"width\": 2}", "this is JSON"},
    {"<tileset/>", "m.tmx:1:1: expected a Tiled map, but this file holds a 'tileset'"},
    {"<!DOCTYPE map [<!ENTITY a 'b'>]><map/>", "no declarations"},
    {"\n<map orientation='isometric'/>", "m.tmx:2:1: the map is 'isometric'"},
    {"<map orientation='staggered'/>", "the map is 'staggered'"},
    {"<map orientation='hexagonal'/>", "the map is 'hexagonal'"},
    {"<map orientation='oblique'/>", "the map is 'oblique'"},
    {"<map tilewidth='0' tileheight='1'/>", "'tilewidth' must be a whole number from 1"},
    {MAP("width='2'") "</map>", "the map has no 'height'"},
    {MAP("width='2000000000' height='1025'") "</map>",
     "2000000000 x 1025 tiles, more than the limit"},
    {MAP("infinite='1'") "</map>", "has no tiles"},
    {MAP("infinite='1'") TILESET LAYER("", CHUNK("-1000") CHUNK("24")) "</map>", "1025 x 1 tiles"},
    {SMALL LAYER("width='99999' height='99999'", "1") "</map>", "from 1 to 1024, not '99999'"},
    {SMALL LAYER("width='2' height='1'", "0,7") "</map>", "tile 7 is in none of the tilesets"},
    {SMALL "<tileset firstgid='1' source='no.tsx'/></map>",
     "m.tmx:2:1: can't read the tileset 'no.tsx'"},
    {SMALL "<tileset firstgid='1' source='.'/></map>", "not an ordinary file"},
    {SMALL "<tileset firstgid='1' source='m.tmx'/></map>", "expected a Tiled tileset"},
    {DATA("encoding='csv'", "\n1,\n  -2"), "m.tmx:6:3: expected a tile's number"},
    {DATA("encoding='csv'", "1,4294967296"), "expected a tile's number"},
    {DATA("", "<tile/><tile gid='x'/>"), "m.tmx:4:15: the tile's 'gid' must be"},
    {DATA("encoding='hex'", ""), "m.tmx:4:1: unknown encoding 'hex'"},
    {DATA("encoding='base64'", "\nAA*A"), "m.tmx:5:3: this is not base64"},
    {DATA("encoding='base64' compression='lz4'", ""), "unknown compression 'lz4'"},
    {DATA("encoding='base64' compression='zlib'", "eJw="), "zlib data is damaged: it is cut short"},
    {DATA("encoding='base64' compression='gzip'", "AAAAAAAA"), "gzip data is damaged"},
    {DATA("encoding='base64' compression='zstd'", "AAAAAAAA"), "zstd data is damaged"},
    {OBJECT("name='a' x='nan'>"), "m.tmx:3:1: the object's 'x' must be a number, not 'nan'"},
    {OBJECT("name='a'><polygon points='1,2 3'/>"), "'points' must be like"},
    {OBJECT("template='no.tx'>"), "m.tmx:3:1: can't read the template 'no.tx'"},
    {OBJECT("type='unit'>" PROPERTIES(PROPERTY("attacks", "[{"))), "in the YAML of 'attacks'"},
    {OBJECT("type='wall'><polyline points='0,0 1e14,0'/>"), "more than the limit of 128 layers"},
    {OBJECT("type='void' width='99' height='99'>"), "nothing but void"},
};

START_TEST(each_fault_is_named_at_its_place)
{
    for (size_t i = 0; i < sizeof refusals / sizeof *refusals; i++) {
        const Outcome outcome = import(2, refusals[i].tmx, "");
        ASSERT_HAS(outcome.err, refusals[i].error);
        ck_assert_str_eq(outcome.out, "");
    }
    ASSERT_HAS(shell(2, "fray import none.tmx").err, "none.tmx: can't read the file");
}

static const char *refuse_many(const char *head, const char *piece, int count, const char *tail)
{
    FrayText tmx = {0};
    fray_text_printf(&tmx, SMALL "%s", head);
    for (int i = 0; i < count; i++) {
        fray_text_append(&tmx, piece);
    }
    fray_text_printf(&tmx, "%s</map>", tail);
    const char *errors = import(2, fray_text_string(&tmx), "").err;
    fray_text_free(&tmx);
    return errors;
}

START_TEST(limits_are_named)
{
    ASSERT_HAS(refuse_many("", "<group>", 100, ""), "limit of 64 levels");
    ASSERT_HAS(refuse_many("<properties>", "<property/>", 257, ""), "limit of 256 properties");
    ASSERT_HAS(refuse_many("<objectgroup>", "<object type='unit'/>", 2001, "</objectgroup>"),
               "limit of 2000 units");
    ASSERT_HAS(refuse_many("<objectgroup>", "<object/>", 100001, "</objectgroup>"),
               "limit of 100000 objects");
    ASSERT_HAS(shell(2, "head -c 17000000 /dev/zero > m.tmx; fray import m.tmx").err,
               "limit of 16 MiB");
}

START_TEST(a_file_is_replaced_only_when_asked)
{
    put_file("m.yaml", "mine");
    ASSERT_HAS(import(2, SMALL "</map>", "-o m.yaml").err, "'m.yaml' is already there");
    import(2, "<map", "-o m.yaml --force");
    ck_assert_str_eq(shell(0, "cat m.yaml").out, "mine");
    ck_assert_str_eq(import(0, SMALL "</map>", "-o m.yaml --force").out, "");
    shell(0, "fray import m.tmx | cmp - m.yaml");
    ASSERT_HAS(shell(2, "fray import m.tmx -o no/m.yaml").err, "can't write 'no/m.yaml'");
}

RUN_TESTS(each_fault_is_named_at_its_place, limits_are_named, a_file_is_replaced_only_when_asked)
