/* Advice for the compiler. It changes no result. */
#ifndef FRAY_BASE_HINTS_H
#define FRAY_BASE_HINTS_H

/* For a function that the commonest actions don't call. Inlined, it would take the registers that
 * they need. */
#define FR_SELDOM __attribute__((noinline))

/* For a small function on the path of every action, whatever the compiler's budget says. */
#define FR_ALWAYS inline __attribute__((always_inline))

#endif
