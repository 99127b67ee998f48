#include "text/likeness.h"

#include "text/screen.h"

#include <string.h>

struct Likeness {
    const char *name;
    FraySideId side;
    int32_t hp;
    FrayStats stats;
    uint32_t immune;
    FrayAttack attacks[FRAY_MAX_ATTACKS];
};

Likeness *likenesses_new(const FrayEncounter *encounter)
{
    return calloc((size_t)encounter->unit_count + 1, sizeof(Likeness));
}

static void take_likeness(Likeness *likeness, FrayUnit unit)
{
    likeness->name = unit.def->name;
    likeness->side = unit.side;
    likeness->hp = unit.hp;
    likeness->stats = unit.stats;
    likeness->immune = unit.def->immune;
    for (FrayAttackId i = 0; i < unit.def->attack_count; i++) {
        likeness->attacks[i] = unit.def->attacks[i];
    }
}

void likenesses_follow(Likeness *likenesses, const FrayView *view, const FrayEvent *event)
{
    switch (event->kind) {
    case FRAY_EVENT_BATTLE_STARTED:
        for (FrayUnitId id = 0; id < fray_view_encounter(view)->unit_count; id++) {
            take_likeness(&likenesses[id], fray_view_unit(view, id));
        }
        break;
    case FRAY_EVENT_SPOTTED:
    case FRAY_EVENT_SPAWNED:
    case FRAY_EVENT_CHANGED:
        take_likeness(&likenesses[event->unit], fray_view_unit(view, event->unit));
        likenesses[event->unit].hp = event->hp;
        break;
    case FRAY_EVENT_DAMAGED:
    case FRAY_EVENT_HEALED: likenesses[event->unit].hp = event->hp; break;
    default: break;
    }
}

static void compare_number(const char *name, int32_t before, int32_t after, Remarks *remarks)
{
    if (before != after) {
        fray_text_printf(remark(remarks), "%s %d (was %d)", name, after, before);
    }
}

static void compare_stats(FrayStats before, FrayStats after, Remarks *remarks)
{
    compare_number("max hp", before.max_hp, after.max_hp, remarks);
    compare_number("ap", before.ap, after.ap, remarks);
    compare_number("move", before.move, after.move, remarks);
    compare_number("sight", before.sight, after.sight, remarks);
    compare_number("armor", before.armor, after.armor, remarks);
    compare_number("evasion", before.evasion, after.evasion, remarks);
}

/* By what `look` shows of it. */
static bool looks_the_same(const FrayAttack *before, const FrayAttack *after)
{
    FrayText texts[2] = {{0}};
    write_attack(before, 0, &texts[0]);
    write_attack(after, 0, &texts[1]);
    const bool same = strcmp(fray_text_string(&texts[0]), fray_text_string(&texts[1])) == 0;
    fray_text_free(&texts[0]);
    fray_text_free(&texts[1]);
    return same;
}

static void compare_attack(const FrayAttack *before, const FrayAttack *after, Remarks *remarks)
{
    if (before->locked != after->locked) {
        fray_text_printf(remark(remarks), "%s %s", after->locked ? "loses" : "gains", after->name);
    } else if (!after->locked && !looks_the_same(before, after)) {
        fray_text_printf(remark(remarks), "a different %s", after->name);
    }
}

void write_differences(const Likeness *likenesses, const FrayView *view, const FrayEvent *changed,
                       FrayText *out)
{
    const Likeness *before = &likenesses[changed->unit];
    const FrayUnit unit = fray_view_unit(view, changed->unit);
    Remarks remarks = {.out = out};
    if (changed->side != before->side) {
        fray_text_printf(remark(&remarks), "joins %s",
                         fray_view_encounter(view)->sides[changed->side].name);
    }
    compare_number("hp", before->hp, changed->hp, &remarks);
    if (unit.presence != FRAY_SEEN) {
        return; /* it has gone since, and the view can't say more */
    }
    if (strcmp(unit.def->name, before->name) != 0) {
        fray_text_printf(remark(&remarks), "now %s", unit.def->name);
    }
    compare_stats(before->stats, unit.stats, &remarks);
    if (unit.def->immune != before->immune) {
        fray_text_append(remark(&remarks), "different immunities");
    }
    for (FrayAttackId i = 0; i < unit.def->attack_count; i++) {
        compare_attack(&before->attacks[i], &unit.def->attacks[i], &remarks);
    }
}
