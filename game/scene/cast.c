#include "scene/cast.h"

#include "gfx/pictures.h"

#include <stdlib.h>
#include <string.h>

/* A side that is not named for a colour takes the first that is free, so the early ones differ
 * most, even to colour-blind eyes. */
static const struct {
    const char *name;
    Color color;
} colors[] = {
    {"blue", 0x56b4f0ff},   {"red", 0xff6a55ff},     {"green", 0x4fd68aff}, {"yellow", 0xf2e055ff},
    {"purple", 0xb48cffff}, {"white", 0xeef1f7ff},   {"pink", 0xff8fcbff},  {"cyan", 0x4fe3dfff},
    {"orange", 0xffa040ff}, {"gold", 0xe8bb45ff},    {"black", 0x828aa0ff}, {"grey", 0xb0b6c4ff},
    {"gray", 0xb0b6c4ff},   {"brown", 0xc08f62ff},   {"teal", 0x35bfb0ff},  {"violet", 0xc58cffff},
    {"silver", 0xcdd4e0ff}, {"magenta", 0xf56bf0ff},
};

static const char *const shapes[FRAY_MAX_SIDES] = {
    "circle", "hexagon", "square", "diamond", "shield", "star", "pentagon", "triangle",
};

static const float PICTURE_SHARE = 0.66F;

Name spaced(const char *name)
{
    static const char ellipsis[] = "…";
    Name result;
    const size_t room = sizeof result.text - sizeof ellipsis - sizeof " 2000";
    if (SDL_utf8strlcpy(result.text, phrase("%s", name).text, room) < strlen(name)) {
        SDL_strlcat(result.text, ellipsis, sizeof result.text);
    }
    for (char *c = result.text; *c; c++) {
        if (*c == '_') {
            *c = ' ';
        }
    }
    return result;
}

Name readable(const char *name)
{
    return spaced(capitalised(name).text);
}

static void choose_colors(Cast *cast)
{
    const FrayEncounter *encounter = cast->encounter;
    bool taken[COUNT_OF(colors)] = {false};
    for (FraySideId side = 0; side < encounter->side_count; side++) {
        for (size_t i = 0; i < COUNT_OF(colors); i++) {
            if (!taken[i] && SDL_strcasecmp(encounter->sides[side].name, colors[i].name) == 0) {
                cast->sides[side].color = colors[i].color;
                taken[i] = true;
            }
        }
    }
    for (FraySideId side = 0; side < encounter->side_count; side++) {
        for (size_t i = 0; cast->sides[side].color == CLEAR; i++) {
            if (!taken[i]) {
                cast->sides[side].color = colors[i].color;
                taken[i] = true;
            }
        }
    }
}

FraySideId cast_side(const Cast *cast, FrayUnitId unit)
{
    return (FraySideId)cast->units[unit].guise.side;
}

bool cast_may_lose_sight(const Cast *cast, FrayUnitId unit)
{
    return cast->encounter->fog && cast->viewer != FRAY_SPECTATOR &&
           !are_allies(cast, cast->viewer, cast_side(cast, unit));
}

void cast_introduce(Cast *cast, FrayUnitId unit)
{
    UnitLook *look = &cast->units[unit];
    if (look->introduced) {
        return;
    }
    int namesakes = 0;
    int highest = 0;
    for (FrayUnitId other = 0; other < cast->encounter->unit_count; other++) {
        const UnitLook *rival = &cast->units[other];
        if (rival->guise.side == look->guise.side &&
            strcmp(rival->guise.name, look->guise.name) == 0) {
            namesakes += other == unit || !cast->encounter->units[other].reserve;
            highest = SDL_max(highest, rival->introduced ? rival->number : 0);
        }
    }
    look->introduced = true;
    look->number = highest + 1;
    look->name = readable(look->guise.name);
    if (highest > 0 || (namesakes > 1 && !cast_may_lose_sight(cast, unit))) {
        SDL_strlcat(look->name.text, phrase(" %d", look->number).text, sizeof look->name.text);
    }
}

void cast_disguise(Cast *cast, FrayUnitId unit, const Guise *guise)
{
    UnitLook *look = &cast->units[unit];
    const bool renamed = look->introduced && strcmp(look->guise.name, guise->name) != 0;
    look->guise = *guise;
    if (renamed) {
        look->introduced = false;
        cast_introduce(cast, unit);
    }
}

void cast_forget(Cast *cast)
{
    for (FrayUnitId unit = 0; unit < cast->encounter->unit_count; unit++) {
        cast->units[unit] = (UnitLook){.guise = guise_of(&cast->encounter->units[unit])};
    }
}

