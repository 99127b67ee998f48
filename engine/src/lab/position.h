/* A battle's position, written as the keys of an encounter that starts from it. */
#ifndef FRAY_LAB_POSITION_H
#define FRAY_LAB_POSITION_H

#include "fray/view.h"

/* Writes `map`, `sides`, `zones`, `kinds` and `units`, arranged so that `actor` is first to act. */
void fr_write_position(const FrayView *view, FrayUnitId actor, FrayText *out);
/* Writes `kinds` and `units`. `drawn` says that the map shows where they stand. */
void fr_write_position_units(const FrayView *view, FrayUnitId actor, bool drawn, FrayText *out);
/* A name as YAML that reads back the same, in quotes only if it needs them. */
void fr_write_yaml_name(const char *name, FrayText *out);

#endif
