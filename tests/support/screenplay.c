#include "support/screenplay.h"

#include <stdlib.h>
#include <string.h>

typedef struct Writer {
    Random *random;
    FrayText *out;
    int32_t width, height, sides, units, triggers, spawns;
} Writer;

/* A grammar: `|` parts the choices, <name> is another rule, and <1-5> is a number. */
static const struct {
    const char *name, *choices;
} rules[] = {
    {"switch", "true|false"},
    {"tile", "[<x>, <y>]"},
    {"zone", "z<0-3>"},
    {"place", "<tile>|<zone>"},
    {"mark", ".|.|#|#|^|=|~|+|/|S|H|L|M|G"},
    {"anyone", "<unit>|<unit>|<unit>|imp|imp2"},
    {"who", "unit: <anyone>|unit: <anyone>|unit: <unit>|side: <side>|zone: <zone>|"
            "side: <side>, zone: <zone>|unit: [<unit>, imp]"},
    {"effect", "|||, stun: 1|, push: <1-3>|, pull: 2|, windup: true|, windup: true|, area: <1-2>|"
               ", cooldown: 2|, directional: true|, value: <0-4>|, pool: few|, accuracy: 50"},
    {"attack", "damage: <1-4><effect>|damage: <1-4><effect>|range: <2-6>, damage: 1d3<effect>"},
    {"attacks", "[{name: a, <attack>}]|[{name: a, <attack>}, {name: b, <attack>}]|"
                "[{name: a, <attack>}, {name: cure, heal: 2, range: 3}]"},
    {"trait", "dodge: 2|overwatch: <switch>|counter: true|rest: 1|captain: true|group: g<0-1>|"
              "wander: true|goal: <zone>|ignores_tokens: <switch>|aggression: <limits>|"
              "weight: <1-4>|notice: <1-4>|immune: stun|speed: <1-10>|distance: straight"},
    {"body", "hp: <3-25>, sight: <2-8>, move: <1-5>, attacks: <attacks>, <trait><mind>"},
    {"mind", "||, predictor: {order: <1-2>}"},
    {"limit", "max_attackers: <0-3>|max_value: <1-6>|capacity: <1-6>|rotate: <switch>|"
              "steal: true|recovery: <1-3>|danger_radius: <1-4>"},
    {"limits", "off|battle_circle|combat_tokens|attack_circle|{<limit>}|{<limit>}"},
    {"change", "<trait>|<trait>|side: <side>|side: <side>|side: <side>|hp: <0-30>|max_hp: <1-30>|"
               "ap: <0-4>|move: <0-9>|sight: <0-20>|armor: <0-2>|attacks: <attacks>|attacks: []|"
               "attacks.a.range: <1-20>|attacks.a.value: <0-9>|attacks.a.cost: <1-3>"},
    {"action", "say: hello|say: {unit: <anyone>, text: ouch}|<spawn>|<spawn>|set: {n: <0-3>}|"
               "add: {n: 1}|add: {n: -1}|set: {flag: <switch>}|set: {units.<anyone>.<change>}|"
               "set: {units.<unit>.<change>}|set: {units.<unit>.<change>}|"
               "set: {aggression: <limits>}|set: {aggression.<limit>}|"
               "set: {aggression.pools.few: <0-2>}|terrain: {at: <place>, to: '<mark>'}|"
               "terrain: {at: <place>, to: '<mark>'}|terrain: {at: <zone>, to: '<mark>'}|"
               "alert: {<who>}|damage: {<who>, amount: <1-9>}|heal: {<who>, amount: 1d4}|<rare>"},
    {"rare", "remove: {<who>}|remove: {<who>}|remove: <anyone>|win: <side>|lose: <side>"},
    {"reaction", "<action>|<action>|<action>|damage: {unit: $unit, amount: 2}|remove: $unit|"
                 "heal: $unit|alert: $unit|set: {units.$unit.side: <side>}"},
    {"moment", "battle_started: {}|round_started: {}|round_started: {round: <1-4>}|"
               "turn_started: {side: <side>}|turn_ended: {}|turn_ended: {side: <side>}|"
               "combat_started: {}|combat_ended: {}|terrain_changed: {}|said: {}|defeated: {}|"
               "objective_met: {}|trigger_fired: {name: <trigger>}|door_opened: {}"},
    {"deed", "moved: {}|moved: {unit: <anyone>}|attacked: {}|damaged: {hp: {max: <2-9>}}|"
             "died: {}|died: {unit: <anyone>}|entered: {zone: <zone>}|entered: {side: <side>}|"
             "spawned: {}|removed: {}|changed: {}|spotted: {}|vanished: {}|alerted: {}|healed: {}|"
             "displaced: {}|windup_started: {}|token_granted: {}|token_released: {}|"
             "slot_taken: {}|walk_started: {}|watching: {}"},
    {"condition", "n: <0-2>|n: {max: <0-6>}|flag: <switch>|alive: <anyone>|dead: <anyone>|"
                  "dead: <side>|alive: {side: <side>, count: {min: 2}}|in: {zone: <zone>}|"
                  "in: {zone: <zone>, side: <side>}|fired: <trigger>|round: {min: <1-4>}"},
    {"proviso", "|||, if: {<condition>}|, if: {<condition>}|, if: {not: {<condition>}}|"
                ", after: {trigger: <trigger>, rounds: <0-2>}"},
    {"objective",
     "defeat: <unit>|defeat: imp2|reach: <zone>|reach: {unit: <unit>, zone: <zone>}|"
     "survive: <1-6>|hold: {zone: <zone>, rounds: <1-3>}|protect: <unit>|protect: imp2"},
    {"start", "combat|combat|explore"},
    {"victory", "last_standing|last_standing|objectives"},
    {"control", "ai|ai|human"},
};

