/* Fray, a turn-based tactical combat engine. This header includes the whole API.
 *
 * Load an encounter, start a battle from it, give orders, and read the events that come out.
 * The library has no global state, and never prints or exits. */
#ifndef FRAY_FRAY_H
#define FRAY_FRAY_H

#include "fray/aggression.h"
#include "fray/ai.h"
#include "fray/author.h"
#include "fray/base.h"
#include "fray/battle.h"
#include "fray/encounter.h"
#include "fray/event.h"
#include "fray/lab.h"
#include "fray/order.h"
#include "fray/predict.h"
#include "fray/sim.h"
#include "fray/tiled.h"
#include "fray/view.h"

#endif
