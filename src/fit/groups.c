/* Gathers the results that are one curve, as far as the rows can tell, into one match each. */
#include <string.h>

#include "fit/stages.h"

enum { COMPARED_TIMES = 256 };

/* Engines' versions of one exponential or elastic curve differ by about 1/1024 of the move. */
#define ENGINE_VARIATION 0.0015

/* Curves this near are equal, whatever the rows. Geometry Dash's EaseIn is 0.000025 from t^2. */
#define EQUAL_CURVES 1e-4

/* Springs of one frequency that are farther apart than this are alike at no speed. */
#define NEAR_SPRINGS 0.05

struct shape_in_time {
	double values[COMPARED_TIMES];
};

struct grouping {
	struct arena *arena;
	struct results results;
	struct candidates candidates;
	const struct data *data;
	struct shape_in_time *shapes; /* one for each result */
	bool *is_placed;	      /* for each candidate, whether it is in a match already */
	const struct call **members;  /* for each candidate, its call if it is in the new match */
};

static size_t place_of(const struct grouping *grouping, const struct result *result)
{
	return (size_t)(result->candidate - grouping->candidates.items);
}

static void trace_shapes(struct grouping *grouping)
{
	double times[COMPARED_TIMES];

	for (int i = 0; i < COMPARED_TIMES; i++)
		times[i] = i / (COMPARED_TIMES - 1.0);
	grouping->shapes =
		ARENA_NEW(grouping->arena, struct shape_in_time, grouping->results.count);
	for (size_t i = 0; i < grouping->results.count; i++)
		ease_predict(&grouping->results.items[i].ease, times, grouping->shapes[i].values,
			     COMPARED_TIMES);
}

/* Two fits agree if they are nowhere as far apart as the noise, and the rows favour neither. */
static bool agree(const struct grouping *grouping, size_t better, size_t worse)
{
	const struct result *results = grouping->results.items;
	double noise = sqrt(results[better].ease.squares / grouping->data->evidence);
	double tolerance = fmin(noise, ENGINE_VARIATION);

	if (results[worse].score - results[better].score >= 2 * CLOSE_SCORES)
		tolerance /= 10;
	for (int i = 0; i < COMPARED_TIMES; i++)
		if (fabs(grouping->shapes[better].values[i] - grouping->shapes[worse].values[i]) >
		    fmax(tolerance, EQUAL_CURVES / 2))
			return false;
	return true;
}

static bool is_same_name(const struct entry *a, const struct entry *b)
{
	return a->family == b->family && a->direction == b->direction;
}

/* Returns the family of a candidate with free arguments at its defaults, or NULL if it has none. */
static const struct candidate *defaults_of(const struct grouping *grouping,
					   const struct candidate *candidate)
{
	bool follows_them = candidate > grouping->candidates.items &&
			    is_same_name(&candidate[-1].call.entry, &candidate->call.entry);

	return follows_them ? candidate - 1 : NULL;
}

/* Freeing a family's arguments is worth a row only if that beats its defaults. */
static bool is_outdone(const struct grouping *grouping, const struct result *result)
{
	const struct candidate *defaults = defaults_of(grouping, result->candidate);

	for (const struct result *better = grouping->results.items; defaults && better < result;
	     better++)
		if (place_of(grouping, better) == defaults->original)
			return true;
	return false;
}

/* Whether `a` rather than `b` names a match: it has fewer arguments, or else is more familiar. */
static bool leads(const struct result *a, const struct result *b)
{
	int extra = a->candidate->free_count - b->candidate->free_count;

	if (!extra)
		extra = entry_parameter_count(&a->candidate->call.entry) -
			entry_parameter_count(&b->candidate->call.entry);
	return extra < 0 || (extra == 0 && a->candidate < b->candidate);
}

/*
 * Admits the results that agree with the best one left. Returns the simplest, and first, of them.
 */
static const struct result *admit_agreeing(struct grouping *grouping, size_t best)
{
	const struct result *leader = &grouping->results.items[best];

	for (size_t i = best; i < grouping->results.count; i++) {
		const struct result *result = &grouping->results.items[i];
		size_t place = place_of(grouping, result);

		if (grouping->is_placed[place] || is_outdone(grouping, result) ||
		    !agree(grouping, best, i))
			continue;
		grouping->is_placed[place] = true;
		grouping->members[place] = &result->ease.call;
		if (leads(result, leader))
			leader = result;
	}
	return leader;
}

/*
 * Admits every family that is exactly the leader's curve, at its defaults or with some arguments.
 */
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
		grouping->is_placed[i] = true;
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

/* The gap between the springs when the named one is played at e^x times the fitted frequency. */
static double gap_at_pace(void *state, double x)
{
	const struct spring_pair *pair = state;
	struct spring named = pair->named;
	double pace = exp(x) * sqrt(pair->fitted.stiffness / pair->fitted.mass /
				    (named.stiffness / named.mass));

	named.stiffness *= pace * pace;
	named.damping *= pace;
	named.velocity *= pace;
	return spring_gap(&pair->fitted, &named);
}

/* A named spring at another speed is the same row as the plain spring. */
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
		double x = 0, gap = gap_at_pace(&pair, x);

		if (gap < NEAR_SPRINGS)
			minimise(gap_at_pace, &pair, (struct bracket){ -0.2, 0.2 }, MINIMISE_STEPS,
				 &x, &gap);
		if (gap <= number_clamp(2 * noise, EQUAL_CURVES, 3 * ENGINE_VARIATION))
			ARENA_APPEND(grouping->arena, same,
				     call_text(grouping->arena, &candidate->call));
	}
}

void results_group(struct arena *arena, struct results results, struct candidates candidates,
		   const struct data *data, size_t wanted, struct ranking *ranking)
{
	struct grouping grouping = { arena, results, candidates, data,
				     .is_placed = ARENA_NEW(arena, bool, candidates.count) };

	trace_shapes(&grouping);
	for (size_t i = 0; i < results.count && ranking->count < wanted; i++) {
		const struct result *best = &results.items[i];

		if (grouping.is_placed[place_of(&grouping, best)] || is_outdone(&grouping, best))
			continue;
		grouping.members = ARENA_NEW(arena, const struct call *, candidates.count);

		const struct result *leader = admit_agreeing(&grouping, i);

		admit_equal(&grouping, leader);
		struct fit_match match = { leader->ease, .score = best->score,
					   .has_free_arguments = leader->candidate->free_count };

		match.same = list_names(&grouping, &leader->ease.call.entry);
		if (leader->candidate->is_spring)
			add_named_springs(&grouping, leader, &match.same);
		ARENA_APPEND(arena, ranking, match);
	}
}
