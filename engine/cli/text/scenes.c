/* What triggers do, told to a player. */
#include "text/screen.h"

/* By name alone, as the speaker may be unseen. */
void write_speech(const FrayEncounter *encounter, const FrayEvent *said, FrayText *out)
{
    FrayText line = {0};
    if (said->unit == FRAY_NONE) {
        fray_text_printf(&line, ">> %s", said->text);
    } else {
        fray_text_printf(&line, ">> %s: %s", encounter->units[said->unit].name, said->text);
    }
    write_wrapped(fray_text_string(&line), "     ", out);
    out->failed |= line.failed;
    fray_text_free(&line);
}

void write_new_terrain(const FrayEncounter *encounter, const FrayEvent *first,
                       const FrayEvent *last, FrayText *out)
{
    if (first == last) {
        fray_event_write_text(encounter, first, out);
    } else {
        fray_text_printf(out, "%td tiles, from %d,%d to %d,%d, become %s", last - first + 1,
                         first->at.x, first->at.y, last->at.x, last->at.y,
                         encounter->terrains[first->terrain].name);
    }
    fray_text_printf(out, " (%c)", encounter->terrains[first->terrain].mark);
}
