#include "scene/log.h"

static void add(Log *log, FraySideId side, Color color, Phrase words)
{
    log->lines[log->written++ % LOG_CAPACITY] = (LogLine){words, color, side};
}

static FraySideId side_of(const Cast *cast, FrayUnitId unit)
{
    return cast->encounter->units[unit].side;
}

bool log_is_critical(const Log *log, const FrayEvent *damage)
{
    return log->attack.crit && damage->unit == log->attack.target;
}

static void log_damage(Log *log, const Cast *cast, const FrayEvent *event)
{
    const FrayEvent *attack = &log->attack;
    const char *victim = unit_name(cast, event->unit);
    const Phrase words =
        event->unit == attack->target
            ? phrase("%s %s %s for %d.", unit_name(cast, attack->unit),
                     attack->crit ? "crits" : "hits", victim, event->amount)
            : phrase("%s catches %s for %d.", attack_name(cast, attack->unit, attack->attack).text,
                     victim, event->amount);
    add(log, side_of(cast, attack->unit), log_is_critical(log, event) ? GOLD : INK, words);
}

static void log_healing(Log *log, const Cast *cast, const FrayEvent *event)
{
    const FrayUnitId healer = log->attack.unit;
    const char *patient = unit_name(cast, event->unit);
    add(log, side_of(cast, healer), event->amount > 0 ? GOOD : INK_SOFT,
        event->unit == healer
            ? phrase("%s recovers %d.", patient, event->amount)
            : phrase("%s heals %s for %d.", unit_name(cast, healer), patient, event->amount));
}

static void log_unit(Log *log, const Cast *cast, const FrayEvent *event, Color color, Phrase deed)
{
    add(log, side_of(cast, event->unit), color,
        phrase("%s %s.", unit_name(cast, event->unit), deed.text));
}

static void log_attack(Log *log, const Cast *cast, const FrayEvent *event)
{
    const char *target = unit_name(cast, event->target);
    log->attack = *event;
    if (!event->hit) {
        log_unit(log, cast, event, INK_SOFT, phrase("misses %s (%d%%)", target, event->chance));
    } else if (event->harmless) {
        log_unit(log, cast, event, INK_SOFT, phrase("hits %s for no damage", target));
    }
}

void log_event(Log *log, const Cast *cast, const FrayEvent *event)
{
    switch (event->kind) {
    case FRAY_EVENT_ROUND_STARTED:
        add(log, FRAY_NONE, INK_FAINT, phrase("Round %d", event->round));
        break;
    case FRAY_EVENT_ATTACKED: log_attack(log, cast, event); break;
    case FRAY_EVENT_DAMAGED: log_damage(log, cast, event); break;
    case FRAY_EVENT_HEALED: log_healing(log, cast, event); break;
    case FRAY_EVENT_DIED: log_unit(log, cast, event, DANGER, phrase("falls")); break;
    case FRAY_EVENT_DOOR_OPENED:
        log_unit(log, cast, event, INK_SOFT, phrase("opens a door"));
        break;
    case FRAY_EVENT_ORDER_REFUSED:
        log_unit(log, cast, event, WARNING, phrase("holds: %s", fray_refusal_text(event->reason)));
        break;
    case FRAY_EVENT_CONCEDED:
        add(log, event->side, WARNING, phrase("%s concedes.", cast->sides[event->side].name.text));
        break;
    case FRAY_EVENT_BATTLE_ENDED:
        add(log, event->winner, GOLD, verdict(cast, event->winner));
        break;
    default: break;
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
