#include "hud/tip.h"

#include "board/board.h"

void tip_add(Tip *tip, Color color, Phrase words)
{
    if (tip->line_count < MAX_TIP_LINES && words.text[0]) {
        tip->lines[tip->line_count++] = (TipLine){words, color};
    }
}

static Phrase less(Phrase sum, const char *part, int32_t amount)
{
    return amount == 0 ? sum
                       : phrase("%s, %s %s%d", sum.text, part, amount > 0 ? "−" : "+", abs(amount));
}

static void describe_odds(Tip *tip, const State *state, const FrayAttackPreview *odds)
{
    const Phrase amount = span(odds->least, odds->most);
    const bool heals = attack_in(state, odds)->heals;
    if (is_wasted(odds)) {
        tip->figure = (TipLine){phrase("Wasted"), odds_color(odds)};
        tip_add(tip, WARNING, phrase(heals ? "It would heal nothing" : "It would do no damage"));
        return;
    }
    tip->figure = (TipLine){phrase("%d%%", odds->chance), odds_color(odds)};
    tip_add(tip, INK_SOFT,
            less(less(phrase("Accuracy %d", odds->accuracy), "evasion", odds->evasion), "cover",
                 odds->cover));
    if (heals) {
        tip_add(tip, GOOD, phrase("Heals %s", amount.text));
        return;
    }
    tip_add(tip, INK, phrase("%s damage · kills %d%%", amount.text, odds->kill));
    if (odds->crit > 0) {
        tip_add(tip, odds->flanked ? GOLD : INK_SOFT,
                phrase("%s %d%%, up to %d", odds->flanked ? "Flanked: crit" : "Crit", odds->crit,
                       odds->most_critical));
    }
}

/* Names the others in the area that are foes, or else those that are friends. */
static void describe_bystanders(Tip *tip, const State *state, bool foes)
{
    const Preview *preview = state->preview;
    Phrase names = {""};
    int count = 0;
    for (size_t i = 1; i < preview->victim_count; i++) {
        const FrayUnitId victim = preview->victims[i];
        if (fray_view_are_foes(match_view(state->match), preview->order.unit, victim) == foes &&
            count++ < 2) {
            names = joined(names, ", ", unit_name(&state->cast, victim));
        }
    }
    if (count > 2) {
        names = counted(count, foes ? "more foe" : "friend");
    }
    const bool heals = aimed_attack(state)->heals;
    if (count > 0) {
        tip_add(tip, foes == heals ? DANGER : GOOD,
                phrase("%s %s",
                       heals  ? "Also heals"
                       : foes ? "Also hits"
                              : "Friendly fire:",
                       names.text));
    }
}

static void describe_attack(Tip *tip, const State *state)
{
    const Preview *preview = state->preview;
    const FrayOrder *order = &preview->order;
    if (preview->refusal != FRAY_ALLOWED && !preview->odds.lined_up) {
        return;
    }
    tip->title = phrase("%s: %s", attack_name(&state->cast, order->unit, preview->odds.attack).text,
                        unit_name(&state->cast, order->target));
    describe_odds(tip, state, &preview->odds);
    if (aimed_attack(state)->cost > 1) {
        tip_add(tip, INK_SOFT, phrase("Costs %d action points", aimed_attack(state)->cost));
    }
    if (!preview->odds.futile) {
        describe_bystanders(tip, state, true);
        describe_bystanders(tip, state, false);
    }
    tip_add_effects(tip, state, &preview->odds, order->target);
    if (state->scene.exploring && !aimed_attack(state)->heals) {
        tip_add(tip, WARNING, phrase("An ambush: combat starts, and you go first"));
    }
    if (aimed_attack(state)->directional && preview->refusal == FRAY_ALLOWED) {
        tip_add(tip, VIGIL, phrase("Next, pick a direction and a style"));
    }
}

static Phrase cover_words(const State *state, FrayTile tile)
{
    static const char *const compass[SIDES_OF_A_TILE] = {"north", "east", "south", "west"};
    Phrase sides = {""};
    for (int side = 0; side < SIDES_OF_A_TILE; side++) {
        if (cover_of(state, neighbour(tile, side)) > 0) {
            sides = joined(sides, ", ", compass[side]);
        }
    }
    return sides.text[0] ? phrase("Cover %s", sides.text) : phrase("No cover");
}

