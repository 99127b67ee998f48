/* The smallest program that plays a battle and prints its events. */
#include <fray/fray.h>

#include <stdio.h>
#include <stdlib.h>

int main(void)
{
    const FrayEncounter *encounter = fray_encounter_load("toll-gate", NULL, NULL);
    FrayBattle *battle = encounter ? fray_battle_new(encounter, 1) : NULL;
    if (!battle) {
        fray_encounter_free(encounter);
        return EXIT_FAILURE;
    }

    FrayText line = {0};
    do {
        const FrayEvents events = fray_view_events(fray_battle_view(battle, FRAY_SPECTATOR));
        for (size_t i = 0; i < events.count; i++) {
            fray_text_clear(&line);
            fray_event_write_text(encounter, &events.items[i], &line);
            puts(fray_text_string(&line));
        }
    } while (fray_battle_step(battle));

    fray_text_free(&line);
    fray_battle_free(battle);
    fray_encounter_free(encounter);
    return EXIT_SUCCESS;
}
