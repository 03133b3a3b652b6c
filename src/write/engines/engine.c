/*
 * Chooses the engine's curve that an export will name. Candidates are offered in order, the
 * simplest first. Each is built from the arguments that would be printed, and is measured against
 * the track. Every offer_... function returns true once the nearest so far is within the bound.
 */
#include "write/engines/engine.h"

#include "base/name.h"
#include "base/number.h"
#include "dialect/catalogue.h"
#include "dialect/shapes.h"
#include "fit/fit.h"
#include "formula/elementary.h"
#include "write/css/easing.h"
#include "write/keys/fitted.h"

enum { FEWEST_PLACES = 3, MOST_PLACES = 12, GUESS_DIGITS = 5, MOST_NAMED_STEPS = 100000 };

/* A later name must be nearer by this much to win over an earlier one. */
#define BETTER 1e-9

/* If several fitted calls are within this fraction of the bound, the shortest to type wins. */
#define NEGLIGIBLE_FRACTION 0.01

/* Rounding a spring's numbers may use up this fraction of the bound. */
#define ROUNDING_FRACTION 0.5

enum naming { AT_DEFAULTS, WITH_ARGUMENTS };

struct chooser {
	struct export *export;
	struct arena *arena;
	const struct dialect *dialect;
	enum setting setting;
	bool takes_wrapped; /* families that need a wrapper in this setting are offered too */
	struct approximation approximation;
	struct likeness likeness;
	struct candidates candidates;
	struct choice nearest; /* its call has no curve until one has been measured */
	struct gap gap;	       /* between the nearest and the track */
};

static bool is_near_enough(const struct chooser *chooser)
{
	return chooser->nearest.call.curve &&
	       !gap_exceeds(&chooser->gap, chooser->approximation.bound);
}

static bool keep_if_nearer(struct chooser *chooser, const struct call *call,
			   const struct spring_syntax *spring, struct gap gap)
{
	if (!chooser->nearest.call.curve || gap.max < chooser->gap.max) {
		chooser->nearest =
			(struct choice){ chooser->dialect, chooser->setting, *call, spring };
		chooser->gap = gap;
	}
	return is_near_enough(chooser);
}

static bool may_take(const struct chooser *chooser, const struct family *family)
{
	const char *wrapper = family_wrapper(family, chooser->setting);

	return !wrapper || (*wrapper && chooser->takes_wrapped);
}

/* Builds the call that the printed text means. Returns NULL if the engine would not take it. */
static const struct call *build_as_printed(struct arena *arena, const struct call *call)
{
	struct call printed = call_new(&call->entry);

	for (int i = 0; i < call_printed_count(call); i++) {
		const struct parameter *parameter = call->entry.family->parameters[i];

		if (call->parts[i]) {
			printed.parts[i] = build_as_printed(arena, call->parts[i]);
			if (!printed.parts[i])
				return NULL;
		} else if (domain_allows(parameter->domain, call->arguments[i])) {
			printed.arguments[i] = call->arguments[i];
		} else {
			return NULL;
		}
	}
	return call_build(arena, &printed) ? ARENA_KEEP(arena, struct call, printed) : NULL;
}

/* A constant of a set is later compared with its source, and there the end values count too. */
static bool keeps_ends(const struct chooser *chooser, const struct curve *curve)
{
	struct track track = track_from_curve(chooser->arena, curve, 1);

	for (int t = 0; t <= 1 && chooser->export->identifier; t++)
		if (fabs(track_at(&track, 0, t) - track_at(&chooser->approximation.pass, 0, t)) >
		    chooser->approximation.bound)
			return false;
	return true;
}

static bool offer(struct chooser *chooser, const struct call *call)
{
	const struct call *printed = may_take(chooser, call->entry.family) ?
					     build_as_printed(chooser->arena, call) :
					     NULL;

	return printed && printed->spring.mass == 0 &&
	       approximation_measure(&chooser->approximation, printed->curve) &&
	       (gap_exceeds(&chooser->approximation.gap, chooser->approximation.bound) ||
		keeps_ends(chooser, printed->curve)) &&
	       keep_if_nearer(chooser, printed, NULL, chooser->approximation.gap);
}

