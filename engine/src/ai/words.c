/* Rules and verdicts in words. */
#include "fray/ai.h"

typedef struct Words {
    const char *name, *text;
} Words;

static const Words rules[FRAY_RULE_COUNT] = {
    [FRAY_RULE_OWN_BRAIN] = {"own_brain", "its own brain decided"},
    [FRAY_RULE_CANNOT_ACT] = {"cannot_act", "it is dead or out of points, or the battle is over"},
    [FRAY_RULE_ATTACK_NEAREST] = {"attack_nearest",
                                  "attack the nearest foe that can be attacked from here"},
    [FRAY_RULE_ATTACK_KEPT] = {"attack_kept", "attack the target that it has been chasing"},
    [FRAY_RULE_WALK_TO_NEAREST] = {"walk_to_nearest",
                                   "nothing to attack, so walk a cheapest path to the target"},
    [FRAY_RULE_GO_ROUND] = {"go_round",
                            "units are in the way, so go round to a tile to attack from"},
    [FRAY_RULE_CLOSE_IN] = {"close_in",
                            "no way to a free tile to attack from, so get as close as it can"},
    [FRAY_RULE_NO_WAY_THERE] = {"no_way_there", "the target can't be walked to, so head for a tile "
                                                "to attack from, or else the closest"},
    [FRAY_RULE_WAIT_TO_ATTACK] = {"wait_to_attack",
                                  "in position, but short of points or cooling down, so wait"},
    [FRAY_RULE_WALK_TO_GOAL] = {"walk_to_goal",
                                "nothing to attack, so make for its goal or objective"},
    [FRAY_RULE_ROOTED] = {"rooted", "nothing to attack, and it can't move"},
    [FRAY_RULE_STUNNED] = {"stunned", "it is stunned, and misses the turn"},
    [FRAY_RULE_RESTING] = {"resting", "it rests after attacking, and sits out the turn"},
    [FRAY_RULE_WINDING_UP] = {"winding_up", "its wind-up lands at the start of its next turn"},
    [FRAY_RULE_UNAWARE] = {"unaware", "it has noticed nobody, and keeps to its routine"},
    [FRAY_RULE_OVERWATCH] = {"overwatch", "nothing to attack and nowhere to go, so keep watch"},
    [FRAY_RULE_USE_TOKEN] = {"use_token", "attack the target that it has waited for"},
    [FRAY_RULE_CLOSE_TO_ATTACK] = {"close_to_attack",
                                   "it has a token, so move to where it can use it"},
    [FRAY_RULE_TAKE_SLOT] = {"take_slot", "a slot is free for it, so close in and wait there"},
    [FRAY_RULE_WAIT_FOR_TOKEN] = {"wait_for_token", "no token, so circle and stay in reach"},
    [FRAY_RULE_WAIT_FOR_SLOT] = {"wait_for_slot", "no slot, so circle at the danger radius"},
    [FRAY_RULE_BIDE] = {"bide", "it can't attack in this turn, so stay at the danger radius"},
    [FRAY_RULE_STEP_BACK] = {"step_back", "it has had its turn in the ring, so make way"},
    [FRAY_RULE_HUNT] = {"hunt", "its target is out of sight, so go to where it was last seen"},
    [FRAY_RULE_SEARCH] = {"search", "it knows of no foe, so go and look"},
};

static const Words verdicts[FRAY_VERDICT_COUNT] = {
    [FRAY_FOE_CHOSEN] = {"chosen", "chosen"},
    [FRAY_FOE_DEAD] = {"dead", "dead"},
    [FRAY_FOE_NOT_ATTACKABLE] = {"not_attackable", NULL}, /* its obstacle says more */
    [FRAY_FOE_UNREACHABLE] = {"unreachable", "can't be walked to"},
    [FRAY_FOE_FARTHER] = {"farther", "farther"},
    [FRAY_FOE_HEALTHIER] = {"healthier", "as near, but has more hp"},
    [FRAY_FOE_LATER] = {"later", "as near, but later in unit order"},
    [FRAY_FOE_NOT_KEPT] = {"not_kept", "the unit keeps to its earlier target"},
    [FRAY_FOE_DENIED] = {"denied", NULL},
    [FRAY_FOE_UNSEEN] = {"unseen", "unseen"},
    [FRAY_FOE_IGNORED] = {"ignored", "not compared"},
};

const char *fray_rule_name(FrayRule rule)
{
    return rules[rule].name;
}

const char *fray_rule_text(FrayRule rule)
{
    return rules[rule].text;
}

const char *fray_verdict_name(FrayVerdict verdict)
{
    return verdicts[verdict].name;
}

const char *fray_foe_report_text(const FrayFoeReport *report)
{
    if (report->verdict == FRAY_FOE_DENIED) {
        return fray_reason_text(report->denial);
    }
    const char *text = verdicts[report->verdict].text;
    return text ? text : fray_refusal_text(report->obstacle);
}
