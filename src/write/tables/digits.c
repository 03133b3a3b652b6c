/*
 * This works on four numbers at a time. Each is rounded to a whole number of its last place, whose
 * digits fill the head of a cell. Where 14 digits are too few, the places after the seventh fill a
 *tail:
 *
 *	00wwww.ppppppppp                     at 9 places
 *	0wwwwwww.ppppppp pppppppppp000000    at 17
 *
 * The text is the part of the cell from the first digit that is not 0 to the last.
 */
#include "write/tables/digits.h"

#include "base/number.h"
#include "base/simd.h"

#if SIMD_BUILT
#include <immintrin.h>

enum {
	HALF = DIGITS_CELL / 2,
	HEAD_DIGITS = HALF - 2, /* leaving room for a sign and a point */
	PLACES_BEFORE_TAIL = 7,
	FOURS = DIGITS_BATCH / 4,
};

/* A tail is below 1e10 and is found to within two roundings, so it is off by less than this. */
#define TAIL_ERROR 1e-5

#define VECTOR_INLINE SIMD_FUNCTION SIMD_INLINE

VECTOR_INLINE __m256d all(double value)
{
	return _mm256_set1_pd(value);
}

VECTOR_INLINE __m256d magnitude(__m256d value)
{
	return _mm256_andnot_pd(all(-0.0), value);
}

VECTOR_INLINE __m256d nearest_whole(__m256d value)
{
	return _mm256_round_pd(value, _MM_FROUND_TO_NEAREST_INT | _MM_FROUND_NO_EXC);
}

/* Returns one bit for each of the four results of a comparison. */
VECTOR_INLINE uint64_t bits_of(__m256i mask)
{
	return (uint64_t)_mm256_movemask_pd((__m256d)mask);
}

/* Rounding */

/* A batch as whole numbers, with a bit for each number in the masks. */
struct rounded {
	__m256d heads[FOURS], tails[FOURS];
	uint64_t negative, sure;
};

VECTOR_INLINE bool needs_tails(const double *values, size_t fours, int places)
{
	if (places <= PLACES_BEFORE_TAIL)
		return false;
	if (places >= HEAD_DIGITS)
		return true;

	__m256d largest = all(0);

	for (size_t i = 0; i < fours; i++)
		largest = _mm256_max_pd(magnitude(_mm256_loadu_pd(values + 4 * i)), largest);
	return bits_of(largest >= all(powers_of_ten[HEAD_DIGITS - places]));
}

/* Rounding a product cannot carry it across a tie, so only one that lands on a tie is in doubt. */
VECTOR_INLINE void round_to_heads(const double *values, size_t fours, int places,
				  struct rounded *rounded)
{
	__m256d scale = all(powers_of_ten[places]), limit = all(powers_of_ten[HEAD_DIGITS]);

	for (size_t i = 0; i < fours; i++) {
		__m256d scaled = _mm256_loadu_pd(values + 4 * i) * scale;
		__m256d head = nearest_whole(magnitude(scaled));
		__m256d excess = magnitude(scaled) - head;

		rounded->heads[i] = head;
		rounded->negative |= bits_of(scaled < all(-0.5)) << 4 * i;
		rounded->sure |= bits_of((head < limit) & (magnitude(excess) < all(0.5))) << 4 * i;
	}
}

/* The tail is what the head leaves of the exact product. Once rounded, it may carry or borrow. */
VECTOR_INLINE void round_to_heads_and_tails(const double *values, size_t fours, int places,
					    struct rounded *rounded)
{
	__m256d scale = all(powers_of_ten[PLACES_BEFORE_TAIL]);
	__m256d unit = all(powers_of_ten[places - PLACES_BEFORE_TAIL]);
	__m256d limit = all(powers_of_ten[HEAD_DIGITS]);

	for (size_t i = 0; i < fours; i++) {
		__m256d value = _mm256_loadu_pd(values + 4 * i);
		__m256d head = _mm256_floor_pd(magnitude(value) * scale);
		__m256d rest = _mm256_fmsub_pd(magnitude(value), scale, head) * unit;
		__m256d tail = nearest_whole(rest);
		__m256d carry = _mm256_floor_pd(tail / unit);
		__m256i is_clear_of_tie = magnitude(rest - tail) < all(0.5 - TAIL_ERROR);

		rounded->heads[i] = head + carry;
		rounded->tails[i] = tail - carry * unit;
		rounded->negative |= bits_of(value * scale * unit < all(-0.5)) << 4 * i;
		rounded->sure |= bits_of((head + carry < limit) & is_clear_of_tie) << 4 * i;
	}
}

