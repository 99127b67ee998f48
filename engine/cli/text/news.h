/* What has happened since a player last looked, as one side witnessed it, cut down for reading. */
#ifndef FRAY_CLI_TEXT_NEWS_H
#define FRAY_CLI_TEXT_NEWS_H

#include "text/likeness.h"

/* Start from `{.exploring = whether the encounter starts so}`, and end with news_free. */
typedef struct News {
    FrayText text;
    Likeness *likenesses;          /* only where there are triggers */
    bool circling[FRAY_MAX_UNITS]; /* it has moved in this turn only to wait for its chance */
    bool spotted[FRAY_MAX_UNITS];  /* in real time, in this news: it is not announced again */
    bool exploring;                /* as of the latest event */
} News;

/* Adds the view's latest events. */
void news_gather(News *news, const FrayView *view);
/* Appends the news, and forgets it. */
void news_tell(News *news, FrayText *out);
void news_free(News *news);

#endif
