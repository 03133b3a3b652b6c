/* The digits of a batch of numbers, by vector instructions. Use it only if simd_is_usable(). */
#ifndef WRITE_TABLES_DIGITS_H
#define WRITE_TABLES_DIGITS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { DIGITS_BATCH = 64, DIGITS_CELL = 32 };

/* Number i is lengths[i] bytes at cells + starts[i]. DIGITS_CELL bytes can be read from there. */
struct digits {
	char cells[(DIGITS_BATCH + 1) * DIGITS_CELL];
	uint32_t starts[DIGITS_BATCH];
	uint32_t lengths[DIGITS_BATCH];
	bool has_point; /* the caller sets this to keep one place, as in 1.0; there must be one */
};

/*
 * Gives the text that number_write would. It reads values in fours, so up to three past `count`.
 * The result has a bit set for each number that it left out: one that is too large, or not finite,
 * or so near a tie that only number_write can tell how it rounds.
 */
uint64_t digits_prepare(struct digits *digits, const double *values, size_t count, int places);

#endif
