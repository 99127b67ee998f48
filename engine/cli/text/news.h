/* What has happened since a player last looked, as one side witnessed it, cut down for reading. */
#ifndef FRAY_CLI_TEXT_NEWS_H
#define FRAY_CLI_TEXT_NEWS_H

#include "fray/view.h"

/* Start from `{0}`, and free `text`. */
typedef struct News {
    FrayText text;
    bool circling[FRAY_MAX_UNITS]; /* it has moved in this turn only to wait for its chance */
} News;

/* Adds the view's latest events. */
void news_gather(News *news, const FrayView *view);
/* Appends the news, and forgets it. */
void news_tell(News *news, FrayText *out);

#endif