static int32_t pick(Writer *self, int32_t least, int32_t most)
{
    return least + fr_random_below(self->random, most - least + 1);
}

static void expand(Writer *self, const char *choices);

static bool is_named(const char *text, const char *name)
{
    return strncmp(text, name, strlen(name)) == 0 && text[strlen(name)] == '>';
}

/* Few enough that every copy fits in a Scenario. */
static void write_spawn(Writer *self)
{
    if (self->spawns == 4) {
        expand(self, "say: nobody comes");
        return;
    }
    fray_text_printf(self->out, "spawn: {id: bat_%c, limit: 3, ", 'a' + self->spawns++);
    expand(self, "count: <1-2>, alerted: <switch>, side: <side>, at: <place>, <body>}");
}

/* What must name something in this encounter. */
static bool write_name(Writer *self, const char *name)
{
    const struct {
        const char *name, *prefix;
        int32_t count;
    } ranges[] = {
        {"x", "", self->width},     {"y", "", self->height},          {"side", "s", self->sides},
        {"unit", "u", self->units}, {"trigger", "t", self->triggers},
    };
    for (size_t i = 0; i < sizeof ranges / sizeof *ranges; i++) {
        if (is_named(name, ranges[i].name)) {
            fray_text_printf(self->out, "%s%d", ranges[i].prefix,
                             pick(self, 0, ranges[i].count - 1));
            return true;
        }
    }
    return false;
}

static void write_rule(Writer *self, const char *name)
{
    char *dash = NULL;
    const int32_t least = (int32_t)strtol(name, &dash, 10);
    if (dash != name) {
        fray_text_printf(self->out, "%d", pick(self, least, (int32_t)strtol(dash + 1, NULL, 10)));
    } else if (is_named(name, "spawn")) {
        write_spawn(self);
    } else if (!write_name(self, name)) {
        size_t i = 0;
        while (!is_named(name, rules[i].name)) {
            i++;
        }
        expand(self, rules[i].choices);
    }
}

static void expand(Writer *self, const char *choices)
{
    const char *at = choices;
    int32_t count = 1;
    for (const char *bar = strchr(choices, '|'); bar; bar = strchr(bar + 1, '|')) {
        at = pick(self, 0, count++) == 0 ? bar + 1 : at;
    }
    for (; *at && *at != '|'; at++) {
        if (*at == '<') {
            write_rule(self, at + 1);
            at += strcspn(at, ">");
        } else {
            fray_text_append_bytes(self->out, at, 1);
        }
    }
}

static void write_objectives(Writer *self)
{
    expand(self, "objectives: {\n");
    for (int32_t side = 0; side < self->sides; side++) {
        const int32_t count = pick(self, -3, 3);
        for (int32_t i = 0; i < count; i++) {
            if (i == 0) {
                fray_text_printf(self->out, "  s%d: [", side);
            }
            expand(self, " {<objective>}");
            expand(self, i + 1 < count ? ",\n" : "],\n");
        }
    }
    expand(self, "  }\n");
}

