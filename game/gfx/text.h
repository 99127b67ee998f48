/* Text that stays inside its box: it wraps, or ends in an ellipsis. */
#ifndef GAME_TEXT_H
#define GAME_TEXT_H

#include "gfx/canvas.h"
#include "gfx/phrase.h"

typedef enum Align { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } Align;

typedef struct TextStyle {
    float size;
    Weight weight;
    Color color;
    Align align;
} TextStyle;

static inline TextStyle regular(float size, Color color)
{
    return (TextStyle){size, REGULAR, color, ALIGN_LEFT};
}

static inline TextStyle bold(float size, Color color)
{
    return (TextStyle){size, BOLD, color, ALIGN_LEFT};
}

static inline TextStyle monospaced(float size, Color color)
{
    return (TextStyle){size, MONOSPACED, color, ALIGN_LEFT};
}

static inline TextStyle centred(TextStyle style)
{
    style.align = ALIGN_CENTRE;
    return style;
}

static inline TextStyle flush_right(TextStyle style)
{
    style.align = ALIGN_RIGHT;
    return style;
}

float text_width(Canvas *canvas, TextStyle style, const char *text);
/* One line, halfway down the box. Returns the width that it took. */
float paint_text(Canvas *canvas, Box box, TextStyle style, const char *text);

float paragraph_height(Canvas *canvas, float width, TextStyle style, const char *text);
/* Wrapped, from the top left of the box. Returns the height that it took. */
float paint_paragraph(Canvas *canvas, Box box, TextStyle style, const char *text);

#endif
