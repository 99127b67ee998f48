/* Numbers, switches, dice and tiles, as people write them. Each returns false for anything else. */
#ifndef FRAY_FORMAT_SCALARS_H
#define FRAY_FORMAT_SCALARS_H

#include "format/tree.h"
#include "fray/encounter.h"

/* `12`, `-3` or `8.0`. One too large for any key comes out as some other that is too large. */
bool fr_parse_number(const Node *node, int64_t *number);
/* The same, or `80%`, but not `1.0`, which may mean either 1% or all. */
bool fr_parse_percent(const Node *node, int64_t *number);
/* `true`, `yes` or `on`, or their opposites. */
bool fr_parse_switch(const Node *node, bool *on);
/* A list of exactly `count` numbers, or the same as text with commas: `[4, 2]` or `4,2`. */
bool fr_parse_numbers(const Node *node, int64_t *numbers, uint32_t count);
/* `50-90`, `50-90%` or `50%-90%`. */
bool fr_parse_percent_span(const Node *node, int64_t *least, int64_t *most);
/* `2-4`. */
bool fr_parse_span(const Node *node, int64_t *least, int64_t *most);

/* Takes seconds such as `2.5` or `3s` from the start of the text, as the nearest number of ticks.
 * Any time at all is at least one tick. */
bool fr_take_seconds(const char **text, int64_t *ticks);
/* Seconds as ticks: `2.5`, `3-7` or `[3, 7]`. */
bool fr_parse_seconds(const Node *node, int64_t *least, int64_t *most);
/* The shortest text that reads back as these ticks. */
void fr_write_seconds(int64_t ticks, FrayText *out);

/* Dice before their limits are checked. */
typedef struct LooseDice {
    int64_t count, sides, bonus;
} LooseDice;

/* `2d4+1` or `d6`. */
bool fr_parse_dice(const Node *node, LooseDice *dice);

#endif
