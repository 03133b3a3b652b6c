#include "curve/steps.h"

#include <string.h>

#include "base/number.h"

struct stairs {
	struct curve curve;
	double count;
	step_level *level;
	double constants[STAIRS_CONSTANTS];
};

static void find_step(const struct curve *curve, struct probe probe, struct piece *piece)
{
	const struct stairs *stairs = (const struct stairs *)curve;
	double step = rint(probe.t * stairs->count);

	if (!probe_has_reached(probe, step / stairs->count))
		step--;
	step = number_clamp(step, 0, stairs->count - 1);
	*piece = piece_constant(step / stairs->count, (step + 1) / stairs->count,
				stairs->level(stairs->constants, step));
}

struct curve *curve_stairs(struct arena *arena, double count, step_level *level,
			   const double constants[STAIRS_CONSTANTS])
{
	struct stairs *stairs = ARENA_NEW(arena, struct stairs, 1);

	stairs->curve = (struct curve){
		find_step,
		.first = level(constants, 0),
		.last = level(constants, count),
		.breaks = count - 1,
	};
	stairs->count = count;
	stairs->level = level;
	memcpy(stairs->constants, constants, sizeof stairs->constants);
	return &stairs->curve;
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
