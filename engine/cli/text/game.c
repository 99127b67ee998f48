/* The text game's loop: let the AI play, show the position and the news, and read a line. */
#include "text/game.h"

#include "fray/sim.h"
#include "lines.h"
#include "output.h"
#include "text/explore.h"
#include "text/requests.h"

#include <inttypes.h>
#include <string.h>
#include <unistd.h>

typedef struct Game {
    Table table;
    LineReader input;
    LineResult reading; /* LINE_READ until the input ends or fails */
    bool line_unused;   /* the last line read has yet to be answered */
} Game;

static void show_opening(Screen *screen)
{
    const FrayEncounter *encounter = fray_view_encounter(screen->view);
    fray_text_printf(&screen->out, "%s (seed %" PRIu64 ")\n", encounter->name,
                     fray_view_status(screen->view).seed);
    if (has_briefing(screen->view)) {
        show_briefing(screen);
    }
    show_own_terrain(screen);
    for (FraySideId side = 0; side < encounter->side_count; side++) {
        fray_text_append(&screen->out, side > 0 ? ", " : "Sides: ");
        write_in_side_color(screen, side, encounter->sides[side].name, &screen->out);
        fray_text_append(&screen->out,
                         encounter->sides[side].control == FRAY_HUMAN ? " (human" : " (AI");
        if (encounter->sides[side].team != side) {
            fray_text_printf(&screen->out, ", ally of %s",
                             encounter->sides[encounter->sides[side].team].name);
        }
        fray_text_append(&screen->out, ")");
    }
    fray_text_append(&screen->out, "\nType 'help' for the orders, or a unit's id for what it can "
                                   "do.\n");
}

/* Prints what is pending, and reads the answer. Returns false if there is none. */
static bool read_answer(Game *game)
{
    FrayText *out = &game->table.screen.out;
    fold_for_terminal(out);
    if (!print_text(out) || !flush_output()) {
        game->reading = LINE_ERROR;
    } else if (!game->line_unused) {
        game->reading = read_line(&game->input);
    }
    game->line_unused = false;
    return game->reading == LINE_READ;
}

/* Waits for Enter. At a keyboard nothing else will do, lest the last player's stray order show the
 * screen. A script needs no blank line. Returns false if the players left. */
static bool hand_over(Game *game, FraySideId side)
{
    Screen *screen = &game->table.screen;
    bool answered = false;
    do {
        fray_text_append(&screen->out, "Only ");
        write_in_side_color(screen, side, fray_view_encounter(screen->view)->sides[side].name,
                            &screen->out);
        fray_text_append(&screen->out, " may look now. Press Enter when ready.\n");
        answered = read_answer(game) && !after_word(game->input.text, "quit");
    } while (answered && game->input.is_keyboard && game->input.text[0] != '\0');
    game->line_unused = answered && game->input.text[0] != '\0';
    return answered;
}

static bool awaits_player(const Screen *screen, FrayStatus status)
{
    return fray_view_encounter(screen->view)->sides[status.turn].control == FRAY_HUMAN;
}

/* Plays on until a human is to move, and shows the position. Returns false if the game ended. */
static bool advance(Game *game, bool is_opening)
{
    Table *table = &game->table;
    Screen *screen = &table->screen;
    FrayStatus status = fray_view_status(screen->view);
    while (!status.over && !awaits_player(screen, status) &&
           !fray_out_of_time(status, FRAY_DEFAULT_MAX_TICKS)) {
        table_step(table);
        status = fray_view_status(screen->view);
    }
    const bool goes_on = !status.over && awaits_player(screen, status);
    if (goes_on && (is_opening ? table->has_secrets : table_hides_from(table, status.turn))) {
        if (!is_opening) {
            clear_screen(screen);
        }
        if (!hand_over(game, status.turn)) {
            return false;
        }
    }
    if (goes_on && status.turn != screen->side) {
        table_seat(table, status.turn);
    }
    table_show(table);
    if (!goes_on && !status.over) {
        fray_text_printf(&screen->out, "Stopped after %d s of exploring.\n",
                         status.tick / FRAY_TICKS_PER_SECOND);
    }
    return goes_on;
}

static void remind_if_spent(Screen *screen)
{
    for (FrayUnitId id = 0; id < fray_view_encounter(screen->view)->unit_count; id++) {
        const FrayUnit unit = fray_view_unit(screen->view, id);
        if (is_yours(screen, unit) && unit.hp > 0 && unit.ap > 0) {
            return;
        }
    }
    fray_text_append(&screen->out, "No action points are left: 'end' ends the turn.\n");
}

/* After a player's orders. Returns false if the game ended. */
static bool carry_on(Game *game)
{
    if (!advance(game, false)) {
        return false;
    }
    if (!fray_view_status(game->table.screen.view).exploring) {
        remind_if_spent(&game->table.screen);
    }
    return true;
}

static bool prompt(Game *game)
{
    Screen *screen = &game->table.screen;
    const FrayStatus status = fray_view_status(screen->view);
    if (status.exploring) {
        fray_text_printf(&screen->out, "Exploring, %.10g s, ",
                         (double)status.tick / FRAY_TICKS_PER_SECOND);
    } else {
        fray_text_printf(&screen->out, "Round %d, ", status.round);
    }
    write_in_side_color(screen, screen->side,
                        fray_view_encounter(screen->view)->sides[screen->side].name, &screen->out);
    fray_text_append(&screen->out, "> ");
    const bool answered = read_answer(game);
    /* A terminal echoes what is typed. Without one, the output should still read as a dialogue. */
    if (!answered || !game->input.is_keyboard) {
        fray_text_printf(&screen->out, "%s\n", answered ? game->input.text : "");
    }
    return answered;
}

/* Returns false if the game ended, or the player left. */
static bool respond(Game *game, const char *words, bool previews)
{
    Table *table = &game->table;
    FrayOrder order;
    if (!previews &&
        fray_view_parse_order(table->screen.view, words, &order, (FrayPlace){0}, NULL)) {
        const bool obeyed = (order.kind == FRAY_ORDER_WAIT ? pass_time : table_obey)(table, order);
        return !obeyed || carry_on(game);
    }
    switch (take_shortcut(table, words, previews)) {
    case SHORTCUT_TAKEN: return carry_on(game);
    case SHORTCUT_ANSWERED: return true;
    default: return words[0] == '\0' || answer_request(&table->screen, words);
    }
}

/* A question mark before an order, or after it, asks for a preview. Alone, it asks for help. */
static bool respond_to_line(Game *game)
{
    const char *line = game->input.text;
    const char *start = line + strspn(line, "? \t");
    size_t length = strlen(start);
    while (length > 0 && strchr("? \t", start[length - 1])) {
        length--;
    }
    char words[LONGEST_LINE + 1];
    snprintf(words, sizeof words, "%.*s", (int)length, start);
    return respond(game, length == 0 && *line ? "help" : words, length < strlen(line));
}

ExitStatus play_in_text(FrayBattle *battle)
{
    Game game = {
        .input = {.file = stdin, .place.file = "<stdin>", .is_keyboard = isatty(STDIN_FILENO)},
    };
    Screen *screen = &game.table.screen;
    table_open(&game.table, battle);
    screen->color = wants_color(stdout);
    show_opening(screen);

    for (bool playing = advance(&game, true); playing;) {
        playing = prompt(&game) && respond_to_line(&game);
    }
    fold_for_terminal(&screen->out);
    const bool finished = game.reading != LINE_ERROR && print_text(&screen->out);
    table_close(&game.table);
    return finished ? STATUS_OK : STATUS_BAD_INPUT;
}