bool cast_open(Cast *cast, const FrayEncounter *encounter, FraySideId viewer)
{
    *cast = (Cast){.encounter = encounter, .viewer = viewer};
    cast->units = calloc((size_t)encounter->unit_count + 1, sizeof *cast->units);
    if (!cast->units) {
        return false;
    }
    choose_colors(cast);
    for (FraySideId side = 0; side < encounter->side_count; side++) {
        cast->sides[side].name = readable(encounter->sides[side].name);
        cast->sides[side].shape = side_sprite(shapes[side]);
    }
    cast_forget(cast);
    return true;
}

void cast_close(Cast *cast)
{
    free(cast->units);
}

const char *unit_name(const Cast *cast, FrayUnitId unit)
{
    const bool known = unit != FRAY_NONE && cast->units[unit].introduced;
    return known ? cast->units[unit].name.text : "Someone";
}

Name speaker_name(const Cast *cast, FrayUnitId unit)
{
    const UnitLook *look = &cast->units[unit];
    return look->introduced ? look->name : readable(look->guise.name);
}

Name attack_name(const Cast *cast, FrayUnitId unit, FrayAttackId attack)
{
    return readable(cast->encounter->units[unit].attacks[attack].name);
}

bool are_allies(const Cast *cast, FraySideId a, FraySideId b)
{
    return cast->encounter->sides[a].team == cast->encounter->sides[b].team;
}

/* The sides of a team, as "Blue, Green and Gold". `except` may be FRAY_NONE. */
static Phrase team_names(const Cast *cast, FraySideId member, FraySideId except)
{
    Phrase names = {""};
    const char *last = "";
    for (FraySideId side = 0; side < cast->encounter->side_count; side++) {
        if (side != except && are_allies(cast, side, member)) {
            names = joined(names, ", ", last);
            last = cast->sides[side].name.text;
        }
    }
    return joined(names, " and ", last);
}

static bool has_allies(const Cast *cast, FraySideId side)
{
    return team_names(cast, side, side).text[0] != '\0';
}

Phrase allegiance(const Cast *cast, FraySideId side)
{
    return has_allies(cast, side) ? phrase("ally of %s", team_names(cast, side, side).text)
                                  : (Phrase){""};
}

Phrase synopsis(const Cast *cast)
{
    Phrase words = {""};
    for (FraySideId side = 0; side < cast->encounter->side_count; side++) {
        if (cast->encounter->sides[side].team == side && has_allies(cast, side)) {
            words = phrase("%s%s are allies. ", words.text, team_names(cast, side, FRAY_NONE).text);
        }
    }
    const char *description = cast->encounter->description;
    const bool plain = cast->encounter->objective_count == 0 && !cast->encounter->outlasts_foes;
    const char *usual = plain ? "The last team standing wins." : "Objectives decide who wins.";
    return phrase("%s%s", words.text, *description ? description : usual);
}

Phrase verdict(const Cast *cast, FraySideId winner)
{
    if (winner == FRAY_NONE) {
        return phrase("A draw");
    }
    return phrase("%s %s", team_names(cast, winner, FRAY_NONE).text,
                  has_allies(cast, winner) ? "win" : "wins");
}

void paint_side(Canvas *canvas, const Cast *cast, FraySideId side, Box row, TextStyle style)
{
    const SideLook *look = &cast->sides[side];
    paint_sprite(canvas, look->shape, cut_left(&row, row.h), look->color);
    cut_left(&row, 8);
    cut_left(&row, paint_text(canvas, row, style, look->name.text) + 8);
    paint_text(canvas, row, regular(12, INK_SOFT), allegiance(cast, side).text);
}

void paint_token(Canvas *canvas, const Cast *cast, FrayUnitId unit, FraySideId side, Box box,
                 float opacity)
{
    const Color color = faded(cast->sides[side].color, opacity);
    paint_sprite(canvas, cast->sides[side].shape, box, color);
    const Guise *guise = &cast->units[unit].guise;
    /* It sits inside the shape, whose rim must still tell the side. */
    const Box face = box_around((Point){box_centre(box).x, box.y + box.h * 0.485F},
                                box.w * PICTURE_SHARE, box.h * PICTURE_SHARE);
    if (guise->picture && paint_picture(canvas, guise->picture, FRAMED_AS_TOKEN, face, color)) {
        return;
    }
    if (guise->sprite) {
        paint_sprite(canvas, guise->sprite, box, color);
    } else {
        paint_text(canvas, box, centred(bold(box.h * 0.45F, faded(INK, opacity))),
                   cast->encounter->units[unit].letter);
    }
}

void paint_speck(Canvas *canvas, const Cast *cast, FraySideId side, Box box, float opacity)
{
    const Color color = faded(cast->sides[side].color, opacity);
    paint_sprite(canvas, cast->sides[side].shape, box, color);
    paint_disc(canvas, box_centre(box), box.w * 0.3F, color);
}
