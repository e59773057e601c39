/* The parts that the records of a message to the page (scene.h) are made of. */
#pragma once

#include "base/buffer.h"

#include <jansson.h>
#include <stdint.h>

/* As unsigned LEB128. A signed number is first doubled, and inverted if negative. */
void record_add_number(struct buffer *out, uint64_t number);
void record_add_signed(struct buffer *out, int number);

/* A whole record: its letter, a length, and that much JSON. Takes the reference to `value`. */
void record_add_json(struct buffer *out, char letter, json_t *value);
