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

/* `value` where the mask is set, and 0 elsewhere. */
VECTOR_INLINE __m256d where(__m256i mask, __m256d value)
{
	return _mm256_and_pd((__m256d)mask, value);
}

/* Whole numbers below 1e8 to eight bytes of 0..9 each, by halving the groups: 4 + 4, 2 + 2, 1 + 1.
 */
VECTOR_INLINE __m256i spread_digits(__m256d numbers)
{
	/* Adding 2^52 leaves the number in the low 32 bits. Each division is a multiplication and a
	 * shift. */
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

struct groups {
	__m256d whole, top, rest; /* `rest` is the places after the top seven, as a whole number */
};

/* Rounds exactly as scale_fraction in base/number.c does. `unit` is what one in `top` is worth in
 * `rest`. */
VECTOR_INLINE struct groups round_to_groups(__m256d size, int places, __m256d scale, __m256d unit)
{
	__m256d whole = places ? _mm256_floor_pd(size) : _mm256_round_pd(size, NEAREST);
	__m256d fraction = places ? (__m256d)(size - whole) : all(0);
	__m256d product = fraction * scale, lost = _mm256_fmsub_pd(fraction, scale, product);
	__m256d nearest = _mm256_round_pd(product, NEAREST), excess = product - nearest;
	__m256i false_tie =
		(_mm256_andnot_pd(all(-0.0), excess) == all(0.5)) & (excess * lost > all(0));
	__m256d correction = where(false_tie, excess + excess);
	__m256d top, rest;

	if (places <= TOP_PLACES + MIDDLE_PLACES) {
		nearest += correction;
		top = _mm256_floor_pd((nearest + all(0.5)) / unit);
		rest = _mm256_fnmadd_pd(top, unit, nearest);
	} else {
		/* The whole no longer fits a double, so the correction goes to the rest, which may
		 * then borrow. */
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
VECTOR_INLINE void finish_cell(struct digits *digits, size_t index, __m256i cell, unsigned negative)
{
	const __m256i characters = _mm256_setr_epi64x(0x3030303030303030, 0x303030303030302e,
						      0x3030303030303030, 0x3030303030303030);
	unsigned nonzero =
		(unsigned)_mm256_movemask_epi8(_mm256_cmpgt_epi8(cell, _mm256_setzero_si256()));
	unsigned first = _tzcnt_u32(nonzero | UNITS_BIT),
		 end = DIGITS_CELL - _lzcnt_u32(nonzero | UNITS_BIT);
	char *text = digits->cells + index * DIGITS_CELL;

	_mm256_storeu_si256((__m256i *)text, cell | characters);
	text[first - 1] = '-';
	first -= negative & 1;
	digits->starts[index] = (uint16_t)(index * DIGITS_CELL + first);
	digits->lengths[index] = (uint8_t)(end - first);
}

SIMD_FUNCTION bool digits_prepare(struct digits *digits, const double *values, size_t count,
				  int places)
{
	int top_places = places < TOP_PLACES ? places : TOP_PLACES;
	__m256d scale = all(powers_of_ten[places]), unit = all(powers_of_ten[places - top_places]);
	__m256d top_scale = all(powers_of_ten[TOP_PLACES - top_places]);
	__m256d rest_scale = all(powers_of_ten[(places > 15 ? NUMBER_MOST_PLACES : 15) - places]);
	bool ready = true;

	for (size_t i = 0; i < count; i += 4) {
		__m256d value = _mm256_loadu_pd(values + i),
			size = _mm256_andnot_pd(all(-0.0), value);
		__m256i fits = size < all(9999999);
		struct groups groups = round_to_groups(where(fits, size), places, scale, unit);
		unsigned negative = (unsigned)_mm256_movemask_pd(
			where(groups.whole + groups.top + groups.rest > all(0), value));
		__m256i whole = spread_digits(groups.whole),
			top = spread_digits(groups.top * top_scale);
		__m256i middle = _mm256_setzero_si256(), low = middle;

		if (places > TOP_PLACES + MIDDLE_PLACES) {
			__m256d rest = groups.rest * rest_scale,
				hundreds = _mm256_floor_pd(rest / all(100));

			middle = spread_digits(hundreds);
			low = spread_digits((rest - hundreds * all(100)) * all(1e6));
		} else if (places > TOP_PLACES) {
			middle = spread_digits(groups.rest * rest_scale);
		}

		/* From one vector for each group to one for each number. */
		__m256i even_heads = _mm256_unpacklo_epi64(whole, top),
			odd_heads = _mm256_unpackhi_epi64(whole, top);
		__m256i even_tails = _mm256_unpacklo_epi64(middle, low),
			odd_tails = _mm256_unpackhi_epi64(middle, low);

		finish_cell(digits, i, _mm256_permute2x128_si256(even_heads, even_tails, 0x20),
			    negative);
		finish_cell(digits, i + 1, _mm256_permute2x128_si256(odd_heads, odd_tails, 0x20),
			    negative >> 1);
		finish_cell(digits, i + 2, _mm256_permute2x128_si256(even_heads, even_tails, 0x31),
			    negative >> 2);
		finish_cell(digits, i + 3, _mm256_permute2x128_si256(odd_heads, odd_tails, 0x31),
			    negative >> 3);
		for (unsigned misfits = 15 ^ (unsigned)_mm256_movemask_pd((__m256d)fits); misfits;
		     misfits &= misfits - 1) {
			digits->lengths[i + _tzcnt_u32(misfits)] = 0;
			ready = false;
		}
	}
	return ready;
}

#else

bool digits_prepare(struct digits *digits, const double *values, size_t count, int places)
{
	(void)digits, (void)values, (void)count, (void)places;
	return false;
}

#endif
