#include "text/requests.h"

#include "fray/ai.h"

static void show_help(Screen *screen);

static void show_reasons(Screen *screen, FrayUnitId unit)
{
    FrayExplanation *explanation = fray_explain(screen->view, unit);
    if (explanation) {
        const FraySide *sides = fray_view_encounter(screen->view)->sides;
        if (sides[fray_view_unit(screen->view, unit).side].team != sides[screen->side].team) {
            explanation->decision.order.blow = (FrayBlow){0}; /* or a guard could never be wrong */
        }
        fray_explanation_write_text(screen->view, explanation, &screen->out);
    } else {
        screen->out.failed = true;
    }
    fray_explanation_free(explanation);
}

/* One with nothing to show leaves the game. One with no help is another's second name. */
typedef struct Request {
    const char *word;
    const char *help;
    void (*show)(Screen *screen);
    void (*show_for_unit)(Screen *screen, FrayUnitId unit);
    bool (*is_relevant)(const FrayView *view); /* or else `help` leaves it out */
} Request;

static const Request requests[] = {
    {"look", "its reach, attacks, targets and threats; or just its id", .show_for_unit = show_unit},
    {"dodge", "where it can dodge to", .show_for_unit = show_dodge_reach},
    {"pressure", "who holds slots and tokens on it, and who waits", .show_for_unit = show_pressure},
    {"why", "what the AI would do with it, and why", .show_for_unit = show_reasons},
    {"board", "the board again", .show = show_position},
    {"units", "every unit's numbers", .show = show_units},
    {"objectives", "the briefing again, and how each side can win", .show = show_briefing,
     .is_relevant = has_briefing},
    {"briefing", .show = show_briefing},
    {"blows", "what each direction and style does", .show = show_duel_rules,
     .is_relevant = has_duels},
    {"legend", "what the marks on the board mean", .show = show_legend},
    {"help", "this list", .show = show_help},
    {"quit", .help = "leave the game"},
    {"exit", .help = NULL},
};
enum { REQUEST_COUNT = sizeof requests / sizeof *requests };

static void show_help(Screen *screen)
{
    const FrayEncounter *encounter = fray_view_encounter(screen->view);
    FrayText rows = {0};
    fray_text_append(&rows, "Orders\n"
                            "\tK move 4,2\twalk to column 4, row 2, for 1 action point (ap)\n"
                            "\tK attack g1\twith its best attack, or add 'with NAME'\n"
                            "\tC heal K\tif it can\n"
                            "\tK dodge 5,1\ta short move through foes, which draws no shot\n"
                            "\tK overwatch\tend its turn, to shoot the first foe that moves\n"
                            "\tK hold\tgive up its action points\n"
                            "\tend\tend your turn\n"
                            "\tconcede\tgive up the battle\n");
    if (has_duels(screen->view)) {
        fray_text_append(&rows,
                         "In a duel\n"
                         "\tK attack g1 quick up\tor strong, or feint, in one of nine directions\n"
                         "\tK guard down-left\tfree, and hidden from foes; or 'guard none'\n");
    }
    if (encounter->explores) {
        fray_text_append(&rows, "While exploring\n"
                                "\tK move 4,2\tstart a walk of any length; 'K hold' stops it\n"
                                "\tparty 4,2\tstart everyone walking, to gather there\n"
                                "\twait 2.5\tlet that many seconds pass\n"
                                "\twait\tuntil the walks end or a foe comes in sight\n"
                                "\tgo 4,2\t'party', then 'wait'\n"
                                "\tK attack g1\tambush it, and take the first turn\n");
    }
    fray_text_append(&rows, "Free of charge\n"
                            "\tORDER?\tpreview it, as in 'K move 4,2?' or 'K attack g1?'\n");
    for (size_t i = 0; i < REQUEST_COUNT; i++) {
        if (requests[i].help &&
            (!requests[i].is_relevant || requests[i].is_relevant(screen->view))) {
            fray_text_printf(&rows, "\t%s%s\t%s\n", requests[i].word,
                             requests[i].show_for_unit ? " UNIT" : "", requests[i].help);
        }
    }
    fray_text_append_table(&screen->out, &rows);
}

/* To the player, a unit that it knows nothing of doesn't exist. */
static FrayUnitId find_known_unit(const Screen *screen, const char *id)
{
    const FrayUnitId unit = fray_find_unit(fray_view_encounter(screen->view), id);
    if (unit == FRAY_NONE || fray_view_unit(screen->view, unit).presence == FRAY_UNKNOWN) {
        return FRAY_NONE;
    }
    return unit;
}

static void ask_about(Screen *screen, FrayUnitId id, void (*show)(Screen *screen, FrayUnitId unit))
{
    const FrayUnit unit = fray_view_unit(screen->view, id);
    if (unit.presence == FRAY_REMEMBERED && unit.hp > 0) {
        fray_text_printf(&screen->out, "%s (%s) was last seen at %d,%d with %d hp.\n", unit.def->id,
                         unit.def->name, unit.at.x, unit.at.y, unit.hp);
    } else if (unit.hp == 0) {
        fray_text_printf(&screen->out, "%s is dead.\n", unit.def->id);
    } else {
        show(screen, id);
    }
}

/* Returns false if the request is to leave. */
static bool serve(Screen *screen, const Request *request, const char *rest)
{
    const FrayUnitId unit = find_known_unit(screen, rest);
    if (request->show) {
        request->show(screen);
    } else if (!request->show_for_unit) {
        return false;
    } else if (unit != FRAY_NONE) {
        ask_about(screen, unit, request->show_for_unit);
    } else {
        fray_text_printf(&screen->out, "'%s' needs a unit's id, as 'units' lists them.\n",
                         request->word);
    }
    return true;
}

static const char *misspelt_request(const char *line)
{
    FraySuggestion suggestion = {.word = line};
    for (size_t i = 0; i < REQUEST_COUNT; i++) {
        fray_suggestion_offer(&suggestion, requests[i].word);
    }
    return suggestion.best;
}

/* The text is a unit's id, an order to preview, or a mistake. */
static void inspect(Screen *screen, const char *text)
{
    const FrayUnitId unit = find_known_unit(screen, text);
    const char *meant = misspelt_request(text);
    FrayDiagnostics problems = {0};
    FrayOrder order;
    if (unit != FRAY_NONE) {
        ask_about(screen, unit, show_unit);
    } else if (fray_view_parse_order(screen->view, text, &order, (FrayPlace){0}, &problems)) {
        show_preview(screen, order);
    } else if (meant) {
        fray_text_printf(&screen->out, "unknown order '%s'; did you mean '%s'?\n", text, meant);
    } else {
        fray_diagnostics_write(&problems, &screen->out);
    }
    fray_diagnostics_free(&problems);
}

bool answer_request(Screen *screen, const char *line)
{
    for (const Request *request = requests; request < requests + REQUEST_COUNT; request++) {
        const char *rest = after_word(line, request->word);
        if (rest && (request->help || !*rest)) {
            return serve(screen, request, rest);
        }
    }
    inspect(screen, line);
    return true;
}
