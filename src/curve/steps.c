#include "curve/steps.h"

#include "base/number.h"

/* min(floor(count * t) + lead, rises) / rises */
struct steps {
	struct curve curve;
	double count, lead, rises;
	enum jump jump;
};

static void find_step(const struct curve *curve, struct probe probe, struct piece *piece)
{
	const struct steps *steps = (const struct steps *)curve;
	double step = rint(probe.t * steps->count);

	if (!probe_has_reached(probe, step / steps->count))
		step--;
	step = number_clamp(step, 0, steps->count - 1);
	*piece = piece_constant(step / steps->count, (step + 1) / steps->count,
				(step + steps->lead) / steps->rises);
}

struct curve *curve_steps(struct arena *arena, double count, enum jump jump)
{
	struct steps *steps = ARENA_NEW(arena, struct steps, 1);

	steps->count = count;
	steps->jump = jump;
	steps->lead = jump == JUMP_START || jump == JUMP_BOTH;
	steps->rises = fmax(1, count + (jump == JUMP_BOTH) - (jump == JUMP_NONE));
	steps->curve = (struct curve){ .find = find_step,
				       .first = steps->lead / steps->rises,
				       .last = 1,
				       .breaks = count - 1 };
	return &steps->curve;
}

bool curve_is_steps(const struct curve *curve, double *count, enum jump *jump)
{
	const struct steps *steps = (const struct steps *)curve;

	if (curve->find != find_step)
		return false;
	*count = steps->count;
	*jump = steps->jump;
	return true;
}
