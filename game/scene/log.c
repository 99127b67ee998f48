#include "scene/log.h"

#include "scene/blows.h"

#include <string.h>

void log_add(Log *log, FraySideId side, Color color, Phrase words)
{
    log->lines[log->written++ % LOG_CAPACITY] = (LogLine){words, color, side};
    log->gang = (Gang){0};
    log->tiles = 0;
}

static void log_unit(Log *log, const Cast *cast, const FrayEvent *event, Color color, Phrase deed)
{
    log_add(log, cast_side(cast, event->unit), color,
            phrase("%s %s.", unit_name(cast, event->unit), deed.text));
}

void gang_add(Gang *gang, const Cast *cast, FrayUnitId unit)
{
    const UnitLook *units = cast->units;
    if (gang->count++ == 0) {
        gang->first = unit;
    }
    gang->mixed |= strcmp(units[unit].guise.name, units[gang->first].guise.name) != 0;
}

static void log_gang(Log *log, const Cast *cast, const Gang *gang, Color color, const char *does,
                     const char *they_do)
{
    const FraySideId side = cast_side(cast, gang->first);
    const bool foes = cast->viewer != FRAY_SPECTATOR && !are_allies(cast, side, cast->viewer);
    const char *kind = !gang->mixed ? cast->units[gang->first].guise.name : foes ? "foe" : "unit";
    const Phrase who = phrase("%s %s", spelled(gang->count).text, plural(readable(kind).text).text);
    log_add(log, side, color,
            gang->count == 1 ? phrase("%s %s.", unit_name(cast, gang->first), does)
                             : phrase("%s %s.", capitalised(who.text).text, they_do));
}

void log_waiting(Log *log, const Cast *cast, const Gang *gang)
{
    if (gang->count > 0) {
        log_gang(log, cast, gang, INK_FAINT, "circles, waiting", "circle, waiting");
    }
}

void log_folded(Log *log, const Cast *cast, const FrayEvent *event, Color color, const char *does,
                const char *they_do)
{
    Gang gang = {0};
    if (log->gang.count > 0 && log->latest == event->kind &&
        cast_side(cast, log->gang.first) == cast_side(cast, event->unit)) {
        gang = log->gang;
        log->written--;
    }
    gang_add(&gang, cast, event->unit);
    log_gang(log, cast, &gang, color, does, they_do);
    log->gang = gang;
    log->latest = event->kind;
}

void log_terrain(Log *log, const Cast *cast, const FrayEvent *event, FrayTerrainId before)
{
    const FrayTerrain *terrains = cast->encounter->terrains;
    const int32_t tiles = log->terrain == event->terrain ? log->tiles + 1 : 1;
    const Name now = spaced(terrains[event->terrain].name);
    const Phrase place =
        phrase("The %s at %d, %d", spaced(terrains[before].name).text, event->at.x, event->at.y);
    log->written -= tiles > 1;
    log_add(log, LOG_NARRATOR, DAZE,
            event->terrain == FRAY_OPEN_DOOR ? phrase("%s opens.", place.text)
            : tiles == 1
                ? phrase("%s turns to %s.", place.text, now.text)
                : phrase("%s tiles turn to %s.", capitalised(spelled(tiles).text).text, now.text));
    log->tiles = tiles;
    log->terrain = event->terrain;
}

static bool has_area(const Log *log, const Cast *cast)
{
    return cast->units[log->attack.unit].guise.attacks[log->attack.attack].area > 0;
}

/* Under fog no side hears of triggers, so their work is told by what an attack could not do. */
FrayUnitId log_culprit(const Log *log, const Cast *cast, const FrayEvent *event)
{
    const FrayEvent *attack = &log->attack;
    if (attack->unit == FRAY_NONE || event->impact) {
        return attack->unit;
    }
    const bool heals = cast->units[attack->unit].guise.attacks[attack->attack].heals;
    const bool touched = event->unit == attack->target || has_area(log, cast);
    const bool dealt = attack->hit && !log->attack_is_spent && touched &&
                       heals == (event->kind == FRAY_EVENT_HEALED);
    return (FrayUnitId)(dealt ? attack->unit : FRAY_NONE);
}

bool log_is_counter(const Log *log, const FrayEvent *reaction)
{
    return log->mover != reaction->target;
}

bool log_is_critical(const Log *log, const FrayEvent *damage)
{
    return log->attack.crit && damage->unit == log->attack.target && !damage->impact;
}

