/*
 * The author's own terminal, on standard input and output. A process has one console. From
 * console_open to console_close, a signal that ends or stops the process first restores the
 * terminal, also after a crash.
 */
#pragma once

#include "term/display.h"

struct console {
    struct display display;
    struct capabilities capabilities;
    struct size size;
};

/* False if standard input or output is no terminal. */
bool console_open(struct console *console);
void console_close(struct console *console);

/* Call before each frame: brings `size` up to date, and takes the terminal again after a stop. */
void console_refresh(struct console *console);

void console_show(struct console *console, const struct grid *grid,
                  const struct capabilities *capabilities);

/* Waits so long for input. The number of bytes read, or -1 once the terminal has gone. */
int console_read(uint8_t *bytes, size_t size, int milliseconds);
