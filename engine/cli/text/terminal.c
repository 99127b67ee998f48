/* The room that the terminal has, and making text fit it. */
#include "output.h"
#include "text/screen.h"

#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

ScreenSize screen_size(void)
{
    struct winsize size = {0};
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) != 0 || size.ws_col == 0) {
        return (ScreenSize){100, 50};
    }
    return (ScreenSize){size.ws_col, size.ws_row};
}

void clear_screen(Screen *screen)
{
    if (obeys_escapes(stdout)) {
        /* The scrollback goes last, as some terminals move the cleared screen into it. */
        fray_text_append(&screen->out, "\x1b[H\x1b[2J\x1b[3J");
    } else if (isatty(STDOUT_FILENO)) {
        for (int32_t row = screen_size().rows; row > 0; row--) {
            fray_text_append(&screen->out, "\n");
        }
    }
}

bool overflows_terminal(const FrayText *text)
{
    int32_t lines = 1;
    for (size_t i = 0; i < text->length; i++) {
        lines += text->data[i] == '\n';
    }
    return isatty(STDOUT_FILENO) && lines > screen_size().rows;
}

void fold_for_terminal(FrayText *text)
{
    if (!isatty(STDOUT_FILENO)) {
        return;
    }
    const int32_t columns = screen_size().columns;
    char *space = NULL; /* the last in this line */
    int32_t width = 0;
    int32_t width_at_space = 0;
    for (size_t i = 0; i < text->length; i++) {
        char *byte = &text->data[i];
        if (*byte == '\x1b') {
            i += strcspn(byte, "mHJ"); /* the codes that are in use take no room */
            continue;
        }
        width = *byte == '\n' ? 0 : width + ((*byte & 0xC0) != 0x80);
        if (*byte == ' ' || *byte == '\n') {
            space = *byte == ' ' ? byte : NULL;
            width_at_space = width;
        }
        if (width > columns && space) {
            *space = '\n';
            space = NULL;
            width -= width_at_space;
        }
    }
}
