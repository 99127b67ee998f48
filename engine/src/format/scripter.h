/* The state shared by the steps that build triggers and objectives.
 *
 * Triggers bring units, attacks, pools and variables with them, and any trigger may name those of
 * any other. So they are gone through twice: first planned, as a list of deeds that declares all
 * of those, and built once the units are. */
#ifndef FRAY_FORMAT_SCRIPTER_H
#define FRAY_FORMAT_SCRIPTER_H

#include "format/cast.h"
#include "format/pattern_text.h"
#include "format/script_keys.h"
#include "model/script.h"

/* What a `set` deed sets. */
typedef enum Setting { SETS_VARIABLE, SETS_UNIT, SETS_AGGRESSION } Setting;

/* One action as it was written, or one item or path of it. */
typedef struct Deed {
    DoKey key;
    Setting setting;
    const Value *value;  /* its key is the name of the variable or unit that is set */
    const Value *tweaks; /* of that unit's attacks: a table of their new keys, or NULL */
    int32_t variable, number;
    Troupe copies; /* of a spawn */
} Deed;

typedef struct Plan {
    Deed *deeds;
    size_t count;
} Plan;

/* Names that the encounter owns, and an index of them. */
typedef struct Glossary {
    const char **names;
    NameIndex index;
} Glossary;

typedef struct Scripter {
    Builder *builder;
    Reader *reader;
    Plan *plans; /* for each trigger */
    Glossary variables, words;
    int32_t *first_values;
    const Node **word_given;         /* for each variable, where it is given a word; or NULL */
    bool lost_variables, lost_units; /* to an error, whatever their names */
    NameIndex lost_names;
    Cast cast;
    PatternReader patterns;
    const Value **armouries;   /* for each unit, a list of all its attacks; NULL if it gains none */
    const Selector *followers; /* for each key of `aggression`, the units with none of their own */
    FrayObjective *objectives;
    Cursor said;       /* trails the text of each `say` through the file */
    size_t step_count; /* toward MAX_SCRIPT_STEPS */

    /* The trigger that is being built. */
    FrayPlace place;
    const Pattern *when; /* NULL after an error */
    Proviso *provisos;
    Action *actions;
    size_t proviso_count, action_count;
} Scripter;

/* The units on the map must be placed, and the zones built. Places the reserves. */
void fr_plan_script(Scripter *scripter);
/* The units must be defined. */
void fr_build_script(Scripter *scripter);

/* Planning. */

void fr_add_deed(Scripter *scripter, Plan *plan, Deed deed);
void fr_plan_spawn(Scripter *scripter, const Value *spawn, bool repeats, Plan *plan);
/* One item of `set` or of `add`. */
void fr_plan_settings(Scripter *scripter, DoKey key, const Value *item, Plan *plan);
void fr_declare_variables(Scripter *scripter);
/* Declares the variable that is the value's key, and plans to set it or to add to it. */
void fr_plan_variable(Scripter *scripter, DoKey key, const Value *value, Plan *plan);

/* Building. Those that return bool return false after an error. */

/* Gives units, locked, the attacks that the deed will give them. */
void fr_reserve_attacks(Scripter *scripter, const Deed *deed);
void fr_build_objectives(Scripter *scripter);
/* Each adds to the trigger that is being built. */
void fr_build_conditions(Scripter *scripter, const Value *value);
void fr_build_after(Scripter *scripter, const Value *value);
void fr_build_deed(Scripter *scripter, const Deed *deed);
void fr_build_unit_changes(Scripter *scripter, const Deed *deed);
void fr_build_limits(Scripter *scripter, const Value *aggression);
/* Those that are only set, and nearly have the name of another. Only if there has been no error. */
void fr_warn_of_stray_variables(Scripter *scripter);
/* False once the script is past its limit. */
bool fr_take_step(Scripter *scripter);
void fr_add_proviso(Scripter *scripter, Proviso proviso);
void fr_add_action(Scripter *scripter, Action action);

/* An id, letter, group, side or role. */
bool fr_select_named(Scripter *scripter, const Node *name, Selector *who);
/* How many names a record with the WHO keys lists, under `unit` and `kind`. */
size_t fr_count_names(const Value *selection);
/* Those of one of those names that pass its other keys; or, if it lists none, all that do. */
bool fr_select_one(Scripter *scripter, const Value *selection, size_t index, Selector *who);
/* The same for all of its names together. */
bool fr_select_all(Scripter *scripter, const Value *selection, Selector *who);
/* Whether a selection has none of the WHO keys, and no error accounts for that. */
bool fr_selects_nobody(const Value *selection);

#endif
