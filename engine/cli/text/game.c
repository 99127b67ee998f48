/* The text game's loop: let the AI play, show the position and the news, and read a line. */
#include "text/game.h"

#include "lines.h"
#include "output.h"
#include "refusal.h"
#include "text/news.h"
#include "text/requests.h"

#include <inttypes.h>
#include <unistd.h>

typedef struct Game {
    FrayBattle *battle;
    Screen screen; /* of whoever is at the keyboard */
    News news;
    LineReader input;
} Game;

static void show_briefing(Screen *screen)
{
    const FrayEncounter *encounter = fray_view_encounter(screen->view);
    fray_text_printf(&screen->out, "%s (seed %" PRIu64 ")\n", encounter->name,
                     fray_view_status(screen->view).seed);
    write_wrapped(encounter->description, &screen->out);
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

/* The news and the dangers come last, as that is what stays in sight on a short terminal. */
static void show_update(Game *game)
{
    show_position(&game->screen);
    news_tell(&game->news, &game->screen.out);
    if (!fray_view_status(game->screen.view).over) {
        show_dangers(&game->screen);
    }
}

static void take_seat(Game *game, FraySideId side)
{
    Screen *screen = &game->screen;
    screen->side = side;
    screen->view = fray_battle_view(game->battle, side);
    for (FrayUnitId id = 0; id < fray_view_encounter(screen->view)->unit_count; id++) {
        const FrayUnit unit = fray_view_unit(screen->view, id);
        if (unit.side == side && unit.hp > 0) {
            screen->focus = unit.at;
            return;
        }
    }
}

/* Plays on until a human is to move, and shows the position. Returns false if the battle ended. */
static bool advance(Game *game)
{
    const FraySide *sides = fray_view_encounter(game->screen.view)->sides;
    news_gather(&game->news, game->screen.view);
    FrayStatus status = fray_view_status(game->screen.view);
    while (!status.over && sides[status.turn].control == FRAY_AI) {
        fray_battle_step(game->battle);
        news_gather(&game->news, game->screen.view);
        status = fray_view_status(game->screen.view);
    }
    if (!status.over && status.turn != game->screen.side) {
        take_seat(game, status.turn);
    }
    show_update(game);
    return !status.over;
}

static void remind_if_spent(Game *game)
{
    const FrayView *view = game->screen.view;
    for (FrayUnitId id = 0; id < fray_view_encounter(view)->unit_count; id++) {
        const FrayUnit unit = fray_view_unit(view, id);
        if (unit.side == game->screen.side && unit.hp > 0 && unit.ap > 0) {
            return;
        }
    }
    fray_text_append(&game->screen.out, "No action points are left: 'end' ends the turn.\n");
}

/* Returns false if the battle ended. */
static bool obey(Game *game, FrayOrder order)
{
    Screen *screen = &game->screen;
    const FrayRefusal refusal = fray_battle_order(game->battle, order);
    if (refusal != FRAY_ALLOWED) {
        fray_text_append(&screen->out, "Refused: ");
        write_refusal(screen->view, order, refusal, &screen->out);
        fray_text_append(&screen->out, ".\n");
        return true;
    }
    if (order.unit != FRAY_NONE) {
        screen->focus = fray_view_unit(screen->view, order.unit).at;
    }
    if (!advance(game)) {
        return false;
    }
    remind_if_spent(game);
    return true;
}

static LineResult prompt(Game *game)
{
    Screen *screen = &game->screen;
    fray_text_printf(&screen->out, "Round %d, ", fray_view_status(screen->view).round);
    write_in_side_color(screen, game->screen.side,
                        fray_view_encounter(screen->view)->sides[game->screen.side].name,
                        &screen->out);
    fray_text_append(&screen->out, "> ");
    if (!print_text(&screen->out) || !flush_output()) {
        return LINE_ERROR;
    }
    const LineResult result = read_line(&game->input);
    /* A terminal echoes what is typed. Without one, the output should still read as a dialogue. */
    if (result != LINE_READ || !game->input.is_keyboard) {
        fray_text_printf(&screen->out, "%s\n", result == LINE_READ ? game->input.text : "");
    }
    return result;
}

/* Returns false if the battle ended, or the player left. */
static bool respond(Game *game, const char *line)
{
    FrayOrder order;
    if (fray_view_parse_order(game->screen.view, line, &order, (FrayPlace){0}, NULL)) {
        return obey(game, order);
    }
    return line[0] == '\0' || answer_request(&game->screen, line);
}

static FraySideId first_human_side(const FrayBattle *battle)
{
    const FrayEncounter *encounter = fray_view_encounter(fray_battle_view(battle, FRAY_SPECTATOR));
    for (FraySideId side = 0; side < encounter->side_count; side++) {
        if (encounter->sides[side].control == FRAY_HUMAN) {
            return side;
        }
    }
    return FRAY_SPECTATOR;
}

ExitStatus play_in_text(FrayBattle *battle)
{
    Game game = {
        .battle = battle,
        .screen.color = wants_color(stdout),
        .input = {.file = stdin, .place.file = "<stdin>", .is_keyboard = isatty(STDIN_FILENO)},
    };
    take_seat(&game, first_human_side(battle));
    show_briefing(&game.screen);

    LineResult result = LINE_READ;
    for (bool playing = advance(&game); playing;) {
        result = prompt(&game);
        playing = result == LINE_READ && respond(&game, game.input.text);
    }
    fray_text_free(&game.news.text);
    if (result == LINE_ERROR) {
        fray_text_free(&game.screen.out);
        return STATUS_BAD_INPUT;
    }
    return print_result(&game.screen.out);
}
