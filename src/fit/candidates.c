/* Lists the curves that a fit tries, and the ranges in which it looks for their arguments. */
#include "dialect/catalogue.h"
#include "fit/stages.h"

/* A derivative is estimated from this step in a variable. */
#define PROBE 1e-6

/* A search may leave an argument's usual range by this factor. */
#define ROOM 4

/* A candidate's fingerprint is its value at this time. */
#define FINGERPRINT_TIME 0.37

/* A later name must be nearer by this much to win over a more familiar one. */
#define CLEARLY_NEARER 1e-6

struct range {
	struct bracket usual, allowed;
};

/* A spring is searched by its damping ratio, and by its velocity over its frequency. */
static const struct range spring_ranges[] = { { { 0.08, 2 }, { 0.01, 20 } },
					      { { -1, 2 }, { -20, 20 } } };

static struct range range_of(const struct candidate *candidate, int index)
{
	if (candidate->is_spring)
		return spring_ranges[index];

	const struct parameter *parameter = candidate->call.entry.family->parameters[index];
	struct bracket usual = { parameter->usual[0], parameter->usual[1] };
	struct bracket allowed = { usual.low > 0 ? usual.low / ROOM : usual.low * 2 * ROOM,
				   usual.high * ROOM };

	if (parameter->usual_name) /* the engine's editor allows no other values */
		allowed = usual;
	if (usual.low == 1) /* an amplitude, which has no effect below 1 */
		allowed.low = 1;
	if (parameter->domain && !parameter->domain->open)
		allowed = (struct bracket){ fmax(allowed.low, parameter->domain->low),
					    fmin(allowed.high, parameter->domain->high) };
	return (struct range){ usual, allowed };
}

static double to_variable(struct range range, double argument)
{
	return range.usual.low > 0 ? log(argument) : argument;
}

double candidate_argument(const struct candidate *candidate, int index, double variable)
{
	struct range range = range_of(candidate, index);

	return number_clamp(range.usual.low > 0 ? exp(variable) : variable, range.allowed.low,
			    range.allowed.high);
}

double candidate_seed(const struct candidate *candidate, int index, double along)
{
	struct range range = range_of(candidate, index);
	double low = to_variable(range, range.usual.low),
	       high = to_variable(range, range.usual.high);

	return low + (high - low) * along;
}

void candidate_bound(const struct candidate *candidate, struct problem *problem, int first)
{
	problem->variable_count = first + candidate->free_count;
	for (int i = 0; i < candidate->free_count; i++) {
		struct range range = range_of(candidate, i);

		problem->low[first + i] = to_variable(range, range.allowed.low);
		problem->high[first + i] = to_variable(range, range.allowed.high);
		problem->probe[first + i] = PROBE;
	}
}

/* Counts the leading parameters that have a usual range, or 0 if a required one comes later. */
static int count_free(const struct entry *entry)
{
	const struct parameter *const *parameters = entry->family->parameters;
	int count = 0;

	while (count < MOST_FREE && parameters[count] && parameters[count]->usual[1] != 0)
		count++;
	for (int i = count; i < MOST_PARAMETERS && parameters[i]; i++)
		if (isnan(parameters[i]->fallback))
			return 0;
	return count;
}

void candidates_add_dialect(struct arena *arena, struct candidates *candidates,
			    const struct dialect *dialect)
{
	for (struct entry entry = { dialect }; entry_next(&entry);) {
		struct candidate candidate = { call_new(&entry) };

		if (!entry_needs_arguments(&entry))
			ARENA_APPEND(arena, candidates, candidate);
		candidate.free_count = count_free(&entry);
		if (candidate.free_count)
			ARENA_APPEND(arena, candidates, candidate);
	}
}

/*
 * Builds an example of a candidate, by which duplicates are found. Its free arguments are usual
 * values that no engine has as a default. Returns NULL if they give no curve.
 */
static const struct curve *build_example(struct arena *arena, const struct candidate *candidate)
{
	static const double preferred[] = { 1.7, 0.4 };
	struct call call = candidate->call;

	for (int i = 0; i < candidate->free_count; i++) {
		struct bracket usual = range_of(candidate, i).usual;

		call.arguments[i] =
			candidate_argument(candidate, i, candidate_seed(candidate, i, 0.37));
		for (size_t j = COUNT_OF(preferred); j-- > 0;)
			if (preferred[j] > usual.low && preferred[j] < usual.high)
				call.arguments[i] = preferred[j];
	}
	return call_build(arena, &call);
}

