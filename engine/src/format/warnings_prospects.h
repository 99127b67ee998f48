/* Warnings of what the file asks for, but can never happen. */
#ifndef FRAY_FORMAT_WARNINGS_PROSPECTS_H
#define FRAY_FORMAT_WARNINGS_PROSPECTS_H

#include "format/builder.h"
#include "format/prospects.h"

/* Triggers that can't fire, and actions that do nothing. */
void fr_warn_of_triggers(Builder *builder, Prospects *prospects);
/* Objectives that can't be met, and sides that can't win. */
void fr_warn_of_objectives(Builder *builder, Prospects *prospects);
/* Attacks that no token will ever be granted for. */
void fr_warn_of_dear_attacks(Builder *builder, const Prospects *prospects);

#endif
