#include "ui/preview.h"

#include "scene/tiles.h"

#include <SDL.h>

Preview *preview_new(const FrayEncounter *encounter)
{
    Preview *preview = calloc(1, sizeof *preview);
    if (preview && !zones_open(&preview->zones, encounter)) {
        preview_free(preview);
        return NULL;
    }
    return preview;
}

void preview_free(Preview *preview)
{
    if (preview) {
        fray_explanation_free(preview->explanation);
        zones_close(&preview->zones);
        free(preview);
    }
}

static void find_zones(Preview *preview, const Match *match)
{
    const Question *asked = &preview->asked;
    const FrayView *view = match_view(match);
    zones_clear(&preview->zones);
    zones_add_dangers(&preview->zones, view, match->viewer);
    if (asked->unit == FRAY_NONE || match_is_exploring(match)) {
        return;
    }
    if (asked->stance == STANCE_OVERWATCH || fray_view_unit(view, asked->unit).watching) {
        zones_add(&preview->zones, ZONE_COVERED, fray_view_watched, view, asked->unit);
    } else if (match_is_ready(match, asked->unit)) {
        zones_add_reach(&preview->zones, view, asked->unit, asked->stance == STANCE_DODGE);
    }
}

bool has_chosen_heal(const FrayView *view, FrayUnitId unit, FrayAttackId attack)
{
    return unit != FRAY_NONE && attack != FRAY_NONE &&
           fray_view_encounter(view)->units[unit].attacks[attack].heals;
}

int32_t missing_hp(const FrayView *view, FrayUnitId unit)
{
    const FrayUnit patient = fray_view_unit(view, unit);
    return patient.stats.max_hp - patient.hp;
}

static int compare_shots(const void *first, const void *second)
{
    const Shot *a = first;
    const Shot *b = second;
    if (a->odds.futile != b->odds.futile) {
        return a->odds.futile - b->odds.futile;
    }
    if (a->need != b->need) {
        return b->need - a->need;
    }
    if (a->odds.chance != b->odds.chance) {
        return b->odds.chance - a->odds.chance;
    }
    return a->odds.kill != b->odds.kill ? b->odds.kill - a->odds.kill : a->target - b->target;
}

static void find_shots(Preview *preview, const FrayView *view)
{
    const Question *asked = &preview->asked;
    const bool healing = has_chosen_heal(view, asked->unit, asked->attack);
    preview->stand = fray_view_unit(view, asked->unit).at;
    for (FrayUnitId target = 0; target < fray_view_encounter(view)->unit_count; target++) {
        const bool wanted =
            asked->attack != FRAY_NONE || fray_view_are_foes(view, asked->unit, target);
        const FrayUnit other = fray_view_unit(view, target);
        if (!wanted || other.presence != FRAY_SEEN || other.hp == 0) {
            continue;
        }
        const FrayAttackPreview odds = fray_view_attack(view, asked->unit, target, asked->attack);
        if (odds.lined_up && odds.refusal != FRAY_TARGET_IS_ALLY &&
            odds.refusal != FRAY_TARGET_IS_FOE) {
            preview->shots[preview->shot_count++] =
                (Shot){target, healing ? missing_hp(view, target) : 0, odds};
        }
    }
    qsort(preview->shots, preview->shot_count, sizeof(Shot), compare_shots);
}

static void find_broken_windups(Preview *preview, const FrayView *view, const FrayView *after)
{
    for (FrayUnitId unit = 0; unit < fray_view_encounter(view)->unit_count; unit++) {
        const FrayUnit before = fray_view_unit(view, unit);
        if (before.presence == FRAY_SEEN && before.windup.target != FRAY_NONE &&
            fray_view_unit(after, unit).windup.target == FRAY_NONE) {
            preview->broken[preview->broken_count++] = unit;
        }
    }
}

/* Returns the view from the end of the move, or NULL if it can't be made. */
static const FrayView *consider_move(Preview *preview, const FrayView *view)
{
    const FrayUnitId unit = preview->asked.unit;
    const FrayTile to = preview->asked.cursor;
    const bool dodging = preview->asked.stance == STANCE_DODGE;
    preview->intent = INTENT_MOVE;
    preview->order = dodging ? fray_order_dodge(unit, to) : fray_order_move(unit, to);
    preview->refusal = fray_view_check(view, preview->order);
    if (preview->refusal != FRAY_ALLOWED) {
        return NULL;
    }
    (dodging ? fray_view_dodge_path : fray_view_path)(view, unit, to, &preview->path);
    const FrayView *after =
        (dodging ? fray_view_after_dodge : fray_view_after_move)(view, unit, to);
    if (after) {
        preview->threat_count = fray_view_threats(after, unit, preview->threats, FRAY_MAX_UNITS);
        find_broken_windups(preview, view, after);
    }
    return after;
}

static void find_walkers(Preview *preview, const Match *match)
{
    const Question *asked = &preview->asked;
    preview->walkers[preview->walker_count++] = asked->unit;
    preview->spots[0] = asked->cursor;
    for (FrayUnitId unit = 0; asked->party && unit < match->encounter->unit_count; unit++) {
        if (unit != asked->unit && match_commands(match, unit)) {
            preview->walkers[preview->walker_count++] = unit;
        }
    }
    if (preview->walker_count > 1) {
        fray_view_gather(match_view(match), preview->walkers, preview->walker_count, asked->cursor,
                         preview->spots);
    }
}

