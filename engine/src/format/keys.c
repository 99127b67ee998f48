#include "format/keys.h"

#include "format/script_keys.h"
#include "format/shorthand.h"
#include "fray/encounter.h"

enum { MAX_PERCENT = 1000, MAX_SPEED = 10, MAX_TOTAL = 1000000 };

/* clang-format off */
#define TILES(from)        NUMBER(from, FRAY_MAX_TILES)
#define TURNS              NUMBER(0, FRAY_MAX_TURNS)
#define SIGNED_PERCENT     {.type = SHAPE_PERCENT, .least = -MAX_PERCENT, .most = MAX_PERCENT}
#define ABILITY(what, of)  RECORD(what, of, .optional = true, .switchable = true)
#define AGGRESSION         RECORD("aggression", aggression_keys, .optional = true, .has_word = true)

const char *const fr_claim_words[] = {
    [FRAY_CLAIM_NONE] = "none", [FRAY_CLAIM_QUEUED] = "queued", [FRAY_CLAIM_GRANTED] = "granted",
    [FRAY_CLAIM_WINDING_UP] = "winding_up", NULL};
const char *const fr_seat_words[] = {
    [FRAY_SEAT_NONE] = "none", [FRAY_SEAT_WAITING] = "waiting", [FRAY_SEAT_TAKEN] = "taken", NULL};
const char *const fr_immunity_words[] = {"stun", "push", "pull", NULL};
static const char *const starts[] = {[START_COMBAT] = "combat", [START_EXPLORE] = "explore", NULL};
static const char *const picks[] = {[FRAY_PICK_LIKELIEST] = "likeliest",
                                    [FRAY_PICK_WEIGHTED] = "weighted", NULL};
static const char *const controls[] = {[FRAY_HUMAN] = "human", [FRAY_AI] = "ai", NULL};
static const char *const measures[] = {[FRAY_BY_WALKING] = "walking",
                                       [FRAY_BY_STRAIGHT_LINE] = "straight", NULL};
static const char *const victories[] = {[VICTORY_LAST_STANDING] = "last_standing",
                                        [VICTORY_OBJECTIVES] = "objectives", NULL};
static const char *const costs[] = {"blocked", NULL};
static const Shape variable = PLAIN(TEXT);
static const Shape path = PLAIN(TEXT);
static const Shape zone = OPTIONAL(RECTANGLE);
static const Shape stop = PLAIN(TILE);
static const Shape immunity = CHOICE(fr_immunity_words);
const Shape fr_pool_shape = LIMIT(0, FRAY_MAX_UNITS);

/* Their defaults are fray_default_limits. */
static const Key aggression_keys[AGGRESSION_KEY_COUNT] = {
    [AGGRESSION_PRESET]        = {"preset", OPTIONAL(NAME), 0, "What the other keys start from"},
    [AGGRESSION_MAX_ATTACKERS] = {"max_attackers", LIMIT(0, FRAY_MAX_UNITS), 0,
                                  "Units that hold tokens on one target at once"},
    [AGGRESSION_MAX_VALUE]     = {"max_value", LIMIT(0, MAX_TOTAL), 0,
                                  "Value of held tokens, plus cooling value"},
    [AGGRESSION_RECOVERY]      = {"recovery", LIMIT(0, MAX_TOTAL), 0,
                                  "Cooling value freed in each round"},
    [AGGRESSION_LOOKAHEAD]     = {"lookahead", LIMIT(1, FRAY_MAX_UNITS), 0,
                                  "Queue places considered for a grant"},
    [AGGRESSION_PATIENCE]      = {"patience", NUMBER(1, FRAY_MAX_TURNS), 0,
                                  "Rounds in which a place in the queue may be passed"},
    [AGGRESSION_STEAL]         = {"steal", PLAIN(SWITCH), 0,
                                  "A better-placed unit may take an unused token"},
    [AGGRESSION_STEAL_MARGIN]  = {"steal_margin", PERCENT(100), 0,
                                  "How much better its chance to hit must be"},
    [AGGRESSION_CAPACITY]      = {"capacity", LIMIT(0, MAX_TOTAL), 0, "Weight that the ring holds"},
    [AGGRESSION_ROTATE]        = {"rotate", PLAIN(SWITCH), 0,
                                  "A unit gives up its slot after attacking, if another waits"},
    [AGGRESSION_DANGER_RADIUS] = {"danger_radius", TILES(1), 3, "Tiles away that the rest wait"},
    [AGGRESSION_POOLS]         = {"pools", TABLE("pool", fr_pool_shape, FRAY_MAX_POOLS), 0,
                                  "Limits across all targets, on attacks that name them"},
};
const Shape fr_preset_shape = RECORD("preset", aggression_keys, .has_word = true);