/* Digits. Each division of integers is a multiplication and a shift. */

/* Hides a factor from gcc, which would turn it into a slower chain of shifts and additions. */
VECTOR_INLINE __m256i opaque_factor(short factor)
{
	__m256i factors = _mm256_set1_epi16(factor);

	__asm__("" : "+x"(factors));
	return factors;
}

/* Splits whole numbers below 1e15 into four 16-bit groups of four digits each. */
VECTOR_INLINE __m256i split_into_fours(__m256d numbers)
{
	__m256d upper = _mm256_floor_pd(_mm256_fmadd_pd(numbers, all(1e-8), all(0.5e-8)));
	__m256d lower = _mm256_fnmadd_pd(upper, all(1e8), numbers);
	/* Adding 2^52 leaves a whole number in the low bits. */
	__m256i first = (__m256i)(upper + all(0x1p52)), second = (__m256i)(lower + all(0x1p52));
	__m256i eights = _mm256_blend_epi32(first, _mm256_slli_epi64(second, 32), 0xaa);
	__m256i reciprocal = _mm256_set1_epi64x(109951163); /* 2^40 / 10000 */
	__m256i products =
		_mm256_blend_epi32(_mm256_srli_epi64(_mm256_mul_epu32(first, reciprocal), 32),
				   _mm256_mul_epu32(second, reciprocal), 0xaa);
	__m256i high = _mm256_srli_epi32(products, 8);
	__m256i low = _mm256_sub_epi32(eights, _mm256_madd_epi16(high, _mm256_set1_epi32(10000)));

	return high | _mm256_slli_epi32(low, 16);
}

/* Splits 16-bit groups of two digits into a byte of 0..9 for each digit. */
VECTOR_INLINE __m256i split_twos(__m256i twos)
{
	__m256i tens = _mm256_mulhi_epu16(twos, _mm256_set1_epi16(6554));

	return _mm256_sub_epi16(_mm256_slli_epi16(twos, 8),
				_mm256_mullo_epi16(tens, opaque_factor(10 * 256 - 1)));
}

/* How 16 digits lie in half a cell: which digit each byte takes, and what makes it a character. */
struct layout {
	__m256i order, characters;
};

VECTOR_INLINE __m256i byte_indices(void)
{
	return _mm256_broadcastsi128_si256(
		_mm_setr_epi8(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15));
}

/* The digits before the point move up to make room for it. A negative index gives a 0. */
VECTOR_INLINE struct layout head_layout(int point)
{
	__m256i is_before = _mm256_cmpgt_epi8(_mm256_set1_epi8((char)point), byte_indices());
	__m256i is_point = _mm256_cmpeq_epi8(_mm256_set1_epi8((char)point), byte_indices());

	return (struct layout){
		.order = _mm256_sub_epi8(byte_indices(), is_before) | is_point,
		.characters =
			_mm256_blendv_epi8(_mm256_set1_epi8('0'), _mm256_set1_epi8('.'), is_point),
	};
}

/* The last `count` digits come first, and zeros follow. */
VECTOR_INLINE struct layout tail_layout(int count)
{
	__m256i order = _mm256_add_epi8(byte_indices(), _mm256_set1_epi8((char)(HALF - count)));

	return (struct layout){
		.order = order | _mm256_cmpgt_epi8(order, _mm256_set1_epi8(HALF - 1)),
		.characters = _mm256_set1_epi8('0'),
	};
}

/* Each half of each cell has a bit here for each byte that holds a digit other than 0. */
typedef uint16_t marks[DIGITS_BATCH][2];

/* Writes one half of the cells `index` and `index + 2`. */
VECTOR_INLINE void store_pair(__m256i twos, struct layout layout, char *cells, marks nonzero,
			      size_t index, size_t half)
{
	__m256i digits = _mm256_shuffle_epi8(split_twos(twos), layout.order);
	unsigned bits =
		(unsigned)_mm256_movemask_epi8(_mm256_cmpgt_epi8(digits, _mm256_setzero_si256()));
	char *at = cells + index * DIGITS_CELL + half * HALF;

	_mm256_storeu2_m128i((__m128i *)(at + DIGITS_CELL + DIGITS_CELL), (__m128i *)at,
			     digits | layout.characters);
	nonzero[index][half] = (uint16_t)bits;
	nonzero[index + 2][half] = (uint16_t)(bits >> HALF);
}

