/*
 * A curve in another engine's words. Lines are offered, from the plainest on; each is read back and
 * measured as it reads. An offer is true once there is a line within the bound.
 */
#include <string.h>

#include "dialect/shapes.h"
#include "export/css.h"
#include "export/wording.h"
#include "fit/imitate.h"
#include "parse/operand.h"

enum { FEWEST_PLACES = 3, MOST_PLACES = 12, MOST_NAMED_STEPS = 100000 };

/* A later name must be nearer by this much to win over an earlier one. */
#define BETTER 1e-9

/* Of the bound, what the rounding of a spring's numbers may take. */
#define ROUNDING_SHARE 0.5

enum naming { AT_DEFAULTS, WITH_ARGUMENTS };

struct translation {
	struct export *export;
	struct arena *arena;
	const struct dialect *dialect;
	struct approximation approximation;
	struct likeness likeness;
	struct candidates candidates;
	const char *nearest; /* so far; its gap is the export's */
};

static bool read_back(const struct translation *translation, const char *line, struct call *call)
{
	struct context quiet = { translation->arena };
	struct parser parser = { .scanner.context = &quiet, .rate = NAN };
	struct operands operands = { 0 };

	if (!line ||
	    !operands_parse(&parser,
			    text_format(quiet.arena, "%s:%s", translation->dialect->prefix, line),
			    &operands))
		return false;
	*call = operands.items->call;
	return true;
}

/* Returns whether the nearest is now within the bound. */
static bool keep_nearer(struct translation *translation, const char *line, struct gap gap)
{
	struct export *export = translation->export;

	if (!translation->nearest || gap.max < export->gap.max) {
		translation->nearest = line;
		export->gap = gap;
	}
	return !gap_exceeds(&export->gap, export->bound);
}

static bool offer(struct translation *translation, const struct call *call)
{
	const char *line = wording_of_call(translation->arena, call);
	struct call read;

	return read_back(translation, line, &read) && read.spring.mass == 0 &&
	       approximation_measure(&translation->approximation, read.curve) &&
	       keep_nearer(translation, line, translation->approximation.gap);
}

static bool offer_spring_line(struct translation *translation, const char *line, double share)
{
	struct call read;

	if (!read_back(translation, line, &read) || read.spring.mass == 0)
		return false;

	struct gap gap = { spring_gap(&translation->export->call->spring, &read.spring) };

	return keep_nearer(translation, line, gap) && gap.max <= share * translation->export->bound;
}

static bool offer_numbers(struct translation *translation, struct spring spring)
{
	for (int places = FEWEST_PLACES; places <= MOST_PLACES; places++) {
		const char *line = wording_of_spring(translation->arena, translation->dialect,
						     &spring, places);

		if (offer_spring_line(translation, line, ROUNDING_SHARE))
			return true;
	}
	return false;
}

/* In its own numbers; with a mass of 1, which every engine holds; or by a name with its physics. */
static bool offer_springs(struct translation *translation)
{
	struct export *export = translation->export;
	struct spring given = export->call->spring;
	struct spring light = { given.stiffness / given.mass, given.damping / given.mass, 1,
				given.velocity };

	if (offer_numbers(translation, given) || offer_numbers(translation, light))
		return true;
	FOR_EACH(const struct candidate, candidate, translation->candidates) {
		if (candidate->free_count)
			continue;
		if (offer_spring_line(translation,
				      wording_of_call(translation->arena, &candidate->call), 1))
			return true;
	}
	return translation->nearest && !gap_exceeds(&export->gap, export->bound);
}

/* The nearest of the named curves with, or without, arguments to solve. */
static bool offer_named(struct translation *translation, struct entry wrapper, enum naming naming)
{
	struct call best = { 0 }, call;
	double least = INFINITY;

	FOR_EACH(struct candidate, candidate, translation->candidates) {
		candidate->wrapper = wrapper;
		if ((candidate->free_count > 0) != (naming == WITH_ARGUMENTS))
			continue;

		double gap = imitate(&translation->likeness, candidate, &call);

		if (gap < least - BETTER && call_build(translation->arena, &call) &&
		    call.spring.mass == 0) {
			least = gap;
			best = call;
		}
	}
	if (!isfinite(least))
		return false;
	if (wrapper.family)
		return offer(translation, &(struct call){ wrapper, .parts = { &best } });
	return offer(translation, &best);
}

/* Bare, and then within each of the engine's curves of a curve, such as out(). */
static bool offer_wrapped(struct translation *translation, enum naming naming)
{
	if (offer_named(translation, (struct entry){ 0 }, naming))
		return true;
	for (struct entry entry = { translation->dialect }; entry_next(&entry);)
		if (entry_parameter_count(&entry) == 1 && entry.family->parameters[0]->is_curve &&
		    offer_named(translation, entry, naming))
			return true;
	return false;
}

/* Engines count a staircase's steps with or without its ends. */
static bool offer_steps(struct translation *translation, const struct entry *entry)
{
	const struct call *given = translation->export->call;
	const struct parameter *way = entry->family->parameters[1];
	struct call call = call_new(entry);

	if (!given || given->curve->breaks >= MOST_NAMED_STEPS || !way || !way->words)
		return false;
	for (int ends = 1; ends >= 0; ends--) {
		call.arguments[0] = given->curve->breaks + ends;
		for (const struct word *word = way->words; word->text; word++) {
			call.arguments[1] = word->value;
			if (offer(translation, &call))
				return true;
		}
	}
	return false;
}

static bool offer_general(struct translation *translation)
{
	for (struct entry entry = { translation->dialect }; entry_next(&entry);) {
		struct call call = call_new(&entry);

		if (strcmp(entry.family->shape->group, "steps") == 0 &&
		    offer_steps(translation, &entry))
			return true;
		if (entry.family->shape == &bezier_shape &&
		    bezier_approximate(&translation->approximation, call.arguments) &&
		    offer(translation, &call))
			return true;
	}
	return false;
}

static bool offer_curves(struct translation *translation)
{
	const struct call *given = translation->export->call;
	bool is_own_name = given && given->entry.dialect == translation->dialect && !given->body &&
			   given->entry.family->shape != &bezier_shape;

	if (is_own_name && offer(translation, given))
		return true;
	likeness_of_pass(&translation->likeness, &translation->approximation.pass);
	return offer_wrapped(translation, AT_DEFAULTS) ||
	       offer_wrapped(translation, WITH_ARGUMENTS) || offer_general(translation);
}

bool export_in_dialect(struct export *export)
{
	struct translation translation = { export, export->context->arena,
					   catalogue_dialect(export->target->name),
					   approximation_new(export, 0) };
	bool is_spring = export->call && export->call->spring.mass > 0;

	candidates_add_dialect(translation.arena, &translation.candidates, translation.dialect);
	if (is_spring ? offer_springs(&translation) : offer_curves(&translation)) {
		text_add(&export->text, translation.nearest);
		return true;
	}
	if (is_spring && !translation.nearest)
		offer_curves(&translation);
	if (!translation.nearest)
		return false;
	return error_no(
		export->context,
		"%s has no %s within %.6g of this; the nearest is %s, with an error of %.6g",
		export->target->name, is_spring ? "spring" : "curve", export->bound,
		translation.nearest, export->gap.max);
}