/* Nothing, outside a duel. */
static Phrase blow_of(const FrayEvent *attack)
{
    return attack->blow.direction == FRAY_NO_DIRECTION || attack->reaction
               ? (Phrase){""}
               : blow_words(attack->blow);
}

static Phrase manner(const FrayEvent *attack)
{
    const Phrase blow = blow_of(attack);
    return blow.text[0] ? phrase(" (%s)", blow.text) : blow;
}

static void log_damage(Log *log, const Cast *cast, const FrayEvent *event)
{
    const FrayEvent *attack = &log->attack;
    const char *victim = unit_name(cast, event->unit);
    if (event->impact || log_culprit(log, cast, event) == FRAY_NONE) {
        log_unit(log, cast, event, INK,
                 phrase("takes %d%s", event->amount, event->impact ? " from the impact" : ""));
        return;
    }
    const Phrase words =
        event->unit == attack->target
            ? phrase("%s %s %s for %d%s.", unit_name(cast, attack->unit),
                     attack->crit ? "crits" : "hits", victim, event->amount, manner(attack).text)
            : phrase("%s catches %s for %d.", attack_name(cast, attack->unit, attack->attack).text,
                     victim, event->amount);
    log_add(log, cast_side(cast, attack->unit), log_is_critical(log, event) ? GOLD : INK, words);
    log->attack_is_spent = !has_area(log, cast);
}

static void log_healing(Log *log, const Cast *cast, const FrayEvent *event)
{
    const FrayUnitId healer = log_culprit(log, cast, event);
    const Color color = event->amount > 0 ? GOOD : INK_SOFT;
    if (healer == event->unit || healer == FRAY_NONE) {
        log_unit(log, cast, event, color, phrase("recovers %d", event->amount));
    } else {
        log_add(log, cast_side(cast, healer), color,
                phrase("%s heals %s for %d.", unit_name(cast, healer), unit_name(cast, event->unit),
                       event->amount));
    }
}

static void log_attack(Log *log, const Cast *cast, const FrayEvent *event)
{
    const char *target = unit_name(cast, event->target);
    if (event->reaction) {
        log_unit(log, cast, event, VIGIL,
                 phrase(log_is_counter(log, event) ? "counters" : "attacks from overwatch"));
    } else {
        log->mover = FRAY_NONE;
    }
    log->attack = *event;
    log->attack_is_spent = false;
    if (event->parried && event->blow.style == FRAY_FEINT) {
        log_unit(log, cast, event, INK,
                 phrase("feints %s", fray_direction_name(event->blow.direction)));
    } else if (event->parried) {
        log_add(log, cast_side(cast, event->target), VIGIL,
                phrase("%s parries the %s.", target, blow_words(event->blow).text));
    } else if (!event->hit) {
        log_unit(log, cast, event, INK_SOFT,
                 phrase("misses %s (%s)", target,
                        joined(blow_of(event), ", ", phrase("%d%%", event->chance).text).text));
    } else if (event->harmless) {
        log_unit(log, cast, event, INK_SOFT,
                 phrase("hits %s for no damage%s", target, manner(event).text));
    }
}

static Phrase stun_words(const Log *log, const FrayEvent *event)
{
    const FrayEvent *attack = &log->attack;
    const bool bit = attack->blow.direction != FRAY_NO_DIRECTION &&
                     attack->blow.style == FRAY_FEINT && attack->parried;
    const Phrase length =
        event->turns > 1 ? phrase(" for %s", counted(event->turns, "turn").text) : (Phrase){""};
    return phrase("%sis stunned%s", bit ? "bites on the feint, and " : "", length.text);
}

static Phrase slide_words(const Log *log, const Cast *cast)
{
    const FrayEvent *attack = &log->attack;
    const bool pulled = attack->unit != FRAY_NONE &&
                        cast->units[attack->unit].guise.attacks[attack->attack].pull > 0;
    return phrase(pulled ? "is pulled in" : "is pushed back");
}

static void log_windup(Log *log, const Cast *cast, const FrayEvent *event)
{
    const Name attack = attack_name(cast, event->unit, event->attack);
    if (event->kind == FRAY_EVENT_WINDUP_STARTED) {
        log_unit(log, cast, event, GOLD,
                 phrase("winds up %s on %s", attack.text, unit_name(cast, event->target)));
    } else if (event->cause != FRAY_HOLDER_DIED && event->cause != FRAY_TARGET_DIED) {
        log_add(log, cast_side(cast, event->unit), GOOD,
                phrase("%s's %s is broken.", unit_name(cast, event->unit), attack.text));
    }
}

