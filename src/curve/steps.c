#include "curve/steps.h"

#include <string.h>

#include "base/number.h"

struct stairs {
	struct curve curve;
	double count;
	step_level *level;
	double constants[STAIRS_CONSTANTS];
	struct piece arithmetic; /* in place of `level`, if it has a formula */
};

static void find_step(const struct curve *curve, struct probe probe, struct piece *piece)
{
	const struct stairs *stairs = (const struct stairs *)curve;
	double step = rint(probe.t * stairs->count);

	if (!probe_has_reached(probe, step / stairs->count))
		step--;
	step = number_clamp(step, 0, stairs->count - 1);
	*piece = piece_constant(
		step / stairs->count, (step + 1) / stairs->count,
		stairs->level ? stairs->level(stairs->constants, step) :
				piece_value(&stairs->arithmetic, (step + 0.5) / stairs->count));
}

struct curve *curve_stairs(struct arena *arena, double count, step_level *level,
			   const double constants[STAIRS_CONSTANTS])
{
	struct curve curve = { find_step, level(constants, 0), level(constants, count), count - 1 };
	struct stairs *stairs = ARENA_KEEP(arena, struct stairs, { curve, count, level });

	memcpy(stairs->constants, constants, sizeof stairs->constants);
	return &stairs->curve;
}

struct curve *curve_stairs_of(struct arena *arena, double count, struct piece arithmetic)
{
	struct curve curve = { find_step, piece_value(&arithmetic, 0), piece_value(&arithmetic, 1),
			       count - 1 };

	return &ARENA_KEEP(arena, struct stairs, { curve, count, .arithmetic = arithmetic })->curve;
}

const struct piece *curve_arithmetic(const struct curve *curve)
{
	const struct stairs *stairs = (const struct stairs *)curve;

	return curve->find == find_step && !stairs->level ? &stairs->arithmetic : NULL;
}

enum { LEAD, RISES, JUMP };

static double even_level(const double *k, double step)
{
	return fmin((step + k[LEAD]) / k[RISES], 1);
}

struct curve *curve_steps(struct arena *arena, double count, enum jump jump)
{
	double k[STAIRS_CONSTANTS] = {
		[LEAD] = jump == JUMP_START || jump == JUMP_BOTH,
		[RISES] = fmax(1, count + (jump == JUMP_BOTH) - (jump == JUMP_NONE)),
		[JUMP] = jump,
	};

	return curve_stairs(arena, count, even_level, k);
}

bool curve_is_steps(const struct curve *curve, double *count, enum jump *jump)
{
	const struct stairs *stairs = (const struct stairs *)curve;

	if (curve->find != find_step || stairs->level != even_level)
		return false;
	*count = stairs->count;
	*jump = (enum jump)stairs->constants[JUMP];
	return true;
}
