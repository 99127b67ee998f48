/* Events as lines for people. */
#include "format/script_text.h"

#include <inttypes.h>

static const char *plural(int32_t count)
{
    return count == 1 ? "" : "s";
}

static const char *outcome(const FrayEvent *event, const FrayAttack *attack)
{
    if (event->parried && event->blow.style == FRAY_FEINT) {
        return "the guard falls for it";
    }
    if (event->parried) {
        const bool lands = event->blow.style == FRAY_STRONG && event->hit && !event->harmless;
        return lands ? "parried, but it breaks through" : "parried";
    }
    if (!event->hit) {
        return "miss";
    }
    /* A shove is not meant to hurt, so that is no news. */
    if (event->harmless &&
        (fray_dice_max(attack->amount) > 0 || attack->stun + attack->push + attack->pull == 0)) {
        return event->crit ? "critical hit, but no damage" : "hit, but no damage";
    }
    if (attack->heals) {
        return "it works";
    }
    return event->crit ? "critical hit" : "hit";
}

static void write_attack(const FrayEncounter *encounter, const FrayEvent *event, FrayText *out)
{
    const FrayUnitDef *unit = &encounter->units[event->unit];
    const FrayAttack *attack = &unit->attacks[event->attack];
    fray_text_printf(out, "%s %s%s %s with %s", unit->id, event->reaction ? "reacts and " : "",
                     attack->heals ? "heals" : "attacks", encounter->units[event->target].id,
                     attack->name);
    if (event->blow.direction != FRAY_NO_DIRECTION) {
        fray_text_printf(out, ", %s %s", fray_style_name(event->blow.style),
                         fray_direction_name(event->blow.direction));
    }
    fray_text_printf(out, " (%d%%): %s", event->chance, outcome(event, attack));
}

static void write_windup(const FrayEncounter *encounter, const FrayEvent *event, FrayText *out)
{
    const FrayUnitDef *unit = &encounter->units[event->unit];
    const char *attack = unit->attacks[event->attack].name;
    const char *target = encounter->units[event->target].id;
    if (event->kind == FRAY_EVENT_WINDUP_STARTED) {
        fray_text_printf(out, "%s winds up %s at %s: it lands next turn", unit->id, attack, target);
    } else {
        fray_text_printf(out, "%s's %s at %s is broken off: %s", unit->id, attack, target,
                         fray_reason_text(event->cause));
    }
}

static void write_token(const FrayEncounter *encounter, const FrayEvent *event, FrayText *out)
{
    const char *verb = event->cause == FRAY_SPENT ? "gives back its" : "loses its";
    if (event->kind != FRAY_EVENT_TOKEN_RELEASED) {
        verb = event->kind == FRAY_EVENT_TOKEN_GRANTED ? "gets a" : "is denied a";
    }
    fray_text_printf(out, "%s %s token on %s", encounter->units[event->unit].id, verb,
                     encounter->units[event->target].id);
    if (encounter->units[event->target].aggression.limits.max_value != FRAY_UNLIMITED) {
        fray_text_printf(out, " (value %d; %d held, %d cooling)", event->value, event->held,
                         event->cooling);
    }
    if (event->kind != FRAY_EVENT_TOKEN_GRANTED && event->cause != FRAY_SPENT) {
        fray_text_printf(out, ": %s", fray_reason_text(event->cause));
    }
}

static void write_slot(const FrayEncounter *encounter, const FrayEvent *event, FrayText *out)
{
    const char *unit = encounter->units[event->unit].id;
    const char *target = encounter->units[event->target].id;
    if (event->kind == FRAY_EVENT_SLOT_TAKEN) {
        fray_text_printf(out, "%s takes the slot at %d,%d beside %s", unit, event->at.x,
                         event->at.y, target);
    } else {
        fray_text_printf(out, "%s %s slot beside %s: %s", unit,
                         event->kind == FRAY_EVENT_SLOT_DENIED ? "is denied a" : "gives up its",
                         target, fray_reason_text(event->cause));
    }
}

