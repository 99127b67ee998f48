/* Which fields each key sets, and lists of changes to them. */
#ifndef FRAY_FORMAT_CHANGES_H
#define FRAY_FORMAT_CHANGES_H

#include "format/builder.h"
#include "model/script.h"

/* Start from `{.builder = builder}`. The encounter owns the items, and copies of their values. */
typedef struct Changes {
    Builder *builder;
    Change *items;
    int32_t count;
} Changes;

/* Whether a trigger can set a key of a unit. */
bool fr_can_change(int unit_key);

/* Each adds the fields that a key sets, with their values in `from`. */
void fr_change_unit(Changes *changes, int key, const FrayUnitDef *from);
/* AGGRESSION_PRESET stands for whether it is off. */
void fr_change_aggression(Changes *changes, int key, const FrayAggression *from);
void fr_change_attack(Changes *changes, FrayAttackId attack, int key, const FrayAttack *from);

/* With NULL, takes the attack away. */
void fr_replace_attack(Changes *changes, FrayAttackId attack, const FrayAttack *with);

#endif
