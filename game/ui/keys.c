#include "ui/keys.h"

#include "scene/blows.h"

typedef struct Binding {
    SDL_Keycode key;
    Command command;
    int with_shift; /* the amount while Shift is held */
    bool repeats;
} Binding;

static const Binding bindings[] = {
    /* Orders */
    {SDLK_LEFT, {DO_CURSOR_X, -1}, -5, true},
    {SDLK_RIGHT, {DO_CURSOR_X, 1}, 5, true},
    {SDLK_UP, {DO_CURSOR_Y, -1}, -5, true},
    {SDLK_DOWN, {DO_CURSOR_Y, 1}, 5, true},
    {SDLK_RETURN, {DO_ACT, 0}, 0, false},
    {SDLK_KP_ENTER, {DO_ACT, 0}, 0, false},
    {SDLK_ESCAPE, {DO_CANCEL, 0}, 0, false},
    {SDLK_TAB, {DO_NEXT_UNIT, 1}, -1, true},
    {SDLK_t, {DO_NEXT_TARGET, 1}, -1, true},
    {SDLK_a, {DO_NEXT_ATTACK, 0}, 0, true},
    {SDLK_d, {DO_DODGE, 0}, 0, false},
    {SDLK_o, {DO_OVERWATCH, 0}, 0, false},
    {SDLK_g, {DO_GUARD, 0}, 0, false},
    {SDLK_BACKSPACE, {DO_PICK_DIRECTION, FRAY_NO_DIRECTION}, FRAY_NO_DIRECTION, false},
    {SDLK_e, {DO_PARTY, 0}, 0, false},
    {SDLK_h, {DO_HOLD, 0}, 0, false},
    {SDLK_SPACE, {DO_PROCEED, 0}, 0, false},
    {SDLK_c, {DO_CONCEDE, 0}, 0, false},
    {SDLK_r, {DO_REMATCH, 0}, 0, false},
    /* View */
    {SDLK_PLUS, {DO_ZOOM, 1}, 1, true},
    {SDLK_EQUALS, {DO_ZOOM, 1}, 1, true},
    {SDLK_KP_PLUS, {DO_ZOOM, 1}, 1, true},
    {SDLK_MINUS, {DO_ZOOM, -1}, -1, true},
    {SDLK_KP_MINUS, {DO_ZOOM, -1}, -1, true},
    {SDLK_f, {DO_ZOOM, 0}, 0, false},
    {SDLK_PAGEUP, {DO_SCROLL, -3}, -30, true},
    {SDLK_PAGEDOWN, {DO_SCROLL, 3}, 30, true},
    {SDLK_s, {DO_CHANGE_SPEED, 0}, 0, false},

    {SDLK_b, {DO_BRIEF, 0}, 0, false},
    {SDLK_x, {DO_WARNINGS, 0}, 0, false},
    {SDLK_F1, {DO_HELP, 0}, 0, false},
    /* The AI */
    {SDLK_i, {DO_INSPECT, 0}, 0, false},
    {SDLK_p, {DO_PAUSE, 0}, 0, false},
    {SDLK_n, {DO_STEP, 0}, 0, true},
    {SDLK_w, {DO_WRITE_TEST, 0}, 0, false},
};

const HelpLine help_lines[HELP_COLUMNS][HELP_ROWS] = {
    {
        {NULL, "ORDERS"},
        {"Click, Enter", "Select, move, attack, heal"},
        {"Arrows", "Cursor; five tiles with Shift"},
        {"Tab", "Next unit; back with Shift"},
        {"T", "Next target; back with Shift"},
        {"1–9, A", "Choose an attack, or the next"},
        {"D", "Dodge, then pick a tile"},
        {"O", "Overwatch; again to confirm"},
        {"H", "Hold: end this unit's turn or walk"},
        {"Right click, Esc", "Cancel"},
        {"Space", "End turn, or skip another's"},
        {"C; R", "Concede; rematch, once it is over"},
        {NULL, ""},
        {NULL, "THE STORY"},
        {"B", "Briefing and objectives"},
        {"Enter, Esc", "In dialogue: go on, or skip it"},
        {NULL, ""},
        {NULL, "DUELS"},
        {"G", "Set this unit's guard"},
        {"Arrows, keypad", "On the pad: a direction"},
        {"1–3, Tab", "On the pad: quick, strong, feint"},
    },
    {
        {NULL, "REAL TIME"},
        {"E", "Everyone walks, or only one"},
        {"Space, P", "Pause"},
        {NULL, ""},
        {NULL, "VIEW"},
        {"Drag", "Pan; the cursor pans too"},
        {"Wheel, + −, F", "Zoom, or fit the map"},
        {"PgUp, PgDn", "Scroll the log or inspector"},
        {"S", "Speed"},
        {"F1", "This help"},
        {"Ctrl+Q", "Quit"},
        {NULL, ""},
        {NULL, "THE AI"},
        {"I", "Inspect its decisions"},
        {"P", "Pause it, or let it play"},
        {"N", "Step: one order, or one tick"},
        {"W", "Write the position as a test"},
        {NULL, ""},
        {NULL, "WRITING AN ENCOUNTER"},
        {"Save its file", "The battle starts again"},
        {"Point; X", "A tile's x, y; hide or show warnings"},
    },
};

/* On a layout with no Latin letters or plain digits, those keys go by their places. */
static SDL_Keycode latin_key(const SDL_Keysym *key)
{
    if (key->scancode >= SDL_SCANCODE_1 && key->scancode <= SDL_SCANCODE_9) {
        return SDLK_1 + (SDL_Keycode)(key->scancode - SDL_SCANCODE_1);
    }
    if (key->scancode >= SDL_SCANCODE_A && key->scancode <= SDL_SCANCODE_Z && key->sym > SDLK_z) {
        return SDLK_a + (SDL_Keycode)(key->scancode - SDL_SCANCODE_A);
    }
    return key->sym;
}

Command command_for_key(const SDL_KeyboardEvent *event)
{
    const SDL_Keycode key = latin_key(&event->keysym);
    const Uint16 modifiers = event->keysym.mod;
    const Command nothing = {DO_NOTHING, 0};
    if (modifiers & (KMOD_CTRL | KMOD_LALT | KMOD_GUI)) {
        return key == SDLK_q ? (Command){DO_QUIT, 0} : nothing;
    }
    if (key >= SDLK_1 && key <= SDLK_9 && !event->repeat) {
        return (Command){DO_CHOOSE_ATTACK, key - SDLK_1};
    }
    if (key >= SDLK_KP_1 && key <= SDLK_KP_9 && !event->repeat) {
        /* A keypad counts from its bottom row. */
        const int number = key - SDLK_KP_1;
        return (Command){DO_PICK_DIRECTION,
                         FRAY_DOWN_LEFT - number / PAD_SIDE * PAD_SIDE + number % PAD_SIDE};
    }
    for (size_t i = 0; i < SDL_arraysize(bindings); i++) {
        const Binding *binding = &bindings[i];
        if (binding->key == key && (binding->repeats || !event->repeat)) {
            return modifiers & KMOD_SHIFT ? (Command){binding->command.verb, binding->with_shift}
                                          : binding->command;
        }
    }
    return nothing;
}
