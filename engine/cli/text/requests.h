/* What a player may type besides orders. */
#ifndef FRAY_CLI_TEXT_REQUESTS_H
#define FRAY_CLI_TEXT_REQUESTS_H

#include "text/screen.h"

/* Answers a request, previews an order, or explains a mistake.
 * Returns false if the player asked to leave. */
bool answer_request(Screen *screen, const char *line);

#endif
