/* Loading a test file, and checking all of it before any of it is run. */
#include "lab/test_file.h"

#include "base/numbers.h"
#include "format/warnings.h"

#include <string.h>

static const Value *draft_before_overrides(const Test *test, Reader *scratch)
{
    const Value *draft = fr_value_merge(scratch, test->shared, test->own);
    return scratch->arena.failed ? NULL : fr_with_sides(scratch, draft);
}

const Value *fr_test_draft(FrayTests *tests, const Test *test, Reader *scratch)
{
    const Value *draft = draft_before_overrides(test, scratch);
    return draft ? fr_with_overrides(scratch, draft, &tests->options, tests->fitted) : NULL;
}

const FrayEncounter *fr_test_encounter(const FrayTests *tests, const Test *test, const Value *draft,
                                       Reader *scratch)
{
    return fr_build_encounter(scratch, draft, test->shared, &tests->options, NULL);
}

/* `*checked_kinds` saves checking the same kinds for every test. */
static void check_test(FrayTests *tests, const Test *test, const Value **checked_kinds)
{
    /* An encounter with holes in it is still checked, but must not be built. */
    Reader scratch = {.errors = test->faulty};
    const Value *steps = fr_field(test->own, TEST_STEPS);
    const Value *draft = fr_test_draft(tests, test, &scratch);
    const Value *kinds = fr_field(draft, TOP_KINDS);
    if (kinds && kinds != *checked_kinds) {
        fr_check_kinds(&scratch, draft, test->shared, &tests->options);
    }
    if (kinds == fr_field(test->shared, TOP_KINDS)) {
        *checked_kinds = kinds;
    }
    const FrayEncounter *encounter = draft ? fr_test_encounter(tests, test, draft, &scratch) : NULL;
    if (encounter) {
        const Turn as_drawn = {FRAY_AS_DRAWN, encounter->width, encounter->height};
        fr_read_steps(
            &(PatternReader){&scratch, encounter, fr_field(draft, TOP_ZONES), as_drawn, NULL},
            steps);
        fr_warn_of_slips(&scratch, encounter, draft, true);
    }
    fr_name_test(&scratch, test->name);
    if (!fr_in_doubt(test->own, TEST_STEPS) && fr_asserts_nothing(steps)) {
        fr_error(&scratch, test->own->node->place,
                 "test %s asserts nothing: give a step 'expect', 'never', 'state', 'board' or "
                 "'refused'",
                 QUOTED(test->name));
    }
    fray_encounter_free(encounter);
    fr_reader_absorb(&tests->reader, &scratch);
}

/* The first test says why an override fitted none. */
static void check_overrides(FrayTests *tests)
{
    Reader *reader = &tests->reader;
    for (size_t i = 0; tests->count > 0 && i < tests->options.override_count; i++) {
        const Value *draft = tests->fitted[i] ? NULL : draft_before_overrides(tests->items, reader);
        if (draft) {
            fr_with_override(reader, draft, tests->options.overrides[i]);
        }
    }
}

static const char *name_test(Reader *reader, const Value *own, size_t index)
{
    const char *name = fr_field_text(own, TOP_NAME, "");
    if (name[0] != '\0') {
        return name;
    }
    FrayText numbered = {0};
    fray_text_printf(&numbered, "test %zu", index + 1);
    return fr_take_text(reader, &numbered);
}

static bool has_faulty_encounter(const Value *record)
{
    const Value *base = record->items[TEST_ENCOUNTER];
    bool faulty = record->incomplete || (base && base->faulty);
    for (int key = 0; key < ENCOUNTER_KEY_COUNT; key++) {
        faulty |= record->items[key] && record->items[key]->faulty;
    }
    return faulty;
}

/* The top of the file, over its libraries and its `encounter`. NULL if memory runs out. */
static const Value *with_files(Reader *reader, Shelf *shelf, const Value *top)
{
    const Value *base = fr_field(top, TEST_ENCOUNTER);
    return top ? fr_with_libraries(reader, shelf, top, base ? base->node : NULL) : NULL;
}

/* A test's own `use` or `encounter` takes the place of the file's. */
static const Value *with_own_key(Reader *reader, const Value *top, const Value *own, int key)
{
    return top && own->items[key] ? fr_value_with(reader, top, key, own->items[key]) : top;
}