static const Key captain_keys[] = {
    [CAPTAIN_RADIUS] = {"radius", TILES(1), 3, "Tiles within which allies rest less"},
    [CAPTAIN_REST]   = {"rest", NUMBER(-FRAY_MAX_TURNS, 0), -1, "Added to their rest"},
};

static const Key wander_keys[] = {
    [WANDER_RADIUS] = {"radius", TILES(1), 3, "Tiles from where it was placed"},
    [WANDER_PAUSE]  = {"pause", PLAIN(PAUSE), 0, "Seconds that it stands after each walk"},
};

/* The defaults of these two are fray_default_predictor. */
static const Key confidence_keys[] = {
    [CONFIDENCE_START]   = {"start", PERCENT(100), 0, "How often it trusts its guess at first"},
    [CONFIDENCE_STEP]    = {"step", PERCENT(100), 0, "Up after a right guess, down after a wrong"},
    [CONFIDENCE_FLOOR]   = {"floor", PERCENT(100), 0, "The least that it falls to"},
    [CONFIDENCE_CEILING] = {"ceiling", PERCENT(100), 0, "The most that it rises to"},
};
static const Key predictor_keys[] = {
    [PREDICTOR_ORDER]         = {"order", NUMBER(0, FRAY_MAX_ORDER), 0,
                                 "Earlier attacks that form the context"},
    [PREDICTOR_RECENT]        = {"recent", NUMBER(0, FRAY_MAX_RECENT), 0,
                                 "Attacks that count as recent"},
    [PREDICTOR_RECENT_WEIGHT] = {"recent_weight", NUMBER(1, FRAY_MAX_RECENT_WEIGHT), 0,
                                 "How much more they count"},
    [PREDICTOR_PICK]          = {"pick", CHOICE(picks), 0, "How it chooses its guess"},
    [PREDICTOR_CONFIDENCE]    = {"confidence", RECORD("confidence", confidence_keys,
                                                      .has_word = true), 0,
                                 "How often it guards as it guesses"},
};

static const Key duel_keys[] = {
    [DUEL_HIGH_DAMAGE]    = {"high_damage", PERCENT(MAX_PERCENT), 125, "Of a high blow"},
    [DUEL_HIGH_ACCURACY]  = {"high_accuracy", SIGNED_PERCENT, -10, "Added for a high blow"},
    [DUEL_LOW_DAMAGE]     = {"low_damage", PERCENT(MAX_PERCENT), 80, "Of a low blow"},
    [DUEL_LOW_ACCURACY]   = {"low_accuracy", SIGNED_PERCENT, 15, "Added for a low blow"},
    [DUEL_THRUST_PIERCE]  = {"thrust_pierce", NUMBER(0, FRAY_MAX_HP), 2, "Armour that it ignores"},
    [DUEL_STRONG_COST]    = {"strong_cost", NUMBER(0, FRAY_MAX_POINTS), 1, "More action points"},
    [DUEL_STRONG_DAMAGE]  = {"strong_damage", PERCENT(MAX_PERCENT), 200, "Of a strong blow"},
    [DUEL_STRONG_PARRIED] = {"strong_parried", PERCENT(100), 50, "How much gets through a parry"},
    [DUEL_FEINT_DAMAGE]   = {"feint_damage", PERCENT(MAX_PERCENT), 50, "Of a feint"},
    [DUEL_FEINT_STUN]     = {"feint_stun", TURNS, 1, "Turns lost by a defender that bites"},
};

