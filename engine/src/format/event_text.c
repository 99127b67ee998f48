/* Events as lines for people. */
#include "fray/event.h"

#include <inttypes.h>

static void write_attack(const FrayEncounter *encounter, const FrayEvent *event, FrayText *out)
{
    const FrayUnitDef *unit = &encounter->units[event->unit];
    const FrayAttack *attack = &unit->attacks[event->attack];
    const char *hit = event->crit ? "critical hit" : "hit";
    if (attack->heals) {
        hit = "it works";
    }
    fray_text_printf(out, "%s %s %s with %s (%d%%): %s%s", unit->id,
                     attack->heals ? "heals" : "attacks", encounter->units[event->target].id,
                     attack->name, event->chance, event->hit ? hit : "miss",
                     event->harmless ? ", but no damage" : "");
}

static void write_result(const FrayEncounter *encounter, const FrayEvent *event, FrayText *out)
{
    fray_text_printf(out, "Battle ends in round %d: ", event->round);
    if (event->winner == FRAY_NONE) {
        fray_text_append(out, "a draw");
        return;
    }
    const FraySide *winner = &encounter->sides[event->winner];
    fray_text_printf(out, "%s wins", winner->name);
    const char *separator = ", with ";
    for (FraySideId side = 0; side < encounter->side_count; side++) {
        if (side != event->winner && encounter->sides[side].team == winner->team) {
            fray_text_printf(out, "%s%s", separator, encounter->sides[side].name);
            separator = " and ";
        }
    }
}

void fray_event_write_text(const FrayEncounter *encounter, const FrayEvent *event, FrayText *out)
{
    /* An event that has no unit or side leaves the id at zero. */
    const char *unit = encounter->units[event->unit].id;
    const char *side = encounter->sides[event->side].name;
    switch (event->kind) {
    case FRAY_EVENT_BATTLE_STARTED:
        fray_text_printf(out, "Battle starts with seed %" PRIu64, event->seed);
        break;
    case FRAY_EVENT_ROUND_STARTED: fray_text_printf(out, "Round %d", event->round); break;
    case FRAY_EVENT_TURN_STARTED: fray_text_printf(out, "%s's turn", side); break;
    case FRAY_EVENT_TURN_ENDED: fray_text_printf(out, "%s's turn ends", side); break;
    case FRAY_EVENT_TARGETED:
        fray_text_printf(out, "%s targets %s", unit, encounter->units[event->target].id);
        break;
    case FRAY_EVENT_MOVED:
        fray_text_printf(out, "%s moves from %d,%d to %d,%d", unit, event->from.x, event->from.y,
                         event->to.x, event->to.y);
        break;
    case FRAY_EVENT_DOOR_OPENED:
        fray_text_printf(out, "%s opens the door at %d,%d", unit, event->at.x, event->at.y);
        break;
    case FRAY_EVENT_ATTACKED: write_attack(encounter, event, out); break;
    case FRAY_EVENT_DAMAGED:
        fray_text_printf(out, "%s loses %d hp, %d left", unit, event->amount, event->hp);
        break;
    case FRAY_EVENT_HEALED:
        fray_text_printf(out, "%s gains %d hp, now %d", unit, event->amount, event->hp);
        break;
    case FRAY_EVENT_DIED: fray_text_printf(out, "%s dies", unit); break;
    case FRAY_EVENT_ORDER_REFUSED:
        fray_text_printf(out, "%s holds, as its brain's order was refused: %s", unit,
                         fray_refusal_text(event->reason));
        break;
    case FRAY_EVENT_CONCEDED: fray_text_printf(out, "%s concedes", side); break;
    case FRAY_EVENT_BATTLE_ENDED: write_result(encounter, event, out); break;
    case FRAY_EVENT_KIND_COUNT: break;
    }
}
