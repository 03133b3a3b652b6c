/* Our digits against printf's, at every precision and on both paths. */
#include <stdlib.h>
#include <string.h>

#include "base/number.h"
#include "suite.h"
#include "write/tables/rows.h"

/* Mostly ties, and their neighbours one or two units in the last place away. */
static double draw_number(uint64_t *seed, int places)
{
	double whole = floor(pow(10, 8 * random_unit(seed) - 1)) * (double)(random_bits(seed) % 2),
	       value;

	switch (random_bits(seed) % 7) {
	case 0: /* a true tie: an odd multiple of 2^-(places + 1) */
		value = whole +
			ldexp((double)(random_bits(seed) % (2U << places) | 1), -places - 1);
		break;
	case 1: /* what looks like one in decimal */
		value = whole + (floor(random_unit(seed) * powers_of_ten[places]) + 0.5) /
					powers_of_ten[places];
		break;
	case 2: /* about to carry */
		value = powers_of_ten[random_bits(seed) % 9] - 0.5 / powers_of_ten[places];
		break;
	case 3: /* short */
		value = whole +
			floor(random_unit(seed) * 1e7) / powers_of_ten[7 + random_bits(seed) % 3];
		break;
	case 4: /* about to vanish */
		value = 0.5 / powers_of_ten[places];
		break;
	case 5:
		value = pow(10, 44 * random_unit(seed) - 22);
		break;
	default:
		value = random_unit(seed);
	}
	for (int nudges = (int)(random_bits(seed) % 5) - 2; nudges; nudges += nudges < 0 ? 1 : -1)
		value = nextafter(value, nudges * 1e300);
	return random_bits(seed) % 2 ? value : -value;
}

static void add_as_printf_would(struct text *text, double value, int places)
{
	char digits[NUMBER_SIZE];
	int length = snprintf(digits, sizeof digits, "%.*f", places, value);

	while (places && digits[length - 1] == '0')
		length--;
	digits[length - (digits[length - 1] == '.')] = '\0';
	text_print(text, "<%s>\n", strcmp(digits, "-0") == 0 ? "0" : digits);
}

static void compare_with_printf(struct context *context, bool by_vectors)
{
	uint64_t seed = 4;

	for (int round = 0; round < 18 * 120; round++) {
		int places = round % 18;
		double values[BLOCK_ROWS] = { 0 },
		       bound = (double[]){ INFINITY, 9e6, 9 }[round / 18 % 3];
		size_t count = BLOCK_ROWS - (size_t)round % 7;
		struct text got = text_new(context->arena), wanted = text_new(context->arena);

		for (size_t i = 0; i < count; i++) {
			do
				values[i] = draw_number(&seed, places);
			while (fabs(values[i]) > bound);
			add_as_printf_would(&wanted, values[i], places);
		}
		assert_int_equal(
			rows_write(row_writer_new(context->arena, (struct row_layout){ "<", "", 1 },
						  &(struct field){ values, places, ">\n" }, 1,
						  by_vectors),
				   &got, count),
			count);
		assert_string_equal(got.bytes, wanted.bytes);
		arena_clear(context->arena);
	}
}

TEST(portable_digits_are_printfs)
{
	compare_with_printf(context, false);
}

TEST(vector_digits_are_printfs)
{
	if (!simd_is_usable())
		skip();
	compare_with_printf(context, true);
}

TEST(rows_stop_at_a_value_that_is_not_finite)
{
	double values[BLOCK_ROWS] = { 1, 2, NAN, 4 };
	struct text got = text_new(context->arena);

	assert_int_equal(
		rows_write(row_writer_new(context->arena, (struct row_layout){ "", "", 1 },
					  &(struct field){ values, 9, "\n" }, 1, simd_is_usable()),
			   &got, 4),
		2);
	assert_string_equal(got.bytes, "1\n2\n");
}

TEST(shortest_digits_round_trip)
{
	static const char *const samples[] = {
		"0",	     "-2",	  "0.1",	   "0.30000000000000004",
		"1234567.5", "0.0000001", "0.00000123456", "1e-8",
		"1e+21",     "5e-324"
	};
	char digits[NUMBER_SIZE];
	uint64_t seed = 5;

	for (size_t i = 0; i < COUNT_OF(samples); i++)
		assert_string_equal(number_shortest(digits, strtod(samples[i], NULL)), samples[i]);
	for (int i = 0; i < 50000; i++) {
		double value = draw_number(&seed, i % 18);

		assert_near(strtod(number_shortest(digits, value), NULL), value, 0, digits);
	}
}

static double draw_any_size(uint64_t *seed)
{
	double value = (random_unit(seed) - 0.5) * pow(10, 28 * random_unit(seed) - 11);

	return random_bits(seed) % 3 ? value : ldexp(1, ilogb(value));
}

TEST(the_quick_ways_agree_with_the_c_library)
{
	uint64_t seed = 23;
	char theirs[NUMBER_SIZE], ours[NUMBER_SIZE];

	for (int i = 0; i < 60000; i++) {
		int digits = 1 + i % 17, fewest = 0;
		double value = i % 2 ? draw_any_size(&seed) : draw_number(&seed, i % 9), scanned;

		if (!isfinite(value) || value == 0)
			continue;
		snprintf(theirs, sizeof theirs, "%.*g", digits, value);
		assert_near(number_round(value, digits), strtod(theirs, NULL), 0, theirs);
		if (number_scan(theirs, &scanned))
			assert_near(scanned, strtod(theirs, NULL), 0, theirs);
		do
			snprintf(theirs, sizeof theirs, "%.*g", ++fewest, value);
		while (strtod(theirs, NULL) != value);
		number_shortest(ours, value);
		if (strchr(theirs, 'e'))
			assert_near(strtod(ours, NULL), value, 0, ours);
		else
			assert_string_equal(ours, theirs);
	}
}

GROUP(digits, CASE(the_quick_ways_agree_with_the_c_library), CASE(portable_digits_are_printfs),
      CASE(vector_digits_are_printfs), CASE(rows_stop_at_a_value_that_is_not_finite),
      CASE(shortest_digits_round_trip))