static const Key engaged_keys[] = {
    [ENGAGED_TARGET]        = {"target", PLAIN(NAME), 0, "The foe that the rest is about"},
    [ENGAGED_ATTACK]        = {"attack", PLAIN(NAME), 0, "The attack that it claimed for"},
    [ENGAGED_CLAIM]         = {"claim", CHOICE(fr_claim_words), 0, "How far it is with a token"},
    [ENGAGED_SLOT]          = {"slot", CHOICE(fr_seat_words), 0, "How far it is with the ring"},
    [ENGAGED_PLACE]         = {"place", NUMBER(0, FRAY_MAX_UNITS), 0,
                               "In the queue, or the line for the ring: the least is first"},
    [ENGAGED_USED_VALUE]    = {"used_value", NUMBER(0, MAX_TOTAL), 0,
                               "Of the tokens that it has used in the battle's first turn"},
    [ENGAGED_ROBBED]        = {"robbed", PLAIN(SWITCH), 0, "It has lost a token to a thief"},
    [ENGAGED_STEPPING_BACK] = {"stepping_back", PLAIN(SWITCH), 0, "It was rotated out of the ring"},
};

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
    [ATTACK_COOLDOWN] = {"cooldown", TURNS, 0,
                         "1 is once a turn, 2 every other turn"},
    [ATTACK_AREA]     = {"area", TILES(0), 0, "Radius round the target; hits friend and foe"},
    [ATTACK_READY_IN] = {"ready_in", TURNS, 0, "Turns before its first use"},
    [ATTACK_STUN]     = {"stun", TURNS, 0, "Turns that a hit takes from its target"},
    [ATTACK_PUSH]     = {"push", TILES(0), 0, "Tiles that a hit slides its target away"},
    [ATTACK_PULL]     = {"pull", TILES(0), 0, "Tiles that a hit slides its target closer"},
    [ATTACK_IMPACT]   = {"impact", NUMBER(0, FRAY_MAX_HP), 1, "Damage if that slide is stopped"},
    [ATTACK_VALUE]    = {"value", NUMBER(0, FRAY_MAX_VALUE), 1, "Of the token that it needs"},
    [ATTACK_POOL]     = {"pool", OPTIONAL(NAME), 0, "The one of 'pools' that limits it"},
    [ATTACK_WINDUP]   = {"windup", PLAIN(SWITCH), 0, "It lands at the start of the next turn"},
    [ATTACK_DIRECTIONAL] = {"directional", PLAIN(SWITCH), 0, "It has a style and a direction"},
};