static void describe(const struct curve *curve, struct candidate *candidate)
{
	struct piece piece;

	curve_find(curve, (struct probe){ 0.4, 0, SIDE_AFTER }, &piece);
	candidate->has_steps = piece_is_constant(&piece);
	candidate->oscillates = curve->waves > 1 || curve->breaks > 1;
	candidate->fingerprint = curve_at(curve, FINGERPRINT_TIME);
}

static void find_originals(struct arena *arena, struct candidates candidates)
{
	const struct curve **examples = ARENA_NEW(arena, const struct curve *, candidates.count);

	for (size_t i = 0; i < candidates.count; i++) {
		struct candidate *candidate = &candidates.items[i];

		candidate->original = i;
		examples[i] = build_example(arena, candidate);
		if (examples[i])
			describe(examples[i], candidate);
		for (size_t j = 0; examples[i] && j < i && candidate->original == i; j++)
			if (examples[j] && candidates.items[j].original == j &&
			    candidates.items[j].free_count == candidate->free_count &&
			    fabs(candidates.items[j].fingerprint - candidate->fingerprint) <
				    VALUE_TOLERANCE &&
			    curve_agrees(examples[j], examples[i]))
				candidate->original = j;
	}
}

static bool is_for_ui(const struct dialect *dialect)
{
	return dialect == &css_dialect || dialect == &material_dialect;
}

static struct candidates list_engines(struct arena *arena, const bool *chosen, bool favours_ui)
{
	struct candidates all = { 0 };

	for (int favoured = 1; favoured >= 0; favoured--)
		for (size_t i = 0; engines[i]; i++)
			if ((chosen ? chosen[i] : !engines[i]->is_integer) &&
			    favoured == (favours_ui && is_for_ui(engines[i])))
				candidates_add_dialect(arena, &all, engines[i]);
	return all;
}

struct candidates candidates_list_named(struct arena *arena)
{
	struct candidates all = list_engines(arena, NULL, false), named = { all.items };

	FOR_EACH(struct candidate, candidate, all) {
		if (!candidate->free_count && call_build(arena, &candidate->call)) {
			describe(candidate->call.curve, candidate);
			named.items[named.count++] = *candidate;
		}
	}
	return named;
}

const struct call *candidates_find_nearest(struct candidates named, const struct curve *curve,
					   double distance)
{
	const struct call *nearest = NULL;
	double fingerprint = curve_at(curve, FINGERPRINT_TIME);

	FOR_EACH(const struct candidate, candidate, named) {
		if (candidate->call.spring.mass > 0 ||
		    fabs(candidate->fingerprint - fingerprint) > distance)
			continue;

		double gap = curve_gap(curve, candidate->call.curve, distance);

		if (gap <= distance) {
			nearest = &candidate->call;
			distance = gap - CLEARLY_NEARER;
		}
	}
	return nearest;
}

/* An engine's spring is not tried, because the built-in spring stands for all of them. */
static bool is_spring(struct arena *arena, struct call call)
{
	return !entry_needs_arguments(&call.entry) && call_build(arena, &call) &&
	       call.spring.mass > 0;
}

struct candidates candidates_list(struct arena *arena, const bool *chosen, bool favours_ui)
{
	struct candidates all = list_engines(arena, chosen, favours_ui), candidates = { all.items };
	struct entry spring;

	FOR_EACH(struct candidate, candidate, all) {
		bool is_free_bezier = candidate->free_count == MOST_FREE;

		candidate->is_favoured = favours_ui && !candidate->free_count &&
					 is_for_ui(candidate->call.entry.dialect);
		if (!is_spring(arena, candidate->call) && (!chosen || !is_free_bezier))
			candidates.items[candidates.count++] = *candidate;
	}
	find_originals(arena, candidates);
	catalogue_find(&builtin_dialect, "spring", &spring);
	/*
	 * The spring is tried critically damped, as many engines' are, then with any damping, and
	 * then with a velocity too.
	 */
	for (int free_count = 0; !chosen && free_count <= 2; free_count++) {
		struct candidate candidate = { call_new(&spring), free_count, .is_spring = true,
					       .oscillates = free_count > 0,
					       .original = candidates.count };

		ARENA_APPEND(arena, &candidates, candidate);
	}
	return candidates;
}
