/* Units as a player last knew them, so that a `changed` event can be told as what is different. */
#ifndef FRAY_CLI_TEXT_LIKENESS_H
#define FRAY_CLI_TEXT_LIKENESS_H

#include "fray/view.h"

typedef struct Likeness Likeness;

/* One for each unit, to be freed. NULL if memory runs out. */
Likeness *likenesses_new(const FrayEncounter *encounter);
/* Call it for each of the view's events, after telling it. */
void likenesses_follow(Likeness *likenesses, const FrayView *view, const FrayEvent *event);
/* A list with commas. It is empty if nothing has changed that a player could see. */
void write_differences(const Likeness *likenesses, const FrayView *view, const FrayEvent *changed,
                       FrayText *out);

#endif