static const Key unit_keys[UNIT_KEY_COUNT] = {
    [UNIT_KIND]     = {"kind", OPTIONAL(NAME), 0, "The kind that supplies the keys left out here"},
    [UNIT_SIDE]     = {"side", OPTIONAL(NAME), 0, "The side it fights for"},
    [UNIT_AT]       = {"at", OPTIONAL(TILE), 0, "Its tile, if it is not a letter on the map"},
    [UNIT_NAME]     = {"name", OPTIONAL(NAME), 0, "What players see it called"},
    [UNIT_SPRITE]   = {"sprite", OPTIONAL(NAME), 0, "A shipped picture, or a PNG or SVG's path"},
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
    [UNIT_DODGE]    = {"dodge", TILES(0), 0, "Tiles that one dodge covers"},
    [UNIT_OVERWATCH] = {"overwatch", PLAIN(SWITCH), 0, "It can wait to shoot a foe that moves"},
    [UNIT_COUNTER]  = {"counter", PLAIN(SWITCH), 0, "It strikes back at a melee miss"},
    [UNIT_IMMUNE]   = {"immune", OPTIONAL_LIST(immunity, 0), 0, "What has no effect on it"},
    [UNIT_WEIGHT]   = {"weight", NUMBER(0, FRAY_MAX_VALUE), 1, "The room that it takes in a ring"},
    [UNIT_REST]     = {"rest", TURNS, 0, "Turns that it sits out after attacking"},
    [UNIT_REST_FLUCTUATION] = {"rest_fluctuation", TURNS, 0, "Give or take up to this many"},
    [UNIT_CAPTAIN]  = {"captain", ABILITY("captain", captain_keys), 0, "It shortens allies' rest"},
    [UNIT_IGNORES_TOKENS] = {"ignores_tokens", PLAIN(SWITCH), 0, "It attacks without asking"},
    [UNIT_AGGRESSION] = {"aggression", AGGRESSION, 0, "Who may crowd and hit it"},
    [UNIT_GROUP]    = {"group", OPTIONAL(NAME), 0, "Those that are alerted with it"},
    [UNIT_NOTICE]   = {"notice", TILES(0), 0, "Tiles within which it notices a foe"},
    [UNIT_SPEED]    = {"speed", NUMBER(1, MAX_SPEED), 4, "Tiles a second in real time"},
    [UNIT_WANDER]   = {"wander", ABILITY("wander", wander_keys), 0, "It strolls round its post"},
    [UNIT_PATROL]   = {"patrol", OPTIONAL_LIST(stop, FRAY_MAX_TILES), 0, "Tiles walked in a loop"},
    [UNIT_PAUSE]    = {"pause", OPTIONAL(PAUSE), 0, "Seconds that it stands at each of them"},
    [UNIT_PREDICTOR] = {"predictor", ABILITY("predictor", predictor_keys), 0,
                        "It learns its foes' blows, and guards by itself"},
    [UNIT_AP_SPENT] = {"ap_spent", NUMBER(0, FRAY_MAX_POINTS), 0,
                       "Points already gone from the battle's first turn"},
    [UNIT_CHASING]  = {"chasing", OPTIONAL(NAME), 0, "The foe that it starts out keeping to"},
    [UNIT_GOING_ROUND] = {"going_round", PLAIN(SWITCH), 0,
                          "It starts out on a way round other units to that foe"},
    [UNIT_STUNNED]  = {"stunned", TURNS, 0, "Turns that it starts out missing, from a stun"},
    [UNIT_RESTING]  = {"resting", TURNS, 0, "The same, from a rest"},
    [UNIT_COOLING]  = {"cooling", NUMBER(0, MAX_TOTAL), 0, "Value of tokens used against it"},
    [UNIT_WATCHING] = {"watching", PLAIN(SWITCH), 0, "It starts out on overwatch"},
    [UNIT_GUARD]    = {"guard", OPTIONAL(DIRECTION), 0, "The direction that it starts out guarding"},
    [UNIT_ENGAGED]  = {"engaged", RECORD("engagement", engaged_keys, .optional = true), 0,
                       "The token, slot or wind-up that it starts out with"},
};

static const Key side_keys[SIDE_KEY_COUNT] = {
    [SIDE_CONTROL] = {"control", CHOICE(controls), FRAY_AI, "Who gives its orders"},
    [SIDE_TEAM]    = {"team", OPTIONAL(NAME), 0, "Sides of one team are allies"},
};

static const Key terrain_keys[] = {
    [TERRAIN_NAME]    = {"name", PLAIN(NAME), 0, "What players and triggers call it"},
    [TERRAIN_MARK]    = {"mark", PLAIN(TEXT), 0, "Its character, if it is listed under its name"},
    [TERRAIN_LIKE]    = {"like", PLAIN(TEXT), 0, "The terrain that supplies the keys left out"},
    [TERRAIN_COST]    = {"cost", {.type = SHAPE_NUMBER, .most = FRAY_MAX_TERRAIN_COST,
                                  .words = costs}, 1, "Multiplies a step onto it; or 'blocked'"},
    [TERRAIN_BLOCKED] = {"blocked", PLAIN(SWITCH), 0, "Nobody can walk onto it"},
    [TERRAIN_COVER]   = {"cover", PERCENT(100), 0, "Taken off the chance to hit a unit behind it"},
    [TERRAIN_BLOCKS_SIGHT] = {"blocks_sight", PLAIN(SWITCH), 0, "Nobody sees or shoots through it"},
    [TERRAIN_DEADLY]  = {"deadly", PLAIN(SWITCH), 0, "A unit that is forced onto it dies"},
    [TERRAIN_SPRITE]  = {"sprite", PLAIN(TEXT), 0, "The path of a PNG or SVG, from this file"},
};
static const Alias terrain_aliases[] = {{"blocks_walking", TERRAIN_BLOCKED}, {0}};
static const Shape terrain = RECORD("terrain", terrain_keys, .optional = true,
                                    .aliases = terrain_aliases);

