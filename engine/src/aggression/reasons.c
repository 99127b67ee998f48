#include "fray/aggression.h"

static const struct {
    const char *name, *text;
} reasons[FRAY_REASON_COUNT] = {
    [FRAY_GRANTED] = {"granted", "granted"},
    [FRAY_TOO_MANY_ATTACKERS] = {"max_attackers", "enough are attacking already"},
    [FRAY_TOO_MUCH_VALUE] = {"max_value", "too much value is held or cooling"},
    [FRAY_POOL_FULL] = {"pool", "its pool is full"},
    [FRAY_OTHERS_FIRST] = {"queue", "others have waited longer"},
    [FRAY_NEVER_FITS] = {"never_fits", "its value is above max_value"},
    [FRAY_RING_FULL] = {"capacity", "the ring has no room for its weight"},
    [FRAY_NO_FREE_SLOT] = {"no_free_slot", "no slot is free"},
    [FRAY_MUST_STEP_BACK] = {"step_back", "it must step back first"},
    [FRAY_SPENT] = {"used", "it was used"},
    [FRAY_EXPIRED] = {"expired", "it was not used in time"},
    [FRAY_STOLEN] = {"stolen", "it was stolen"},
    [FRAY_CHANGED_MIND] = {"changed", "it turned to another target or attack"},
    [FRAY_HOLDER_DIED] = {"died", "it died"},
    [FRAY_HOLDER_STUNNED] = {"stunned", "it was stunned"},
    [FRAY_HOLDER_DISPLACED] = {"displaced", "it was displaced"},
    [FRAY_HOLDER_UNABLE] = {"unable", "it can't attack"},
    [FRAY_TARGET_DIED] = {"target_died", "the target died"},
    [FRAY_OUT_OF_REACH] = {"out_of_reach", "the target is out of reach"},
    [FRAY_CROWDED_OUT] = {"crowded_out", "an ally has got in the way"},
    [FRAY_LINE_BLOCKED] = {"line_blocked", "its line of fire is blocked"},
    [FRAY_ROTATED] = {"rotated", "it makes way for another"},
    [FRAY_SLOT_MOVED] = {"moved", "the slot has moved"},
};

const char *fray_reason_name(FrayReason reason)
{
    return reasons[reason].name;
}

const char *fray_reason_text(FrayReason reason)
{
    return reasons[reason].text;
}
