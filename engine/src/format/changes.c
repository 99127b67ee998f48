#include "format/changes.h"

#include <string.h>

typedef struct Member {
    size_t offset, size;
} Member;

/* No key sets more than two. */
typedef Member Members[2];

/* clang-format off */
/* NOLINTBEGIN(bugprone-sizeof-expression): some members are pointers */
#define MEMBER(type, name) {offsetof(type, name), sizeof((type *)NULL)->name}
#define UNIT(name)       MEMBER(FrayUnitDef, name)
#define ATTACK(name)     MEMBER(FrayAttack, name)
#define AGGRESSION(name) MEMBER(FrayAggression, name)

static const Members unit_members[UNIT_KEY_COUNT] = {
    [UNIT_SIDE]             = {UNIT(side)},
    [UNIT_NAME]             = {UNIT(name)},
    [UNIT_SPRITE]           = {UNIT(sprite), UNIT(picture)},
    [UNIT_HP]               = {UNIT(hp)},
    [UNIT_MAX_HP]           = {UNIT(stats.max_hp)},
    [UNIT_AP]               = {UNIT(stats.ap)},
    [UNIT_MOVE]             = {UNIT(stats.move)},
    [UNIT_SIGHT]            = {UNIT(stats.sight), UNIT(notice)},
    [UNIT_ARMOR]            = {UNIT(stats.armor)},
    [UNIT_EVASION]          = {UNIT(stats.evasion)},
    [UNIT_BRAIN]            = {UNIT(brain)},
    [UNIT_DISTANCE]         = {UNIT(distance)},
    [UNIT_GOAL]             = {UNIT(goal)},
    [UNIT_DODGE]            = {UNIT(dodge)},
    [UNIT_OVERWATCH]        = {UNIT(overwatch)},
    [UNIT_COUNTER]          = {UNIT(counter)},
    [UNIT_IMMUNE]           = {UNIT(immune)},
    [UNIT_WEIGHT]           = {UNIT(weight)},
    [UNIT_REST]             = {UNIT(pace.rest)},
    [UNIT_REST_FLUCTUATION] = {UNIT(pace.fluctuation)},
    [UNIT_CAPTAIN]          = {UNIT(pace.captain_radius), UNIT(pace.captain_rest)},
    [UNIT_IGNORES_TOKENS]   = {UNIT(ignores_tokens)},
    [UNIT_GROUP]            = {UNIT(group)},
    [UNIT_NOTICE]           = {UNIT(notice)},
    [UNIT_SPEED]            = {UNIT(speed)},
    [UNIT_WANDER]           = {UNIT(routine)},
    [UNIT_PATROL]           = {UNIT(routine)},
    [UNIT_PAUSE]            = {UNIT(routine.least_pause), UNIT(routine.most_pause)},
};
/* NOLINTEND(bugprone-sizeof-expression) */

static const Members attack_members[ATTACK_KEY_COUNT] = {
    [ATTACK_RANGE]       = {ATTACK(range)},
    [ATTACK_DAMAGE]      = {ATTACK(amount), ATTACK(heals)},
    [ATTACK_HEAL]        = {ATTACK(amount), ATTACK(heals)},
    [ATTACK_ACCURACY]    = {ATTACK(accuracy)},
    [ATTACK_CRIT]        = {ATTACK(crit)},
    [ATTACK_COST]        = {ATTACK(cost)},
    [ATTACK_COOLDOWN]    = {ATTACK(cooldown)},
    [ATTACK_AREA]        = {ATTACK(area)},
    [ATTACK_READY_IN]    = {ATTACK(ready_in)},
    [ATTACK_STUN]        = {ATTACK(stun)},
    [ATTACK_PUSH]        = {ATTACK(push), ATTACK(pull)},
    [ATTACK_PULL]        = {ATTACK(push), ATTACK(pull)},
    [ATTACK_IMPACT]      = {ATTACK(impact)},
    [ATTACK_VALUE]       = {ATTACK(value)},
    [ATTACK_POOL]        = {ATTACK(pool)},
    [ATTACK_WINDUP]      = {ATTACK(windup)},
    [ATTACK_DIRECTIONAL] = {ATTACK(directional)},
};

static const Members aggression_members[AGGRESSION_KEY_COUNT] = {
    [AGGRESSION_PRESET]        = {AGGRESSION(off)},
    [AGGRESSION_MAX_ATTACKERS] = {AGGRESSION(limits.max_attackers)},
    [AGGRESSION_MAX_VALUE]     = {AGGRESSION(limits.max_value)},
    [AGGRESSION_RECOVERY]      = {AGGRESSION(limits.recovery)},
    [AGGRESSION_LOOKAHEAD]     = {AGGRESSION(limits.lookahead)},
    [AGGRESSION_PATIENCE]      = {AGGRESSION(limits.patience)},
    [AGGRESSION_STEAL]         = {AGGRESSION(limits.steal)},
    [AGGRESSION_STEAL_MARGIN]  = {AGGRESSION(limits.steal_margin)},
    [AGGRESSION_CAPACITY]      = {AGGRESSION(limits.capacity)},
    [AGGRESSION_ROTATE]        = {AGGRESSION(limits.rotate)},
    [AGGRESSION_DANGER_RADIUS] = {AGGRESSION(danger_radius)},
};
/* clang-format on */

bool fr_can_change(int unit_key)
{
    return unit_members[unit_key][0].size > 0 || unit_key == UNIT_ATTACKS ||
           unit_key == UNIT_AGGRESSION;
}

/* `base` is the offset of the struct that `from` stands for, in the one that is changed. */
static void add(Changes *changes, FrayAttackId attack, size_t base, const Members members,
                const void *from)
{
    Arena *arena = &changes->builder->arena;
    for (size_t i = 0; i < sizeof(Members) / sizeof(Member) && members[i].size > 0; i++) {
        const Member member = members[i];
        Change *items = fr_grow(arena, changes->items, (size_t)changes->count, sizeof *items);
        void *value = fr_arena_alloc(arena, 1, member.size);
        if (items && value) {
            memcpy(value, (const char *)from + member.offset, member.size);
            changes->items = items;
            items[changes->count++] = (Change){base + member.offset, member.size, value, attack};
        }
    }
}

void fr_change_unit(Changes *changes, int key, const FrayUnitDef *from)
{
    add(changes, FRAY_NONE, 0, unit_members[key], from);
}

void fr_change_aggression(Changes *changes, int key, const FrayAggression *from)
{
    add(changes, FRAY_NONE, offsetof(FrayUnitDef, aggression), aggression_members[key], from);
}

void fr_change_attack(Changes *changes, FrayAttackId attack, int key, const FrayAttack *from)
{
    add(changes, attack, 0, attack_members[key], from);
    /* Whatever other triggers have set, one of these two must stay above 0. */
    if ((key == ATTACK_COST && from->cost == 0) ||
        (key == ATTACK_COOLDOWN && from->cooldown == 0)) {
        add(changes, attack, 0, attack_members[key == ATTACK_COST ? ATTACK_COOLDOWN : ATTACK_COST],
            from);
    }
}

void fr_replace_attack(Changes *changes, FrayAttackId attack, const FrayAttack *with)
{
    static const FrayAttack taken = {.locked = true};
    static const Members whole = {{0, sizeof(FrayAttack)}};
    static const Members lock = {ATTACK(locked)};
    add(changes, attack, 0, with ? whole : lock, with ? with : &taken);
}