static const Key top_keys[ENCOUNTER_KEY_COUNT] = {
    [TOP_FRAY]        = {"fray", NUMBER(1, FORMAT_VERSION), FORMAT_VERSION, "The format's version"},
    [TOP_NAME]        = {"name", PLAIN(TEXT), 0, "The title"},
    [TOP_DESCRIPTION] = {"description", PLAIN(TEXT), 0, "A few lines about it"},
    [TOP_USE]         = {"use", LIST(path, MAX_LIBRARIES), 0, "Libraries, by shipped name or path"},
    [TOP_KINDS]       = {"kinds", TABLE("kind", fr_unit_shape, 0), 0, "What units are built on"},
    [TOP_PRESETS]     = {"presets", TABLE("preset", fr_preset_shape, 0), 0,
                         "Named sets of aggression's keys"},
    [TOP_TERRAIN]     = {"terrain", TABLE("terrain", terrain, MAX_TERRAINS), 0,
                         "Terrain of your own, by its mark on the map"},
    [TOP_MAP]         = {"map", PLAIN(DRAWING), 0, "Terrain, with a letter for each unit"},
    [TOP_SIDES]       = {"sides", TABLE("side", fr_side_shape, FRAY_MAX_SIDES), 0,
                         "The sides, in turn order"},
    [TOP_UNITS]       = {"units", TABLE("unit", fr_unit_shape, 0), 0, "Units, by letter or id"},
    [TOP_ZONES]       = {"zones", TABLE("zone", zone, MAX_ZONES), 0, "Named rectangles of the map"},
    [TOP_AGGRESSION]  = {"aggression", AGGRESSION, 0, "Who may crowd and hit one target"},
    [TOP_DIFFICULTY]  = {"difficulty", OPTIONAL(NAME), 0, "A preset to lay over that"},
    [TOP_FOG]         = {"fog", PLAIN(SWITCH), 0, "A side knows only what it has seen"},
    [TOP_START]       = {"start", CHOICE(starts), START_COMBAT, "In turns, or in real time"},
    [TOP_CALM_ROUNDS] = {"calm_rounds", NUMBER(1, FRAY_MAX_TURNS), 3,
                         "Rounds with no foe seen, after which exploring resumes"},
    [TOP_DUEL]        = {"duel", RECORD("duel", duel_keys, .optional = true), 0,
                         "What directions and styles do"},
    [TOP_BRIEFING]    = {"briefing", PLAIN(TEXT), 0, "What players are told before the battle"},
    [TOP_VARIABLES]   = {"variables", TABLE("variable", variable, MAX_VARIABLES), 0,
                         "What triggers' variables start as"},
    [TOP_TRIGGERS]    = {"triggers", OPTIONAL_LIST(fr_trigger_shape, FRAY_MAX_TRIGGERS), 0,
                         "What happens when"},
    [TOP_OBJECTIVES]  = {"objectives", {.type = SHAPE_TABLE, .noun = "side", .optional = true,
                                        .item = &fr_objectives_shape}, 0,
                         "What each side must do to win"},
    [TOP_VICTORY]     = {"victory", CHOICE(victories), VICTORY_LAST_STANDING,
                         "Whether being the last team left is enough"},
};
static const Alias top_aliases[] = {{"vars", TOP_VARIABLES}, {0}};

const Shape fr_attack_shape = {
    .type = SHAPE_RECORD, .noun = "attack", .keys = attack_keys, .key_count = ATTACK_KEY_COUNT};
const Shape fr_unit_shape = {
    .type = SHAPE_RECORD, .noun = "unit", .keys = unit_keys, .key_count = UNIT_KEY_COUNT,
    .optional = true};
const Shape fr_side_shape = {
    .type = SHAPE_RECORD, .noun = "side", .keys = side_keys, .key_count = SIDE_KEY_COUNT};
const Shape fr_library_shape = {
    .type = SHAPE_RECORD, .noun = "library", .keys = top_keys, .key_count = LIBRARY_KEY_COUNT};
const Shape fr_encounter_shape = {
    .type = SHAPE_RECORD, .noun = "encounter", .keys = top_keys, .key_count = ENCOUNTER_KEY_COUNT,
    .aliases = top_aliases};
/* clang-format on */
