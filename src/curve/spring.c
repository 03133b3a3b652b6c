/*
 * With omega^2 = k/m, g = c/2m and q^2 = |omega^2 - g^2|, the distance still to go is P + (g - v)
 * Q. P and Q are e^(-gt) times cos(qt) and sin(qt)/q, or times their limits or hyperbolic twins.
 */
#include "curve/spring.h"

#include "base/solve.h"
#include "curve/elementary.h"

/* DECAY and SPREAD are in halvings a second, and FREQUENCY in turns a second. */
enum { DECAY, WEIGHT, FREQUENCY, SPREAD = FREQUENCY, CONSTANT_COUNT };
enum { MOST_DOUBLINGS = 2200 }; /* across the range of a double */

FORMULA(underdamped)
{
	double turns = k[FREQUENCY] * t;

	return power_of_two(-k[DECAY] * t) *
	       (cosine_of_turns(turns) + k[WEIGHT] * sine_of_turns(turns));
}

FORMULA(critical)
{
	return power_of_two(-k[DECAY] * t) * (1 + k[WEIGHT] * t);
}

/* The slow exponential is factored out, so nothing overflows, or cancels when q is small. */
FORMULA(overdamped)
{
	return power_of_two(-k[DECAY] * t) * (1 + k[WEIGHT] * power_of_two_less(-k[SPREAD] * t, 1));
}

static double distance_at(const struct piece *motion, double seconds)
{
	motion->formula->portable(motion->constants, &seconds, 1);
	return seconds;
}

struct settling {
	const struct piece *motion;
	double sign, rest;
};

static bool has_settled(void *state, double seconds)
{
	const struct settling *settling = state;

	return !(settling->sign * distance_at(settling->motion, seconds) > settling->rest);
}

/* The last time that the distance is `rest`, given a time `low` after which it passes that once. */
static double settle(const struct piece *motion, double rest, double low, double high)
{
	struct settling settling = { motion, copysign(1, distance_at(motion, low)), rest };

	for (int i = 0; i < MOST_DOUBLINGS && !has_settled(&settling, high); i++)
		high *= 2;
	return bisect(has_settled, &settling, (struct bracket){ low, high }, 0).high;
}

void spring_set_feel(struct spring *spring, double duration, double bounce)
{
	double omega = TURN / duration;

	spring->mass = 1;
	spring->stiffness = omega * omega;
	spring->damping = 2 * omega * (bounce < 0 ? 1 / (1 + bounce) : 1 - bounce);
}

struct curve *curve_spring(struct arena *arena, const struct spring *spring, double *seconds)
{
	double omega2 = spring->stiffness / spring->mass, g = spring->damping / (2 * spring->mass);
	double q = sqrt(fabs(omega2 - g * g)), v = spring->velocity;
	/* The velocity is v P + pull Q, so it turns where Q/P = -v/pull. */
	double pull = omega2 - g * v;
	double turn, swing = 0;
	struct piece motion;

	if (omega2 > g * g) {
		motion = piece_from_formula(arena, &underdamped_formula,
					    (double[]){ g / LN_2, (g - v) / q, q / TURN },
					    CONSTANT_COUNT);
		motion.period = TURN / q;
		swing = motion.period / 2;
		turn = atan(-v * q / pull) / q;
		turn += turn < 0 ? swing : 0;
	} else if (q == 0) {
		motion = piece_from_formula(arena, &critical_formula,
					    (double[]){ g / LN_2, g - v, 0 }, CONSTANT_COUNT);
		turn = -v / pull;
	} else {
		double slow = omega2 / (g + q);

		motion = piece_from_formula(
			arena, &overdamped_formula,
			(double[]){ slow / LN_2, (v - slow) / (2 * q), 2 * q / LN_2 },
			CONSTANT_COUNT);
		turn = atanh(-v * q / pull) / q;
	}

	/*
	 * Find the last turn that is farther out than `rest`. Each swing shrinks by e^(-g * swing).
	 */
	double reach = turn >= 0 && isfinite(turn) ? fabs(distance_at(&motion, turn)) : 0;
	double low = 0, high = swing > 0 ? turn : 1 / sqrt(omega2);

	if (reach > spring->rest) {
		low = turn +
		      (swing > 0 ? swing * floor((log(reach) - log(spring->rest)) / (g * swing)) :
				   0);
		high = low + (swing > 0 ? swing : high);
	}
	*seconds = settle(&motion, spring->rest, low, high);
	if (!isnormal(*seconds) || !isnormal(1 / *seconds) ||
	    !isfinite(distance_at(&motion, *seconds)))
		return NULL;
	motion.width = 1 / *seconds;
	motion.high = *seconds;
	motion.base = 1;
	motion.gain = -1;
	return curve_pin(curve_from_pieces(arena, &motion, 1));
}
