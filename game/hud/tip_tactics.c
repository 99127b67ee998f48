/* The lines of a tip about crowds and reactions. */
#include "board/board.h"
#include "hud/tip.h"
#include "hud/wording.h"

static Phrase immunities(uint32_t bits)
{
    static const struct {
        FrayImmunity bit;
        const char *name;
    } names[] = {{FRAY_IMMUNE_TO_STUN, "stun"},
                 {FRAY_IMMUNE_TO_PUSH, "push"},
                 {FRAY_IMMUNE_TO_PULL, "pull"}};
    Phrase list = {""};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        if (bits & names[i].bit) {
            list = joined(list, ", ", names[i].name);
        }
    }
    return list;
}

void tip_add_status(Tip *tip, const State *state, FrayUnitId unit)
{
    const Condition *is = condition(state, unit);
    const bool previewed = previews_legal(state->preview, INTENT_ATTACK);
    if (is->windup.target != FRAY_NONE && !would_break_windup(state, unit)) {
        tip_add(tip, GOLD,
                phrase("Winding up %s, on %s", windup_words(state, unit).text,
                       unit_name(&state->cast, is->windup.target)));
        tip_add(tip, INK_SOFT, windup_remedy(state, unit));
    } else if (is->windup.target == FRAY_NONE) {
        tip_add(tip, is->claim == FRAY_CLAIM_GRANTED ? GOLD : INK_SOFT,
                standing_words(state, unit));
    }
    if (is->stunned > 0) {
        tip_add(tip, DAZE, phrase("Stunned for %s", counted(is->stunned, "turn").text));
    } else if (is->resting > 0) {
        tip_add(tip, INK_SOFT, phrase("Resting for %s", counted(is->resting, "turn").text));
    }
    if (is->watching) {
        tip_add(tip, VIGIL, phrase("On overwatch"));
    }
    if (is->unaware) {
        tip_add(tip, INK_SOFT, phrase("Has not noticed you"));
    }
    if (!previewed && is->can_counter) {
        tip_add(tip, INK_SOFT, phrase("Counters a melee attack that misses"));
    }
    if (!previewed && unit_def(state, unit)->immune) {
        tip_add(tip, INK_SOFT,
                phrase("Immune to %s", immunities(unit_def(state, unit)->immune).text));
    }
}

void tip_add_slide(Tip *tip, const State *state, const FrayAttackPreview *odds, FrayUnitId target)
{
    const FrayAttack *attack = attack_in(state, odds);
    const FraySlide *slide = &odds->slide;
    const FrayTile from = condition(state, target)->at;
    const char *verb = attack->pull > 0 ? "Pulls" : "Pushes";
    const int tiles = SDL_max(abs(slide->to.x - from.x), abs(slide->to.y - from.y));
    const Phrase far = phrase("%s it %s", verb, counted(tiles, "tile").text);
    if (slide->falls) {
        const FrayTerrainId ground = scene_terrain(&state->scene, slide->to);
        tip_add(tip, GOOD,
                phrase("%s it into the %s: it dies", verb,
                       spaced(state->cast.encounter->terrains[ground].name).text));
    } else if (slide->impact > 0) {
        tip_add(tip, GOOD,
                phrase("%s: %d impact damage", tiles > 0 ? far.text : "It has no room to slide",
                       slide->impact));
    } else if (tiles > 0) {
        tip_add(tip, INK, far);
    }
}

void tip_add_effects(Tip *tip, const State *state, const FrayAttackPreview *odds, FrayUnitId target)
{
    const FrayAttack *attack = attack_in(state, odds);
    const Condition *is = condition(state, target);
    if (attack->windup) {
        tip_add(tip, GOLD, phrase("A wind-up: it lands as your next turn starts"));
    }
    tip_add_slide(tip, state, odds, target);
    if (odds->stun > 0) {
        tip_add(tip, DAZE, phrase("Stuns for %s", counted(odds->stun, "turn").text));
    }
    if (odds->resisted) {
        const uint32_t tried = attack_means(attack);
        tip_add(tip, WARNING,
                phrase("Immune to %s", immunities(tried & unit_def(state, target)->immune).text));
    }
    if (odds->breaks_windup && is->windup.target != FRAY_NONE) {
        tip_add(tip, GOOD,
                phrase("A hit breaks its %s",
                       attack_name(&state->cast, target, is->windup.attack).text));
    }
    if (odds->countered && odds->chance < 100) {
        tip_add(tip, DANGER, phrase("It counters a miss"));
    }
}

void tip_add_reactions(Tip *tip, const State *state)
{
    const Preview *preview = state->preview;
    const Cast *cast = &state->cast;
    if (preview->path.watcher != FRAY_NONE) {
        tip_add(
            tip, DANGER,
            phrase("%s is on overwatch, and would attack", unit_name(cast, preview->path.watcher)));
    }
    for (FrayUnitId unit = 0; unit < state->match->encounter->unit_count; unit++) {
        const FrayWindup *windup = &condition(state, unit)->windup;
        if (windup->target != FRAY_NONE && would_break_windup(state, unit)) {
            const bool foe =
                fray_view_are_foes(match_view(state->match), unit, preview->order.unit);
            tip_add(tip, foe ? GOOD : WARNING,
                    phrase("Breaks %s's %s", unit_name(cast, unit),
                           attack_name(cast, unit, windup->attack).text));
        } else if (windup->target == preview->order.unit) {
            tip_add(tip, DANGER,
                    phrase("Still in reach of %s's %s", unit_name(cast, unit),
                           windup_words(state, unit).text));
        }
    }
    if (preview->order.kind == FRAY_ORDER_DODGE) {
        tip_add(tip, VIGIL, phrase("A dodge slips past foes, and draws no reaction"));
    }
    if (zones_have(&preview->zones, ZONE_NOTICED, preview->stand)) {
        tip_add(tip, WARNING, phrase("A sentry would notice you here"));
    }
}
