/* Playing a siege round by round, under audit. */
#ifndef FRAY_TESTS_BESIEGING_H
#define FRAY_TESTS_BESIEGING_H

#include "support/audit.h"
#include "support/siege.h"

/* What the crowd did in one round. */
typedef struct Round {
    int32_t number;
    int32_t attackers;
    bool had_a_chance;             /* some unit began its turn with a hero in reach */
    bool attacked[SCENARIO_UNITS]; /* or began a wind-up */
    bool moved[SCENARIO_UNITS];
    bool denied_token[SCENARIO_UNITS], denied_slot[SCENARIO_UNITS];
} Round;

typedef struct Siege {
    Trial *trial;
    Ledger ledger;
    bool restless; /* the heroes step away in each of their turns */
    Round round;   /* the latest */
} Siege;

/* Starts the trial's battle again, with no limit on rounds. */
void siege_begin(Siege *siege, Trial *trial);
void siege_play_round(Siege *siege);

#endif
