#include "text/explore.h"

#include "fray/sim.h"

/* The first of the player's units that is walking, or FRAY_NONE. */
static FrayUnitId find_walker(const Screen *screen)
{
    for (FrayUnitId id = 0; id < fray_view_encounter(screen->view)->unit_count; id++) {
        const FrayUnit unit = fray_view_unit(screen->view, id);
        if (unit.hp > 0 && is_yours(screen, unit) && !fray_same_tile(unit.destination, unit.at)) {
            return id;
        }
    }
    return FRAY_NONE;
}

bool pass_time(Table *table, FrayOrder wait)
{
    Screen *screen = &table->screen;
    const FrayUnitId walker = find_walker(screen);
    const bool passed = table_obey(table, wait);
    if (walker != FRAY_NONE) {
        screen->focus = fray_view_unit(screen->view, walker).at;
    }
    return passed;
}

/* A foe that only flickers behind a pillar should not interrupt each time. */
static bool is_interrupted(const FrayView *view, const bool *was_in_sight)
{
    const FrayEvents events = fray_view_events(view);
    for (size_t i = 0; i < events.count; i++) {
        const FrayEventKind kind = events.items[i].kind;
        if (kind == FRAY_EVENT_SAID || kind == FRAY_EVENT_TERRAIN_CHANGED ||
            (kind == FRAY_EVENT_SPOTTED && !was_in_sight[events.items[i].unit])) {
            return true;
        }
    }
    return false;
}

/* With nobody walking, for a second. */
static void wait_for_walks(Table *table)
{
    const Screen *screen = &table->screen;
    if (find_walker(screen) == FRAY_NONE) {
        pass_time(table, fray_order_wait(FRAY_TICKS_PER_SECOND));
        return;
    }
    bool was_in_sight[FRAY_MAX_UNITS];
    for (FrayUnitId id = 0; id < fray_view_encounter(screen->view)->unit_count; id++) {
        was_in_sight[id] = fray_view_unit(screen->view, id).presence == FRAY_SEEN;
    }
    for (int32_t tick = 0; tick < FRAY_DEFAULT_MAX_TICKS; tick++) {
        if (!pass_time(table, fray_order_wait(1)) || !fray_view_status(screen->view).exploring ||
            find_walker(screen) == FRAY_NONE || fray_view_status(screen->view).over ||
            is_interrupted(screen->view, was_in_sight)) {
            return;
        }
    }
}

static void send_party(Table *table, FrayTile round)
{
    Party party;
    gather_party(&table->screen, round, &party);
    for (size_t i = 0; i < party.count; i++) {
        const FrayUnit unit = fray_view_unit(table->screen.view, party.units[i]);
        if (!fray_same_tile(unit.at, party.tiles[i])) {
            table_obey(table, fray_order_move(party.units[i], party.tiles[i]));
        } else if (!fray_same_tile(unit.at, unit.destination)) {
            table_obey(table, fray_order_hold(party.units[i]));
        }
    }
}

/* Reads the tile as a move of the first of the party, so that it may be written in the same ways.
 * Says what is wrong if it returns false. */
static bool read_destination(Screen *screen, const char *words, FrayTile *tile)
{
    Party party;
    gather_party(screen, screen->focus, &party);
    FrayText text = {0};
    FrayOrder order = {0};
    if (party.count > 0) {
        fray_text_printf(&text, "%s move %s", fray_view_unit(screen->view, party.units[0]).def->id,
                         words);
    }
    const bool read =
        fray_view_parse_order(screen->view, fray_text_string(&text), &order, (FrayPlace){0}, NULL);
    fray_text_free(&text);
    if (!read) {
        fray_text_append(&screen->out, party.count > 0 ? "The party needs a tile, as in 'go 4,2'.\n"
                                                       : "Nobody is left to walk.\n");
        return false;
    }
    const FrayRefusal refusal = fray_view_check(screen->view, order);
    *tile = order.to;
    if (refusal == FRAY_OFF_THE_MAP || refusal == FRAY_TILE_BLOCKED) {
        show_refusal(screen, "Refused", order, refusal);
        return false;
    }
    return true;
}

Shortcut take_shortcut(Table *table, const char *line, bool previews)
{
    Screen *screen = &table->screen;
    const char *after_go = after_word(line, "go");
    const char *destination = after_go ? after_go : after_word(line, "party");
    const char *after_wait = after_word(line, "wait");
    if (!destination && !(after_wait && !*after_wait)) {
        return SHORTCUT_NONE;
    }
    if (!fray_view_status(screen->view).exploring) {
        show_refusal(screen, "Refused", fray_order_wait(0), FRAY_ONLY_EXPLORING);
        return SHORTCUT_ANSWERED;
    }
    FrayTile round = {0};
    if (destination && !read_destination(screen, destination, &round)) {
        return SHORTCUT_ANSWERED;
    }
    if (previews) {
        if (destination) {
            show_party_walk(screen, round);
        } else {
            show_preview(screen, fray_order_wait(0));
        }
        return SHORTCUT_ANSWERED;
    }
    if (destination) {
        send_party(table, round);
    }
    if (after_go && find_walker(screen) == FRAY_NONE) {
        fray_text_append(&screen->out, "The party can get no nearer.\n");
        return SHORTCUT_ANSWERED;
    }
    if (after_go || after_wait) {
        wait_for_walks(table);
    }
    return SHORTCUT_TAKEN;
}
