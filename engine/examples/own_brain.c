/* Two brains of a program's own, named in `brain:`. One is sound. The other gives an illegal
 * order, which the rules refuse and report, and the battle goes on. */
#include <fray/fray.h>

#include <stdio.h>
#include <stdlib.h>

static const char yaml[] = "fray: 1\n"
                           "use: [standard]\n"
                           "map: |\n"
                           "  K..b.......r\n"
                           "  A...........\n"
                           "sides: {red: {control: ai}, blue: {control: ai}}\n"
                           "units:\n"
                           "  K: {kind: knight, side: blue}\n"
                           "  A: {kind: archer, side: blue}\n"
                           "  b: {kind: goblin_archer, side: red, brain: bully}\n"
                           "  r: {kind: goblin, side: red, brain: reckless}\n";

/* Attacks the foe with the fewest hit points, where the chaser would take the nearest. */
static FrayDecision bully(const FrayView *view, FrayUnitId unit, void *context)
{
    (void)context;
    FrayDecision decision = fray_decide_as_chaser(view, unit);
    int32_t fewest_hp = INT32_MAX;
    for (FrayUnitId foe = 0; foe < fray_view_encounter(view)->unit_count; foe++) {
        const FrayOrder attack = fray_order_attack(unit, foe, FRAY_NONE);
        const int32_t hp = fray_view_unit(view, foe).hp;
        if (fray_view_are_foes(view, unit, foe) && hp < fewest_hp &&
            fray_view_check(view, attack) == FRAY_ALLOWED) {
            decision = (FrayDecision){.order = attack, .target = foe};
            fewest_hp = hp;
        }
    }
    return decision;
}

/* Heads for a tile without asking whether one move will get it there. */
static FrayDecision reckless(const FrayView *view, FrayUnitId unit, void *context)
{
    (void)view;
    const FrayTile *destination = context;
    return (FrayDecision){.order = fray_order_move(unit, *destination), .target = FRAY_NONE};
}

static void play(FrayBattle *battle, FrayText *log)
{
    const FrayView *view = fray_battle_view(battle, FRAY_SPECTATOR);
    while (fray_battle_step(battle)) {
        const FrayEvents events = fray_view_events(view);
        for (size_t i = 0; i < events.count; i++) {
            fray_event_write_text(fray_view_encounter(view), &events.items[i], log);
            fray_text_append(log, "\n");
        }
    }
}

int main(void)
{
    FrayTile far_away = {1, 1};
    const FrayBrain brains[] = {{"bully", bully, NULL}, {"reckless", reckless, &far_away}};
    const FrayLoadOptions options = {.brains = brains, .brain_count = 2};

    FrayDiagnostics problems = {0};
    const FrayEncounter *encounter = fray_encounter_parse(yaml, &options, &problems);
    FrayBattle *battle = encounter ? fray_battle_new(encounter, 1) : NULL;
    const int status = battle ? EXIT_SUCCESS : EXIT_FAILURE;

    FrayText log = {0};
    fray_diagnostics_write(&problems, &log);
    if (battle) {
        play(battle, &log);
    }
    fputs(fray_text_string(&log), stdout);

    fray_text_free(&log);
    fray_battle_free(battle);
    fray_encounter_free(encounter);
    fray_diagnostics_free(&problems);
    return status;
}
