/* Gathers the results that are one curve, as far as the rows can tell, into one match each. */
#include <string.h>

#include "fit/stages.h"

enum { COMPARED_TIMES = 256 };

/* Engines' versions of one exponential or elastic curve differ by about 1/1024 of the move. */
#define ENGINE_VARIATION 0.0015

/* Curves this near are equal, whatever the rows. Geometry Dash's EaseIn is 0.000025 from t^2. */
#define EQUAL_CURVES 1e-4

/* Springs that are this far apart at one frequency are alike at no other speed either. */
#define NEAR_SPRINGS 0.05

struct grouping {
	struct arena *arena;
	struct results results;
	struct candidates candidates;
	const struct data *data;
	double (*shapes)[COMPARED_TIMES]; /* for each result, its values at even times */
	bool *is_matched;		  /* for each candidate, whether it is in a match already */
	const struct call **members; /* for each candidate, its call if it is in the new match */
};

static size_t index_of(const struct grouping *grouping, const struct result *result)
{
	return (size_t)(result->candidate - grouping->candidates.items);
}

/*
 * Two fits agree if they differ by less than the noise everywhere. If one clearly has the better
 * score, they must be ten times as near.
 */
static bool agree(const struct grouping *grouping, size_t better, size_t worse)
{
	const struct result *results = grouping->results.items;
	double noise = sqrt(results[better].ease.squares / grouping->data->evidence);
	double tolerance = fmin(noise, ENGINE_VARIATION);

	if (results[worse].score - results[better].score >= 2 * CHANCE_SCORE)
		tolerance /= 10;
	for (int i = 0; i < COMPARED_TIMES; i++)
		if (fabs(grouping->shapes[better][i] - grouping->shapes[worse][i]) >
		    fmax(tolerance, EQUAL_CURVES / 2))
			return false;
	return true;
}

static bool is_same_name(const struct entry *a, const struct entry *b)
{
	return a->family == b->family && a->direction == b->direction;
}

/* A family with free arguments is listed only if it beats the same family at its defaults. */
static bool is_beaten_by_defaults(const struct grouping *grouping, const struct result *result)
{
	const struct candidate *own = result->candidate;

	/* A family's defaults, if it has any, are the candidate just before it. */
	if (own == grouping->candidates.items ||
	    !is_same_name(&own[-1].call.entry, &own->call.entry))
		return false;
	for (const struct result *better = grouping->results.items; better < result; better++)
		if (index_of(grouping, better) == own[-1].original)
			return true;
	return false;
}

/* Whether `a` rather than `b` names a match: it has fewer arguments, or else is more familiar. */
static bool is_simpler(const struct result *a, const struct result *b)
{
	int extra = a->candidate->free_count - b->candidate->free_count;

	if (!extra)
		extra = entry_parameter_count(&a->candidate->call.entry) -
			entry_parameter_count(&b->candidate->call.entry);
	return extra < 0 || (extra == 0 && a->candidate < b->candidate);
}

/*
 * Adds to the new match the results that agree with its best one. Returns the simplest of them,
 * which is the leader, and gives the match its name.
 */
static const struct result *admit_agreeing(struct grouping *grouping, size_t best)
{
	const struct result *leader = &grouping->results.items[best];

	for (size_t i = best; i < grouping->results.count; i++) {
		const struct result *result = &grouping->results.items[i];
		size_t index = index_of(grouping, result);

		if (grouping->is_matched[index] || is_beaten_by_defaults(grouping, result) ||
		    !agree(grouping, best, i))
			continue;
		grouping->is_matched[index] = true;
		grouping->members[index] = &result->ease.call;
		if (is_simpler(result, leader))
			leader = result;
	}
	return leader;
}

/* Adds every family that gives the leader's curve, at its defaults or with some arguments. */
static void admit_equal(struct grouping *grouping, const struct result *leader)
{
	struct call own = leader->ease.call;
	struct track pass = track_from_curve(grouping->arena, call_build(grouping->arena, &own), 1);
	struct likeness likeness;

	likeness_of_pass(&likeness, &pass);
	for (size_t i = 0; i < grouping->candidates.count; i++) {
		const struct candidate *candidate = &grouping->candidates.items[i];
		bool is_named = !candidate->is_spring && candidate->free_count < MOST_FREE;
		struct call *call = ARENA_NEW(grouping->arena, struct call, 1);

		if (candidate->original != i || candidate == leader->candidate || !is_named ||
		    imitate(&likeness, candidate, EQUAL_CURVES, call) > EQUAL_CURVES)
			continue;
		grouping->is_matched[i] = true;
		grouping->members[i] = call;
	}
}

