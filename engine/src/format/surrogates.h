/* The one piece of JSON that libyaml refuses: a character escaped as a UTF-16 pair, which is how
 * most JSON writers spell an emoji. */
#ifndef FRAY_FORMAT_SURROGATES_H
#define FRAY_FORMAT_SURROGATES_H

#include "format/source.h"

/* If the source is JSON, turns each `\ud83d\ude00` into YAML's `\U0001F600`. */
Source fr_join_surrogates(Reader *reader, Source source);

#endif
