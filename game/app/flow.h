/* The flow of a battle on screen: orders go in, their events play, and the turn passes on. */
#ifndef GAME_FLOW_H
#define GAME_FLOW_H

#include "ui/state.h"

/* Puts a battle that has just started on screen. The camera must have its frame. */
void flow_begin(State *state);
/* A refusal becomes a notice. */
void flow_order(State *state, FrayOrder order);
/* One order from the AI, if it is its turn. */
void flow_step(State *state);
/* Brings the scene level with the battle at once. */
void flow_finish_animation(State *state);
/* Lets time pass: animation, the camera, and the AI's turn. */
void flow_advance(State *state, float milliseconds);
/* Whether nothing will change until the player does something. */
bool flow_is_idle(const State *state);

#endif
