/* The players round one keyboard, and what each of them has witnessed. */
#ifndef FRAY_CLI_TEXT_TABLE_H
#define FRAY_CLI_TEXT_TABLE_H

#include "fray/battle.h"
#include "text/news.h"
#include "text/screen.h"

typedef struct Table {
    FrayBattle *battle;
    Screen screen;    /* of whoever is at the keyboard */
    bool has_secrets; /* rival players must not see each other's screens */
    /* With secrets, by team. Otherwise all read the first. */
    News news[FRAY_MAX_SIDES];
} Table;

/* Seats the first human side, or a spectator, at a battle that has just started. */
void table_open(Table *table, FrayBattle *battle);
void table_close(Table *table);
void table_seat(Table *table, FraySideId side);
/* Whether the keyboard must change hands, unseen, before that side plays. */
bool table_hides_from(const Table *table, FraySideId side);

/* As fray_battle_order and fray_battle_step, but every player gets the news. */
FrayRefusal table_order(Table *table, FrayOrder order);
void table_step(Table *table);
/* The same, and tells the player why if it is refused. */
bool table_obey(Table *table, FrayOrder order);

/* The position, the news and the dangers, for whoever is seated. */
void table_show(Table *table);

#endif
