#include "hud/widgets.h"

static const float CORNER = 9;
static const float BUTTON_PADDING = 9;
static const float KEY_HEIGHT = 20;
static const float LABEL_SIZE = 14;
static const float DETAIL_SIZE = 11;

const Hotspot *hud_hotspot_at(const Hud *hud, Point point)
{
    /* What was drawn last is on top. */
    for (size_t i = hud->hotspot_count; i-- > 0;) {
        if (box_contains(hud->hotspots[i].box, point)) {
            return &hud->hotspots[i];
        }
    }
    return NULL;
}

void add_hotspot(Hud *hud, Box box, Command command)
{
    if (hud->hotspot_count < MAX_HOTSPOTS) {
        hud->hotspots[hud->hotspot_count++] = (Hotspot){box, command};
    }
}

/* With the gap after it. */
static float key_width(Canvas *canvas, const char *key)
{
    return key ? fmaxf(text_width(canvas, bold(DETAIL_SIZE, INK), key) + 10, KEY_HEIGHT) + 7 : 0;
}

static float words_width(Canvas *canvas, const Button *button)
{
    const char *detail = button->detail ? button->detail : "";
    return ceilf(fmaxf(text_width(canvas, bold(LABEL_SIZE, INK), button->label),
                       text_width(canvas, regular(DETAIL_SIZE, INK), detail)));
}

float button_width(Canvas *canvas, const Button *button)
{
    return key_width(canvas, button->key) + words_width(canvas, button) + 2 * BUTTON_PADDING + 2;
}

void draw_button(Hud *hud, Box box, const Button *button)
{
    Canvas *canvas = hud->canvas;
    const bool primary = button->look == BUTTON_PRIMARY;
    const bool chosen = button->look == BUTTON_CHOSEN;
    const Color ink = primary ? BACKDROP : button->look == BUTTON_DIMMED ? INK_FAINT : INK;
    Color fill = primary ? button->accent : chosen ? mixed(PANEL, button->accent, 0.16F) : PANEL;
    if (box_contains(box, hud->mouse)) {
        fill = mixed(fill, WHITE, primary ? 0.25F : 0.08F);
    }
    paint_rounded(canvas, box, CORNER, fill);
    if (!primary) {
        paint_outline(canvas, box, CORNER, chosen ? 2 : 1, chosen ? button->accent : BORDER);
    }
    add_hotspot(hud, box, button->command);

    const float spare = button->detail ? 0 : fmaxf(box.w - button_width(canvas, button), 0);
    Box room = box_inset(box, BUTTON_PADDING, 0);
    cut_left(&room, spare / 2);
    if (button->key) {
        Box cap =
            box_inset(cut_left(&room, key_width(canvas, button->key)), 0, (box.h - KEY_HEIGHT) / 2);
        cut_right(&cap, 7);
        paint_rounded(canvas, cap, 5, mixed(fill, ink, 0.13F));
        paint_text(canvas, cap, centred(bold(DETAIL_SIZE, mixed(fill, ink, 0.75F))), button->key);
    }
    if (button->detail) {
        room = box_inset(room, 0, 5);
        paint_text(canvas, cut_bottom(&room, 16), regular(DETAIL_SIZE, mixed(fill, ink, 0.7F)),
                   button->detail);
    }
    paint_text(canvas, room, bold(LABEL_SIZE, ink), button->label);
}

void draw_button_at_right(Hud *hud, Box *row, const Button *button)
{
    draw_button(hud, cut_right(row, button_width(hud->canvas, button)), button);
    cut_right(row, 6);
}

Box draw_panel(Canvas *canvas, Box box, Color border)
{
    paint_rounded(canvas, box, CORNER + 1, PANEL);
    paint_outline(canvas, box, CORNER + 1, 1, border);
    return box_inset(box, 15, 12);
}

void draw_heading(Canvas *canvas, Box *room, const char *title, const char *note)
{
    Box row = cut_top(room, 16);
    cut_left(&row, paint_text(canvas, row, bold(11, INK_FAINT), title) + GAP);
    paint_text(canvas, row, flush_right(regular(11, INK_SOFT)), note);
    cut_top(room, 6);
}

void draw_scrollbar(Hud *hud, Box list, size_t first, size_t shown, size_t total)
{
    if (shown >= total) {
        return;
    }
    const Box track = {list.x + list.w + 6, list.y, 4, list.h};
    const float length = fmaxf(track.h * (float)shown / (float)total, 20);
    const float top = (track.h - length) * (float)first / (float)(total - shown);
    paint_rounded(hud->canvas, track, 2, RAISED);
    paint_rounded(hud->canvas, (Box){track.x, track.y + top, track.w, length}, 2, INK_FAINT);
    Box target = box_inset(track, -5, 0);
    add_hotspot(hud, cut_top(&target, top + length / 2), (Command){DO_SCROLL, -(int)shown});
    add_hotspot(hud, target, (Command){DO_SCROLL, (int)shown});
}
