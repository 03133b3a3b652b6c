#include "read/css/timing.h"

#include <string.h>

#include "read/css/variables.h"

enum longhand { NAME, DURATION, EASING, DELAY, COUNT, DIRECTION, LONGHAND_COUNT };

/* The values of a longhand, each read as a shorthand that says only that. */
struct layers {
	struct shorthand *items;
	size_t count;
};

static enum longhand longhand_named(const char *ending)
{
	static const char *const endings[] = { "-name -property",  "-duration",
					       "-timing-function", "-delay",
					       "-iteration-count", "-direction" };
	enum longhand longhand = NAME;

	while (longhand < LONGHAND_COUNT && !text_is_one_of(ending, endings[longhand]))
		longhand++;
	return longhand;
}

/* A time needs its unit, so browsers skip the common `animation-delay: 0`. */
static bool counts_in(const struct css_declaration *declaration, const char *family)
{
	if (!css_is_of_family(declaration->name, family))
		return false;

	enum longhand longhand = longhand_named(declaration->name + strlen(family));

	for (struct tokens value = declaration->value;
	     (longhand == DURATION || longhand == DELAY) && !tokens_are_empty(value);)
		if (token_quantity(tokens_only(tokens_take_until(&value, ",")), "", &(double){ 0 }))
			return false;
	return true;
}

/* The declaration that sets each longhand. Those under a condition count only if all are. */
static bool find_sources(const struct css_rule *rule, const char *family,
			 const struct css_declaration **sources)
{
	unsigned ranks = 0;
	bool has_any = false;

	FOR_EACH(const struct css_declaration, declaration, rule->declarations)
		ranks |= counts_in(declaration, family) ? declaration->rank : 0;
	FOR_EACH(const struct css_declaration, declaration, rule->declarations) {
		if (!counts_in(declaration, family) ||
		    (ranks & ~declaration->rank & RANK_UNCONDITIONAL))
			continue;

		const char *ending = declaration->name + strlen(family);

		for (enum longhand i = NAME; i < LONGHAND_COUNT; i++)
			if ((!*ending || longhand_named(ending) == i) &&
			    (!sources[i] || declaration->rank >= sources[i]->rank))
				sources[i] = declaration;
		has_any = true;
	}
	return has_any;
}

static bool read_longhand(enum longhand longhand, struct tokens value, struct shorthand *layer)
{
	const struct token *only = tokens_only(value);
	double number;

	if (token_is_folded(only, "initial unset") ||
	    (longhand == DURATION && token_is_folded(only, "auto"))) {
		*layer = (struct shorthand){ .count = 1 };
		return true;
	}
	if (longhand == NAME) {
		layer->name = layer->says_none ? NULL : only;
		return token_has_kind(only, TOKEN_WORD) || token_has_kind(only, TOKEN_STRING);
	}
	layer->times[1] = layer->times[0];
	if (longhand == DURATION || longhand == DELAY)
		return only && layer->time_count;
	if (longhand == EASING)
		return shorthand_is_easing(layer) && !layer->time_count;
	return longhand == COUNT ?
		       token_quantity(only, "", &number) || isinf(layer->count) :
		       token_is_folded(only, "normal reverse alternate alternate-reverse");
}

static bool suits_family(const struct shorthand *layer, const char *family)
{
	return layer->term_count && tokens_are_empty(layer->unknown) &&
	       (strcmp(family, "animation") == 0 ||
		(layer->count == 1 && !layer->alternates && !layer->is_reversed));
}

static struct layers read_layers(struct context *notes, struct stylesheet *sheet,
				 const struct css_rule *rule, const struct css_declaration *source,
				 const char *family, enum longhand longhand)
{
	struct tokens value = source->value;
	struct layers layers = { 0 };
	bool is_shorthand =
		!css_is_of_family(source->name, family) || !source->name[strlen(family)];

	css_expand(notes, sheet, rule, &value);
	do {
		struct tokens text = tokens_take_until(&value, ",");
		struct shorthand layer = shorthand_read(text);
		bool is_read = is_shorthand ? suits_family(&layer, family) :
					      read_longhand(longhand, text, &layer);

		if (!is_read && !notes->error.message)
			error_usage(notes, "cannot read '%s: %s'", source->name,
				    error_quote(notes, tokens_text(notes->arena, text)));
		ARENA_APPEND(notes->arena, &layers, layer);
	} while (!tokens_are_empty(value));
	return layers;
}

