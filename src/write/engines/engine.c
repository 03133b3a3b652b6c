/*
 * A curve in another engine's words. Lines are offered, from the plainest on; each is read back and
 * measured as it reads. An offer is true once there is a line within the bound.
 */
#include "write/engines/engine.h"

#include <string.h>

#include "base/name.h"
#include "base/number.h"
#include "dialect/shapes.h"
#include "fit/imitate.h"
#include "formula/print.h"
#include "read/curve/curve_text.h"
#include "read/source/paste.h"
#include "write/css/easing.h"
#include "write/engines/wording.h"
#include "write/keys/fitted.h"

enum { FEWEST_PLACES = 3, MOST_PLACES = 12, GUESS_DIGITS = 5, MOST_NAMED_STEPS = 100000 };

/* A later name must be nearer by this much to win over an earlier one. */
#define BETTER 1e-9

/* Of the bound, what the rounding of a spring's numbers may take. */
#define ROUNDING_SHARE 0.5

enum naming { AT_DEFAULTS, WITH_ARGUMENTS };

struct translation {
	struct export *export;
	struct arena *arena;
	const struct dialect *dialect;
	enum setting setting;
	bool takes_wrapped; /* families that need a wrapper in this setting */
	struct approximation approximation;
	struct likeness likeness;
	struct candidates candidates;
	struct translated nearest; /* so far... */
	struct gap gap;		   /* ...and how near */
};

static bool read_back(const struct translation *translation, const char *line, struct call *call)
{
	struct context quiet = { translation->arena };
	struct parser parser = { .scanner.context = &quiet, .rate = NAN };
	struct named_tracks operands = { 0 };

	if (!line ||
	    !paste_read_any(&parser,
			    text_format(quiet.arena, "%s:%s", translation->dialect->prefix, line),
			    &operands))
		return false;
	*call = *operands.items->call;
	return true;
}

static bool is_near_enough(const struct translation *translation)
{
	return translation->nearest.line &&
	       !gap_exceeds(&translation->gap, translation->approximation.bound);
}

static bool keep_nearer(struct translation *translation, struct translated offered, struct gap gap)
{
	if (!translation->nearest.line || gap.max < translation->gap.max) {
		translation->nearest = offered;
		translation->gap = gap;
	}
	return is_near_enough(translation);
}

/* What a family's line is put into in this setting: NULL for nothing, and "" if it cannot be. */
static const char *wrapper_for(const struct translation *translation, const struct family *family)
{
	return translation->setting == AS_CONSTANT ? family->as_constant :
	       translation->setting == WITH_TIME   ? family->as_timed :
						     NULL;
}

static bool may_take(const struct translation *translation, const struct family *family)
{
	const char *wrapper = wrapper_for(translation, family);

	return !wrapper || (*wrapper && translation->takes_wrapped);
}

static bool offer(struct translation *translation, const struct call *call)
{
	const char *wrapper = wrapper_for(translation, call->entry.family);
	const char *line = wording_of_call(translation->arena, call);
	struct call read;

	return may_take(translation, call->entry.family) && read_back(translation, line, &read) &&
	       read.spring.mass == 0 &&
	       approximation_measure(&translation->approximation, read.curve) &&
	       keep_nearer(
		       translation,
		       (struct translated){
			       wrapper ? FILL_TEMPLATE(translation->arena, wrapper, line) : line,
			       *call },
		       translation->approximation.gap);
}

/* Springs are compared by their physics, whenever each comes to rest; unless one is cut short. */
static bool offer_spring_line(struct translation *translation, const char *line, double share)
{
	const struct call *given = translation->export->call;
	struct call read;

	if (!read_back(translation, line, &read) || read.spring.mass == 0)
		return false;

	struct gap gap = { spring_gap(&given->spring, &read.spring) };
	struct track a = track_from_curve(translation->arena, given->curve, given->seconds);
	struct track b = track_from_curve(translation->arena, read.curve, read.seconds);

	if (given->is_clamped && !gap_between(translation->export->context, &a, &b,
					      (struct window){ 0, fmax(a.length, b.length) }, &gap))
		return false;
	return keep_nearer(translation, (struct translated){ line }, gap) &&
	       gap.max <= share * translation->approximation.bound;
}

static bool offer_numbers(struct translation *translation, struct spring spring)
{
	const struct style *style = &translation->dialect->style;
	const char *template =
		style->springs[translation->export->call->is_clamped && style->springs[2] ?
				       2 :
				       spring.velocity != 0];

	if (template == style->springs[0] && translation->setting == AS_CONSTANT &&
	    style->constants && style->constants->spring_value)
		template = style->constants->spring_value;
	for (int places = FEWEST_PLACES; places <= MOST_PLACES; places++) {
		const char *line = wording_of_spring(translation->arena, translation->dialect,
						     template, &spring, places);

		if (offer_spring_line(translation, line, ROUNDING_SHARE))
			return true;
	}
	return false;
}

/* In its own numbers; with a mass of 1, which every engine holds; or by a name with its physics. */
static bool offer_springs(struct translation *translation)
{
	struct spring given = translation->export->call->spring;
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
	return is_near_enough(translation);
}

static const struct call *kept(const struct translation *translation, const struct call *call)
{
	return memcpy(ARENA_NEW(translation->arena, struct call, 1), call, sizeof *call);
}

