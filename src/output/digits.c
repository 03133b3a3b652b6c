/*
 * Four numbers at a time. Each becomes four groups of up to eight digits, which make one cell:
 *
 *	wwwwwwww .ttttttt mmmmmmmm ll000000     whole, top, middle, low
 *
 * The text is the part of the cell from the first digit that is not 0 to the last.
 */
#include "output/digits.h"

#include "base/number.h"
#include "base/simd.h"

#if SIMD_BUILT
#include <immintrin.h>

enum { TOP_PLACES = 7, MIDDLE_PLACES = 8, UNITS_BIT = 1 << 7 };

#define VECTOR_INLINE SIMD_FUNCTION SIMD_INLINE
#define NEAREST (_MM_FROUND_TO_NEAREST_INT | _MM_FROUND_NO_EXC)

VECTOR_INLINE __m256d all(double value)
{
	return _mm256_set1_pd(value);
}

VECTOR_INLINE __m256d magnitude(__m256d value)
{
	return _mm256_andnot_pd(all(-0.0), value);
}

/* One bit for each of the four results of a comparison. */
VECTOR_INLINE uint64_t bits_of(__m256i mask)
{
	return (uint64_t)_mm256_movemask_pd((__m256d)mask);
}

/* `value` where the mask is set, and 0 elsewhere. */
VECTOR_INLINE __m256d where(__m256i mask, __m256d value)
{
	return _mm256_and_pd((__m256d)mask, value);
}

/*
 * Whole numbers below 1e8 to eight bytes of 0..9 each, by halving the groups: 4 + 4, 2 + 2, 1 + 1.
 */
VECTOR_INLINE __m256i spread_digits(__m256d numbers)
{
	/*
	 * Adding 2^52 leaves the number in the low 32 bits. Each division is a multiplication and a
	 * shift.
	 */
	__m256i eights = (__m256i)(numbers + all(0x1p52));
	__m256i high =
		_mm256_srli_epi64(_mm256_mul_epu32(eights, _mm256_set1_epi64x(109951163)), 40);
	__m256i low = _mm256_sub_epi32(eights, _mm256_mul_epu32(high, _mm256_set1_epi64x(10000)));
	__m256i fours = high | _mm256_slli_epi64(low, 32);

	high = _mm256_srli_epi16(_mm256_mulhi_epu16(fours, _mm256_set1_epi16(5243)), 3);
	low = _mm256_sub_epi16(fours, _mm256_mullo_epi16(high, _mm256_set1_epi16(100)));

	__m256i twos = high | _mm256_slli_epi32(low, 16);

	high = _mm256_mulhi_epu16(twos, _mm256_set1_epi16(6554));
	return _mm256_sub_epi16(_mm256_slli_epi16(twos, 8),
				_mm256_mullo_epi16(high, _mm256_set1_epi16(10 * 256 - 1)));
}

/* Of four numbers. */
struct groups {
	__m256d whole, top, rest; /* `rest` is the places after the top seven, as a whole number */
};

/*
 * Rounds exactly as scale_fraction in base/number.c does. `unit` is what one in `top` is worth in
 * `rest`.
 */
VECTOR_INLINE struct groups round_to_groups(__m256d size, int places, __m256d scale, __m256d unit)
{
	__m256d whole = places ? _mm256_floor_pd(size) : _mm256_round_pd(size, NEAREST);
	__m256d fraction = places ? (__m256d)(size - whole) : all(0);
	__m256d product = fraction * scale, lost = _mm256_fmsub_pd(fraction, scale, product);
	__m256d nearest = _mm256_round_pd(product, NEAREST), excess = product - nearest;
	__m256i false_tie = (magnitude(excess) == all(0.5)) & (excess * lost > all(0));
	__m256d correction = where(false_tie, excess + excess), top, rest;

	if (places <= TOP_PLACES + MIDDLE_PLACES) {
		nearest += correction;
		top = _mm256_floor_pd((nearest + all(0.5)) * (all(1) / unit));
		rest = _mm256_fnmadd_pd(top, unit, nearest);
	} else {
		/*
		 * So many places overfill a double, so the correction goes to the rest, which may
		 * then borrow.
		 */
		top = _mm256_floor_pd(nearest / unit);
		rest = _mm256_fnmadd_pd(top, unit, nearest) +
		       (correction + _mm256_round_pd(lost, NEAREST));

		__m256d carry = _mm256_floor_pd(rest / unit);

		top += carry;
		rest -= carry * unit;
	}

	__m256i overflows = top * unit >= scale;

	return (struct groups){ whole + where(overflows, all(1)), where(~overflows, top), rest };
}

