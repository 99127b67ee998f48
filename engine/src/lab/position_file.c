/* A position as a test file that passes.
 *
 * A decision may rest on what no file holds, such as where a foe was last seen. So each draft of
 * the file is run, and one that fails gives way to one that claims less, and says so. */
#include "fray/ai.h"
#include "fray/battle.h"
#include "fray/lab.h"
#include "lab/position.h"
#include "lab/position_decision.h"

typedef struct Drafting {
    Position position;
    FrayLoadOptions options; /* with the brains that the position names */
    FrayText file;
    size_t head; /* the length of the file before its test */
} Drafting;

static FrayLoadOptions options_for(Reader *memory, const FrayEncounter *encounter)
{
    FrayBrain *brains = FR_ARENA_NEW(&memory->arena, FrayBrain, (size_t)encounter->unit_count);
    size_t count = 0;
    for (FrayUnitId id = 0; brains && id < encounter->unit_count; id++) {
        const FrayBrain *brain = encounter->units[id].brain;
        if (brain && (count == 0 || brains[count - 1].name != brain->name)) {
            brains[count++] = *brain;
        }
    }
    return (FrayLoadOptions){.brains = brains, .brain_count = count};
}

/* NULL if the draft doesn't load. */
static FrayTests *load_draft(Drafting *drafting)
{
    FrayDiagnostics problems = {0};
    FrayTests *tests = drafting->file.failed
                           ? NULL
                           : fray_tests_parse(drafting->file.data, &drafting->options, &problems);
    drafting->file.failed |= problems.out_of_memory;
    fray_diagnostics_free(&problems);
    return tests;
}

static bool passes(Drafting *drafting)
{
    FrayTests *tests = load_draft(drafting);
    const FrayTestOutcome outcome =
        tests ? fray_test_run(tests, 0, NULL, NULL).outcome : FRAY_TEST_FAILED;
    drafting->file.failed |= outcome == FRAY_TEST_OUT_OF_MEMORY;
    fray_tests_free(tests);
    return outcome == FRAY_TEST_PASSED;
}

static void start_again(Drafting *drafting, const char *comment)
{
    if (!drafting->file.failed) {
        drafting->file.length = drafting->head;
        fray_text_printf(&drafting->file, "  # %s\n", comment);
    }
}

static bool try_the_decision(Drafting *drafting)
{
    fr_write_decision_test(drafting->position.view, drafting->position.actor, &drafting->file);
    return passes(drafting);
}

static void write_fresh_decision(Drafting *drafting, const FrayView *fresh)
{
    const FrayView *view = drafting->position.view;
    const FrayEncounter *encounter = fray_view_encounter(view);
    const FrayUnitId actor = drafting->position.actor;
    FrayText comment = {0};
    fray_text_append(&comment, "In the battle the order was `");
    fray_order_write(encounter, fray_decide(view, actor).order, &comment);
    fray_text_append(&comment, "`, for reasons from earlier on that a position can't hold.\n"
                               "  # This is what the unit does when it starts afresh from here.");
    start_again(drafting, fr_take_text(drafting->position.memory, &comment));
    fr_write_decision_test(fresh,
                           fray_find_unit(fray_view_encounter(fresh), encounter->units[actor].id),
                           &drafting->file);
}

static bool try_a_fresh_decision(Drafting *drafting)
{
    FrayTests *tests = load_draft(drafting);
    const FrayEncounter *encounter = tests ? fray_test_encounter(tests, 0) : NULL;
    FrayBattle *battle = encounter ? fray_battle_new(encounter, 1) : NULL;
    drafting->file.failed |= tests && !battle;
    const FrayView *fresh = battle ? fray_battle_view(battle, FRAY_SPECTATOR) : NULL;
    const bool playable = fresh && !fray_view_status(fresh).over;
    if (playable) {
        write_fresh_decision(drafting, fresh);
    }
    fray_battle_free(battle);
    fray_encounter_free(encounter);
    fray_tests_free(tests);
    return playable && passes(drafting);
}

static void write_test(Drafting *drafting)
{
    const Position *position = &drafting->position;
    if (fray_view_status(position->view).exploring) {
        start_again(
            drafting,
            "Nobody has a turn in real time. Add `wait` steps, and what must come of them.");
    } else if (fr_is_in_position(position->view, position->actor) &&
               (try_the_decision(drafting) || try_a_fresh_decision(drafting))) {
        return;
    } else {
        start_again(drafting, "The decision rested on what is left out, so it is not tested.");
    }
    fr_write_standing_test(position->view, position->actor, &drafting->file);
}

void fray_view_write_test(const FrayView *view, FrayUnitId unit, FrayText *out)
{
    Reader memory = {0};
    Drafting drafting = {.position = {view, unit, &memory},
                         .options = options_for(&memory, fray_view_encounter(view))};
    fray_text_printf(&drafting.file, "fray: %d\n", FORMAT_VERSION);
    fr_write_position(&drafting.position, &drafting.file);
    fray_text_append(&drafting.file, "tests:\n");
    drafting.head = drafting.file.length;
    write_test(&drafting);
    fray_text_append(out, fray_text_string(&drafting.file));
    out->failed |= !fr_reader_finish(&memory, NULL) || drafting.file.failed;
    fray_text_free(&drafting.file);
}
