#include "fray/base.h"
#include "support/suite.h"

START_TEST(text_grows_to_hold_what_is_printed)
{
    FrayText text = {0};
    ck_assert_str_eq(fray_text_string(&text), "");
    fray_text_append(&text, "a");
    fray_text_printf(&text, "%500d", 7);
    ck_assert_uint_eq(text.length, 501);
    ck_assert_str_eq(text.data + 499, " 7");
    fray_text_clear(&text);
    ck_assert_str_eq(fray_text_string(&text), "");
    fray_text_free(&text);
}

START_TEST(diagnostics_name_the_place)
{
    FrayDiagnostics problems = {0};
    fray_diagnostics_add(&problems, FRAY_ERROR, (FrayPlace){"a.yaml", 3, 7}, "bad %s", "hp");
    fray_diagnostics_add(&problems, FRAY_WARNING, (FrayPlace){"b.yaml", 0, 0}, "odd");
    FrayText text = {0};
    fray_diagnostics_write(&problems, &text);
    ck_assert_str_eq(text.data, "a.yaml:3:7: bad hp\nb.yaml: warning: odd\n");
    ck_assert_uint_eq(problems.errors, 1);
    fray_text_free(&text);
    fray_diagnostics_free(&problems);
}

static const char *suggest(const char *word)
{
    FraySuggestion suggestion = {.word = word};
    const char *const names[] = {"accuracy", "area", "died", "red", "hp"};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        fray_suggestion_offer(&suggestion, names[i]);
    }
    return suggestion.best;
}

START_TEST(a_typo_gets_a_suggestion_and_another_word_does_not)
{
    ck_assert_str_eq(suggest("acuracy"), "accuracy");
    ck_assert_str_eq(suggest("dide"), "died");
    ck_assert_str_eq(suggest("RED"), "red");
    ck_assert_ptr_null(suggest("colour"));
    ck_assert_ptr_null(suggest("x"));
}

RUN_TESTS(text_grows_to_hold_what_is_printed, diagnostics_name_the_place,
          a_typo_gets_a_suggestion_and_another_word_does_not)