static void describe_danger(Tip *tip, const State *state)
{
    const Preview *preview = state->preview;
    int at_once = 0;
    for (size_t i = 0; i < preview->threat_count; i++) {
        at_once += !preview->threats[i].must_move;
    }
    const int after_moving = (int)preview->threat_count - at_once;
    const Phrase shelter = cover_words(state, preview->stand);
    if (preview->threat_count == 0) {
        tip_add(tip, GOOD,
                phrase("%s · no foe %scan attack you", shelter.text,
                       match_is_fogged(state->match) ? "in sight " : ""));
        return;
    }
    tip_add(tip, at_once > 0 ? DANGER : WARNING,
            phrase("%s · %s can attack you", shelter.text,
                   counted((int64_t)preview->threat_count, "foe").text));
    if (after_moving > 0) {
        tip_add(tip, INK_SOFT,
                phrase("%s must move first", at_once > 0 ? phrase("%d of them", after_moving).text
                                             : after_moving == 1 ? "It"
                                                                 : "They"));
    }
}

static void describe_move(Tip *tip, const State *state)
{
    const Preview *preview = state->preview;
    if (preview->shot_count > 0) {
        const Shot *best = &preview->shots[0];
        tip->title = phrase("%s from here: %s",
                            attack_name(&state->cast, preview->order.unit, best->odds.attack).text,
                            unit_name(&state->cast, best->target));
        describe_odds(tip, state, &best->odds);
        tip_add_slide(tip, state, &best->odds, best->target);
        if (best->odds.refusal != FRAY_ALLOWED) {
            tip->figure.color = INK_FAINT;
            tip_add(tip, WARNING,
                    phrase("Not this turn: %s", fray_refusal_text(best->odds.refusal)));
        }
    }
    describe_danger(tip, state);
    tip_add_reactions(tip, state);
}

static void describe_overwatch(Tip *tip)
{
    tip->title = phrase("Overwatch");
    tip_add(tip, INK, phrase("Attacks the first foe to move on a marked tile"));
    tip_add(tip, INK_SOFT, phrase("Ends this unit's turn · click or Enter confirms"));
}

/* A click on a friend selects it, so a healer needs telling how to heal it instead. */
static void suggest_healing(Tip *tip, const State *state, FrayUnitId ally)
{
    const FrayView *view = match_view(state->match);
    const FrayUnitId healer = state->preview->asked.unit;
    if (healer == FRAY_NONE || missing_hp(view, ally) == 0) {
        return;
    }
    const FrayAttackPreview odds = fray_view_attack(view, healer, ally, FRAY_NONE);
    if (odds.refusal == FRAY_ALLOWED) {
        tip_add(tip, GOOD,
                phrase("To heal, first choose %s",
                       attack_name(&state->cast, healer, odds.attack).text));
    }
}

Tip tip_for(const State *state)
{
    const Preview *preview = state->preview;
    Tip tip = {0};
    if (preview->intent == INTENT_ATTACK) {
        describe_attack(&tip, state);
    } else if (previews_legal(preview, INTENT_MOVE)) {
        describe_move(&tip, state);
    } else if (preview->intent == INTENT_SELECT) {
        suggest_healing(&tip, state, preview->order.unit);
    } else if (preview->intent == INTENT_OVERWATCH) {
        describe_overwatch(&tip);
    } else if (preview->intent == INTENT_WALK && preview->noticed != FRAY_NONE) {
        tip_add(&tip, WARNING,
                phrase("A sentry would notice %s on the way",
                       unit_name(&state->cast, preview->noticed)));
    }
    if (preview->refusal != FRAY_ALLOWED) {
        tip.figure.color = INK_FAINT;
        tip_add(&tip, preview->order.kind == FRAY_ORDER_MOVE ? INK_SOFT : WARNING,
                capitalised(fray_refusal_text(preview->refusal)));
    }
    const FrayUnitId hovered = hovered_unit(state);
    if (hovered != FRAY_NONE && hovered != state->ui.selected && state->ui.inspected == FRAY_NONE &&
        !animation_is_playing(&state->animation)) {
        tip_add_status(&tip, state, hovered);
    }
    return tip;
}