/* There are as many as there are names. Shorter lists repeat. */
static struct css_timings combine(struct arena *arena, const struct layers *lists,
				  const char *family, struct css_timing model)
{
	static const struct shorthand initial = { .count = 1 };
	bool is_transition = strcmp(family, "transition") == 0;
	struct css_timings timings = { 0 };

	for (size_t i = 0; i < lists[NAME].count || !i; i++) {
		const struct shorthand *of[LONGHAND_COUNT];

		for (enum longhand longhand = NAME; longhand < LONGHAND_COUNT; longhand++)
			of[longhand] = lists[longhand].count ?
					       &lists[longhand].items[i % lists[longhand].count] :
					       &initial;
		if (!of[NAME]->name)
			model.name = is_transition && !of[NAME]->says_none ? "all" : NULL;
		else
			model.name = is_transition ? css_property_name(arena, of[NAME]->name) :
						     token_text(arena, of[NAME]->name);
		model.easing = tokens_are_empty(of[EASING]->easing) ?
				       "ease" :
				       tokens_text(arena, of[EASING]->easing);
		model.duration = of[DURATION]->times[0];
		model.delay = of[DELAY]->times[1];
		model.count = of[COUNT]->count;
		model.alternates = of[DIRECTION]->alternates;
		model.is_reversed = of[DIRECTION]->is_reversed;
		ARENA_APPEND(arena, &timings, model);
	}
	return timings;
}

static struct css_timings read_sources(struct stylesheet *sheet,
				       const struct css_declaration *const *sources,
				       const char *family, struct css_timing model)
{
	struct arena *arena = sheet->file->context->arena;
	struct context *notes = ARENA_NEW(arena, struct context, 1);
	struct layers lists[LONGHAND_COUNT] = { 0 };

	notes->arena = arena;
	model.notes = notes;
	for (enum longhand i = NAME; i < LONGHAND_COUNT; i++) {
		if (i && sources[i] == sources[i - 1]) {
			lists[i] = lists[i - 1];
		} else if (sources[i]) {
			lists[i] = read_layers(notes, sheet, model.rule, sources[i], family, i);
			css_note_rank(notes, sources[i]->rank, model.place);
		}
	}
	return combine(arena, lists, family, model);
}

struct css_timings css_timings_of_rule(struct stylesheet *sheet, const struct css_rule *rule,
				       const char *family)
{
	const struct css_declaration *sources[LONGHAND_COUNT] = { 0 };
	enum longhand needed = strcmp(family, "transition") == 0 ? DURATION : NAME;

	if (!find_sources(rule, family, sources) || !sources[needed])
		return (struct css_timings){ 0 };
	return read_sources(sheet, sources, family,
			    (struct css_timing){ .rule = rule, .place = rule->selector });
}

struct css_timings css_timings_of_variable(struct stylesheet *sheet,
					   const struct css_variable *variable)
{
	const struct css_declaration *source = &variable->declaration;
	const struct css_declaration *sources[] = {
		source, source, source, source, source, source
	};
	struct css_timings timings =
		read_sources(sheet, sources, "animation",
			     (struct css_timing){ .rule = variable->rule, .place = source->name });

	return timings.items->notes->error.message || !timings.items->duration ?
		       (struct css_timings){ 0 } :
		       timings;
}

bool css_timings_agree(const struct css_timing *a, const struct css_timing *b)
{
	return a->duration == b->duration && a->delay == b->delay && a->count == b->count &&
	       a->alternates == b->alternates && a->is_reversed == b->is_reversed &&
	       strcmp(a->easing, b->easing) == 0;
}

bool context_take_notes(struct context *context, const struct context *notes)
{
	for (size_t i = 0; i < notes->warning_count; i++)
		warning_add(context, "%s", notes->warnings[i]);
	if (notes->error.message)
		context->error = notes->error;
	return !notes->error.message;
}
