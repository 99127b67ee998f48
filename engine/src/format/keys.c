#include "format/keys.h"

#include "format/shorthand.h"
#include "fray/encounter.h"

enum { MAX_PERCENT = 1000, MAX_COOLDOWN = 1000 };

/* clang-format off */
#define TILES(from)        NUMBER(from, FRAY_MAX_TILES)

/* Ignoring one of these would quietly play another battle than the one that was written. */
static const UnsupportedKey unsupported_in_encounters[] = {
    {"aggression", "off"}, {"fog", "false"}, {"start", "combat"},
    {"triggers", NULL}, {"objectives", NULL}, {"terrain", NULL}, {0},
};
static const UnsupportedKey unsupported_in_units[] = {
    {"aggression", "off"}, {"weight", "1"}, {"rest", "0"}, {"rest_fluctuation", "0"},
    {"ignores_tokens", "false"}, {"dodge", "0"}, {"overwatch", "false"}, {"counter", "false"},
    {"predictor", "false"}, {"wander", "false"}, {"captain", "false"},
    {"immune", NULL}, {"patrol", NULL}, {"notice", NULL}, {"group", NULL}, {0},
};
static const UnsupportedKey unsupported_in_attacks[] = {
    {"stun", "0"}, {"push", "0"}, {"pull", "0"}, {"value", "1"},
    {"windup", "false"}, {"directional", "false"}, {"pool", NULL}, {0},
};

static const char *const controls[] = {[FRAY_HUMAN] = "human", [FRAY_AI] = "ai", NULL};
static const char *const measures[] = {[FRAY_BY_WALKING] = "walking",
                                       [FRAY_BY_STRAIGHT_LINE] = "straight", NULL};
static const Shape path = PLAIN(TEXT);
static const Shape zone = OPTIONAL(RECTANGLE);

static const Key attack_keys[ATTACK_KEY_COUNT] = {
    [ATTACK_NAME]     = {"name", PLAIN(NAME), 0, "What orders and events call it"},
    [ATTACK_RANGE]    = {"range", TILES(1), 1, "Tiles; 1 is melee, and more is a projectile"},
    [ATTACK_DAMAGE]   = {"damage", PLAIN(DICE), 3, "A number, a range or dice"},
    [ATTACK_HEAL]     = {"heal", PLAIN(DICE), 0, "Hit points given to an ally, instead of damage"},
    [ATTACK_ACCURACY] = {"accuracy", PERCENT(MAX_PERCENT), 100,
                         "Chance to hit, before evasion and cover"},
    [ATTACK_CRIT]     = {"crit", PERCENT(100), 0, "Chance that a hit does half as much again"},
    [ATTACK_COST]     = {"cost", NUMBER(0, FRAY_MAX_POINTS), 1,
                         "Action points; 0 needs a cooldown"},
    [ATTACK_COOLDOWN] = {"cooldown", NUMBER(0, MAX_COOLDOWN), 0,
                         "1 is once a turn, 2 every other turn"},
    [ATTACK_AREA]     = {"area", TILES(0), 0, "Radius round the target; hits friend and foe"},
    [ATTACK_READY_IN] = {"ready_in", NUMBER(0, MAX_COOLDOWN), 0, "Turns before its first use"},
};

