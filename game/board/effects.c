/* Missiles, flashes and floating numbers. */
#include "scene/effects.h"
#include "board/board.h"

enum { TRAIL_PIECES = 6 };

static void draw_missile(Canvas *canvas, const Pose *pose, const Camera *camera)
{
    const Point head = camera_point(camera, pose->missile);
    const Point origin = camera_point(camera, pose->missile_origin);
    const float trail = fminf(point_distance(head, origin), camera->tile * 1.2F);
    const float glow = camera->tile * 0.55F;
    paint_sprite(canvas, board_sprite("glow"), box_around(head, glow, glow),
                 faded(pose->missile_color, 0.7F));
    for (int i = 0; i < TRAIL_PIECES; i++) {
        const float near = (float)i / TRAIL_PIECES;
        const float far = (float)(i + 1) / TRAIL_PIECES;
        paint_line(canvas, point_toward(head, origin, trail * near),
                   point_toward(head, origin, trail * far), camera->tile * 0.09F * (1 - near),
                   faded(pose->missile_color, 1 - near));
    }
    paint_disc(canvas, head, camera->tile * 0.07F, WHITE);
}

static void draw_flash(Canvas *canvas, const Effect *effect, const Camera *camera)
{
    /* It is over in the first third of the effect's life. */
    const float strength = 3 * effect->life - 2;
    const float size = fminf(2.4F * effect->radius * camera->tile, camera->frame.h);
    if (strength > 0 && size > 0) {
        paint_sprite(canvas, board_sprite("glow"),
                     box_around(camera_point(camera, effect->place), size, size),
                     faded(effect->color, 0.7F * strength));
    }
}

static void draw_words(Canvas *canvas, const Effect *effect, const Camera *camera)
{
    static const Point outline[] = {{-1, -1}, {1, -1}, {-1, 1}, {1, 1},
                                    {0, -2},  {0, 2},  {-2, 0}, {2, 0}};
    const bool word = SDL_isalpha((unsigned char)effect->words[0]);
    const float size = clamp(camera->tile * (word ? 0.38F : 0.48F), 14, 32);
    const float opacity = fminf(3 * effect->life, 1);
    Point at = camera_point(camera, effect_words_place(effect));
    at.y = fmaxf(at.y, camera->frame.y + size / 2);
    const float half = text_width(canvas, bold(size, INK), effect->words) / 2 + 2;
    at.x = clamp(at.x, camera->frame.x + half, camera->frame.x + camera->frame.w - half);
    for (size_t i = 0; i < COUNT_OF(outline); i++) {
        paint_text(canvas, box_around((Point){at.x + outline[i].x, at.y + outline[i].y}, 300, 0),
                   centred(bold(size, faded(BACKDROP, opacity * opacity))), effect->words);
    }
    paint_text(canvas, box_around(at, 300, 0),
               centred(bold(size, faded(mixed(effect->color, WHITE, 0.25F), opacity))),
               effect->words);
}

void draw_effects(Canvas *canvas, const Scene *scene, const Camera *camera)
{
    if (scene->pose.missile_flies) {
        draw_missile(canvas, &scene->pose, camera);
    }
    for (size_t i = 0; i < MAX_EFFECTS; i++) {
        const Effect *effect = &scene->effects[(scene->effects_made + i) % MAX_EFFECTS];
        if (effect->life > 0 && camera_sees(camera, effect->place)) {
            draw_flash(canvas, effect, camera);
            draw_words(canvas, effect, camera);
        }
    }
}
