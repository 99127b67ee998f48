/* The flow of a battle on screen: orders go in, their events play, and the turn passes on. */
#ifndef GAME_FLOW_H
#define GAME_FLOW_H

#include "ui/state.h"

/* Puts a battle that has just started on screen. The camera must have its frame. */
void flow_begin(State *state);
/* A refusal becomes a notice. */
void flow_order(State *state, FrayOrder order);
/* The AI's next order that there is anything to see of, or else one tick of real time. */
void flow_step(State *state);
/* Brings the scene level with the battle at once. */
void flow_finish_animation(State *state);
/* Goes on from the dialogue on screen, or skips all that is left of it. */
void flow_hear(State *state, bool skip);
/* Lets the player who is awaited see the screen. */
void flow_lift_curtain(State *state);
/* Lets time pass: animation, the camera, the AI's turn, and the ticks of real time. */
void flow_advance(State *state, float milliseconds);
/* Whether nothing on screen will change before the next tick, or the player does something. */
bool flow_is_still(const State *state);
/* Milliseconds, rounded up. */
int flow_until_tick(const State *state);
/* Whether nothing will change until the player does something. */
bool flow_is_idle(const State *state);

#endif
