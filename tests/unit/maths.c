/* The solvers and series, against libm in long double and against plain, slow methods. */
#include "curve/bezier.h"
#include "curve/cubic.h"
#include "curve/premultiplied.h"
#include "curve/spring.h"
#include "formula/elementary.h"
#include "suite.h"
#include "track/colour.h"

TEST(series_are_within_a_few_units_in_the_last_place)
{
	const long double turn = 8 * atanl(1);
	uint64_t seed = 1;

	for (int i = 0; i < 100000; i++) {
		double x = 40 * random_unit(&seed) - 20, small = x * 1e-9;

		assert_near(power_of_two(x) / (double)exp2l(x), 1, 5e-16, "2^x");
		assert_near(power_of_two_less(small, 1) / (double)expm1l(small * logl(2)), 1, 5e-16,
			    "2^x - 1");
		assert_near(power(fabs(x) / 20, 0.13 + i % 97 / 9.0),
			    (double)powl(fabs(x) / 20, 0.13 + i % 97 / 9.0), 3e-16, "x^y");
		assert_near(sine_of_turns(x), (double)sinl(turn * (x - rint(x))), 3e-16, "sine");
		assert_near(cosine_of_turns(x), (double)cosl(turn * (x - rint(x))), 3e-16,
			    "cosine");
	}
	for (int quarter = -9; quarter < 9; quarter++)
		assert_near(sine_of_turns(quarter / 4.0), round(sin(quarter * TURN / 4)), 0,
			    "a quarter turn");
	assert_near(power_of_two(-5000), 0, 0, "underflow");
}

static long double coordinate(long double a, long double b, long double s)
{
	return 3 * (1 - s) * (1 - s) * s * a + 3 * (1 - s) * s * s * b + s * s * s;
}

TEST(bezier_matches_bisection)
{
	uint64_t seed = 2;

	for (int i = 0; i < 20000; i++) {
		double handles[4], t = 0.001 + 0.998 * random_unit(&seed);
		long double low = 0, high = 1;

		for (int j = 0; j < 4; j++)
			handles[j] = j % 2 ? 4 * random_unit(&seed) - 1.5 :
					     number_clamp(1.4 * random_unit(&seed) - 0.2, 0, 1);
		for (int step = 0; step < 70; step++)
			if (coordinate(handles[0], handles[2], (low + high) / 2) < t)
				low = (low + high) / 2;
			else
				high = (low + high) / 2;
		assert_near(curve_at(curve_bezier(context->arena, handles), t),
			    (double)coordinate(handles[1], handles[3], low), 1e-13, "y");
		arena_clear(context->arena);
	}
}

/* For these handles x = 1/2 + 4 d^3 and y = 1/2 + 1.5 d - 2 d^3, where d = s - 1/2. */
TEST(bezier_is_exact_and_monotonic_beside_a_vertical_tangent)
{
	const struct curve *curve = curve_bezier(context->arena, (double[]){ 1, 0, 0, 1 });
	double before = 0;

	for (int i = -2000; i <= 2000; i++) {
		double t = 0.5 + i * 0x1p-53, d = cbrt((t - 0.5) / 4), y = curve_at(curve, t);

		assert_near(y, 0.5 + 1.5 * d - 2 * d * d * d, 3e-16, "y");
		assert_true(y >= before);
		before = y;
	}
	assert_near(curve_at(curve_bezier(context->arena, (double[]){ 0, 1, 0, 1 }), 1e-300),
		    3e-100, 1e-114, "beside 0");
}

/* The last time that the mass is farther than `rest` from 1, by small steps of Newton's law. */
static double simulate(struct spring spring, double rest, double until, double step)
{
	double y = 0, v = spring.velocity, last = 0;

	for (long i = 1; (double)i * step < until; i++) {
		double half_v = v + step / 2 * (spring.stiffness * (1 - y) - spring.damping * v) /
					    spring.mass;
		double half_y = y + step / 2 * v;

		y += step * half_v;
		v += step * (spring.stiffness * (1 - half_y) - spring.damping * half_v) /
		     spring.mass;
		last = fabs(1 - y) > rest ? (double)i * step : last;
	}
	return last;
}

