/* `fray run`: plays a battle with no window, and prints its events. */
#include "fray/sim.h"
#include "lines.h"
#include "load.h"
#include "output.h"
#include "refusal.h"

#include <errno.h>
#include <string.h>

static const Option orders_option = {
    .name = "orders",
    .type = OPTION_TEXT,
    .value = "F",
    .help = "take the human sides' orders from F, or - for stdin",
};

typedef struct Run {
    FrayBattle *battle;
    LineReader *orders; /* with none, the AI stands in for humans */
    int32_t max_rounds, max_ticks;
    bool as_json;
} Run;

static bool print_events(const FrayView *view, bool as_json, FrayText *text)
{
    const FrayEvents events = fray_view_events(view);
    for (size_t i = 0; i < events.count; i++) {
        if (as_json) {
            fray_event_write_json(fray_view_encounter(view), &events.items[i], text);
        } else {
            fray_event_write_text(fray_view_encounter(view), &events.items[i], text);
        }
        fray_text_append(text, "\n");
    }
    return print_text(text);
}

static FrayOrder cut_to_time_left(const Run *run, const FrayView *view, FrayOrder order)
{
    const int32_t ticks_left = run->max_ticks - fray_view_status(view).tick;
    if (order.kind == FRAY_ORDER_WAIT && order.ticks > ticks_left &&
        fray_view_check(view, order) == FRAY_ALLOWED) {
        order.ticks = ticks_left;
    }
    return order;
}

/* Gives the order on the line just read. */
static bool give_order(const Run *run, const FrayView *view)
{
    const LineReader *orders = run->orders;
    FrayDiagnostics problems = {0};
    FrayOrder order;
    if (fray_view_parse_order(view, orders->text, &order, orders->place, &problems)) {
        const FrayRefusal refusal =
            fray_battle_order(run->battle, cut_to_time_left(run, view, order));
        if (refusal == FRAY_ALLOWED) {
            return true;
        }
        FrayText reason = {0};
        write_refusal(view, order, refusal, &reason);
        fray_diagnostics_add(&problems, FRAY_ERROR, orders->place, "'%s' is refused: %s",
                             orders->text, fray_text_string(&reason));
        fray_text_free(&reason);
    }
    quote_line(orders, &problems);
    print_problems(&problems);
    return false;
}

static LineResult follow_next_order(const Run *run, FraySideId side)
{
    /* A program at the other end of a pipe needs the events before it can answer. */
    if (!flush_output()) {
        return LINE_ERROR;
    }
    LineResult result = read_line(run->orders);
    while (result == LINE_READ && run->orders->text[0] == '\0') {
        result = read_line(run->orders);
    }
    if (result == LINE_READ && !give_order(run, fray_battle_view(run->battle, side))) {
        return LINE_ERROR;
    }
    return result;
}

/* What an author would otherwise be left to wonder about. */
static void add_notes(const Run *run, const FrayView *view)
{
    const FrayEncounter *encounter = fray_view_encounter(view);
    bool fired[FRAY_MAX_TRIGGERS] = {false};
    for (int32_t i = 0; i < encounter->trigger_count; i++) {
        fired[i] = fray_view_times_fired(view, i) > 0;
    }
    FrayText names = {0};
    fray_write_unfired_triggers(encounter, fired, &names);
    if (names.length > 0) {
        complain("triggers that never fired: %s", names.data);
    }
    fray_text_free(&names);
    if (!run->orders && fray_has_stalled(fray_view_status(view), run->max_rounds, run->max_ticks)) {
        complain("nobody had won at the limit; the AI walks only to foes, objectives and a unit's "
                 "`goal`");
    }
}

static ExitStatus play_out(Run *run, LineReader *orders)
{
    const FrayView *view = fray_battle_view(run->battle, FRAY_SPECTATOR);
    run->orders = orders;
    FrayText text = {0};
    LineResult result = LINE_READ;
    while (result == LINE_READ) {
        const FrayStatus status = fray_view_status(view);
        if (!print_events(view, run->as_json, &text)) {
            result = LINE_ERROR;
        } else if (status.over) {
            result = LINE_END;
        } else if (fray_out_of_time(status, run->max_ticks)) {
            complain("stopped after %.10g s of exploring; --seconds sets the limit",
                     (double)status.tick / FRAY_TICKS_PER_SECOND);
            result = LINE_END;
        } else if (orders && fray_view_encounter(view)->sides[status.turn].control == FRAY_HUMAN) {
            result = follow_next_order(run, status.turn);
        } else {
            fray_battle_step(run->battle);
        }
    }
    fray_text_free(&text);
    if (result == LINE_END && !run->as_json && !fray_view_status(view).runaway) {
        add_notes(run, view);
    }
    return result == LINE_END ? STATUS_OK : STATUS_BAD_INPUT;
}

static ExitStatus run_battle(const Arguments *arguments, FrayBattle *battle)
{
    Run run = {
        .battle = battle,
        .max_rounds = (int32_t)option_number(arguments, &max_rounds_option),
        .max_ticks = option_ticks(arguments, &seconds_option),
        .as_json = option_given(arguments, &json_option),
    };
    fray_battle_set_max_rounds(battle, run.max_rounds);
    const char *path = option_text(arguments, &orders_option);
    if (!path) {
        return play_out(&run, NULL);
    }
    if (strcmp(path, "-") == 0) {
        return play_out(&run, &(LineReader){.file = stdin, .place.file = "<stdin>"});
    }
    LineReader orders = {.file = fopen(path, "rb"), .place.file = path};
    if (!orders.file) {
        fprintf(stderr, "%s: can't read the orders: %s\n", path, strerror(errno));
        return STATUS_BAD_INPUT;
    }
    const ExitStatus status = play_out(&run, &orders);
    fclose(orders.file);
    return status;
}

static ExitStatus run(const Arguments *arguments)
{
    return with_battle(arguments, arguments->operands.items[0],
                       option_number(arguments, &seed_option), run_battle);
}

const Command run_command = {
    .name = "run",
    .operands = "FILE",
    .fewest_operands = 1,
    .most_operands = 1,
    .summary = "play a battle with no window, and print its events",
    .details = "Plays a battle and prints its events, one a line. The AI stands in for humans.\n"
               "With --orders they follow that file instead, one order a line, and the run stops\n"
               "when one of them needs an order past its end. While they explore, time passes\n"
               "only in their `wait` orders.\n",
    .options = {&seed_option, &json_option, &orders_option, &max_rounds_option, &seconds_option,
                &set_option},
    .run = run,
};
