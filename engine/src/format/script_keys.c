#include "format/script_keys.h"

#include "format/shorthand.h"

enum { MAX_ROUNDS = 1000000 };

/* clang-format off */
#define ROUNDS(from) NUMBER(from, MAX_ROUNDS)
#define WHO(what, table) RECORD(what, table, .base = &who, .has_word = true)

static const Shape name = PLAIN(NAME);
static const Shape anything = PLAIN(ANY);

static const Key who_keys[WHO_KEY_COUNT] = {
    [WHO_UNIT] = {"unit", LIST(name, FRAY_MAX_UNITS), 0,
                  "Ids, letters, groups or sides; or $unit or $target, from the event"},
    [WHO_KIND] = {"kind", LIST(name, FRAY_MAX_UNITS), 0, "Units of these kinds"},
    [WHO_SIDE] = {"side", PLAIN(NAME), 0, "Only those that now fight for this side"},
    [WHO_ZONE] = {"zone", PLAIN(NAME), 0, "Only those that stand in this zone"},
};
static const Alias who_aliases[] = {
    {"units", WHO_UNIT}, {"group", WHO_UNIT}, {"target", WHO_UNIT}, {"in", WHO_ZONE}, {0}};
static const Shape who = RECORD("selection", who_keys, .has_word = true, .aliases = who_aliases);

static const Key harm_keys[] = {
    [WHO_AMOUNT] = {"amount", PLAIN(DICE), 0, "Hit points: a number, a range or dice"},
};
static const Key census_keys[] = {
    [WHO_COUNT] = {"count", PLAIN(ANY), 0, "How many: a number, or a range such as {min: 2}"},
};

static const Key if_keys[] = {
    [IF_ALIVE]     = {"alive", WHO("selection", census_keys), 0, "At least one of each lives"},
    [IF_DEAD]      = {"dead", WHO("selection", census_keys), 0, "Each has died to the last"},
    [IF_IN]        = {"in", WHO("selection", census_keys), 0, "At least one of each is in a zone"},
    [IF_FIRED]     = {"fired", LIST(name, FRAY_MAX_TRIGGERS), 0, "These triggers have fired"},
    [IF_ROUND]     = {"round", PLAIN(ANY), 0, "The round, or a range of them"},
    [IF_VARIABLES] = {"variables", TABLE("variable", anything, 0), 0, "What variables must be"},
    [IF_NOT]       = {"not", PLAIN(ANY), 0, "A condition that must not hold"},
    [IF_ALL]       = {"all", PLAIN(ANY), 0, "Conditions that must all hold"},
};
static const Alias if_aliases[] = {
    {"vars", IF_VARIABLES}, {"in_zone", IF_IN}, {"units_in_zone", IF_IN}, {"units_in", IF_IN},
    {"units_alive", IF_ALIVE}, {"all_of", IF_ALL}, {"and", IF_ALL}, {0}};
const Shape fr_if_shape = RECORD("condition", if_keys, .aliases = if_aliases);

static const Key after_keys[] = {
    [AFTER_TRIGGER] = {"trigger", PLAIN(NAME), 0, "The trigger that must have fired"},
    [AFTER_ROUNDS]  = {"rounds", ROUNDS(0), 0, "At least this many rounds ago"},
};
static const Alias after_aliases[] = {{"name", AFTER_TRIGGER}, {"since", AFTER_TRIGGER}, {0}};
const Shape fr_after_shape = RECORD("after", after_keys, .has_word = true,
                                    .aliases = after_aliases);

static const Key set_keys[] = {
    [SET_VARIABLES]  = {"variables", TABLE("variable", anything, 0), 0, "Their new values"},
    [SET_UNITS]      = {"units", TABLE("unit", anything, 0), 0, "Their new keys"},
    [SET_AGGRESSION] = {"aggression", PLAIN(ANY), 0, "Its new keys, a preset, or off"},
    [SET_DIFFICULTY] = {"difficulty", PLAIN(NAME), 0, "A preset to lay over that"},
};
static const Alias set_aliases[] = {{"vars", SET_VARIABLES}, {"var", SET_VARIABLES}, {0}};
const Shape fr_set_shape = RECORD("set", set_keys, .aliases = set_aliases);

static const Key say_keys[] = {
    [SAY_TEXT] = {"text", PLAIN(TEXT), 0, "What is said"},
    [SAY_UNIT] = {"unit", PLAIN(NAME), 0, "Who says it"},
};
static const Alias say_aliases[] = {{"speaker", SAY_UNIT}, {"who", SAY_UNIT}, {0}};

static const Key spawn_keys[] = {
    [UNIT_AT]       = {"at", PLAIN(ANY), 0, "A tile or a zone; it takes the nearest free tile"},
    [SPAWN_ID]      = {"id", PLAIN(NAME), 0, "Of the first, such as imp; then come imp2, imp3"},
    [SPAWN_COUNT]   = {"count", NUMBER(1, FRAY_MAX_UNITS), 1, "How many arrive each time"},
    [SPAWN_LIMIT]   = {"limit", NUMBER(1, FRAY_MAX_UNITS), 16,
                       "The most that may be alive at once, if the trigger repeats"},
    [SPAWN_ALERTED] = {"alerted", PLAIN(SWITCH), 1, "It knows of its foes from the start"},
};
static const Alias spawn_aliases[] = {{"zone", UNIT_AT}, {0}};
static const Shape spawn = RECORD("spawn", spawn_keys, .base = &fr_unit_shape,
                                  .aliases = spawn_aliases);

