#include "fit/namer.h"

#include "analyze/distance.h"
#include "fit/imitate.h"

/* A later name must be nearer by this much to win over a more familiar one. */
#define BETTER 1e-6

struct namer {
	struct arena *arena;
	struct candidates candidates;
	struct likeness *likenesses;
};

struct namer *namer_new(struct arena *arena)
{
	struct namer *namer = ARENA_NEW(arena, struct namer, 1);

	*namer = (struct namer){ arena, candidates_list(arena, NULL) };
	namer->likenesses = ARENA_NEW(arena, struct likeness, namer->candidates.count);
	for (size_t i = 0; i < namer->candidates.count; i++) {
		struct candidate *candidate = &namer->candidates.items[i];

		if (candidate->original == i && !candidate->free_count &&
		    call_build(arena, &candidate->call))
			likeness_take(&namer->likenesses[i], candidate->call.curve);
	}
	return namer;
}

static bool may_be_within(const struct likeness *a, const struct likeness *b, double distance)
{
	for (int i = 0; i < LIKENESS_SAMPLES; i++)
		if (!(fabs(a->values[i] - b->values[i]) <= distance))
			return false;
	return true;
}

const char *namer_find(struct namer *namer, const struct curve *curve, double distance)
{
	struct arena scratch = { 0 };
	struct track own = track_from_curve(&scratch, curve, 1);
	const struct call *nearest = NULL;
	struct likeness likeness;

	likeness_take(&likeness, curve);
	for (size_t i = 0; i < namer->candidates.count; i++) {
		const struct call *call = &namer->candidates.items[i].call;
		struct gap gap;

		if (!call->curve || !may_be_within(&likeness, &namer->likenesses[i], distance))
			continue;

		struct track other = track_from_curve(&scratch, call->curve, 1);

		if (gap_between(&(struct context){ &scratch }, &own, &other,
				(struct window){ 0, 1 }, &gap) &&
		    gap.max <= distance) {
			nearest = call;
			distance = gap.max - BETTER;
		}
	}
	arena_clear(&scratch);
	return nearest ? call_text(namer->arena, nearest) : NULL;
}