/*
 * Two springs are compared by their physics, wherever each comes to rest. One that stops on passing
 * its target is compared by its values. Returns true if the gap is at most `allowance` bounds.
 */
static bool offer_spring(struct chooser *chooser, const struct call *call,
			 const struct spring_syntax *syntax, double allowance)
{
	const struct call *given = chooser->export->call;
	const struct call *printed = build_as_printed(chooser->arena, call);

	if (!printed || printed->spring.mass == 0)
		return false;

	struct gap gap = { spring_gap(&given->spring, &printed->spring) };
	struct track a = track_from_curve(chooser->arena, given->curve, given->seconds);
	struct track b = track_from_curve(chooser->arena, printed->curve, printed->seconds);

	if (given->is_clamped && !gap_between(chooser->export->context, &a, &b,
					      (struct window){ 0, fmax(a.length, b.length) }, &gap))
		return false;
	return keep_if_nearer(chooser, printed, syntax, gap) &&
	       gap.max <= allowance * chooser->approximation.bound;
}

/* Returns the call of an engine's spring that has these physics, with its numbers rounded. */
static struct call spring_call(const struct chooser *chooser, const struct spring_syntax *syntax,
			       const struct spring *spring, int places)
{
	struct entry entry;

	catalogue_find(chooser->dialect, syntax->name, &entry);
	while (entry_find_parameter(&entry, "stiffness") < 0 &&
	       entry_find_parameter(&entry, "response") < 0)
		entry.family = entry.family->next_form;

	bool has_mass = entry_find_parameter(&entry, "mass") >= 0;
	const struct word numbers[] = {
		{ "stiffness", has_mass ? spring->stiffness : spring->stiffness / spring->mass },
		{ "damping", spring->damping },
		{ "mass", spring->mass },
		{ "velocity", spring->velocity },
		{ "dampingRatio", spring_ratio(spring) },
		{ "dampingFraction", spring_ratio(spring) },
		{ "response", TURN / spring_omega(spring) },
		{ "overshootClamping", syntax == &chooser->dialect->style.clamped_spring },
	};
	struct call call = call_new(&entry);

	for (size_t i = 0; i < COUNT_OF(numbers); i++) {
		int place = entry_find_parameter(&entry, numbers[i].text);

		if (place >= 0)
			call.arguments[place] = number_to_places(numbers[i].value, places);
	}
	return call;
}

static const struct spring_syntax *spring_syntax_for(const struct chooser *chooser)
{
	const struct style *style = &chooser->dialect->style;
	const struct call *given = chooser->export->call;

	if (given->is_clamped && style->clamped_spring.name)
		return &style->clamped_spring;
	if (given->spring.velocity != 0)
		return &style->moving_spring;
	return &style->spring;
}

static bool offer_spring_numbers(struct chooser *chooser, struct spring spring)
{
	const struct spring_syntax *syntax = spring_syntax_for(chooser);

	for (int places = FEWEST_PLACES; syntax->name && places <= MOST_PLACES; places++) {
		struct call call = spring_call(chooser, syntax, &spring, places);

		if (offer_spring(chooser, &call, syntax, ROUNDING_FRACTION))
			return true;
	}
	return false;
}

/* Offers the spring's own numbers, then those for a mass of 1, then the engine's named springs. */
static bool offer_springs(struct chooser *chooser)
{
	struct spring given = chooser->export->call->spring;
	struct spring light = { given.stiffness / given.mass, given.damping / given.mass, 1,
				given.velocity };

	if (offer_spring_numbers(chooser, given) || offer_spring_numbers(chooser, light))
		return true;
	FOR_EACH(const struct candidate, candidate, chooser->candidates)
		if (!candidate->free_count && offer_spring(chooser, &candidate->call, NULL, 1))
			return true;
	return false;
}

/* Returns how many characters it takes to type the first `count` arguments. */
static size_t typed_length(const struct call *call, int count)
{
	char digits[NUMBER_SIZE];
	size_t length = 0;

	for (int i = 0; i < count; i++)
		length += strlen(number_shortest(digits, call->arguments[i]));
	return length;
}

