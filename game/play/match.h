/* Game state: the battle, and whose eyes it is seen through. Nothing else touches the battle. */
#ifndef GAME_MATCH_H
#define GAME_MATCH_H

#include "fray/fray.h"

typedef struct Match {
    const FrayEncounter *encounter;
    FrayBattle *battle;
    FraySideId viewer; /* the human side that is playing or last played, else FRAY_SPECTATOR */
    uint32_t revision; /* changes whenever the battle does */
} Match;

/* False if memory runs out. Close it either way. */
bool match_open(Match *match, const FrayEncounter *encounter, uint64_t seed);
void match_close(Match *match);
/* The same encounter again, with the next seed. */
void match_restart(Match *match);

const FrayView *match_view(const Match *match);
/* Whether the battle goes on, and it is the turn of a side with that control. */
bool match_awaits(const Match *match, FrayControl control);
/* Whether the unit is alive, in its turn, and has points left. */
bool match_is_ready(const Match *match, FrayUnitId unit);
int match_count_ready(const Match *match);

FrayRefusal match_order(Match *match, FrayOrder order);
void match_step_ai(Match *match);
/* Passes the screen to the side whose turn it is, if it is human. */
void match_hand_over(Match *match);

#endif
