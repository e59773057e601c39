#include "author/console.h"

#include <errno.h>
#include <langinfo.h>
#include <locale.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

/* A signal handler takes no argument, so what it needs has to be static. */
static struct {
    struct termios modes;
    struct buffer farewell; /* undoes what a frame does to the terminal */
    volatile sig_atomic_t needed;
} restoring;

static const int leaving_signals[] = {SIGHUP,  SIGINT,  SIGQUIT, SIGTERM, SIGTSTP,
                                      SIGPIPE, SIGALRM, SIGUSR1, SIGUSR2, SIGABRT,
                                      SIGBUS,  SIGFPE,  SIGILL,  SIGSEGV};

static void restore(void)
{
    if (!restoring.needed)
        return;
    restoring.needed = false;
    if (write(STDOUT_FILENO, restoring.farewell.data, restoring.farewell.length) >= 0)
        tcsetattr(STDIN_FILENO, TCSAFLUSH, &restoring.modes);
}

/* The handler is reset on entry, so the signal then does what it would have done. */
static void on_signal(int number)
{
    restore();
    raise(number);
}

/* Ctrl-C and Ctrl-Z stay signals, so that they work on any screen. */
static void take_terminal(struct console *console)
{
    struct sigaction action = {.sa_handler = on_signal, .sa_flags = (int)SA_RESETHAND};
    struct termios raw = restoring.modes;

    for (size_t i = 0; i < COUNT_OF(leaving_signals); i++)
        sigaction(leaving_signals[i], &action, NULL);
    cfmakeraw(&raw);
    raw.c_lflag |= ISIG;
    restoring.needed = true;
    tcsetattr(STDIN_FILENO, TCSANOW, &raw);
    display_free(&console->display);
}

/* The farewell is the same after any frame, so it is taken from one that is never sent. */
static void prepare_farewell(const struct capabilities *capabilities)
{
    struct display display = {0};
    struct grid grid = {0};

    grid_reset(&grid, (struct size){1, 1}, false);
    display_update(&display, &grid, capabilities, &restoring.farewell);
    buffer_clear(&restoring.farewell);
    display_restore(&display, &restoring.farewell);
    grid_free(&grid);
}

bool console_open(struct console *console)
{
    const char *type = getenv("TERM");

    if (!isatty(STDOUT_FILENO) || tcgetattr(STDIN_FILENO, &restoring.modes) != 0)
        return false;
    setlocale(LC_CTYPE, "");
    *console = (struct console){
        .capabilities = capabilities_detect(type != NULL ? type : "", nl_langinfo(CODESET), 0)};
    setlocale(LC_CTYPE, "C");
    prepare_farewell(&console->capabilities);
    console_refresh(console);
    return true;
}

void console_close(struct console *console)
{
    restore();
    buffer_free(&restoring.farewell);
    display_free(&console->display);
}

void console_refresh(struct console *console)
{
    struct winsize window = {0};

    if (!restoring.needed)
        take_terminal(console);
    ioctl(STDOUT_FILENO, TIOCGWINSZ, &window);

    struct size size = {window.ws_col, window.ws_row};
    if (!size_equal(size, console->size))
        display_invalidate(&console->display);
    console->size = size;
}

void console_show(struct console *console, const struct grid *grid,
                  const struct capabilities *capabilities)
{
    struct buffer frame = {0};

    display_update(&console->display, grid, capabilities, &frame);
    fwrite(buffer_text(&frame), 1, frame.length, stdout);
    fflush(stdout);
    buffer_free(&frame);
}

int console_read(uint8_t *bytes, size_t size, int milliseconds)
{
    struct pollfd input = {.fd = STDIN_FILENO, .events = POLLIN};

    if (poll(&input, 1, milliseconds) <= 0 || !restoring.needed)
        return 0;

    ssize_t count = read(STDIN_FILENO, bytes, size);
    if (count < 0 && errno == EINTR)
        return 0;
    return count > 0 ? (int)count : -1;
}
