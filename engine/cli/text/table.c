#include "text/table.h"

static const FrayEncounter *encounter_of(const Table *table)
{
    return fray_view_encounter(fray_battle_view(table->battle, FRAY_SPECTATOR));
}

/* FRAY_SPECTATOR if there is none. The team is left out of it if it is FRAY_NONE. */
static FraySideId first_human_outside(const FrayEncounter *encounter, FraySideId team)
{
    for (FraySideId side = 0; side < encounter->side_count; side++) {
        if (encounter->sides[side].control == FRAY_HUMAN && encounter->sides[side].team != team) {
            return side;
        }
    }
    return FRAY_SPECTATOR;
}

static void gather_news(Table *table)
{
    if (!table->has_secrets) {
        news_gather(&table->news[0], table->screen.view);
        return;
    }
    const FrayEncounter *encounter = encounter_of(table);
    bool told[FRAY_MAX_SIDES] = {0};
    for (FraySideId side = 0; side < encounter->side_count; side++) {
        const FraySideId team = encounter->sides[side].team;
        if (encounter->sides[side].control == FRAY_HUMAN && !told[team]) {
            news_gather(&table->news[team], fray_battle_view(table->battle, side));
            told[team] = true;
        }
    }
}

void table_open(Table *table, FrayBattle *battle)
{
    *table = (Table){.battle = battle};
    const FrayEncounter *encounter = encounter_of(table);
    const FraySideId first = first_human_outside(encounter, FRAY_NONE);
    const bool has_rivals =
        first != FRAY_SPECTATOR &&
        first_human_outside(encounter, encounter->sides[first].team) != FRAY_SPECTATOR;
    table->has_secrets = has_rivals && (encounter->fog || may_have_duels(encounter));
    table->news[0].exploring = encounter->explores; /* which rivals never do */
    table_seat(table, first);
    gather_news(table);
}

void table_close(Table *table)
{
    for (size_t i = 0; i < FRAY_MAX_SIDES; i++) {
        news_free(&table->news[i]);
    }
    fray_text_free(&table->screen.out);
}

void table_seat(Table *table, FraySideId side)
{
    Screen *screen = &table->screen;
    screen->side = side;
    screen->view = fray_battle_view(table->battle, side);
    screen->focus = (FrayTile){0, 0}; /* where the last player looked is a secret too */
    for (FrayUnitId id = 0; id < encounter_of(table)->unit_count; id++) {
        const FrayUnit unit = fray_view_unit(screen->view, id);
        if (unit.side == side && unit.hp > 0) {
            screen->focus = unit.at;
            return;
        }
    }
}

bool table_hides_from(const Table *table, FraySideId side)
{
    const FraySide *sides = encounter_of(table)->sides;
    return table->has_secrets && sides[side].team != sides[table->screen.side].team;
}

FrayRefusal table_order(Table *table, FrayOrder order)
{
    const FrayRefusal refusal = fray_battle_order(table->battle, order);
    if (refusal == FRAY_ALLOWED) {
        gather_news(table);
    }
    return refusal;
}

void table_step(Table *table)
{
    fray_battle_step(table->battle);
    gather_news(table);
}

bool table_obey(Table *table, FrayOrder order)
{
    Screen *screen = &table->screen;
    const FrayRefusal refusal = table_order(table, order);
    if (refusal != FRAY_ALLOWED) {
        show_refusal(screen, "Refused", order, refusal);
    } else if (order.unit != FRAY_NONE) {
        screen->focus = fray_view_unit(screen->view, order.unit).at;
    }
    return refusal == FRAY_ALLOWED;
}

static void show_outlook(Screen *screen)
{
    (fray_view_status(screen->view).over ? show_verdict : show_dangers)(screen);
}

/* What matters least scrolls off a short terminal: the roster, and then the oldest news. */
static void show_board_last(Screen *screen, const char *news)
{
    fray_text_append(&screen->out, "\n");
    show_roster(screen);
    fray_text_append(&screen->out, news);
    show_board(screen, (FrayDiagram){.toward = screen->focus});
    show_outlook(screen);
}

void table_show(Table *table)
{
    Screen *screen = &table->screen;
    const FrayStatus status = fray_view_status(screen->view);
    if (status.runaway) {
        return; /* its news would bury the error */
    }
    FrayText news = {0};
    news_tell(&table->news[table->has_secrets ? encounter_of(table)->sides[screen->side].team : 0],
              &news);
    Screen draft = *screen;
    draft.out = (FrayText){0};
    show_position(&draft);
    fray_text_append(&draft.out, fray_text_string(&news));
    show_outlook(&draft);
    if (!status.over && overflows_terminal(&draft.out)) {
        show_board_last(screen, fray_text_string(&news));
    } else {
        fray_text_append(&screen->out, fray_text_string(&draft.out));
    }
    screen->out.failed |= news.failed || draft.out.failed;
    fray_text_free(&news);
    fray_text_free(&draft.out);
}
