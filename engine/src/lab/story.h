/* Telling a person why a test failed. */
#ifndef FRAY_LAB_STORY_H
#define FRAY_LAB_STORY_H

#include "lab/judge.h"

/* The battle and the log must be as the failure left them, and the battle is played again.
 * `note` says why a stale board was not updated, or is NULL. */
void fr_write_story(const Run *run, const Failure *failure, const char *note, FrayText *out);

#endif
