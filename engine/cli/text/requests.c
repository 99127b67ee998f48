#include "text/requests.h"

#include "fray/ai.h"

#include <string.h>
#include <strings.h>

static void show_help(Screen *screen);

static void show_reasons(Screen *screen, FrayUnitId unit)
{
    FrayExplanation *explanation = fray_explain(screen->view, unit);
    if (explanation) {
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
} Request;

static const Request requests[] = {
    {"look", "its reach, attacks, targets and threats; or type just its id", NULL, show_unit},
    {"dodge", "where it can dodge to", NULL, show_dodge_reach},
    {"pressure", "who holds slots and tokens on it, and who waits", NULL, show_pressure},
    {"why", "what the AI would do with it, and why", NULL, show_reasons},
    {"board", "the board again", show_position, NULL},
    {"units", "every unit's numbers", show_units, NULL},
    {"legend", "what the marks on the board mean", show_legend, NULL},
    {"help", "this list", show_help, NULL},
    {"?", NULL, show_help, NULL},
    {"quit", "leave the game", NULL, NULL},
    {"exit", NULL, NULL, NULL},
};
enum { REQUEST_COUNT = sizeof requests / sizeof *requests };

static void show_help(Screen *screen)
{
    FrayText rows = {0};
    fray_text_append(&rows, "Orders\n"
                            "\tK move 4,2\twalk to column 4, row 2, for 1 action point (ap)\n"
                            "\tK attack g1\twith its best attack, or add 'with NAME'\n"
                            "\tC heal K\tif it can\n"
                            "\tK dodge 5,1\ta short move through foes, which draws no shot\n"
                            "\tK overwatch\tend its turn, to shoot the first foe that moves\n"
                            "\tK hold\tgive up its action points\n"
                            "\tend\tend your turn\n"
                            "\tconcede\tgive up the battle\n"
                            "Free of charge\n"
                            "\tORDER?\tpreview it, as in 'K move 4,2?' or 'K attack g1?'\n");
    for (size_t i = 0; i < REQUEST_COUNT; i++) {
        if (requests[i].help) {
            fray_text_printf(&rows, "\t%s%s\t%s\n", requests[i].word,
                             requests[i].show_for_unit ? " UNIT" : "", requests[i].help);
        }
    }
    fray_text_append_table(&screen->out, &rows);
}

static const Request *find_request(const char *word, size_t length)
{
    for (size_t i = 0; i < REQUEST_COUNT; i++) {
        if (strlen(requests[i].word) == length &&
            strncasecmp(word, requests[i].word, length) == 0) {
            return &requests[i];
        }
    }
    return NULL;
}

static void ask_about(Screen *screen, FrayUnitId id, void (*show)(Screen *screen, FrayUnitId unit))
{
    const FrayUnit unit = fray_view_unit(screen->view, id);
    if (unit.hp == 0) {
        fray_text_printf(&screen->out, "%s is dead.\n", unit.def->id);
    } else {
        show(screen, id);
    }
}

/* Returns false if the request is to leave. */
static bool serve(Screen *screen, const Request *request, const char *rest)
{
    const FrayUnitId unit = fray_find_unit(fray_view_encounter(screen->view), rest);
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
    const FrayUnitId unit = fray_find_unit(fray_view_encounter(screen->view), text);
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
    const size_t word_length = strcspn(line, " \t");
    const Request *request = find_request(line, word_length);
    const char *rest = line + word_length + strspn(line + word_length, " \t");
    if (request && (request->help || !*rest)) {
        return serve(screen, request, rest);
    }
    /* A question mark may come before the order or after it. */
    line += strspn(line, "? \t");
    size_t length = strlen(line);
    while (length > 0 && strchr("? \t", line[length - 1])) {
        length--;
    }
    FrayText text = {0};
    fray_text_append_bytes(&text, line, length);
    inspect(screen, fray_text_string(&text));
    screen->out.failed = screen->out.failed || text.failed;
    fray_text_free(&text);
    return true;
}
