/* The card that tells, after a blow, what the defender expected and how far it trusts its guesses.
 */
#include "board/board.h"
#include "hud/hud.h"

static const float CELL = 27;

/* Its guess is the filled cell, and the blow is the arrow. */
static void draw_small_pad(Canvas *canvas, const Reading *reading, Box box)
{
    for (FrayDirection direction = FRAY_UP_LEFT; direction < FRAY_DIRECTION_COUNT; direction++) {
        const Point way = direction_offset(direction);
        const Point middle = box_centre(box);
        const Box cell = box_around((Point){middle.x + way.x * CELL, middle.y + way.y * CELL},
                                    CELL - 3, CELL - 3);
        const bool guessed = direction == reading->guess.blow.direction;
        paint_rounded(canvas, cell, 5, guessed ? WARNING : BACKDROP);
        if (direction == reading->attack.blow.direction) {
            paint_direction(canvas, box_inset(cell, 4, 4), direction, guessed ? BACKDROP : INK);
        }
    }
}

static void draw_blow(Canvas *canvas, Box *room, const char *label, FrayBlow blow, Color color)
{
    paint_text(canvas, cut_top(room, 17), regular(11, INK_SOFT), label);
    paint_text(canvas, cut_top(room, 23), bold(14, color), capitalised(blow_words(blow).text).text);
}

static const char *outcome(const Reading *reading)
{
    const FrayEvent *attack = &reading->attack;
    const bool feint = attack->blow.style == FRAY_FEINT;
    if (feint && attack->parried) {
        return "It bit on the feint.";
    }
    if (!reading->guess.correct) {
        return attack->parried ? "Wrong, but its guard was in the way." : "It guessed wrong.";
    }
    if (feint) {
        return "It saw through the feint.";
    }
    return attack->parried ? "It read you, and parried." : "It read you, but didn't parry.";
}

void draw_reading_card(Canvas *canvas, const State *state, Box room)
{
    const Reading *reading = &state->scene.reading;
    draw_heading(canvas, &room, "ITS GUESS", unit_name(&state->cast, reading->guess.unit));
    Box top = cut_top(&room, PAD_SIDE * CELL);
    draw_small_pad(canvas, reading, cut_left(&top, PAD_SIDE * CELL));
    cut_left(&top, 14);
    draw_blow(canvas, &top, reading->guesses == 1 ? "It guessed at random" : "It expected",
              reading->guess.blow, WARNING);
    draw_blow(canvas, &top, "The blow was", reading->attack.blow, INK);

    cut_top(&room, 4);
    paint_text(canvas, cut_top(&room, 20), bold(12, reading->guess.correct ? DANGER : GOOD),
               outcome(reading));
    const Box row = cut_top(&room, 20);
    paint_text(canvas, row, regular(12, INK),
               phrase("Trusts %d%% of guesses", reading->guess.confidence).text);
    paint_text(canvas, row, flush_right(regular(11, INK_SOFT)),
               phrase("right %d of %d", reading->right, reading->guesses).text);
    Box bar = cut_top(&room, 8);
    paint_rounded(canvas, bar, 4, BACKDROP);
    paint_rounded(canvas, cut_left(&bar, bar.w * (float)reading->guess.confidence / 100), 4,
                  WARNING);
}
