/* Run from the top of the project, where tests/reference is. */
#include <stdlib.h>

#include "formula/elementary.h"
#include "read/operands.h"
#include "suite.h"

int suite_set_up(void **state)
{
	static struct arena arena;
	static struct context context;

	context = (struct context){ &arena };
	*state = &context;
	return 0;
}

int suite_tear_down(void **state)
{
	arena_clear(((struct context *)*state)->arena);
	return 0;
}

void suite_assert_near(double got, double wanted, double tolerance, const char *what,
		       const char *file, int line)
{
	if (!(fabs(got - wanted) <= tolerance))
		fail_msg("%s:%d: %s: %.17g, not %.17g", file, line, what, got, wanted);
}

struct named_tracks curves_of(struct context *context, const char *text)
{
	struct parser parser = { .context = context, .rate = NAN };
	struct named_tracks curves = { 0 };

	if (!operand_read(&parser, text, &curves)) {
		fail_msg("%s: %s", text, context->error.message);
		abort();
	}
	return curves;
}

struct named_track curve_of(struct context *context, const char *text)
{
	return curves_of(context, text).items[0];
}

struct named_tracks file_of(struct context *context, const char *text)
{
	FILE *file = tmpfile();

	if (!file || fputs(text, file) < 0 || fseek(file, 0, SEEK_SET) != 0)
		abort();

	struct named_tracks tracks =
		curves_of(context, text_format(context->arena, "@/dev/fd/%d", fileno(file)));

	fclose(file);
	return tracks;
}

/* Knuth's 64-bit linear congruential generator, with the good high bits folded down. */
uint64_t random_bits(uint64_t *seed)
{
	*seed = *seed * 6364136223846793005U + 1442695040888963407U;
	return *seed ^ *seed >> 32;
}

double random_unit(uint64_t *seed)
{
	return (double)(random_bits(seed) >> 11) * 0x1p-53;
}

double random_normal(uint64_t *seed)
{
	double radius = sqrt(-2 * log(1 - random_unit(seed)));

	return radius * cos(TURN * random_unit(seed));
}

/* An argument is a pattern, such as 'a_cut_*', for the names of the tests to run. */
int main(int count, char **words)
{
	if (count > 1)
		cmocka_set_test_filter(words[1]);

	int failures = maths_group() + digits_group() + reference_group() + catalogue_group() +
		       analysis_group() + table_group() + schedule_group() + edits_group() +
		       export_group() + engines_group() + pasted_group() + fit_group();

	return failures ? EXIT_FAILURE : EXIT_SUCCESS;
}