TEST(a_spring_ends_when_a_simulated_one_settles)
{
	uint64_t seed = 3;

	for (int i = 0; i < 120; i++) {
		double ratio = i % 4 == 0 ? 1 : 0.1 + 2 * random_unit(&seed),
		       rest = i % 5 ? 0.001 : 0.2;
		struct spring spring = {
			200, 40 * (i % 8 == 4 ? ratio + (random_unit(&seed) - 0.5) / 2e4 : ratio),
			2, i % 3 ? 80 * random_unit(&seed) - 30 : 0
		};
		struct swing swing = swing_new(context->arena, &spring);
		double seconds = swing_settling_time(&swing, rest);

		assert_near(seconds, simulate(spring, rest, 2 * seconds + 1, 1e-4), 3e-4,
			    "the length");
		assert_near(
			swing_speed(&swing, 0.1),
			(swing_distance(&swing, 0.1 - 1e-6) - swing_distance(&swing, 0.1 + 1e-6)) /
				2e-6,
			1e-7, "the speed");
	}
}

/* tests/consumers compares many more with Chromium. */
TEST(colours_mix_as_in_css)
{
	double mixed[COLOUR_WIDTH], *channels[] = { &mixed[0], &mixed[1], &mixed[2], &mixed[3] };

	colour_mix(MIX_OKLAB, (double[]){ 1, 0, 0, 1 }, (double[]){ 0, 0, 1, 1 }, (double[]){ 0.5 },
		   channels, 1);
	assert_int_equal(colour_pack(mixed), 0x8c53a2ff);
	colour_mix(MIX_LINEAR, (double[]){ 0, 0, 0, 1 }, (double[]){ 1, 1, 1, 1 },
		   (double[]){ 0.18 }, channels, 1);
	assert_near(mixed[0], 1.055 * pow(0.18, 1 / 2.4) - 0.055, 1e-15, "middle grey");
}

/* With a slope of s at its end alone, the cubic is s t^2 (t - 1), whose least value is -4 s / 27.
 */
TEST(the_range_of_a_very_steep_cubic_does_not_overflow)
{
	assert_near(cubic_range(0, 0, 0, 1e200).low / 1e200, -4. / 27, 1e-15, "the least value");
}

/* The weight is b p / (a + (b - a) p), and each derivative is the slope of the one before. */
TEST(a_premultiplied_bezier_has_true_derivatives)
{
	const double step = 1e-5;
	const struct curve *ease = curve_bezier(context->arena, (double[]){ 0.3, 0.1, 0.4, 0.9 });
	const struct curve *weight = curve_premultiplied(context->arena, ease, 0.2, 0.9);
	double p = curve_at(ease, 0.4);
	struct piece piece;

	assert_near(curve_at(weight, 0.4), 0.9 * p / (0.2 + 0.7 * p), 1e-12, "the weight");
	assert_ptr_equal(curve_unpremultiplied(weight), ease);
	curve_find(weight, (struct probe){ 0.4 }, &piece);
	for (int order = 1; order <= 2; order++) {
		double rise = piece_value(&piece, 0.4 + step) - piece_value(&piece, 0.4 - step);

		piece_differentiate(&piece, derivatives_new(context->arena));
		assert_near(piece_value(&piece, 0.4), rise / (2 * step), 1e-6, "a derivative");
	}
}

GROUP(maths, CASE(a_premultiplied_bezier_has_true_derivatives),
      CASE(the_range_of_a_very_steep_cubic_does_not_overflow),
      CASE(series_are_within_a_few_units_in_the_last_place), CASE(bezier_matches_bisection),
      CASE(bezier_is_exact_and_monotonic_beside_a_vertical_tangent),
      CASE(a_spring_ends_when_a_simulated_one_settles), CASE(colours_mix_as_in_css))