static const Key reshape_keys[] = {
    [RESHAPE_AT] = {"at", PLAIN(ANY), 0, "A tile, a zone, or a list of them"},
    [RESHAPE_TO] = {"to", PLAIN(TEXT), 0, "A terrain's mark or name"},
};
static const Alias reshape_aliases[] = {{"zone", RESHAPE_AT}, {0}};
static const Shape reshape = RECORD("terrain", reshape_keys, .aliases = reshape_aliases);

static const Key action_keys[DO_KEY_COUNT] = {
    [DO_SAY]     = {"say", RECORD("say", say_keys, .has_word = true, .aliases = say_aliases), 0,
                    "A line for the players"},
    [DO_SPAWN]   = {"spawn", LIST(spawn, FRAY_MAX_UNITS), 0, "New units"},
    [DO_SET]     = {"set", LIST(anything, 0), 0, "Variables, units' keys or aggression, by path"},
    [DO_ADD]     = {"add", LIST(anything, 0), 0, "Numbers to add to variables"},
    [DO_TERRAIN] = {"terrain", LIST(reshape, 0), 0, "Tiles to change"},
    [DO_ALERT]   = {"alert", RECORD("selection", who_keys, .has_word = true,
                                    .aliases = who_aliases), 0, "Units that join the fight"},
    [DO_DAMAGE]  = {"damage", WHO("damage", harm_keys), 0, "Units to hurt, past their armour"},
    [DO_HEAL]    = {"heal", WHO("heal", harm_keys), 0, "Units to heal; with no amount, fully"},
    [DO_REMOVE]  = {"remove", RECORD("selection", who_keys, .has_word = true,
                                     .aliases = who_aliases), 0, "Units that leave the board"},
    [DO_WIN]     = {"win", PLAIN(ANY), 0, "The side that wins; by default the first human one"},
    [DO_LOSE]    = {"lose", PLAIN(ANY), 0, "The side that loses; likewise"},
};
static const Shape action = RECORD("action", action_keys, .key_noun = "action", .bare = true);

static const Key trigger_keys[] = {
    [TRIGGER_NAME]   = {"name", PLAIN(NAME), 0, "What events and other triggers call it"},
    [TRIGGER_WHEN]   = {"when", {.type = SHAPE_ANY, .noun = "pattern"}, 0,
                        "The event that fires it"},
    [TRIGGER_IF]     = {"if", PLAIN(ANY), 0, "What must hold just then"},
    [TRIGGER_AFTER]  = {"after", PLAIN(ANY), 0, "Rounds since another trigger fired"},
    [TRIGGER_REPEAT] = {"repeat", PLAIN(SWITCH), 0, "It fires each time, not only the first"},
    [TRIGGER_DO]     = {"do", LIST(action, 0), 0, "Its actions, in order"},
};
static const Alias trigger_aliases[] = {
    {"on", TRIGGER_WHEN}, {"then", TRIGGER_DO}, {"actions", TRIGGER_DO}, {0}};
const Shape fr_trigger_shape = RECORD("trigger", trigger_keys, .aliases = trigger_aliases);

static const Key reach_keys[] = {
    [REACH_ZONE] = {"zone", PLAIN(NAME), 0, "The zone to reach"},
    [REACH_UNIT] = {"unit", LIST(name, FRAY_MAX_UNITS), 0, "Who must; by default any of the side"},
};
static const Alias reach_aliases[] = {{"units", REACH_UNIT}, {0}};
static const Key hold_keys[] = {
    [HOLD_ZONE]   = {"zone", PLAIN(NAME), 0, "The zone to hold"},
    [HOLD_ROUNDS] = {"rounds", ROUNDS(1), 1, "In a row, each ending with no foe in it"},
};
static const Key survive_keys[] = {{"rounds", ROUNDS(1), 0, "Rounds to live through"}};
static const Key objective_keys[] = {
    [FRAY_DEFEAT]    = {"defeat", LIST(name, FRAY_MAX_UNITS), 0, "Units that must die"},
    [FRAY_REACH]     = {"reach", RECORD("reach", reach_keys, .has_word = true,
                                        .aliases = reach_aliases), 0, "A zone to get to"},
    [FRAY_SURVIVE]   = {"survive", RECORD("survive", survive_keys, .has_word = true), 0,
                        "Rounds to live through"},
    [FRAY_HOLD]      = {"hold", RECORD("hold", hold_keys, .has_word = true), 0, "A zone to keep"},
    [FRAY_PROTECT]   = {"protect", LIST(name, FRAY_MAX_UNITS), 0, "Units whose death is defeat"},
    [OBJECTIVE_TEXT] = {"text", PLAIN(TEXT), 0, "How players are told of it"},
};
static const Shape objective = RECORD("objective", objective_keys, .key_noun = "objective");
const Shape fr_objectives_shape = OPTIONAL_LIST(objective, MAX_OBJECTIVES);
/* clang-format on */
