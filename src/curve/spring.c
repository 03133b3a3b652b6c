/*
 * With omega^2 = k/m, g = c/2m and q^2 = |omega^2 - g^2|, both the distance and the speed have the
 * form a P + b Q. P and Q are e^(-gt) times cos(qt) and sin(qt)/q, or times their hyperbolic twins.
 */
#include "curve/spring.h"

#include "base/solve.h"
#include "formula/elementary.h"

enum { MOST_DOUBLINGS = 2200 }; /* across the range of a double */

/* Below this q/omega, a short series replaces both forms, which would lose their precision. */
#define NEARLY_CRITICAL 0.005

/*
 * Below this q^2/omega^2, the damping was meant to be critical, and only rounding says otherwise.
 */
#define CRITICAL 1e-14

#define DECAY power_of_two(-k[0] * t) /* k[0] is in halvings a second */
#define START k[1]
#define WEIGHT k[2]
#define FREQUENCY k[3]	    /* in turns a second */
#define SPREAD k[3]	    /* between the two exponentials, in halvings a second */
#define BEND (k[3] * t * t) /* (qt)^2, and negative if it swings */

FORMULA(underdamped,
	(DECAY * (START * cosine_of_turns(FREQUENCY * t) + WEIGHT * sine_of_turns(FREQUENCY * t))));
FORMULA(critical, (DECAY * (START * (1 + BEND / 2 * (1 + BEND / 12)) +
			    WEIGHT * t * (1 + BEND / 6 * (1 + BEND / 20)))));

/* The slow exponential is factored out, so that nothing overflows. */
FORMULA(overdamped, (DECAY * (START + WEIGHT * power_of_two_less_one(-SPREAD * t))));

struct roots {
	double omega2, g, q;
	bool swings, is_critical;
};

static struct roots roots_of(const struct spring *spring)
{
	double omega2 = spring->stiffness / spring->mass, g = spring->damping / (2 * spring->mass);
	double q2 = fabs(omega2 - g * g) > CRITICAL * omega2 ? fabs(omega2 - g * g) : 0;

	return (struct roots){
		.omega2 = omega2,
		.g = g,
		.q = sqrt(q2),
		.swings = omega2 > g * g && q2 > 0,
		.is_critical = q2 < NEARLY_CRITICAL * NEARLY_CRITICAL * omega2,
	};
}

/* Returns the motion that starts at this value and with this slope. */
static struct piece motion_from(struct arena *arena, struct roots roots, double start, double slope)
{
	double g = roots.g, q = roots.q, b = slope + g * start;

	if (roots.is_critical) {
		double k[] = { g / LN_2, start, b, roots.swings ? -q * q : q * q };

		return piece_from_formula(arena, &critical_formula, k, COUNT_OF(k));
	}
	if (!roots.swings) {
		double slow = roots.omega2 / (g + q); /* g - q, without the cancellation */
		double k[] = { slow / LN_2, start, -(slope + slow * start) / (2 * q),
			       2 * q / LN_2 };

		return piece_from_formula(arena, &overdamped_formula, k, COUNT_OF(k));
	}

	double k[] = { g / LN_2, start, b / q, q / TURN };
	struct piece piece = piece_from_formula(arena, &underdamped_formula, k, COUNT_OF(k));

	piece.period = TURN / q;
	return piece;
}

struct spring spring_from_ratio(double omega, double ratio, double velocity)
{
	return (struct spring){ omega * omega, 2 * omega * ratio, 1, velocity };
}

double damping_from_ratio(double ratio, double stiffness, double mass)
{
	return 2 * ratio * sqrt(stiffness * mass);
}

double spring_omega(const struct spring *spring)
{
	return sqrt(spring->stiffness / spring->mass);
}

double spring_ratio(const struct spring *spring)
{
	return spring->damping / (2 * spring->mass * spring_omega(spring));
}

double ratio_from_bounce(double bounce)
{
	return bounce < 0 ? 1 / (1 + bounce) : 1 - bounce;
}

double bounce_from_ratio(double ratio)
{
	return ratio > 1 ? 1 / ratio - 1 : 1 - ratio;
}

