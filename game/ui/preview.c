#include "ui/preview.h"

#include "scene/scene.h"

#include <stdlib.h>

Preview *preview_new(const FrayEncounter *encounter)
{
    Preview *preview = calloc(1, sizeof *preview);
    if (!preview) {
        return NULL;
    }
    preview->reach = calloc(tile_count(encounter), sizeof *preview->reach);
    preview->in_reach = calloc(tile_count(encounter), sizeof *preview->in_reach);
    if (!preview->reach || !preview->in_reach) {
        preview_free(preview);
        return NULL;
    }
    return preview;
}

void preview_free(Preview *preview)
{
    if (preview) {
        fray_explanation_free(preview->explanation);
        free(preview->reach);
        free(preview->in_reach);
        free(preview);
    }
}

static void mark_reach(Preview *preview, const FrayEncounter *encounter, bool mark)
{
    for (size_t i = 0; i < preview->reach_count; i++) {
        preview->in_reach[tile_index(encounter, preview->reach[i])] = mark;
    }
}

/* A click on one of these selects it, so the outline needs no hole there. */
static void add_own_side(Preview *preview, const FrayView *view)
{
    const FrayUnit mover = fray_view_unit(view, preview->asked.unit);
    const int32_t points = fray_points(mover.stats.move);
    for (FrayUnitId id = 0; id < fray_view_encounter(view)->unit_count; id++) {
        const FrayUnit other = fray_view_unit(view, id);
        if (other.side != mover.side || other.hp == 0 ||
            fray_distance(mover.at, other.at) > points) {
            continue;
        }
        const int32_t walk = fray_view_walking_distance(view, mover.at, other.at);
        if (walk != FRAY_NONE && walk <= points) {
            preview->reach[preview->reach_count++] = other.at;
        }
    }
}

static void find_reach(Preview *preview, const Match *match)
{
    const FrayUnitId unit = preview->asked.unit;
    const FrayView *view = match_view(match);
    mark_reach(preview, match->encounter, false);
    preview->reach_count = 0;
    if (unit != FRAY_NONE && match_is_ready(match, unit)) {
        preview->reach_count =
            fray_view_reach(view, unit, preview->reach, tile_count(match->encounter));
        add_own_side(preview, view);
    }
    mark_reach(preview, match->encounter, true);
}

bool has_chosen_heal(const FrayEncounter *encounter, FrayUnitId unit, FrayAttackId attack)
{
    return unit != FRAY_NONE && attack != FRAY_NONE && encounter->units[unit].attacks[attack].heals;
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
    const bool healing = has_chosen_heal(fray_view_encounter(view), asked->unit, asked->attack);
    preview->stand = fray_view_unit(view, asked->unit).at;
    for (FrayUnitId target = 0; target < fray_view_encounter(view)->unit_count; target++) {
        const bool wanted =
            asked->attack != FRAY_NONE || fray_view_are_foes(view, asked->unit, target);
        if (!wanted || fray_view_unit(view, target).hp == 0) {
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

/* Returns the view from the end of the move, or NULL if it can't be made. */
static const FrayView *consider_move(Preview *preview, const FrayView *view)
{
    const FrayUnitId unit = preview->asked.unit;
    const FrayTile to = preview->asked.cursor;
    preview->intent = INTENT_MOVE;
    preview->order = fray_order_move(unit, to);
    preview->refusal = fray_view_check(view, preview->order);
    if (preview->refusal != FRAY_ALLOWED) {
        return NULL;
    }
    fray_view_path(view, unit, to, &preview->path);
    const FrayView *after = fray_view_after_move(view, unit, to);
    if (after) {
        preview->threat_count = fray_view_threats(after, unit, preview->threats, FRAY_MAX_UNITS);
    }
    return after;
}

static void consider_attack(Preview *preview, const FrayView *view, FrayUnitId target)
{
    const FrayUnitId unit = preview->asked.unit;
    preview->intent = INTENT_ATTACK;
    preview->order = fray_order_attack(unit, target, preview->asked.attack);
    preview->odds = fray_view_attack(view, unit, target, preview->asked.attack);
    preview->refusal = preview->odds.refusal;
    if (preview->refusal == FRAY_ALLOWED) {
        preview->victim_count = fray_view_victims(view, unit, target, preview->odds.attack,
                                                  preview->victims, FRAY_MAX_UNITS);
    }
}

static void find_intent(Preview *preview, const Match *match)
{
    const Question *asked = &preview->asked;
    const FrayView *view = match_view(match);
    const FrayUnitId pointed = fray_view_unit_at(view, asked->cursor);
    const FrayView *after = NULL;
    if (pointed != FRAY_NONE && fray_view_unit(view, pointed).side == match->viewer &&
        !has_chosen_heal(match->encounter, asked->unit, asked->attack)) {
        preview->intent = INTENT_SELECT;
        preview->order.unit = pointed;
    } else if (asked->unit != FRAY_NONE && pointed != FRAY_NONE) {
        consider_attack(preview, view, pointed);
    } else if (asked->unit != FRAY_NONE && on_map(match->encounter, asked->cursor)) {
        after = consider_move(preview, view);
    }
    if (asked->unit != FRAY_NONE) {
        find_shots(preview, after ? after : view);
    }
}

static Question ask(const Match *match, const Ui *ui, bool playing)
{
    Question question = {match->revision, FRAY_NONE, FRAY_NONE, FRAY_NONE, {-1, -1}};
    if (playing) {
        question.revision = 0;
    } else if (ui->inspected != FRAY_NONE) {
        question.inspected = ui->inspected;
    } else if (match_awaits(match, FRAY_HUMAN)) {
        question.unit = ui->selected;
        question.attack = ui->attack;
        question.cursor = ui->has_cursor ? ui->cursor : question.cursor;
    }
    return question;
}

void preview_update(Preview *preview, const Match *match, const Ui *ui, bool playing)
{
    const Question old = preview->asked;
    const Question now = preview->asked = ask(match, ui, playing);
    const bool same_battle = now.revision == old.revision;
    if (!same_battle || now.inspected != old.inspected) {
        fray_explanation_free(preview->explanation);
        preview->explanation =
            now.inspected == FRAY_NONE ? NULL : fray_explain(match_view(match), now.inspected);
    }
    if (!same_battle || now.unit != old.unit) {
        find_reach(preview, match);
    } else if (now.attack == old.attack && fray_same_tile(now.cursor, old.cursor)) {
        return;
    }
    preview->intent = INTENT_NONE;
    preview->refusal = FRAY_ALLOWED;
    preview->victim_count = preview->shot_count = preview->threat_count = 0;
    find_intent(preview, match);
}