/*
 * Two short loops let the processor overlap far more of their iterations than one long one would.
 */
VECTOR_INLINE void write_halves(const __m256d *numbers, size_t fours, struct layout layout,
				char *cells, marks nonzero, size_t half)
{
	__m256i groups[FOURS];

	for (size_t i = 0; i < fours; i++)
		groups[i] = split_into_fours(numbers[i]);
	for (size_t i = 0; i < fours; i++) {
		__m256i high = _mm256_srli_epi16(
			_mm256_mulhi_epu16(groups[i], _mm256_set1_epi16(5243)), 3);
		__m256i low =
			_mm256_sub_epi16(groups[i], _mm256_mullo_epi16(high, opaque_factor(100)));

		store_pair(_mm256_unpacklo_epi16(high, low), layout, cells, nonzero, 4 * i, half);
		store_pair(_mm256_unpackhi_epi16(high, low), layout, cells, nonzero, 4 * i + 1,
			   half);
	}
}

/* Trimming */

/* Takes the exponent of a float. Rounding cannot raise it, since the point's bit is never set. */
VECTOR_INLINE __m256i highest_bit(__m256i bits)
{
	return _mm256_sub_epi32(_mm256_srli_epi32((__m256i)_mm256_cvtepi32_ps(bits), 23),
				_mm256_set1_epi32(127));
}

/* Finds the text in each cell. It always takes in the units, which come before the point. */
VECTOR_INLINE void trim(struct digits *digits, marks nonzero, size_t count, int point,
			bool has_point)
{
	__m256i cells = _mm256_slli_epi32(_mm256_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7), 5);
	int kept = 1 << (point - 1) | has_point << (point + 1);

	_Static_assert(DIGITS_CELL == 1 << 5, "a cell has a byte for each bit of its marks");
	for (size_t i = 0; i < count; i += 8) {
		__m256i bits = _mm256_loadu_si256((__m256i *)nonzero[i]) | _mm256_set1_epi32(kept);
		__m256i first = highest_bit(bits & _mm256_sub_epi32(_mm256_setzero_si256(), bits));
		__m256i end = _mm256_add_epi32(highest_bit(bits), _mm256_set1_epi32(1));

		_mm256_storeu_si256((__m256i *)&digits->starts[i], _mm256_add_epi32(cells, first));
		_mm256_storeu_si256((__m256i *)&digits->lengths[i], _mm256_sub_epi32(end, first));
		cells = _mm256_add_epi32(cells, _mm256_set1_epi32(8 * DIGITS_CELL));
	}
}

VECTOR_INLINE void add_signs(struct digits *digits, uint64_t negative)
{
	for (; negative; negative &= negative - 1) {
		size_t i = _tzcnt_u64(negative);

		digits->lengths[i]++;
		digits->cells[--digits->starts[i]] = '-';
	}
}

SIMD_FUNCTION uint64_t digits_prepare(struct digits *digits, const double *values, size_t count,
				      int places, bool has_point)
{
	size_t fours = (count + 3) / 4;
	bool has_tails = needs_tails(values, fours, places);
	int point = HALF - 1 - (has_tails ? PLACES_BEFORE_TAIL : places);
	uint64_t wanted = _bzhi_u64(UINT64_MAX, (unsigned)count);
	struct rounded rounded;
	marks nonzero = { { 0 } };

	rounded.negative = rounded.sure = 0;
	if (has_tails) {
		round_to_heads_and_tails(values, fours, places, &rounded);
		write_halves(rounded.tails, fours, tail_layout(places - PLACES_BEFORE_TAIL),
			     digits->cells, nonzero, 1);
	} else {
		round_to_heads(values, fours, places, &rounded);
	}
	write_halves(rounded.heads, fours, head_layout(point), digits->cells, nonzero, 0);
	trim(digits, nonzero, count, point, has_point);
	add_signs(digits, rounded.negative & rounded.sure & wanted);
	return wanted & ~rounded.sure;
}

#else

uint64_t digits_prepare(struct digits *digits, const double *values, size_t count, int places,
			bool has_point)
{
	(void)digits, (void)values, (void)count, (void)places, (void)has_point;
	return UINT64_MAX;
}

#endif
