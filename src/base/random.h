/* Repeatable random numbers: the same seed gives the same numbers on every machine. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { SEED_SIZE = 16, SEED_TEXT_SIZE = 2 * SEED_SIZE + 1 };

struct seed {
    uint8_t bytes[SEED_SIZE];
};

/* The state of one stream of numbers. It is plain data, so that a save can hold it. */
struct random {
    uint64_t state[4];
};

/* A secret seed from the system. */
struct seed seed_generate(void);

/* 32 hex digits are the seed itself; any other text, a word or a number, is hashed into one. */
struct seed seed_from_text(const char *text);
void seed_to_text(const struct seed *seed, char text[SEED_TEXT_SIZE]);

/*
 * Starts the stream that `purpose` and `index` name. Its state is a one-way hash of them and the
 * seed, so what a player learns of one stream tells nothing of the seed or of another stream.
 */
struct random random_stream(const struct seed *seed, const char *purpose, uint64_t index);

uint64_t random_next(struct random *random);

/* From 0 to bound - 1; 0 if the bound is not positive. */
int random_below(struct random *random, int bound);

/* From low to high, both included. */
int random_between(struct random *random, int low, int high);

/* True `percent` times in a hundred. */
bool random_chance(struct random *random, int percent);
