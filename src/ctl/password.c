#include "ctl/password.h"

#include <err.h>
#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <termios.h>
#include <unistd.h>

static char *read_line(const char *prompt)
{
    (void)fputs(prompt, stderr);
    char *line = NULL;
    size_t capacity = 0;
    if (getline(&line, &capacity, stdin) < 0) {
        warnx("no password was given");
        free(line);
        return NULL;
    }
    line[strcspn(line, "\r\n")] = '\0';
    return line;
}

static char *read_twice(void)
{
    char *first = read_line("New password: ");
    char *second = first != NULL ? read_line("Again: ") : NULL;
    bool same = second != NULL && strcmp(first, second) == 0;
    if (second != NULL && !same)
        warnx("the passwords differ");
    free(second);
    if (same)
        return first;
    free(first);
    return NULL;
}

/* Ctrl-C then fails the read instead of ending the process with the echo still off. */
static void interrupt_read(int signal_number)
{
    (void)signal_number;
}

char *password_read(void)
{
    struct termios before;
    if (tcgetattr(STDIN_FILENO, &before) != 0)
        return read_line("");

    struct sigaction usual;
    sigaction(SIGINT, &(struct sigaction){.sa_handler = interrupt_read}, &usual);
    struct termios silent = before;
    silent.c_lflag = (silent.c_lflag & ~(tcflag_t)ECHO) | ECHONL;
    tcsetattr(STDIN_FILENO, TCSAFLUSH, &silent);
    char *password = read_twice();
    tcsetattr(STDIN_FILENO, TCSAFLUSH, &before);
    sigaction(SIGINT, &usual, NULL);
    return password;
}