static const Key unit_keys[UNIT_KEY_COUNT] = {
    [UNIT_KIND]     = {"kind", OPTIONAL(NAME), 0, "The kind that supplies the keys left out here"},
    [UNIT_SIDE]     = {"side", OPTIONAL(NAME), 0, "The side it fights for"},
    [UNIT_AT]       = {"at", OPTIONAL(TILE), 0, "Its tile, if it is not a letter on the map"},
    [UNIT_NAME]     = {"name", OPTIONAL(NAME), 0, "What players see it called"},
    [UNIT_SPRITE]   = {"sprite", OPTIONAL(NAME), 0, "Its picture in the game"},
    [UNIT_HP]       = {"hp", NUMBER(0, FRAY_MAX_HP), 10, "Hit points at the start; 0 is dead"},
    [UNIT_MAX_HP]   = {"max_hp", NUMBER(1, FRAY_MAX_HP), 0, "The most that healing can reach"},
    [UNIT_AP]       = {"ap", NUMBER(0, FRAY_MAX_POINTS), 2, "Action points in each turn"},
    [UNIT_MOVE]     = {"move", TILES(0), 4, "Tiles that one move covers"},
    [UNIT_SIGHT]    = {"sight", TILES(0), 12, "Tiles that it can see"},
    [UNIT_ARMOR]    = {"armor", NUMBER(0, FRAY_MAX_HP), 0, "Taken off each hit's damage"},
    [UNIT_EVASION]  = {"evasion", PERCENT(MAX_PERCENT), 0, "Taken off the chance to hit it"},
    [UNIT_ATTACKS]  = {"attacks", LIST(fr_attack_shape, FRAY_MAX_ATTACKS), 0, "Its attacks"},
    [UNIT_BRAIN]    = {"brain", OPTIONAL(NAME), 0, "What decides for it when the AI plays"},
    [UNIT_DISTANCE] = {"distance", CHOICE(measures), FRAY_BY_WALKING,
                       "How a chaser measures which foe is nearest"},
    [UNIT_GOAL]     = {"goal", OPTIONAL(NAME), 0, "The zone it walks to with nothing to attack"},
    [UNIT_AP_SPENT] = {"ap_spent", NUMBER(0, FRAY_MAX_POINTS), 0,
                       "Points already gone from the battle's first turn"},
    [UNIT_CHASING]  = {"chasing", OPTIONAL(NAME), 0, "The foe that it starts out keeping to"},
    [UNIT_GOING_ROUND] = {"going_round", PLAIN(SWITCH), 0,
                          "It starts out on a way round other units to that foe"},
};

static const Key side_keys[SIDE_KEY_COUNT] = {
    [SIDE_CONTROL] = {"control", CHOICE(controls), FRAY_AI, "Who gives its orders"},
    [SIDE_TEAM]    = {"team", OPTIONAL(NAME), 0, "Sides of one team are allies"},
};

static const Key top_keys[ENCOUNTER_KEY_COUNT] = {
    [TOP_FRAY]        = {"fray", NUMBER(1, FORMAT_VERSION), FORMAT_VERSION, "The format's version"},
    [TOP_NAME]        = {"name", PLAIN(TEXT), 0, "The title"},
    [TOP_DESCRIPTION] = {"description", PLAIN(TEXT), 0, "A few lines about it"},
    [TOP_USE]         = {"use", LIST(path, MAX_LIBRARIES), 0, "Libraries, by shipped name or path"},
    [TOP_KINDS]       = {"kinds", TABLE("kind", fr_unit_shape, 0), 0, "What units are built on"},
    [TOP_MAP]         = {"map", PLAIN(DRAWING), 0, "Terrain, with a letter for each unit"},
    [TOP_SIDES]       = {"sides", TABLE("side", fr_side_shape, FRAY_MAX_SIDES), 0,
                         "The sides, in turn order"},
    [TOP_UNITS]       = {"units", TABLE("unit", fr_unit_shape, 0), 0, "Units, by letter or id"},
    [TOP_ZONES]       = {"zones", TABLE("zone", zone, MAX_ZONES), 0, "Named rectangles of the map"},
};

const Shape fr_attack_shape = {
    .type = SHAPE_RECORD, .noun = "attack", .keys = attack_keys, .key_count = ATTACK_KEY_COUNT,
    .unsupported = unsupported_in_attacks};
const Shape fr_unit_shape = {
    .type = SHAPE_RECORD, .noun = "unit", .keys = unit_keys, .key_count = UNIT_KEY_COUNT,
    .unsupported = unsupported_in_units, .optional = true};
const Shape fr_side_shape = {
    .type = SHAPE_RECORD, .noun = "side", .keys = side_keys, .key_count = SIDE_KEY_COUNT};
const Shape fr_library_shape = {
    .type = SHAPE_RECORD, .noun = "library", .keys = top_keys, .key_count = LIBRARY_KEY_COUNT};
const Shape fr_encounter_shape = {
    .type = SHAPE_RECORD, .noun = "encounter", .keys = top_keys, .key_count = ENCOUNTER_KEY_COUNT,
    .unsupported = unsupported_in_encounters};
/* clang-format on */