struct swing swing_new(struct arena *arena, const struct spring *spring)
{
	struct roots roots = roots_of(spring);
	double v = spring->velocity;

	return (struct swing){ *spring, motion_from(arena, roots, 1, -v),
			       motion_from(arena, roots, v, roots.omega2 - 2 * roots.g * v) };
}

double swing_distance(const struct swing *swing, double seconds)
{
	formula_run(swing->distance.formula, swing->distance.constants, &seconds, 1);
	return seconds;
}

double swing_speed(const struct swing *swing, double seconds)
{
	formula_run(swing->speed.formula, swing->speed.constants, &seconds, 1);
	return seconds;
}

double spring_gap(const struct spring *a, const struct spring *b)
{
	enum { SAMPLES = 400 };
	struct arena scratch = { 0 };
	struct swing first = swing_new(&scratch, a), second = swing_new(&scratch, b);
	double ratio = spring_ratio(a), gap = 0;
	double seconds = 8 * fmax(ratio, 1 / ratio) / spring_omega(a); /* until it has died out */

	for (int i = 1; i <= SAMPLES; i++) {
		double t = seconds * i * i / (SAMPLES * SAMPLES);

		gap = fmax(gap, fabs(swing_distance(&first, t) - swing_distance(&second, t)));
	}
	arena_clear(&scratch);
	return gap;
}

/* Returns when the speed, v P + pull Q, is first 0. That is negative or NAN if it never is. */
static double first_turn(struct roots roots, double v)
{
	double pull = roots.omega2 - roots.g * v, q = roots.q;

	if (q == 0)
		return -v / pull;
	if (!roots.swings)
		return atanh(-v * q / pull) / q;

	double angle = atan(-v * q / pull);

	return (angle < 0 ? angle + TURN / 2 : angle) / q;
}

struct settling {
	const struct swing *swing;
	double sign, rest;
};

static bool has_settled(void *state, double seconds)
{
	const struct settling *settling = state;

	return !(settling->sign * swing_distance(settling->swing, seconds) > settling->rest);
}

/* After the last turn that is farther out than `rest`, the distance passes that just once. */
double swing_settling_time(const struct swing *swing, double rest)
{
	struct roots roots = roots_of(&swing->spring);
	double turn = first_turn(roots, swing->spring.velocity), half_period = TURN / 2 / roots.q;
	double reach = turn >= 0 && isfinite(turn) ? fabs(swing_distance(swing, turn)) : 0;
	bool swings = swing->distance.period > 0;
	struct bracket bracket = { 0, swings ? turn : 1 / sqrt(roots.omega2) };

	if (reach > rest && swings) {
		/* Each swing is smaller than the last by e^(-g * half_period). */
		double more_swings = floor((log(reach) - log(rest)) / (roots.g * half_period));

		bracket.low = turn + half_period * more_swings;
		bracket.high = bracket.low + half_period;
	} else if (reach > rest) {
		bracket.low = turn;
		bracket.high += turn;
	}

	struct settling settling = { swing, copysign(1, swing_distance(swing, bracket.low)), rest };

	for (int i = 0; i < MOST_DOUBLINGS && !has_settled(&settling, bracket.high); i++)
		bracket.high *= 2;
	return bisect(has_settled, &settling, bracket, 0).high;
}

struct piece piece_from_swing(const struct swing *swing, double seconds)
{
	struct piece piece = swing->distance;

	piece.width = 1 / seconds;
	piece.high = seconds;
	piece.base = 1;
	piece.gain = -1;
	return piece;
}

bool piece_is_swing(const struct piece *piece)
{
	return piece->formula == &underdamped_formula || piece->formula == &critical_formula ||
	       piece->formula == &overdamped_formula;
}

struct curve *curve_from_swing(struct arena *arena, const struct swing *swing, double seconds)
{
	struct piece piece = piece_from_swing(swing, seconds);

	if (!isnormal(seconds) || !isnormal(1 / seconds) ||
	    !isfinite(swing_distance(swing, seconds)))
		return NULL;
	return curve_pin(curve_from_pieces(arena, &piece, 1));
}
