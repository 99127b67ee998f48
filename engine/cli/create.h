/* Making files, without ever replacing one by surprise. */
#ifndef FRAY_CLI_CREATE_H
#define FRAY_CLI_CREATE_H

#include "fray/base.h"

/* Returns false, having said why, if anything has that name. `advice` follows the message. */
bool check_vacant(const char *path, const char *advice);
/* Returns false, having said why. It leaves no part of a new file behind. */
bool create_file(const char *path, const FrayText *text, bool may_replace);

#endif
