/* Makes the interpolations from one quaternion to the next. */
#include "curve/cubic.h"
#include "formula/elementary.h"
#include "track/interpolation.h"

/* From this cosine on, the arc is so short that a normalised straight line stands in for it. */
#define NEARLY_PARALLEL 0.9995

enum { CUBIC_TERMS = 4, SQUARE_TERMS = 2 * CUBIC_TERMS - 1 };

#define ANGLE k[2] /* in turns */

FORMULA(slerp, k[0] * sine_of_turns((1 - t) * ANGLE) + k[1] * sine_of_turns(t * ANGLE));

#define CUBIC (k[0] + t * (k[1] + t * (k[2] + t * k[3])))
#define SQUARED_LENGTH \
	(k[4] + t * (k[5] + t * (k[6] + t * (k[7] + t * (k[8] + t * (k[9] + t * k[10]))))))

FORMULA(normalised, CUBIC / sqrt(SQUARED_LENGTH));

static const struct interpolation *normalise(struct arena *arena, const char *text,
					     double cubics[QUATERNION_WIDTH][CUBIC_TERMS])
{
	struct interpolation *interpolations =
		interpolation_by_component(arena, text, QUATERNION_WIDTH);
	double k[CUBIC_TERMS + SQUARE_TERMS] = { 0 };

	for (int i = 0; i < QUATERNION_WIDTH; i++)
		for (int a = 0; a < CUBIC_TERMS; a++)
			for (int b = 0; b < CUBIC_TERMS; b++)
				k[CUBIC_TERMS + a + b] += cubics[i][a] * cubics[i][b];
	for (int i = 0; i < QUATERNION_WIDTH; i++) {
		memcpy(k, cubics[i], sizeof cubics[i]);
		interpolations[1 + i] = interpolation_of_shape(
			text,
			vector_length(k, CUBIC_TERMS) == 0 ?
				curve_constant(arena, 0) :
				curve_from_formula(arena, &normalised_formula, k, COUNT_OF(k)));
	}
	return interpolations;
}

const struct interpolation *interpolation_slerp(struct arena *arena, const double *from,
						const double *to)
{
	double cosine = 0, lines[QUATERNION_WIDTH][CUBIC_TERMS] = { { 0 } };
	/* Half a turn has two shortest arcs, and an engine's 32-bit sum decides between them. */
	float engine_cosine = 0;
	bool moves = false;

	for (int i = 0; i < QUATERNION_WIDTH; i++) {
		cosine += from[i] * to[i];
		engine_cosine += (float)from[i] * (float)to[i];
		moves = moves || from[i] != to[i];
	}

	double sign = engine_cosine < 0 ? -1 : 1, angle = acos(fmin(fabs(cosine), 1));

	for (int i = 0; i < QUATERNION_WIDTH; i++) {
		lines[i][0] = from[i];
		lines[i][1] = sign * to[i] - from[i];
	}
	if (moves && fabs(cosine) >= NEARLY_PARALLEL)
		return normalise(arena, "slerp", lines);

	struct interpolation *interpolations =
		interpolation_by_component(arena, "slerp", QUATERNION_WIDTH);

	for (int i = 0; i < QUATERNION_WIDTH; i++) {
		double k[] = { from[i] / sin(angle), sign * to[i] / sin(angle), angle / TURN };

		interpolations[1 + i] = interpolation_of_shape(
			"slerp", !moves || (from[i] == 0 && to[i] == 0) ?
					 curve_constant(arena, from[i]) :
					 curve_from_formula(arena, &slerp_formula, k, COUNT_OF(k)));
	}
	return interpolations;
}

const struct interpolation *interpolation_normalised_cubic(struct arena *arena,
							   const struct keyframe *key,
							   const double *leave,
							   const double *arrive)
{
	double cubics[QUATERNION_WIDTH][CUBIC_TERMS], seconds = key[1].time - key->time;

	for (int i = 0; i < QUATERNION_WIDTH; i++) {
		struct cubic_curve cubic;

		cubic_curve_set(&cubic, key->value[i], key[1].value[i], seconds * leave[i],
				seconds * arrive[i]);
		cubics[i][0] = key->value[i];
		memcpy(cubics[i] + 1, cubic.coefficients, sizeof cubic.coefficients);
	}
	return normalise(arena, "normalised cubic", cubics);
}
