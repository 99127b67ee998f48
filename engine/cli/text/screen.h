/* What the text game shows. Everything is drawn from one side's view. */
#ifndef FRAY_CLI_TEXT_SCREEN_H
#define FRAY_CLI_TEXT_SCREEN_H

#include "fray/view.h"

typedef struct Screen {
    const FrayView *view;
    FraySideId side; /* whose view it is */
    FrayTile focus;  /* what a map too large for the terminal is centred on */
    bool color;
    FrayText out; /* not yet printed */
} Screen;

enum { MOST_LISTED = 12 }; /* units or attacks in one list, which then counts the rest */

/* words.c */

static inline const char *plural(int32_t count)
{
    return count == 1 ? "" : "s";
}

/* As `3`, or `2-4`. */
void write_range(int32_t least, int32_t most, FrayText *out);
/* What ends a list of `count` that was cut at MOST_LISTED. */
void write_left_out(size_t count, FrayText *out);
/* The same on a line of its own. */
void write_rows_left_out(size_t count, FrayText *out);
/* In its side's colour. */
void write_id(const Screen *screen, FrayUnitId unit, FrayText *out);
/* Breaks lines between words to fit the terminal, and starts each after the first with `indent`.
 * Control characters count as spaces. It adds no last newline. */
void write_wrapped(const char *words, const char *indent, FrayText *out);

/* What follows a line's first word, or NULL if that is not `word` in any letter case. */
const char *after_word(const char *line, const char *word);

/* A list with commas. Start from `{.out = text}`. */
typedef struct Remarks {
    FrayText *out;
    bool begun;
} Remarks;

/* Starts the next remark, and returns the text to append it to. */
FrayText *remark(Remarks *remarks);

/* terminal.c */

typedef struct ScreenSize {
    int32_t columns, rows;
} ScreenSize;

ScreenSize screen_size(void);
/* On a terminal, and its scrollback too. */
void clear_screen(Screen *screen);
/* Whether the text and a prompt would run off the top of a terminal. */
bool overflows_terminal(const FrayText *text);
/* Breaks lines at spaces, where a terminal would break them inside words. */
void fold_for_terminal(FrayText *text);

/* board.c */

/* Appends words in a side's colour. */
void write_in_side_color(const Screen *screen, FraySideId side, const char *words, FrayText *out);
/* The caller gives the diagram's marks and `toward`, and the screen the rest. */
void show_board(Screen *screen, FrayDiagram diagram);
/* What each kind of terrain does. */
void show_legend(Screen *screen);
/* The same for only the encounter's own kinds. */
void show_own_terrain(Screen *screen);

/* briefing.c */

bool has_briefing(const FrayView *view);
/* The story, and every side's objectives. */
void show_briefing(Screen *screen);
/* How far the player has got with its own, in brief. */
void show_progress(Screen *screen);
/* Why a battle that is over was won. */
void show_verdict(Screen *screen);

/* scenes.c */

/* These are what triggers do, as news: with no newline. */
void write_speech(const FrayEncounter *encounter, const FrayEvent *said, FrayText *out);
/* For a run of events that make tiles the same terrain. */
void write_new_terrain(const FrayEncounter *encounter, const FrayEvent *first,
                       const FrayEvent *last, FrayText *out);

/* roster.c */

/* Whether the player gives its orders. */
bool is_yours(const Screen *screen, FrayUnit unit);
/* Whatever is unusual about a unit now: stunned, winding up, queued and so on. */
void write_state(const Screen *screen, FrayUnitId id, Remarks *remarks);
/* The units near the focus, and the objectives. */
void show_roster(Screen *screen);
/* The board, and the roster. */
void show_position(Screen *screen);
/* Every living unit that the player knows of, with its numbers. */
void show_units(Screen *screen);

/* unit.c */

/* A table's row. `wait` is the turns until it is ready. */
void write_attack(const FrayAttack *attack, int32_t wait, FrayText *rows);
/* A unit's attacks, where it can move, whom it can attack, and who threatens it. */
void show_unit(Screen *screen, FrayUnitId id);
void show_dodge_reach(Screen *screen, FrayUnitId id);

/* attacks.c; `view` is the screen's, or what it would be after a move */

void show_attack(Screen *screen, FrayOrder order);
void show_targets(Screen *screen, const FrayView *view, FrayUnitId unit);
void show_threats(Screen *screen, const FrayView *view, FrayUnitId unit);

/* preview.c */

void show_refusal(Screen *screen, const char *heading, FrayOrder order, FrayRefusal refusal);
/* What an order would do. */
void show_preview(Screen *screen, FrayOrder order);

/* duel.c */

/* Whether any unit has a directional attack, or may come to. */
bool may_have_duels(const FrayEncounter *encounter);
/* The same, without giving away what triggers have in store. */
bool has_duels(const FrayView *view);
void show_duel_rules(Screen *screen);
/* The odds and damage of each way of making a directional attack. */
void show_blows(Screen *screen, FrayOrder order);
void show_parry(Screen *screen, FrayOrder order);
void show_guard(Screen *screen, FrayOrder order);

/* walks.c */

typedef struct Party {
    FrayUnitId units[FRAY_MAX_UNITS];
    FrayTile tiles[FRAY_MAX_UNITS]; /* where each is to go */
    size_t count;
} Party;

/* The player's living units, and where each should walk to gather round a tile. */
void gather_party(const Screen *screen, FrayTile round, Party *party);
/* Previews of walks in real time. */
void show_walk(Screen *screen, FrayOrder order);
void show_party_walk(Screen *screen, FrayTile round);

/* pressure.c */

/* A line for each of the player's units that a crowd presses, and for each wind-up. */
void show_dangers(Screen *screen);
/* The slots round a unit, its limits, and where each attacker stands. */
void show_pressure(Screen *screen, FrayUnitId target);

#endif