/* In real time all human sides must be allies. */
static void write_sides(Writer *self)
{
    expand(self, "sides:\n  s0: {control: human}\n  s1: {control: ai}\n");
    for (int32_t side = 2; side < self->sides; side++) {
        fray_text_printf(self->out, "  s%d: ", side);
        expand(self, "{control: ai}|{control: ai, team: s1}|{control: <control>, team: s0}");
        expand(self, "\n");
    }
}

static void write_board(Writer *self)
{
    static const char marks[] = "####=~^+/SHLMG";
    char map[SCENARIO_SIZE][SCENARIO_SIZE + 1] = {{0}};
    bool taken[SCENARIO_SIZE][SCENARIO_SIZE] = {{false}};
    expand(self, "units:\n");
    for (int32_t id = 0; id < self->units;) {
        const int32_t x = pick(self, 0, self->width - 1);
        const int32_t y = pick(self, 0, self->height - 1);
        if (!taken[y][x]) {
            taken[y][x] = true;
            fray_text_printf(self->out, "  u%d: {side: s%d, at: [%d, %d], ", id,
                             id < self->sides ? id : pick(self, 0, 1), x, y);
            expand(self, "<body>}\n");
            id++;
        }
    }
    const int32_t clutter = pick(self, 0, 45);
    fray_text_append(self->out, "map: |\n");
    for (int32_t y = 0; y < self->height; y++) {
        for (int32_t x = 0; x < self->width; x++) {
            const bool plain = taken[y][x] || pick(self, 0, 99) >= clutter;
            map[y][x] = *(plain ? "." : &marks[pick(self, 0, sizeof marks - 2)]);
        }
        fray_text_printf(self->out, "  %s\n", map[y]);
    }
}

static void write_zones(Writer *self)
{
    expand(self, "zones:\n");
    for (int32_t zone = 0; zone < 4; zone++) {
        const int32_t width = pick(self, 1, zone == 0 ? self->width : 3);
        const int32_t height = pick(self, 1, 3);
        const int32_t x = pick(self, 0, self->width - width);
        fray_text_printf(self->out, "  z%d: [%d, %d, %d, %d]\n", zone, x,
                         pick(self, 0, self->height - height), width, height);
    }
}

static void write_trigger(Writer *self, int32_t index)
{
    const bool has_unit = pick(self, 0, 2) > 0;
    FrayText when = {0};
    Writer aside = *self;
    aside.out = &when;
    expand(&aside, has_unit ? "<deed>" : "<moment>");
    fray_text_printf(self->out, "  - {when: {%s}, repeat: true, do: [{add: {cues: 0}}]}\n",
                     fray_text_string(&when));
    fray_text_printf(self->out, "  - {name: t%d, when: {%s}", index, fray_text_string(&when));
    fray_text_free(&when);
    expand(self, "<proviso>, repeat: <switch>, do: [");
    if (index == 0) {
        expand(self, "{spawn: {id: imp, count: 2, limit: 2, side: <side>, at: <place>, <body>}}, ");
    }
    for (int32_t left = pick(self, 1, 3); left > 0; left--) {
        expand(self, has_unit ? "{<reaction>}" : "{<action>}");
        expand(self, left > 1 ? ", " : "]}\n");
    }
}

void screenplay_write(Random *random, FrayText *yaml)
{
    Writer self = {.random = random, .out = yaml};
    self.width = pick(&self, 4, 14);
    self.height = pick(&self, 3, 9);
    self.sides = pick(&self, 2, SCENARIO_SIDES);
    self.units = pick(&self, self.sides, 10);
    self.triggers = pick(&self, 1, 10);
    write_objectives(&self);
    expand(&self, "start: <start>\nfog: <switch>\nvictory: <victory>\ncalm_rounds: <1-3>\n"
                  "aggression: {<limit>, pools: {few: 1}}\n"
                  "variables: {n: 0, flag: false, cues: 0}\n"
                  "terrain:\n"
                  "  S: {name: smoke, blocks_sight: true}\n"
                  "  H: {name: hedge, cost: <1-3>, cover: 30}\n"
                  "  L: {name: lava, like: pit}\n"
                  "  M: {name: mire, cost: <3-10>}\n"
                  "  G: {name: glass, cost: blocked}\n");
    write_sides(&self);
    write_board(&self);
    write_zones(&self);
    expand(&self, "triggers:\n");
    for (int32_t i = 0; i < self.triggers; i++) {
        write_trigger(&self, i);
    }
}
