/* Whether a battle's views agree with its books, and with what the rules say must hold between
 * orders. */
#ifndef FRAY_TESTS_AUDIT_H
#define FRAY_TESTS_AUDIT_H

#include "support/ledger.h"

/* Call it after every order or step: it enters the events too. */
void audit(Ledger *ledger);

#endif