/* The nearest of the named curves with, or without, arguments to solve. */
static bool offer_named(struct translation *translation, struct entry wrapper, enum naming naming)
{
	struct call best = { 0 }, call;
	double least = INFINITY;

	FOR_EACH(struct candidate, candidate, translation->candidates) {
		candidate->wrapper = wrapper;
		if ((candidate->free_count > 0) != (naming == WITH_ARGUMENTS) ||
		    !may_take(translation, candidate->call.entry.family))
			continue;

		double gap = imitate(&translation->likeness, candidate, least, &call);

		if (gap < least - BETTER && call_build(translation->arena, &call) &&
		    call.spring.mass == 0) {
			least = gap;
			best = call;
		}
	}
	if (!isfinite(least))
		return false;
	if (wrapper.family)
		return offer(translation,
			     &(struct call){ wrapper, .parts = { kept(translation, &best) } });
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

static bool offer_guesses(struct translation *translation, const struct entry *entry)
{
	const struct track *pass = &translation->approximation.pass;
	struct call call = call_new(entry);

	for (int i = 0; i < GUESSES; i++) {
		double guess =
			entry->family->guess(track_at(pass, 0, 0.25), track_at(pass, 0, 0.5), i);

		call.arguments[0] = number_round(guess, GUESS_DIGITS);
		if (isfinite(guess) && offer(translation, &call))
			return true;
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
		if (entry.family->guess && offer_guesses(translation, &entry))
			return true;
		if (entry.family->shape == &bezier_shape &&
		    bezier_approximate(&translation->approximation, call.arguments) &&
		    offer(translation, &call))
			return true;
	}
	return false;
}

/* The engine's own call as it is, with any curves within it put into the engine's words too. */
static bool offer_own(struct translation *translation)
{
	const struct call *given = translation->export->call;

	if (!given || given->entry.dialect != translation->dialect || given->body ||
	    given->entry.family->shape == &bezier_shape)
		return false;

	struct call own = *given;

	for (int i = 0; i < MOST_PARAMETERS; i++) {
		struct export part = *translation->export;
		struct translated translated = { 0 };
		struct track track;

		if (!own.parts[i])
			continue;
		track = track_from_curve(translation->arena, own.parts[i]->curve, 1);
		part.call = own.parts[i];
		part.track = &track;
		if (!translate(&part, translation->dialect, BY_ITSELF, &translated) ||
		    !translated.call.entry.family)
			return false;
		own.parts[i] = kept(translation, &translated.call);
	}
	return offer(translation, &own);
}

static bool offer_curves(struct translation *translation)
{
	if (offer_own(translation))
		return true;
	likeness_of_pass(&translation->likeness, &translation->approximation.pass);
	return offer_wrapped(translation, AT_DEFAULTS) ||
	       offer_wrapped(translation, WITH_ARGUMENTS) || offer_general(translation);
}

static bool refuse(struct translation *translation, bool is_spring)
{
	struct context *context = translation->export->context;

	error_check_failed(
		context,
		"%s has no %s within %.6g of this; the nearest is %s, with an error of %.6g",
		translation->dialect->prefix, is_spring ? "spring" : "curve",
		translation->approximation.bound, translation->nearest.line, translation->gap.max);
	return error_hint(context, "raise --max-error to take that, or export the curve as code in "
				   "the engine's language");
}

/* Tailwind's class can have no space: one is an underscore there. */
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

static bool take_last_resort(struct export *export, const struct style *style,
			     struct translated *translated)
{
	struct arena *arena = export->context->arena;
	struct text text = text_new(arena);
	struct keyframes keys;

	if (style->resort == RESORT_TO_CSS ? !add_css_as_class(export, &text) :
					     !export_fit_progress(export, true, &keys))
		return false;
	if (style->resort == RESORT_TO_PATH)
		svg_add_path(&text, &keys);
	else if (style->resort == RESORT_TO_UNITY)
		unity_add_curve(&text, &keys);

	/* GSAP keeps it under this name, which must not be that of one of its own. */
	const char *name =
		name_join(arena, name_words(arena, text_format(arena, "custom %s", export->name)),
			  CAMEL_CASE);

	*translated =
		(struct translated){ FILL_TEMPLATE(arena, style->last_resort, text.bytes, name),
				     .is_string = style->resort == RESORT_TO_CSS };
	return true;
}

bool translate(struct export *export, const struct dialect *dialect, enum setting setting,
	       struct translated *translated)
{
	struct translation translation = { export, export->context->arena, dialect, setting,
					   .approximation = approximation_new(export, 0) };
	bool is_spring = export->call && export->call->spring.mass > 0;

	candidates_add_dialect(translation.arena, &translation.candidates, dialect);

	bool is_found = is_spring ? offer_springs(&translation) : offer_curves(&translation);

	translation.takes_wrapped = true;
	if (!is_found && !is_spring && setting != BY_ITSELF)
		is_found = offer_curves(&translation);
	if (!is_found && is_spring && !translation.nearest.line)
		offer_curves(&translation);
	if (!is_found && !is_near_enough(&translation) && dialect->style.last_resort)
		return take_last_resort(export, &dialect->style, translated);
	if (!is_found && !is_near_enough(&translation))
		return translation.nearest.line && refuse(&translation, is_spring);
	if (is_spring && export->call->spring.velocity != 0 && dialect->has_velocity_in_units)
		warning_add(export->context,
			    "%s takes a velocity in the units of the value, and this one is for a "
			    "move of 1; multiply it by your move",
			    dialect->engine);
	export_include_gap(export, translation.gap, translation.approximation.bound);
	*translated = translation.nearest;
	return true;
}