/* Stores a cell, and notes which part of it is the number. */
VECTOR_INLINE void finish_cell(struct digits *digits, size_t index, __m256i cell,
			       uint64_t negatives)
{
	const long long zeros = 0x3030303030303030, point = '.' - '0';
	unsigned nonzero =
		(unsigned)_mm256_movemask_epi8(_mm256_cmpgt_epi8(cell, _mm256_setzero_si256()));
	size_t first = _tzcnt_u32(nonzero | UNITS_BIT),
	       end = DIGITS_CELL - _lzcnt_u32(nonzero | UNITS_BIT);
	char *text = digits->cells + index * DIGITS_CELL;

	_mm256_storeu_si256((__m256i *)text,
			    cell | _mm256_setr_epi64x(zeros, zeros + point, zeros, zeros));
	if (negatives >> index & 1 && nonzero)
		text[--first] = '-';
	digits->starts[index] = (uint16_t)(index * DIGITS_CELL + first);
	digits->lengths[index] = (uint8_t)(end - first);
}

/* From one vector for each group to one for each of the four numbers from `index` on. */
VECTOR_INLINE void finish_cells(struct digits *digits, size_t index, const __m256i words[4],
				uint64_t negatives)
{
	__m256i even_heads = _mm256_unpacklo_epi64(words[0], words[1]),
		odd_heads = _mm256_unpackhi_epi64(words[0], words[1]);
	__m256i even_tails = _mm256_unpacklo_epi64(words[2], words[3]),
		odd_tails = _mm256_unpackhi_epi64(words[2], words[3]);

	finish_cell(digits, index, _mm256_permute2x128_si256(even_heads, even_tails, 0x20),
		    negatives);
	finish_cell(digits, index + 1, _mm256_permute2x128_si256(odd_heads, odd_tails, 0x20),
		    negatives);
	finish_cell(digits, index + 2, _mm256_permute2x128_si256(even_heads, even_tails, 0x31),
		    negatives);
	finish_cell(digits, index + 3, _mm256_permute2x128_si256(odd_heads, odd_tails, 0x31),
		    negatives);
}

VECTOR_INLINE void spread_groups(struct groups groups, int places, bool has_tens, __m256i words[4])
{
	__m256d top =
		groups.top * all(powers_of_ten[places < TOP_PLACES ? TOP_PLACES - places : 0]);

	words[0] = has_tens ? spread_digits(groups.whole) :
			      _mm256_slli_epi64((__m256i)(groups.whole + all(0x1p52)), 56);
	words[1] = spread_digits(top);
	words[2] = words[3] = _mm256_setzero_si256();
	if (places > TOP_PLACES + MIDDLE_PLACES) {
		__m256d rest = groups.rest * all(powers_of_ten[NUMBER_MOST_PLACES - places]);
		__m256d hundreds = _mm256_floor_pd(rest / all(100));

		words[2] = spread_digits(hundreds);
		words[3] = spread_digits((rest - hundreds * all(100)) * all(1e6));
	} else if (places > TOP_PLACES) {
		words[2] = spread_digits(groups.rest *
					 all(powers_of_ten[TOP_PLACES + MIDDLE_PLACES - places]));
	}
}

/* Three short loops let the processor overlap far more of their turns than one long one would. */
SIMD_FUNCTION bool digits_prepare(struct digits *digits, const double *values, size_t count,
				  int places)
{
	__m256d scale = all(powers_of_ten[places]),
		unit = all(powers_of_ten[places > TOP_PLACES ? places - TOP_PLACES : 0]);
	__m256d largest = all(0);
	struct groups groups[DIGITS_BATCH / 4];
	__m256i words[DIGITS_BATCH / 4][4];
	uint64_t negatives = 0, misfits = 0; /* a bit for each number */

	for (size_t i = 0; i < count; i += 4) {
		__m256d value = _mm256_loadu_pd(values + i);
		__m256i fits = magnitude(value) < all(9999999);

		groups[i / 4] = round_to_groups(where(fits, magnitude(value)), places, scale, unit);
		largest = _mm256_max_pd(largest, groups[i / 4].whole);
		negatives |= bits_of(value < all(0)) << i;
		misfits |= bits_of(~fits) << i;
	}
	for (size_t i = 0; i < count; i += 4)
		spread_groups(groups[i / 4], places, bits_of(largest >= all(10)), words[i / 4]);
	for (size_t i = 0; i < count; i += 4)
		finish_cells(digits, i, words[i / 4], negatives);
	for (uint64_t left = misfits; left; left &= left - 1)
		digits->lengths[_tzcnt_u64(left)] = 0;
	return !misfits;
}

#else

bool digits_prepare(struct digits *digits, const double *values, size_t count, int places)
{
	(void)digits, (void)values, (void)count, (void)places;
	return false;
}

#endif