static void write_guard(const char *unit, FrayDirection direction, FrayText *out)
{
    if (direction == FRAY_NO_DIRECTION) {
        fray_text_printf(out, "%s drops its guard", unit);
    } else {
        fray_text_printf(out, "%s guards %s", unit, fray_direction_name(direction));
    }
}

static void write_prediction(const FrayEncounter *encounter, const FrayEvent *event, FrayText *out)
{
    const char *unit = encounter->units[event->unit].id;
    const char *attacker = encounter->units[event->target].id;
    fray_text_printf(out, "%s expected %s %s from %s (%d%% sure), and was %s", unit,
                     fray_style_name(event->blow.style), fray_direction_name(event->blow.direction),
                     attacker, event->confidence, event->correct ? "right" : "wrong");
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

static void write_change(const FrayEncounter *encounter, const FrayEvent *event, FrayText *out)
{
    const char *unit = encounter->units[event->unit].id;
    switch (event->kind) {
    case FRAY_EVENT_DAMAGED:
        fray_text_printf(out, "%s loses %d hp%s, %d left", unit, event->amount,
                         event->impact ? " from the impact" : "", event->hp);
        break;
    case FRAY_EVENT_HEALED:
        fray_text_printf(out, "%s gains %d hp, now %d", unit, event->amount, event->hp);
        break;
    case FRAY_EVENT_DIED: fray_text_printf(out, "%s dies", unit); break;
    case FRAY_EVENT_STUNNED:
        fray_text_printf(out, "%s is stunned for %d turn%s", unit, event->turns,
                         plural(event->turns));
        break;
    case FRAY_EVENT_RESTING:
        fray_text_printf(out, "%s rests for %d turn%s", unit, event->turns, plural(event->turns));
        break;
    case FRAY_EVENT_WATCHING: fray_text_printf(out, "%s goes on overwatch", unit); break;
    case FRAY_EVENT_GUARDED: write_guard(unit, event->blow.direction, out); break;
    case FRAY_EVENT_ALERTED: fray_text_printf(out, "%s is alerted", unit); break;
    default:
        fray_text_printf(out, "%s holds, as its brain's order was refused: %s", unit,
                         fray_refusal_text(event->reason));
        break;
    }
}

static void write_travel(const FrayEncounter *encounter, const FrayEvent *event, FrayText *out)
{
    const char *unit = encounter->units[event->unit].id;
    const FrayTile to = event->to;
    switch (event->kind) {
    case FRAY_EVENT_WALK_STARTED:
        fray_text_printf(out, "%s sets off for %d,%d", unit, to.x, to.y);
        return;
    case FRAY_EVENT_WALK_ENDED:
        fray_text_printf(out, "%s stops at %d,%d", unit, to.x, to.y);
        return;
    case FRAY_EVENT_DOOR_OPENED:
        fray_text_printf(out, "%s opens the door at %d,%d", unit, event->at.x, event->at.y);
        return;
    default: break;
    }
    const char *verb = event->dodge ? "dodges" : "moves";
    fray_text_printf(out, "%s %s from %d,%d to %d,%d", unit,
                     event->kind == FRAY_EVENT_DISPLACED ? "is forced" : verb, event->from.x,
                     event->from.y, to.x, to.y);
}

static void write_sighting(const FrayEncounter *encounter, const FrayEvent *event, FrayText *out)
{
    fray_text_printf(out, "%s %s %s at %d,%d", encounter->sides[event->side].name,
                     event->kind == FRAY_EVENT_SPOTTED ? "spots" : "loses sight of",
                     encounter->units[event->unit].id, event->at.x, event->at.y);
}

static void write_progress(const FrayEncounter *encounter, const FrayEvent *event, FrayText *out)
{
    const char *side = encounter->sides[event->side].name; /* the first, if the event has none */
    switch (event->kind) {
    case FRAY_EVENT_BATTLE_STARTED:
        fray_text_printf(out, "Battle starts with seed %" PRIu64, event->seed);
        break;
    case FRAY_EVENT_ROUND_STARTED: fray_text_printf(out, "Round %d", event->round); break;
    case FRAY_EVENT_TURN_STARTED: fray_text_printf(out, "%s's turn", side); break;
    case FRAY_EVENT_TURN_ENDED: fray_text_printf(out, "%s's turn ends", side); break;
    case FRAY_EVENT_COMBAT_STARTED: fray_text_append(out, "Combat starts"); break;
    case FRAY_EVENT_COMBAT_ENDED:
        fray_text_append(out, "Combat ends, and exploring resumes");
        break;
    default: fray_text_printf(out, "%s concedes", side); break;
    }
}

void fray_event_write_text(const FrayEncounter *encounter, const FrayEvent *event, FrayText *out)
{
    const FrayUnitDef *units = encounter->units;
    switch (event->kind) {
    case FRAY_EVENT_BATTLE_STARTED:
    case FRAY_EVENT_ROUND_STARTED:
    case FRAY_EVENT_TURN_STARTED:
    case FRAY_EVENT_TURN_ENDED:
    case FRAY_EVENT_COMBAT_STARTED:
    case FRAY_EVENT_COMBAT_ENDED:
    case FRAY_EVENT_CONCEDED: write_progress(encounter, event, out); break;
    case FRAY_EVENT_MOVED:
    case FRAY_EVENT_DISPLACED:
    case FRAY_EVENT_DOOR_OPENED:
    case FRAY_EVENT_WALK_STARTED:
    case FRAY_EVENT_WALK_ENDED: write_travel(encounter, event, out); break;
    case FRAY_EVENT_DAMAGED:
    case FRAY_EVENT_HEALED:
    case FRAY_EVENT_DIED:
    case FRAY_EVENT_STUNNED:
    case FRAY_EVENT_RESTING:
    case FRAY_EVENT_WATCHING:
    case FRAY_EVENT_GUARDED:
    case FRAY_EVENT_ALERTED:
    case FRAY_EVENT_ORDER_REFUSED: write_change(encounter, event, out); break;
    case FRAY_EVENT_TARGETED:
        fray_text_printf(out, "%s targets %s", units[event->unit].id, units[event->target].id);
        break;
    case FRAY_EVENT_ATTACKED: write_attack(encounter, event, out); break;
    case FRAY_EVENT_WINDUP_STARTED:
    case FRAY_EVENT_WINDUP_BROKEN: write_windup(encounter, event, out); break;
    case FRAY_EVENT_TOKEN_GRANTED:
    case FRAY_EVENT_TOKEN_DENIED:
    case FRAY_EVENT_TOKEN_RELEASED: write_token(encounter, event, out); break;
    case FRAY_EVENT_TOKEN_STOLEN:
        fray_text_printf(out, "%s steals %s's token on %s", units[event->unit].id,
                         units[event->robbed].id, units[event->target].id);
        break;
    case FRAY_EVENT_SLOT_TAKEN:
    case FRAY_EVENT_SLOT_DENIED:
    case FRAY_EVENT_SLOT_RELEASED: write_slot(encounter, event, out); break;
    case FRAY_EVENT_PREDICTED: write_prediction(encounter, event, out); break;
    case FRAY_EVENT_DOOR_SPOTTED:
        fray_text_printf(out, "%s sees that the door at %d,%d is open",
                         encounter->sides[event->side].name, event->at.x, event->at.y);
        break;
    case FRAY_EVENT_SPOTTED:
    case FRAY_EVENT_VANISHED: write_sighting(encounter, event, out); break;
    case FRAY_EVENT_ENTERED:
    case FRAY_EVENT_TRIGGER_FIRED:
    case FRAY_EVENT_SAID:
    case FRAY_EVENT_SPAWNED:
    case FRAY_EVENT_REMOVED:
    case FRAY_EVENT_CHANGED:
    case FRAY_EVENT_TERRAIN_CHANGED:
    case FRAY_EVENT_OBJECTIVE_MET:
    case FRAY_EVENT_DEFEATED: fr_write_script_event(encounter, event, out); break;
    case FRAY_EVENT_BATTLE_ENDED: write_result(encounter, event, out); break;
    case FRAY_EVENT_KIND_COUNT: break;
    }
}
