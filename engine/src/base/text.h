/* The engine's own additions to FrayText. */
#ifndef FRAY_BASE_TEXT_H
#define FRAY_BASE_TEXT_H

#include "fray/base.h"

#include <stdarg.h>

void fr_text_vprintf(FrayText *text, const char *format, va_list arguments) FRAY_PRINTF(2, 0);

#endif
