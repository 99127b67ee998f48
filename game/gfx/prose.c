#include "gfx/prose.h"

#include <SDL.h>
#include <string.h>

static const char blanks[] = " \t\r\n";

/* YAML's folded text leaves one line break between paragraphs, and its literal text one after each
 * line, so a lone break counts only after a sentence. */
static bool ends_paragraph(const char *at)
{
    if (*at != '\n') {
        return *at == '\0';
    }
    const char *next = at + 1 + strspn(at + 1, " \t\r");
    return strchr(".!?:\"", at[-1]) || *next == '\n' ||
           ((*next == '-' || *next == '*') && next[1] == ' ');
}

/* The best place to cut is after a sentence, then after a word, then after a character. */
static size_t passage_length(const char *text, size_t most)
{
    size_t sentence = 0;
    size_t word = 0;
    size_t character = 0;
    for (size_t i = 1; i <= most; i++) {
        if (ends_paragraph(text + i)) {
            return i;
        }
        const bool blank = strchr(blanks, text[i]) != NULL;
        sentence = blank && strchr(".!?", text[i - 1]) ? i : sentence;
        word = blank ? i : word;
        character = (text[i] & 0xc0) != 0x80 ? i : character;
    }
    return sentence > most / 3 ? sentence : word > most / 3 ? word : SDL_max(character, 1);
}

Phrase take_passage(const char **text, size_t most)
{
    const char *start = *text + strspn(*text, blanks);
    size_t length = *start ? passage_length(start, most) : 0;
    *text = start + length + strspn(start + length, blanks);
    while (length > 0 && strchr(blanks, start[length - 1])) {
        length--;
    }
    return phrase("%.*s", (int)length, start);
}
