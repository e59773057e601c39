/* A small world in the scratch folder, and the real gloamworld to run on it. */
#pragma once

#include "support/process.h"
#include "support/test.h"

/* Writes the world "yard", which includes the shipped `common`, and gives its folder. */
const char *workshop_make(void);

/* The program, which finds the shipped worlds in the source tree from this call on. */
const char *workshop_program(void);

#define GLOAMWORLD(...) RUN(workshop_program(), __VA_ARGS__)
