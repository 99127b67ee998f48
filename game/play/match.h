/* Game state: the battle, and whose eyes it is seen through. Nothing else touches the battle.
 *
 * Players who have no secrets from each other share one seat. Otherwise each human team has its
 * own, and a curtain hides the screen while it passes from one to the next. */
#ifndef GAME_MATCH_H
#define GAME_MATCH_H

#include "fray/fray.h"
#include "play/witness.h"

typedef struct Match {
    const FrayEncounter *encounter;
    FrayBattle *battle;
    FraySideId viewer;  /* the human side that is playing or last played, else FRAY_SPECTATOR */
    FraySideId awaited; /* the side for which the curtain is down, or FRAY_NONE */
    uint32_t revision;  /* changes whenever what the viewer knows does */
    uint32_t battles;   /* started so far */
    bool has_duels;     /* some unit has a directional attack */
    FrayDiagnostics runaway; /* the error that has stopped the battle, if one has */
    int seat_count;
    FraySideId seat_sides[FRAY_MAX_SIDES]; /* the first human side at each */
    Witness witnesses[FRAY_MAX_SIDES];     /* one for each */
} Match;

/* False if memory runs out. Close it either way. */
bool match_open(Match *match, const FrayEncounter *encounter, uint64_t seed);
void match_close(Match *match);
/* The same encounter again, with the next seed. */
void match_restart(Match *match);

const FrayView *match_view(const Match *match);
/* The viewer's seat. */
int match_seat(const Match *match);
/* Whether the viewer may be ignorant of where units are. */
bool match_is_fogged(const Match *match);
/* That, or of other players' guards. Ids and orders in their text form would then tell too much. */
bool match_has_secrets(const Match *match);
bool match_is_exploring(const Match *match);
/* Whether the battle goes on, and a side with that control is to give the next order. */
bool match_awaits(const Match *match, FrayControl control);
/* Whether the unit is alive, and the player at the screen may give it orders now. */
bool match_commands(const Match *match, FrayUnitId unit);
/* Whether the unit is seen, alive, in its turn, and has points left. Real time needs none. */
bool match_is_ready(const Match *match, FrayUnitId unit);
int match_count_ready(const Match *match);

FrayRefusal match_order(Match *match, FrayOrder order);
void match_step_ai(Match *match);
/* Passes the screen to the side whose turn it is, if it is human, or drops the curtain for it. */
void match_hand_over(Match *match);
void match_lift_curtain(Match *match);

#endif
