/* Telling a player why an order was refused. */
#ifndef FRAY_CLI_REFUSAL_H
#define FRAY_CLI_REFUSAL_H

#include "fray/view.h"

/* The reason, with the numbers or names that it turns on. The order must come from
 * fray_order_parse, so that its ids are real. */
void write_refusal(const FrayView *view, FrayOrder order, FrayRefusal refusal, FrayText *out);

#endif
