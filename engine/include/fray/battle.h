/* A battle: everything that changes while an encounter is played.
 *
 * The same encounter, seed and orders give the same events on every machine.
 * A battle and its views belong to one thread at a time. */
#ifndef FRAY_BATTLE_H
#define FRAY_BATTLE_H

#include "fray/view.h"

typedef struct FrayBattle FrayBattle;

enum { FRAY_DEFAULT_MAX_ROUNDS = 200 };

/* Starts a battle at the first side's first turn, or at tick 0 if the encounter explores.
 * The encounter must outlive it. Returns NULL if memory runs out. */
FrayBattle *fray_battle_new(const FrayEncounter *encounter, uint64_t seed);
/* NULL is allowed. */
void fray_battle_free(FrayBattle *battle);
/* Starts again. Much faster than a new battle, as what was learned about the map is kept. */
void fray_battle_restart(FrayBattle *battle, uint64_t seed);
/* The battle is a draw once that many rounds have been played. Outlasts a restart. */
void fray_battle_set_max_rounds(FrayBattle *battle, int32_t rounds);

/* Gives an order for the side whose turn it is or, in real time, for any human side. It is checked
 * against what that side knows. A refused order changes nothing, and has no events. */
FrayRefusal fray_battle_order(FrayBattle *battle, FrayOrder order);
/* Lets the AI give one order for the side whose turn it is, even a human side: the next action of
 * its first unit with points left, or else `end`. In real time it gives one for an idle unit of a
 * human side, or else waits one tick; that need never end, so watch FrayStatus.tick.
 * Returns false if the battle was already over. */
bool fray_battle_step(FrayBattle *battle);

/* Pass as a side to see the battle as a spectator. */
enum { FRAY_SPECTATOR = FRAY_NONE };

/* The battle as one side knows it. It follows the battle, and lives as long. */
const FrayView *fray_battle_view(const FrayBattle *battle, FraySideId side);

/* Equal for battles in the same state, dice included. */
uint64_t fray_battle_hash(const FrayBattle *battle);

#endif