static void gather_tests(FrayTests *tests, const Value *document)
{
    Reader *reader = &tests->reader;
    Shelf shelf = {0};
    const size_t errors_before_libraries = reader->errors;
    const Value *list = fr_field(document, FILE_TESTS);
    const Value *top = fr_value_with(reader, document, FILE_TESTS, NULL);
    const Value *shared = with_files(reader, &shelf, top);
    tests->items = FR_ARENA_NEW(&reader->arena, Test, fr_count(list));
    for (size_t i = 0; i < fr_count(list) && !reader->arena.failed; i++) {
        const Value *own = list->items[i];
        if (own->bad) {
            continue;
        }
        Test *test = &tests->items[tests->count++];
        *test = (Test){name_test(reader, own, i), shared, own, false};
        const Value *using =
            with_own_key(reader, with_own_key(reader, top, own, TOP_USE), own, TEST_ENCOUNTER);
        if (using != top) {
            test->shared = with_files(reader, &shelf, using);
        }
        test->faulty = has_faulty_encounter(document) || has_faulty_encounter(own) ||
                       reader->errors > errors_before_libraries;
    }
    if (fr_count(list) == 0 && !fr_in_doubt(document, FILE_TESTS)) {
        fr_error(reader, document->node->place, "the file has no 'tests'");
    }
}

static void warn_of_near_misses(FrayTests *tests, const Value *document)
{
    static const int tables[] = {TOP_KINDS, TOP_SIDES, TOP_ZONES};
    NameIndex mentions = {0};
    fr_gather_mentions(&tests->reader, document->node, &mentions);
    fr_warn_of_near_misses(&tests->reader, &mentions, fr_field(document, TOP_KINDS),
                           fr_field(tests->items[0].shared, TOP_KINDS));
    for (size_t i = 0; i < tests->count; i++) {
        const Test *test = &tests->items[i];
        Reader scratch = {0};
        for (size_t j = 0; j < FR_COUNT(tables); j++) {
            fr_warn_of_near_misses(&scratch, &mentions, fr_field(test->own, tables[j]),
                                   fr_field(test->shared, tables[j]));
        }
        fr_name_test(&scratch, test->name);
        fr_reader_absorb(&tests->reader, &scratch);
    }
}

static void read_tests(FrayTests *tests)
{
    Reader *reader = &tests->reader;
    const Value *document = fr_read_document(reader, &tests->source, &fr_test_file_shape);
    tests->fitted = FR_ARENA_NEW(&reader->arena, bool, tests->options.override_count);
    if (!document || !tests->fitted) {
        return;
    }
    gather_tests(tests, document);
    const Value *checked_kinds = NULL;
    for (size_t i = 0; i < tests->count && !reader->arena.failed; i++) {
        check_test(tests, &tests->items[i], &checked_kinds);
    }
    if (!reader->arena.failed) {
        check_overrides(tests);
    }
    if (!fr_reader_failed(reader)) {
        warn_of_near_misses(tests, document);
    }
}

/* Takes over the reader, which holds the source or else an error. */
static FrayTests *load(Reader *reader, Source source, const FrayLoadOptions *options,
                       FrayDiagnostics *problems)
{
    FrayTests *tests = fr_reader_failed(reader) ? NULL : FR_ARENA_NEW(&reader->arena, FrayTests, 1);
    if (!tests) {
        fr_reader_finish(reader, problems);
        return NULL;
    }
    *tests = (FrayTests){.reader = *reader, .source = source};
    if (options) {
        tests->options = *options;
    }
    read_tests(tests);
    if (fr_reader_report(&tests->reader, problems)) {
        return tests;
    }
    fray_tests_free(tests);
    return NULL;
}

FrayTests *fray_tests_load(const char *path, const FrayLoadOptions *options,
                           FrayDiagnostics *problems)
{
    Reader reader = {0};
    Source source = {0};
    const int error = fr_source_read(&reader.arena, path, &source);
    if (error != 0) {
        fr_error(&reader, (FrayPlace){.file = path}, "can't read the file: %s", strerror(error));
    }
    return load(&reader, source, options, problems);
}

FrayTests *fray_tests_parse(const char *yaml, const FrayLoadOptions *options,
                            FrayDiagnostics *problems)
{
    Reader reader = {0};
    const size_t size = strlen(yaml);
    const Source source = {"<string>", fr_arena_string(&reader.arena, yaml, size), size};
    return load(&reader, source, options, problems);
}

void fray_tests_free(FrayTests *tests)
{
    if (tests) {
        fr_arena_free(&tests->reader.arena);
    }
}

size_t fray_tests_count(const FrayTests *tests)
{
    return tests->count;
}

const char *fray_test_name(const FrayTests *tests, size_t index)
{
    return tests->items[index].name;
}

const FrayEncounter *fray_test_encounter(FrayTests *tests, size_t index)
{
    Reader scratch = {0};
    const Test *test = &tests->items[index];
    const Value *draft = fr_test_draft(tests, test, &scratch);
    const FrayEncounter *encounter = draft ? fr_test_encounter(tests, test, draft, &scratch) : NULL;
    fr_reader_finish(&scratch, NULL);
    return encounter;
}
