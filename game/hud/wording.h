/* Wording that cards, tips and the inspector share. Each is empty if there is nothing to say. */
#ifndef GAME_WORDING_H
#define GAME_WORDING_H

#include "ui/state.h"

/* "wind-up, push 1". */
Phrase attack_traits(const FrayAttack *attack);
/* The FrayImmunity bits that would resist some of it. */
uint32_t attack_means(const FrayAttack *attack);
/* "Holds a token on Knight, value 3", "2nd in the queue for Knight". */
Phrase standing_words(const State *state, FrayUnitId unit);
/* "Slam: 5–11". */
Phrase windup_words(const State *state, FrayUnitId unit);
/* "Stun it, push it or step away." */
Phrase windup_remedy(const State *state, FrayUnitId unit);

#endif