/* Lists each member but the leader, once under each name that it has. */
static struct strings list_names(const struct grouping *grouping, const struct entry *leader)
{
	const struct entry *last = leader;
	struct strings names = { 0 };

	FOR_EACH(const struct candidate, candidate, grouping->candidates) {
		const struct call *member = grouping->members[candidate->original];
		struct call call = candidate->call;

		if (!member || is_same_name(last, &call.entry) || is_same_name(leader, &call.entry))
			continue;
		if (is_same_name(&member->entry, &call.entry))
			call = *member;
		memcpy(call.arguments, member->arguments,
		       (size_t)candidate->free_count * sizeof(double));
		ARENA_APPEND(grouping->arena, &names, call_text(grouping->arena, &call));
		last = &candidate->call.entry;
	}
	return names;
}

struct spring_pair {
	struct spring fitted, named;
};

/* Returns the gap between the springs when the named one has e^x times the fitted frequency. */
static double gap_at_speed(void *state, double x)
{
	const struct spring_pair *pair = state;
	struct spring named = pair->named;
	double speed = exp(x) * sqrt(pair->fitted.stiffness / pair->fitted.mass /
				     (named.stiffness / named.mass));

	named.stiffness *= speed * speed;
	named.damping *= speed;
	named.velocity *= speed;
	return spring_gap(&pair->fitted, &named);
}

/* Lists the engines' named springs that are the fitted spring, played at some speed. */
static void add_named_springs(const struct grouping *grouping, const struct result *leader,
			      struct strings *same)
{
	struct candidates named = candidates_list_named(grouping->arena);
	struct call fitted = leader->ease.call;
	double noise = sqrt(leader->ease.squares / grouping->data->evidence);

	call_build(grouping->arena, &fitted);
	FOR_EACH(const struct candidate, candidate, named) {
		if (!(candidate->call.spring.mass > 0))
			continue;

		struct spring_pair pair = { fitted.spring, candidate->call.spring };
		double x = 0, gap = gap_at_speed(&pair, x);

		if (gap < NEAR_SPRINGS)
			minimise(gap_at_speed, &pair, (struct bracket){ -0.2, 0.2 }, MINIMISE_STEPS,
				 &x, &gap);
		if (gap <= number_clamp(2 * noise, EQUAL_CURVES, 3 * ENGINE_VARIATION))
			ARENA_APPEND(grouping->arena, same,
				     call_text(grouping->arena, &candidate->call));
	}
}

void results_group(struct arena *arena, struct results results, struct candidates candidates,
		   const struct data *data, size_t wanted, struct ranking *ranking)
{
	struct grouping grouping = { arena, results, candidates, data };
	double times[COMPARED_TIMES];

	grouping.is_matched = ARENA_NEW(arena, bool, candidates.count);
	grouping.shapes = arena_allocate(arena, results.count, sizeof *grouping.shapes);
	for (int i = 0; i < COMPARED_TIMES; i++)
		times[i] = i / (COMPARED_TIMES - 1.0);
	for (size_t i = 0; i < results.count; i++)
		ease_predict(&results.items[i].ease, times, grouping.shapes[i], COMPARED_TIMES);
	for (size_t i = 0; i < results.count && ranking->count < wanted; i++) {
		const struct result *best = &results.items[i];

		if (grouping.is_matched[index_of(&grouping, best)] ||
		    is_beaten_by_defaults(&grouping, best))
			continue;
		grouping.members = ARENA_NEW(arena, const struct call *, candidates.count);

		const struct result *leader = admit_agreeing(&grouping, i);
		struct fit_match match = { leader->ease, .score = best->score,
					   .has_free_arguments = leader->candidate->free_count };

		admit_equal(&grouping, leader);
		match.same = list_names(&grouping, &leader->ease.call.entry);
		if (leader->candidate->is_spring)
			add_named_springs(&grouping, leader, &match.same);
		ARENA_APPEND(arena, ranking, match);
	}
}
