/* What a player may type besides orders. */
#ifndef FRAY_CLI_TEXT_REQUESTS_H
#define FRAY_CLI_TEXT_REQUESTS_H

#include "text/screen.h"

/* Answers a line that is not an order: a request, a preview, or a mistake, which it explains.
 * Returns false if the player asked to leave. */
bool answer_request(Screen *screen, const char *line);

#endif
