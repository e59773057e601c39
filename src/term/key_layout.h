/* Keyboard layouts that have no Latin letters. */
#pragma once

#include <stdint.h>

/*
 * For a Cyrillic, Greek or Hebrew letter, what the same key types in the US layout. Any other key
 * is returned as it is.
 */
uint32_t key_layout_latin(uint32_t key);
