/* What triggers and objectives do, in words for people. */
#ifndef FRAY_FORMAT_SCRIPT_TEXT_H
#define FRAY_FORMAT_SCRIPT_TEXT_H

#include "fray/view.h"

/* Of an author's text, less the line breaks that YAML leaves at the end of a block. */
size_t fr_prose_length(const char *text);
/* An author's text, with a space for each line break or control character. */
void fr_write_on_one_line(const char *text, FrayText *out);
/* One of the events from FRAY_EVENT_ENTERED to FRAY_EVENT_DEFEATED. */
void fr_write_script_event(const FrayEncounter *encounter, const FrayEvent *event, FrayText *out);

#endif