/* Offers the nearest of the named curves. If `outer` has a family, each is its argument. */
static bool offer_best_named(struct chooser *chooser, struct entry outer, enum naming naming)
{
	double negligible =
		naming == WITH_ARGUMENTS ? NEGLIGIBLE_FRACTION * chooser->approximation.bound : 0;
	struct call best = { 0 }, call;
	double least = INFINITY;
	size_t shortest = 0;

	FOR_EACH(struct candidate, candidate, chooser->candidates) {
		candidate->wrapper = outer;
		if ((candidate->free_count > 0) != (naming == WITH_ARGUMENTS) ||
		    !may_take(chooser, candidate->call.entry.family))
			continue;

		double gap = fmax(imitate(&chooser->likeness, candidate, least, &call), negligible);
		size_t length = isfinite(gap) ? typed_length(&call, candidate->free_count) : 0;

		if ((gap < least - BETTER || (gap == negligible && length < shortest)) &&
		    call_build(chooser->arena, &call) && call.spring.mass == 0) {
			least = gap;
			shortest = length;
			best = call;
		}
	}
	return isfinite(least) &&
	       offer(chooser, outer.family ? &(struct call){ outer, .parts = { &best } } : &best);
}

/* Offers the named curves alone, and then within each curve that takes one, such as out(). */
static bool offer_named(struct chooser *chooser, enum naming naming)
{
	if (offer_best_named(chooser, (struct entry){ 0 }, naming))
		return true;
	for (struct entry entry = { chooser->dialect }; entry_next(&entry);)
		if (entry_parameter_count(&entry) == 1 && entry.family->parameters[0]->is_curve &&
		    offer_best_named(chooser, entry, naming))
			return true;
	return false;
}

/* Engines count a staircase's steps with or without its ends, so both counts are offered. */
static bool offer_steps(struct chooser *chooser, const struct entry *entry)
{
	const struct call *given = chooser->export->call;
	const struct parameter *jump = entry->family->parameters[1];
	struct call call = call_new(entry);

	if (!given || given->curve->breaks >= MOST_NAMED_STEPS || !jump || !jump->words)
		return false;
	for (int ends = 1; ends >= 0; ends--) {
		call.arguments[0] = given->curve->breaks + ends;
		for (const struct word *word = jump->words; word->text; word++) {
			call.arguments[1] = word->value;
			if (offer(chooser, &call))
				return true;
		}
	}
	return false;
}

static bool offer_guesses(struct chooser *chooser, const struct entry *entry)
{
	const struct track *pass = &chooser->approximation.pass;
	struct call call = call_new(entry);

	for (int i = 0; i < GUESSES; i++) {
		double guess =
			entry->family->guess(track_at(pass, 0, 0.25), track_at(pass, 0, 0.5), i);

		call.arguments[0] = number_round(guess, GUESS_DIGITS);
		if (isfinite(guess) && offer(chooser, &call))
			return true;
	}
	return false;
}

/* Offers the families whose arguments are worked out from the track, and not searched for. */
static bool offer_derived(struct chooser *chooser)
{
	for (struct entry entry = { chooser->dialect }; entry_next(&entry);) {
		struct call call = call_new(&entry);

		if (strcmp(entry.family->shape->group, "steps") == 0 &&
		    offer_steps(chooser, &entry))
			return true;
		if (entry.family->guess && offer_guesses(chooser, &entry))
			return true;
		if (entry.family->shape == &bezier_shape &&
		    bezier_approximate(&chooser->approximation, call.arguments) &&
		    offer(chooser, &call))
			return true;
	}
	return false;
}

/* Offers the track's own call, if it is this engine's. Its curve arguments are chosen again. */
static bool offer_own(struct chooser *chooser)
{
	const struct call *given = chooser->export->call;

	if (!given || given->entry.dialect != chooser->dialect || given->body ||
	    given->entry.family->shape == &bezier_shape)
		return false;

	struct call own = *given;

	for (int i = 0; i < MOST_PARAMETERS; i++) {
		if (!own.parts[i])
			continue;

		struct track track = track_from_curve(chooser->arena, own.parts[i]->curve, 1);
		struct export part = *chooser->export;
		struct choice choice = { 0 };

		part.call = own.parts[i];
		part.track = &track;
		if (!engine_choose(&part, chooser->dialect, BY_ITSELF, &choice) || choice.fitted ||
		    choice.call.spring.mass > 0)
			return false;
		own.parts[i] = ARENA_KEEP(chooser->arena, struct call, choice.call);
	}
	return offer(chooser, &own);
}

