/* Runs the real `fray` as a user would: by a shell command, in a fresh folder, with no display. */
#ifndef FRAY_TESTS_CLI_SHELL_H
#define FRAY_TESTS_CLI_SHELL_H

#include "support/suite.h"

#include <stdbool.h>
#include <string.h>

/* The strings last until the next command. */
typedef struct Outcome {
    int status;
    const char *out, *err;
} Outcome;

/* Fails the test unless the command exits with that status. $FRAY_BIN is the folder that holds
 * `fray`, and $FRAY_SOURCE is the project's. */
Outcome shell(int status, const char *command);
/* In the folder where commands run. */
void put_file(const char *name, const char *contents);

/* A small encounter, `duel.yaml`: K and C (human, blue) against g (AI, red). */
void put_duel(void);

/* What the text game prints, with seed 1, when those lines are typed into that encounter. */
const char *play_text(const char *yaml, const char *typed);

/* A new pseudo-terminal, which commands know as $TERMINAL. */
int open_terminal(void);
/* What was printed on it, which must fit its buffer, as it is read only now. */
const char *close_terminal(int terminal);

#define ASSERT_HAS(text, part) ck_assert_msg(strstr(text, part), "no `%s` in:\n%.2500s", part, text)
#define ASSERT_LACKS(text, part) ck_assert_msg(!strstr(text, part), "`%s` in:\n%.2500s", part, text)

#endif