static void trace_walk(Preview *preview, const FrayView *view, size_t walker)
{
    const FrayUnitId unit = preview->walkers[walker];
    FrayPath *way = &preview->ways[walker];
    if (fray_view_path(view, unit, preview->spots[walker], way) != FRAY_ALLOWED) {
        way->length = 0;
    }
    for (int i = 0; i < way->length && preview->noticed == FRAY_NONE; i++) {
        if (zones_have(&preview->zones, ZONE_NOTICED, way->tiles[i])) {
            preview->noticed = unit;
        }
    }
}

static void consider_walk(Preview *preview, const Match *match)
{
    const FrayView *view = match_view(match);
    preview->intent = INTENT_WALK;
    preview->order = fray_order_move(preview->asked.unit, preview->asked.cursor);
    preview->refusal = fray_view_check(view, preview->order);
    if (preview->refusal != FRAY_ALLOWED) {
        return;
    }
    find_walkers(preview, match);
    for (size_t i = 0; i < SDL_min(preview->walker_count, MAX_TRACED_WALKERS); i++) {
        trace_walk(preview, view, i);
    }
}

static void consider_attack(Preview *preview, const FrayView *view, FrayUnitId target)
{
    const Question *asked = &preview->asked;
    preview->intent = INTENT_ATTACK;
    preview->order = fray_order_blow(asked->unit, target, asked->attack, asked->blow);
    preview->odds = asked->blow.direction == FRAY_NO_DIRECTION
                        ? fray_view_attack(view, asked->unit, target, asked->attack)
                        : fray_view_blow(view, asked->unit, target, asked->attack, asked->blow);
    preview->refusal = preview->odds.refusal;
    if (preview->refusal == FRAY_ALLOWED) {
        preview->victim_count = fray_view_victims(view, asked->unit, target, preview->odds.attack,
                                                  preview->victims, FRAY_MAX_UNITS);
    }
}

static void find_intent(Preview *preview, const Match *match)
{
    const Question *asked = &preview->asked;
    const FrayView *view = match_view(match);
    const FrayUnitId pointed = fray_view_unit_at(view, asked->cursor);
    const FrayView *after = NULL;
    if (asked->stance == STANCE_OVERWATCH) {
        preview->intent = INTENT_OVERWATCH;
        preview->order = fray_order_overwatch(asked->unit);
        preview->refusal = fray_view_check(view, preview->order);
        return;
    }
    if (pointed != FRAY_NONE && match_commands(match, pointed) &&
        !has_chosen_heal(view, asked->unit, asked->attack)) {
        preview->intent = INTENT_SELECT;
        preview->order.unit = pointed;
    } else if (asked->unit == FRAY_NONE || !on_map(match->encounter, asked->cursor)) {
        preview->intent = INTENT_NONE;
    } else if (pointed != FRAY_NONE && asked->stance != STANCE_DODGE) {
        consider_attack(preview, view, pointed);
    } else if (match_is_exploring(match)) {
        consider_walk(preview, match);
    } else {
        after = consider_move(preview, view);
    }
    if (asked->unit != FRAY_NONE) {
        find_shots(preview, after ? after : view);
    }
}

static Question ask(const Match *match, const Ui *ui, bool playing)
{
    Question question = {.revision = playing ? 0 : match->revision,
                         .unit = FRAY_NONE,
                         .inspected = FRAY_NONE,
                         .attack = FRAY_NONE,
                         .cursor = {-1, -1}};
    if (playing || ui->inspected != FRAY_NONE) {
        question.inspected = (FrayUnitId)(playing ? FRAY_NONE : ui->inspected);
    } else if (match_awaits(match, FRAY_HUMAN)) {
        question.unit = ui->selected;
        question.stance = ui->stance;
        question.party = ui->party;
        question.attack = ui->attack;
        question.cursor = ui->has_cursor ? ui->cursor : question.cursor;
        if (ui->dialog == DIALOG_PAD && ui->pad.kind == FRAY_ORDER_ATTACK) {
            question.attack = ui->pad.attack;
            question.blow = ui->pad.blow;
        } else if (ui->dialog == DIALOG_PAD) {
            question.cursor = (FrayTile){-1, -1};
        }
    }
    return question;
}

static bool same_aim(const Question *a, const Question *b)
{
    return a->attack == b->attack && a->party == b->party && fray_same_tile(a->cursor, b->cursor) &&
           a->blow.style == b->blow.style && a->blow.direction == b->blow.direction;
}

void preview_update(Preview *preview, const Match *match, const Ui *ui, bool playing)
{
    const Question old = preview->asked;
    const Question now = preview->asked = ask(match, ui, playing);
    const bool same_battle = now.revision == old.revision;
    const bool same_actor = same_battle && now.unit == old.unit && now.stance == old.stance;
    if (!same_battle || now.inspected != old.inspected) {
        fray_explanation_free(preview->explanation);
        preview->explanation =
            now.inspected == FRAY_NONE ? NULL : fray_explain(match_view(match), now.inspected);
    }
    if (same_actor && same_aim(&now, &old)) {
        return;
    }
    if (!same_actor && !playing) {
        find_zones(preview, match);
    }
    preview->intent = INTENT_NONE;
    preview->refusal = FRAY_ALLOWED;
    preview->noticed = FRAY_NONE;
    preview->victim_count = preview->shot_count = preview->threat_count = 0;
    preview->walker_count = preview->broken_count = 0;
    find_intent(preview, match);
}