static bool offer_curves(struct chooser *chooser)
{
	if (offer_own(chooser))
		return true;
	likeness_of_pass(&chooser->likeness, &chooser->approximation.pass);
	return offer_named(chooser, AT_DEFAULTS) || offer_named(chooser, WITH_ARGUMENTS) ||
	       offer_derived(chooser);
}

static bool refuse(const struct chooser *chooser, bool is_spring)
{
	struct context *context = chooser->export->context;
	struct choice nearest = chooser->nearest;

	nearest.setting = BY_ITSELF; /* The message has no duration to put in a wrapper. */
	error_check_failed(
		context,
		"%s has no %s within %.6g of this; the nearest is %s, with an error of %.6g",
		chooser->dialect->prefix, is_spring ? "spring" : "curve",
		chooser->approximation.bound, choice_print(context->arena, &nearest, NULL).text,
		chooser->gap.max);
	return error_hint(context,
			  "raise --max-error to accept that, or export the curve as code in "
			  "the engine's language");
}

/* A Tailwind class cannot have spaces. Those after commas are dropped, and others become _. */
static bool add_css_as_class(struct export *export, struct text *text)
{
	if (!css_write_easing(export))
		return false;
	for (const char *c = export->text.bytes; *c; c++)
		if (*c != ' ' || c[-1] != ',')
			text_append(text, *c == ' ' ? "_" : c, 1);
	text_cut(&export->text, 0);
	return true;
}

/* Describes the track as a path, as keys or as CSS, for an engine that takes such data. */
static bool choose_last_resort(const struct chooser *chooser, struct choice *choice)
{
	const struct style *style = &chooser->dialect->style;
	struct export *export = chooser->export;
	struct arena *arena = chooser->arena;
	struct text text = text_new(arena);
	struct keyframes keys;

	if (style->resort == RESORT_TO_CSS ? !add_css_as_class(export, &text) :
					     !export_fit_progress(export, true, &keys))
		return false;
	if (style->resort == RESORT_TO_PATH)
		svg_add_path(&text, &keys);
	else if (style->resort == RESORT_TO_UNITY)
		unity_add_curve(&text, &keys);

	/* GSAP registers the curve under this name, which must not be that of one of its own. */
	const char *name =
		name_join(arena, name_words(arena, text_format(arena, "custom %s", export->name)),
			  CAMEL_CASE);

	*choice = (struct choice){ chooser->dialect, chooser->setting, .fitted = text.bytes,
				   .fitted_name = name };
	return true;
}

bool engine_choose(struct export *export, const struct dialect *dialect, enum setting setting,
		   struct choice *choice)
{
	struct chooser chooser = { export, export->context->arena, dialect, setting,
				   .approximation = approximation_new(export, 0) };
	bool is_spring = export->call && export->call->spring.mass > 0;

	candidates_add_dialect(chooser.arena, &chooser.candidates, dialect);

	bool is_found = is_spring ? offer_springs(&chooser) : offer_curves(&chooser);

	/* Next come the curves that need a wrapper or, if the engine has no spring, all curves. */
	chooser.takes_wrapped = true;
	if (is_spring ? !chooser.nearest.call.curve : !is_found && setting != BY_ITSELF)
		offer_curves(&chooser);
	if (!is_near_enough(&chooser) && dialect->style.last_resort)
		return choose_last_resort(&chooser, choice);
	/* If there is no nearest curve, measuring has failed and has set the error. */
	if (!is_near_enough(&chooser))
		return chooser.nearest.call.curve && refuse(&chooser, is_spring);
	if (is_spring && export->call->spring.velocity != 0 && dialect->has_velocity_in_units)
		warning_add(export->context,
			    "%s takes a velocity in the units of the value, and this one is for a "
			    "move of 1; multiply it by your move",
			    dialect->engine);
	export_include_gap(export, chooser.gap, chooser.approximation.bound);
	*choice = chooser.nearest;
	return true;
}
