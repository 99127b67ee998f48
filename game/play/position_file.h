/* Keeping a position as a test file. */
#ifndef GAME_POSITION_FILE_H
#define GAME_POSITION_FILE_H

#include "fray/fray.h"
#include "gfx/phrase.h"

/* Writes a test of what the unit would do now into the working directory, under a name that no
 * file has. `outcome` tells the player where it is, or why there is none. */
bool write_position_file(const FrayView *view, FrayUnitId unit, Phrase *outcome);

#endif
