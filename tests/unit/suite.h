/* What the unit tests share. Each file gives one group; main.c runs them all. */
#ifndef TESTS_SUITE_H
#define TESTS_SUITE_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "read/curve/curve_text.h"

/* A test's body sees `context`, which is new for each. */
#define TEST(name) \
	static void name##_body(struct context *context); \
	static void name(void **state) \
	{ \
		name##_body(*state); \
	} \
	static void name##_body(MAYBE_UNUSED struct context *context)

#define CASE(name) cmocka_unit_test_setup_teardown(name, suite_set_up, suite_tear_down)

#define GROUP(name, ...) \
	int name##_group(void) \
	{ \
		const struct CMUnitTest tests[] = { __VA_ARGS__ }; \
		return cmocka_run_group_tests_name(#name, tests, NULL, NULL); \
	}

#define assert_near(got, wanted, tolerance, what) \
	suite_assert_near(got, wanted, tolerance, what, __FILE__, __LINE__)

int suite_set_up(void **state);
int suite_tear_down(void **state);
void suite_assert_near(double got, double wanted, double tolerance, const char *what,
		       const char *file, int line);

/* These fail the test if the text does not parse. */
struct named_tracks curves_of(struct context *context, const char *text);
struct named_track curve_of(struct context *context, const char *text);

/* The tracks of a file that holds this text. */
struct named_tracks file_of(struct context *context, const char *text);

/* A seeded stream: 64 bits, a number in 0..1, or a standard normal one. */
uint64_t random_bits(uint64_t *seed);
double random_unit(uint64_t *seed);
double random_normal(uint64_t *seed);

int analysis_group(void);
int catalogue_group(void);
int digits_group(void);
int engines_group(void);
int edits_group(void);
int export_group(void);
int fit_group(void);
int maths_group(void);
int pasted_group(void);
int reference_group(void);
int schedule_group(void);
int table_group(void);

#endif