static void log_duel(Log *log, const Cast *cast, const FrayEvent *event)
{
    if (event->kind == FRAY_EVENT_PREDICTED) {
        log_unit(log, cast, event, event->correct ? WARNING : INK_SOFT,
                 phrase("expects a %s", blow_words(event->blow).text));
    } else if (event->blow.direction == FRAY_NO_DIRECTION) {
        log_unit(log, cast, event, INK_SOFT, phrase("drops the guard"));
    } else {
        log_unit(log, cast, event, INK_SOFT,
                 phrase("guards %s", fray_direction_name(event->blow.direction)));
    }
}

static void log_deed(Log *log, const Cast *cast, const FrayEvent *event)
{
    switch (event->kind) {
    case FRAY_EVENT_ATTACKED: log_attack(log, cast, event); break;
    case FRAY_EVENT_DAMAGED: log_damage(log, cast, event); break;
    case FRAY_EVENT_HEALED: log_healing(log, cast, event); break;
    case FRAY_EVENT_WINDUP_STARTED:
    case FRAY_EVENT_WINDUP_BROKEN: log_windup(log, cast, event); break;
    case FRAY_EVENT_GUARDED:
    case FRAY_EVENT_PREDICTED: log_duel(log, cast, event); break;
    case FRAY_EVENT_DIED: log_unit(log, cast, event, DANGER, phrase("falls")); break;
    case FRAY_EVENT_STUNNED: log_unit(log, cast, event, DAZE, stun_words(log, event)); break;
    case FRAY_EVENT_DISPLACED: log_unit(log, cast, event, INK_SOFT, slide_words(log, cast)); break;
    case FRAY_EVENT_SPOTTED: log->mover = event->unit; break;
    case FRAY_EVENT_MOVED:
        log->mover = event->unit;
        if (event->dodge) {
            log_unit(log, cast, event, INK_SOFT, phrase("dodges"));
        }
        break;
    case FRAY_EVENT_WATCHING:
        log_folded(log, cast, event, VIGIL, "goes on overwatch", "go on overwatch");
        break;
    case FRAY_EVENT_ALERTED:
        log_folded(log, cast, event, WARNING, "is alerted", "are alerted");
        break;
    case FRAY_EVENT_TOKEN_STOLEN:
        log_unit(log, cast, event, INK_SOFT,
                 phrase("cuts in ahead of %s", unit_name(cast, event->robbed)));
        break;
    case FRAY_EVENT_DOOR_OPENED:
        if (event->unit != FRAY_NONE) {
            log_unit(log, cast, event, INK_SOFT, phrase("opens a door"));
        }
        break;
    case FRAY_EVENT_ORDER_REFUSED:
        log_unit(log, cast, event, WARNING, phrase("holds: %s", fray_refusal_text(event->reason)));
        break;
    default: break;
    }
}

void log_sighting(Log *log, const Cast *cast, const FrayEvent *event)
{
    log_folded(log, cast, event, WARNING, "is sighted", "are sighted");
}

void log_event(Log *log, const Cast *cast, const FrayEvent *event)
{
    switch (event->kind) {
    case FRAY_EVENT_ROUND_STARTED:
        log_add(log, FRAY_NONE, INK_FAINT, phrase("Round %d", event->round));
        break;
    case FRAY_EVENT_COMBAT_STARTED: log_add(log, FRAY_NONE, DANGER, phrase("Combat")); break;
    case FRAY_EVENT_COMBAT_ENDED: log_add(log, FRAY_NONE, GOOD, phrase("All clear")); break;
    case FRAY_EVENT_CONCEDED:
        log_add(log, event->side, WARNING,
                phrase("%s concedes.", cast->sides[event->side].name.text));
        break;
    case FRAY_EVENT_BATTLE_ENDED:
        log_add(log, event->winner, GOLD, verdict(cast, event->winner));
        break;
    default: log_deed(log, cast, event); break;
    }
}

size_t log_length(const Log *log)
{
    return SDL_min(log->written, LOG_CAPACITY);
}

const LogLine *log_line(const Log *log, size_t age)
{
    return &log->lines[(log->written - 1 - age) % LOG_CAPACITY];
}
