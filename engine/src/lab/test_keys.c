#include "lab/test_keys.h"

#include "format/shorthand.h"

enum { MAX_SEEDS = 1000000, MAX_TURNS = 1000000 };

/* clang-format off */
static const Shape order = PLAIN(TEXT);
static const Shape pattern = PLAIN(ANY);

static const Key state_keys[STATE_KEY_COUNT] = {
    [STATE_AT]         = {"at", PLAIN(ANY), 0, "Its tile, or a zone that it is in"},
    [STATE_HP]         = {"hp", PLAIN(ANY), 0, "Its hit points"},
    [STATE_AP]         = {"ap", PLAIN(ANY), 0, "Its action points left"},
    [STATE_ALIVE]      = {"alive", PLAIN(ANY), 0, "Whether it has any hit points"},
    [STATE_SIDE]       = {"side", PLAIN(ANY), 0, "Its side"},
    [STATE_STUNNED]    = {"stunned", PLAIN(ANY), 0, "Turns that it has yet to miss from a stun"},
    [STATE_RESTING]    = {"resting", PLAIN(ANY), 0, "The same, from a rest"},
    [STATE_WINDING_UP] = {"winding_up", PLAIN(ANY), 0, "Whether it has an attack that is yet to land"},
    [STATE_WATCHING]   = {"watching", PLAIN(ANY), 0, "Whether it is on overwatch"},
    [STATE_GUARD]      = {"guard", PLAIN(ANY), 0, "The direction that it guards"},
    [STATE_TOKEN]      = {"token", PLAIN(ANY), 0, "Whether it holds a token"},
    [STATE_QUEUED]     = {"queued", PLAIN(ANY), 0, "Whether it waits in a queue for one"},
    [STATE_SLOT]       = {"slot", PLAIN(ANY), 0, "Whether it holds a slot in a ring"},
    [STATE_ATTACKERS]  = {"attackers", PLAIN(ANY), 0, "Units that hold tokens on it"},
    [STATE_HELD]       = {"held", PLAIN(ANY), 0, "The value of those tokens"},
    [STATE_COOLING]    = {"cooling", PLAIN(ANY), 0, "Value that is cooling"},
    [STATE_RING]       = {"ring", PLAIN(ANY), 0, "The weight in its ring"},
    [STATE_ALERTED]    = {"alerted", PLAIN(ANY), 0, "Whether it takes part in combat"},
    [STATE_SEEN]       = {"seen", PLAIN(ANY), 0, "Whether some foe's side sees it"},
};
const Shape fr_state_shape = {
    .type = SHAPE_RECORD, .noun = "state", .keys = state_keys, .key_count = STATE_KEY_COUNT};

static const Shape variable = PLAIN(ANY);
static const Key world_keys[] = {
    {"variables", TABLE("variable", variable, 0), 0, "How triggers' variables must end up"},
};
static const Alias world_aliases[] = {{"vars", 0}, {0}};

static const Key step_keys[STEP_KEY_COUNT] = {
    [STEP_AI]      = {"ai", PLAIN(NAME), 0, "Play on to the end of this side's next turn"},
    [STEP_TURNS]   = {"turns", NUMBER(1, MAX_TURNS), 1, "Or of that many of its turns"},
    [STEP_ORDERS]  = {"orders", LIST(order, 0), 0, "Orders for the side whose turn it is"},
    [STEP_WAIT]    = {"wait", PLAIN(SECONDS), 0, "Then seconds of exploring, until combat starts"},
    [STEP_REFUSED] = {"refused", LIST(order, 0), 0, "Orders that must then be refused"},
    [STEP_EXPECT]  = {"expect", LIST(pattern, 0), 0, "Events that must happen, in this order"},
    [STEP_NEVER]   = {"never", LIST(pattern, 0), 0, "Events that must not happen"},
    [STEP_STATE]   = {"state", {.type = SHAPE_TABLE, .noun = "unit", .item = &fr_state_shape,
                                .keys = world_keys, .key_count = 1, .aliases = world_aliases}, 0,
                      "How units must end up"},
    [STEP_BOARD]   = {"board", PLAIN(DRAWING), 0, "The living units over the terrain"},
};
static const Shape step = {
    .type = SHAPE_RECORD, .noun = "step", .keys = step_keys, .key_count = STEP_KEY_COUNT};

static const Key shared_keys[SHARED_KEY_COUNT] = {
    [TEST_SEEDS]   = {"seeds", NUMBER(1, MAX_SEEDS), 1, "It must hold for seeds 1 to this"},
    [TEST_MIRRORS] = {"mirrors", PLAIN(SWITCH), 0, "And in all 8 rotations and reflections"},
    [TEST_ENCOUNTER] = {"encounter", OPTIONAL(TEXT), 0, "A path or shipped name, to start from"},
};
static const Shape shared = {
    .type = SHAPE_RECORD, .base = &fr_encounter_shape, .keys = shared_keys,
    .key_count = SHARED_KEY_COUNT};

static const Key test_keys[TEST_KEY_COUNT] = {
    [TEST_STEPS] = {"steps", LIST(step, 0), 0, "What to play, and what must come of it"},
};
static const Shape test = {
    .type = SHAPE_RECORD, .noun = "test", .base = &shared, .keys = test_keys,
    .key_count = TEST_KEY_COUNT};

static const Key file_keys[TEST_KEY_COUNT] = {
    [FILE_TESTS] = {"tests", LIST(test, 0), 0, "The tests, whose keys go over the file's"},
};
const Shape fr_test_file_shape = {
    .type = SHAPE_RECORD, .noun = "test file", .base = &shared, .keys = file_keys,
    .key_count = TEST_KEY_COUNT};
/* clang-format on */
