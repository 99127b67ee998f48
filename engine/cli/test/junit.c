#include "test/junit.h"

#include "output.h"

#include <errno.h>
#include <string.h>

/* The bytes of the character at `text` if XML allows it, else 0. Paths may hold any bytes. */
static size_t allowed_size(const unsigned char *text)
{
    if (text[0] < 0x80) {
        return text[0] >= 0x20 || text[0] == '\t' || text[0] == '\n' || text[0] == '\r';
    }
    const size_t size = text[0] >= 0xF0 ? 4 : text[0] >= 0xE0 ? 3 : 2;
    uint32_t code = text[0] & (0x7FU >> size);
    for (size_t i = 1; i < size; i++) {
        if ((text[i] & 0xC0) != 0x80) {
            return 0;
        }
        code = code << 6 | (text[i] & 0x3FU);
    }
    static const uint32_t least[] = {[2] = 0x80, [3] = 0x800, [4] = 0x10000};
    const bool allowed = text[0] >= 0xC0 && text[0] < 0xF8 && code >= least[size] &&
                         (code < 0xD800 || (code >= 0xE000 && code < 0xFFFE) ||
                          (code >= 0x10000 && code < 0x110000));
    return allowed ? size : 0;
}

static const char *entity_for(char character)
{
    switch (character) {
    case '<': return "&lt;";
    case '>': return "&gt;";
    case '&': return "&amp;";
    case '"': return "&quot;";
    default: return NULL;
    }
}

/* What XML can't hold at all is spelt out, as in `\x1b`. */
static void append_escaped(FrayText *xml, const char *text, size_t length, bool in_attribute)
{
    for (const char *end = text + length; text < end;) {
        const size_t size = allowed_size((const unsigned char *)text);
        if (size == 0) {
            fray_text_printf(xml, "\\x%02x", (unsigned char)*text);
        } else if (entity_for(*text)) {
            fray_text_append(xml, entity_for(*text));
        } else if (strchr(in_attribute ? "\r\n\t" : "\r", *text)) {
            fray_text_printf(xml, "&#%d;", *text);
        } else {
            fray_text_append_bytes(xml, text, size);
        }
        text += size > 0 ? size : 1;
    }
}

static void append_attribute(FrayText *xml, const char *name, const char *value, size_t length)
{
    fray_text_printf(xml, " %s=\"", name);
    append_escaped(xml, value, length, true);
    fray_text_append(xml, "\"");
}

static void append_tally(FrayText *xml, Tally tally)
{
    fray_text_printf(xml, " tests=\"%zu\" failures=\"%zu\" errors=\"%zu\">\n",
                     tally.passed + tally.failed + tally.errors, tally.failed, tally.errors);
}

static void count(Tally *tally, CaseOutcome outcome)
{
    tally->passed += outcome == CASE_PASSED;
    tally->failed += outcome == CASE_FAILED;
    tally->errors += outcome == CASE_ERROR;
}

void junit_add_case(Junit *junit, const char *file, const char *name, CaseOutcome outcome,
                    const char *details)
{
    FrayText *xml = &junit->cases;
    count(&junit->suite, outcome);
    count(&junit->total, outcome);
    fray_text_append(xml, "    <testcase");
    append_attribute(xml, "classname", file, strlen(file));
    append_attribute(xml, "name", name, strlen(name));
    if (outcome == CASE_PASSED) {
        fray_text_append(xml, "/>\n");
        return;
    }
    const char *element = outcome == CASE_FAILED ? "failure" : "error";
    fray_text_printf(xml, ">\n      <%s", element);
    append_attribute(xml, "message", details, strcspn(details, "\n"));
    fray_text_append(xml, ">");
    append_escaped(xml, details, strlen(details), false);
    fray_text_printf(xml, "</%s>\n    </testcase>\n", element);
}

void junit_end_suite(Junit *junit, const char *file)
{
    FrayText *xml = &junit->suites;
    xml->failed |= junit->cases.failed;
    if (junit->cases.length > 0) {
        fray_text_append(xml, "  <testsuite");
        append_attribute(xml, "name", file, strlen(file));
        append_tally(xml, junit->suite);
        fray_text_printf(xml, "%s  </testsuite>\n", fray_text_string(&junit->cases));
    }
    fray_text_clear(&junit->cases);
    junit->suite = (Tally){0};
}

bool junit_save(const Junit *junit, const char *path)
{
    FrayText xml = {.failed = junit->suites.failed};
    fray_text_append(&xml, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites");
    append_tally(&xml, junit->total);
    fray_text_printf(&xml, "%s</testsuites>\n", fray_text_string(&junit->suites));
    FILE *file = xml.failed ? NULL : fopen(path, "wb");
    const bool written = file && fputs(xml.data, file) >= 0;
    const bool saved = file && fclose(file) == 0 && written;
    if (!saved) {
        complain("can't write %s: %s", path, strerror(xml.failed ? ENOMEM : errno));
    }
    fray_text_free(&xml);
    return saved;
}

void junit_free(Junit *junit)
{
    fray_text_free(&junit->suites);
    fray_text_free(&junit->cases);
}
