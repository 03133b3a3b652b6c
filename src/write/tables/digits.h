/* Finds the digits of a batch of numbers with vector instructions. It needs simd_is_usable(). */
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
};

/*
 * Gives the text that number_write would, except that with `has_point` a whole number ends in ".0".
 * It reads values in fours, so up to three past `count`. The result has a bit set for each number
 * that it left out: one that is too large, or not finite, or so near a tie that only number_write
 * can tell how it rounds.
 */
uint64_t digits_prepare(struct digits *digits, const double *values, size_t count, int places,
			bool has_point);

#endif
