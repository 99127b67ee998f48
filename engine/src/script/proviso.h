/* Judging a trigger's conditions. */
#ifndef FRAY_SCRIPT_PROVISO_H
#define FRAY_SCRIPT_PROVISO_H

#include "fray/view.h"
#include "model/script.h"

/* The event is needed only by a proviso on a role or the round. */
bool fr_proviso_holds(const FrayView *view, const Proviso *proviso, const FrayEvent *event);

#endif
