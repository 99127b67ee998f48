#include "gfx/text.h"

#include <string.h>

enum { MAX_LINES = 8, UNLIMITED_WIDTH = 4096 };

/* All in pixels. */
typedef struct Setting {
    Fonts *fonts;
    Weight weight;
    int size, width, max_lines;
} Setting;

static int line_height(const Setting *setting)
{
    return setting->size * 14 / 10;
}

static Phrase first_bytes(const char *text, size_t count)
{
    Phrase part;
    SDL_utf8strlcpy(part.text, text, SDL_min(count + 1, sizeof part.text));
    return part;
}

/* Returns the line's width, and draws it too if there is a page. */
static int set_line(const Setting *setting, const char *text, SDL_Surface *page, int top)
{
    int x = 0;
    while (*text) {
        const Run run = fonts_next_run(setting->fonts, text, setting->weight, setting->size);
        const Phrase part = first_bytes(text, run.length);
        text += run.length;
        int width = 0;
        if (!run.font || TTF_SizeUTF8(run.font, part.text, &width, NULL) != 0) {
            continue;
        }
        const SDL_Color white = {0xff, 0xff, 0xff, 0xff};
        SDL_Surface *glyphs = page ? TTF_RenderUTF8_Blended(run.font, part.text, white) : NULL;
        if (glyphs) {
            /* Capitals are about 0.72 of the size tall: this baseline centres them. */
            const int baseline = top + (line_height(setting) + setting->size * 72 / 100 + 1) / 2;
            SDL_SetSurfaceBlendMode(glyphs, SDL_BLENDMODE_NONE);
            SDL_BlitSurface(glyphs, NULL, page,
                            &(SDL_Rect){.x = x, .y = baseline - TTF_FontAscent(run.font)});
            SDL_FreeSurface(glyphs);
        }
        x += width;
    }
    return x;
}

static bool fits(const Setting *setting, const char *text)
{
    return set_line(setting, text, NULL, 0) <= setting->width;
}

/* The longest start of the text that fits with `ending` after it. */
static Phrase longest_fit(const Setting *setting, const char *text, const char *ending)
{
    size_t low = 0;
    size_t high = strlen(text);
    while (low < high) {
        const size_t middle = (low + high + 1) / 2;
        if (fits(setting, phrase("%s%s", first_bytes(text, middle).text, ending).text)) {
            low = middle;
        } else {
            high = middle - 1;
        }
    }
    return first_bytes(text, low);
}

/* Takes one line off the front of the text, breaking at a space if there is one. */
static Phrase take_line(const Setting *setting, const char **text, bool last)
{
    Phrase line = phrase("%s", *text);
    if (fits(setting, line.text)) {
        *text = "";
        return line;
    }
    if (last) {
        return phrase("%s…", longest_fit(setting, line.text, "…").text);
    }
    line = longest_fit(setting, line.text, "");
    char *space = strrchr(line.text, ' ');
    if (space && (*text)[strlen(line.text)] != ' ') {
        *space = '\0';
    }
    *text += strlen(line.text);
    *text += strspn(*text, " ");
    return line;
}

static SDL_Surface *set_page(const Setting *setting, const char *text)
{
    const Phrase whole = phrase("%s", text);
    text = whole.text;
    Phrase lines[MAX_LINES];
    int count = 0;
    int width = 1;
    for (; *text && count < setting->max_lines; count++) {
        lines[count] = take_line(setting, &text, count + 1 == setting->max_lines);
        const int line_width = set_line(setting, lines[count].text, NULL, 0);
        width = SDL_max(width, line_width);
    }
    SDL_Surface *page = SDL_CreateRGBSurfaceWithFormat(0, width, count * line_height(setting), 32,
                                                       SDL_PIXELFORMAT_ARGB8888);
    for (int i = 0; page && i < count; i++) {
        set_line(setting, lines[i].text, page, i * line_height(setting));
    }
    return page;
}

static Stamp text_stamp(Canvas *canvas, TextStyle style, const char *text, float width, int lines)
{
    const Setting setting = {canvas->fonts, style.weight, canvas_pixels(canvas, style.size),
                             canvas_pixels(canvas, width), lines};
    const StampKey key = {
        text,
        STAMP_TEXT,
        {style.weight, (uint32_t)setting.size, (uint32_t)setting.width, (uint32_t)lines},
    };
    Stamp stamp = {0};
    if (*text && width >= style.size && !stamps_find(&canvas->stamps, &key, &stamp)) {
        stamp = stamps_add(&canvas->stamps, canvas->renderer, &key, set_page(&setting, text));
    }
    return stamp;
}

float text_width(Canvas *canvas, TextStyle style, const char *text)
{
    return (float)text_stamp(canvas, style, text, UNLIMITED_WIDTH, 1).w / canvas->scale;
}

float paint_text(Canvas *canvas, Box box, TextStyle style, const char *text)
{
    Stamp stamp = text_stamp(canvas, style, text, UNLIMITED_WIDTH, 1);
    if (stamp.w > canvas_pixels(canvas, box.w)) {
        stamp = text_stamp(canvas, style, text, box.w, 1);
    }
    const float width = (float)stamp.w / canvas->scale;
    const float height = (float)stamp.h / canvas->scale;
    const float indent = (box.w - width) * (float)style.align / ALIGN_RIGHT;
    paint_stamp(canvas, stamp, (Point){box.x + indent, box.y + (box.h - height) / 2}, style.color);
    return width;
}

float paragraph_height(Canvas *canvas, float width, TextStyle style, const char *text)
{
    return (float)text_stamp(canvas, style, text, width, MAX_LINES).h / canvas->scale;
}

float paint_paragraph(Canvas *canvas, Box box, TextStyle style, const char *text)
{
    const Stamp stamp = text_stamp(canvas, style, text, box.w, MAX_LINES);
    paint_stamp(canvas, stamp, (Point){box.x, box.y}, style.color);
    return (float)stamp.h / canvas->scale;
}
