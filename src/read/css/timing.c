/* Reads an element's transitions or animations, from the shorthand and the longhands together. */
#include "base/name.h"
#include "curve/limited.h"
#include "read/css/keyframes.h"

/* What building an easing counts towards the file's limit, besides its stops. */
enum { EASING_WORK = 250 };

/* These are from CSS Transitions and CSS Animations, Levels 1 and 2. */
static const struct {
	const char *names[2]; /* in each family; NULL if it has no such longhand */
	const char *keywords[2];
} longhands[LONGHAND_COUNT] = {
	[DURATION] = { { "transition-duration", "animation-duration" }, { "", "auto" } },
	[EASING] = { { "transition-timing-function", "animation-timing-function" } },
	[DELAY] = { { "transition-delay", "animation-delay" } },
	[COUNT] = { { NULL, "animation-iteration-count" }, { "", "infinite" } },
	[DIRECTION] = { { NULL, "animation-direction" },
			{ "", "normal reverse alternate alternate-reverse" } },
	[FILL] = { { NULL, "animation-fill-mode" }, { "", "none forwards backwards both" } },
	[STATE] = { { "transition-behavior", "animation-play-state" },
		    { "normal allow-discrete", "running paused" } },
	[NAME] = { { "transition-property", "animation-name" } },
	[COMPOSITION] = { { NULL, "animation-composition" }, { "", "replace add accumulate" } },
};

/* One layer */

static bool takes_term(struct arena *arena, enum css_family family, enum css_longhand longhand,
		       struct tokens term)
{
	const struct token *only = tokens_only(term);
	const char *keywords = longhands[longhand].keywords[family];
	struct quantity quantity;

	if (!longhands[longhand].names[family] || css_is_variable(term))
		return false;
	if (longhand == NAME)
		return token_has_kind(only, TOKEN_STRING) ||
		       (token_has_kind(only, TOKEN_WORD) && *only->start != '#');
	if (longhand == EASING)
		return token_is_folded(
			tokens_first(term),
			only ? "linear ease ease-in ease-out ease-in-out step-start step-end" :
			       "linear cubic-bezier steps");
	return (keywords && token_is_folded(only, keywords)) ||
	       (longhand <= COUNT && css_quantity(arena, term, &quantity) &&
		strcmp(quantity.unit, longhand == COUNT ? "" : "s") == 0 &&
		(longhand == DELAY || quantity.number >= 0));
}

/* Each term goes to the first longhand from `first` to `last` that is free and takes it. */
static struct css_layer read_terms(struct arena *arena, struct tokens value, enum css_family family,
				   enum css_longhand first, enum css_longhand last)
{
	struct css_layer layer = { 0 };

	while (!tokens_are_empty(value) && !token_is_folded(tokens_only(value), "initial unset")) {
		struct tokens term = tokens_take_term(&value);
		enum css_longhand i = first;

		while (i <= last && (layer.terms[i].at || !takes_term(arena, family, i, term)))
			i++;
		if (i <= last)
			layer.terms[i] = term;
		else if (!layer.unknown.at)
			layer.unknown = term;
	}
	return layer;
}

struct css_layer css_read_layer(struct arena *arena, struct tokens value, enum css_family family)
{
	return read_terms(arena, value, family, DURATION, NAME);
}

static double number_or(struct arena *arena, struct tokens term, double otherwise)
{
	struct quantity quantity;

	return css_quantity(arena, term, &quantity) ? quantity.number : otherwise;
}

static struct css_motion motion_of(struct arena *arena, const struct tokens *terms)
{
	static const struct token ease = { "ease", .length = 4, .kind = TOKEN_WORD };
	const struct token *direction = tokens_only(terms[DIRECTION]);
	double count = number_or(arena, terms[COUNT], terms[COUNT].at ? INFINITY : 1);
	struct timing timing = { number_or(arena, terms[DURATION], NAN),
				 number_or(arena, terms[DELAY], NAN) };

	timing.is_from_css = true;
	timing.is_reversed = token_is_folded(direction, "reverse alternate-reverse");
	if (count != 1)
		timing.loop = token_is_folded(direction, "alternate alternate-reverse") ?
				      LOOP_PINGPONG :
				      LOOP_REPEAT;
	timing.passes = count == 1 || isinf(count) ? 0 : count;
	timing.doubt = count == 0 ? "its iteration count is 0, so it never plays" : NULL;
	return (struct css_motion){ terms[EASING].at ? terms[EASING] : token_alone(&ease),
				    .timing = timing };
}

bool css_read_easing(struct arena *arena, struct tokens value, struct css_motion *motion)
{
	struct css_layer layer = read_terms(arena, value, ANIMATION, DURATION, DIRECTION);

	*motion = motion_of(arena, layer.terms);
	/* In "150 ease-in", the number is a duration that lacks its unit, and not a count. */
	return layer.terms[EASING].at && !layer.unknown.at &&
	       (layer.terms[DURATION].at || !token_has_kind(layer.terms[COUNT].at, TOKEN_NUMBER));
}

bool css_motion_track(struct parser *parser, const struct css_motion *motion,
		      struct named_track *track)
{
	if (motion->timing.duration < 0)
		return error_usage(parser->context, "its duration is negative");
	if (!named_track_from_tokens(parser, NULL, motion->easing, &css_dialect, track))
		return false;
	track->stated = motion->timing;
	return named_track_take_times(parser->context, track);
}

const struct css_easing *css_build_easing(struct context *context, struct stylesheet *sheet,
					  struct tokens tokens)
{
	const char *text = tokens_text(sheet->arena, tokens);
	void **kept = string_map_slot(&sheet->easings, text);
	struct parser parser = { .context = context, .rate = NAN, .skips_guesses = true };
	const struct interpolation *interpolation;

	if (*kept)
		return *kept;
	if (!takes_term(sheet->arena, ANIMATION, EASING, tokens))
		error_usage(context, "'%s' is not a CSS easing", error_quote(context, text));
	else if (interpolation_from_tokens(&parser, NULL, tokens, &css_dialect, &interpolation) &&
		 file_spend(context, sheet->file, parser.stored + EASING_WORK))
		*kept = ARENA_KEEP(
			sheet->arena, struct css_easing,
			{ interpolation, curve_overshoots(sheet->arena, interpolation->ease) });
	return *kept;
}

/* All the layers */

struct layers {
	struct css_layer *items;
	size_t count;
	const struct token *source; /* the start of the declaration's value */
};

/*
 * If a pasted layer has no CSS easing, its easing is a variable whose name suggests one, or else
 * its unknown term. A lone variable in a shorthand may hold the times too, so it stays unknown.
 */
static void adopt_unknown(struct arena *arena, struct css_layer *layer, struct tokens value,
			  bool is_longhand)
{
	struct tokens *easing = &layer->terms[EASING];

	while (!tokens_are_empty(value) && !easing->at) {
		struct tokens term = tokens_take_term(&value);

		if (css_is_variable(term) &&
		    name_has_word(tokens_text(arena, term), "ease easing curve bezier"))
			*easing = term;
	}
	*easing = easing->at ? *easing : layer->unknown;
	if (layer->unknown.at == easing->at && (is_longhand || layer->terms[DURATION].at))
		layer->unknown = (struct tokens){ 0 };
}

/* Finds the longhands that a declaration sets. It returns false for an unknown longhand. */
static bool find_longhands(const char *name, enum css_family family, enum css_longhand *first,
			   enum css_longhand *last)
{
	*first = DURATION;
	*last = NAME;
	if (!strchr(name, '-'))
		return true;
	for (enum css_longhand i = 0; i < LONGHAND_COUNT; i++)
		if (longhands[i].names[family] && strcmp(name, longhands[i].names[family]) == 0)
			*first = *last = i;
	return *first == *last;
}

/* Reads a declaration whose variables have been substituted. */
static struct layers read_layers(struct context *notes, const struct stylesheet *sheet,
				 struct css_declaration declaration, enum css_family family)
{
	enum css_longhand first, last;
	struct layers layers = { 0 };

	find_longhands(declaration.name, family, &first, &last);
	do {
		struct tokens text = tokens_take_until(&declaration.value, ",");
		struct css_layer layer = read_terms(notes->arena, text, family, first, last);

		if (sheet->is_pasted && first <= EASING && last >= EASING)
			adopt_unknown(notes->arena, &layer, text, first == last);
		if ((layer.unknown.at || tokens_are_empty(text)) && !notes->error.message)
			error_usage(notes, "cannot read '%s: %s'", declaration.name,
				    error_quote(notes, tokens_text(notes->arena, text)));
		ARENA_APPEND(notes->arena, &layers, layer);
	} while (!tokens_are_empty(declaration.value));
	return layers;
}

/* A value that only a preprocessor or a page can evaluate is kept, and is refused if it wins. */
bool css_timing_is_invalid(struct stylesheet *sheet, const struct css_declaration *declaration)
{
	struct context quiet = { sheet->arena };
	enum css_family family = css_family_of(declaration->name);
	enum css_longhand first, last;

	if (!find_longhands(declaration->name, family, &first, &last) ||
	    css_holds(declaration->value, "var calc inherit revert revert-layer"))
		return false;
	for (struct tokens value = declaration->value; !tokens_are_empty(value);) {
		struct tokens term = tokens_take_term(&value);

		if (term.at->kind >= TOKEN_MARK ?
			    !token_is(term.at, ",") :
			    !tokens_only(term) && !takes_term(quiet.arena, family, EASING, term))
			return false;
		if (!tokens_only(term) && !sheet->is_pasted)
			css_build_easing(&quiet, sheet, term);
	}
	read_layers(&quiet, sheet, *declaration, family);
	return quiet.error.message && !css_has_expression(sheet, declaration->value);
}

/* Keeps those of the declarations that set a longhand. `rivals` has room for them all. */
static void find_rivals(struct context *notes, struct css_declarations all, enum css_family family,
			enum css_longhand longhand, struct css_declarations *rivals)
{
	enum css_longhand first, last;

	rivals->count = 0;
	FOR_EACH(const struct css_declaration, declaration, all) {
		if (find_longhands(declaration->name, family, &first, &last)) {
			if (first <= longhand && longhand <= last)
				rivals->items[rivals->count++] = *declaration;
		} else if (!token_is_folded(tokens_only(declaration->value),
					    "auto normal none initial unset")) {
			error_usage(notes, "it has %s, which ease does not apply",
				    error_quote(notes, declaration->name));
		}
	}
}

/* Returns the layers of the rival that wins, which are often those of the previous longhand. */
static struct layers read_longhand(struct context *notes, struct stylesheet *sheet,
				   const struct css_selector *element,
				   struct css_declarations rivals, enum css_family family,
				   struct layers previous)
{
	if (!rivals.count)
		return (struct layers){ 0 };

	struct css_declaration source = *css_choose(notes, rivals);
	struct error earlier = notes->error;
	const struct token *start = source.value.at;

	if (start && start == previous.source)
		return previous;
	/* In pasted text, an undefined variable may be a known easing. */
	css_substitute(notes, sheet, element, source.rule, &source.value);
	notes->error = sheet->is_pasted ? earlier : notes->error;
	previous = read_layers(notes, sheet, source, family);
	previous.source = start;
	return previous;
}

static const char *name_of(struct arena *arena, enum css_family family, const struct token *name)
{
	if (!name || token_is_folded(name, "none"))
		return !name && family == TRANSITION ? "all" : NULL;
	return family == TRANSITION ? css_property_name(arena, name) : token_text(arena, name);
}

/* There is a timing for each name, or else for each pasted easing. Shorter lists repeat. */
struct css_timings css_read_timings(struct stylesheet *sheet, const struct css_selector *element,
				    struct css_declarations declarations, enum css_family family)
{
	struct arena *arena = sheet->arena;
	struct context *notes = ARENA_NEW(arena, struct context, 1);
	struct layers lists[LONGHAND_COUNT] = { 0 };
	struct css_declarations rivals = { ARENA_NEW(arena, struct css_declaration,
						     declarations.count) };
	struct css_timings timings = { 0 };

	notes->arena = arena;
	for (enum css_longhand i = 0; i < LONGHAND_COUNT; i++) {
		find_rivals(notes, declarations, family, i, &rivals);
		lists[i] = read_longhand(notes, sheet, element, rivals, family, lists[i - (i > 0)]);
	}

	size_t count = lists[lists[NAME].count || !sheet->is_pasted ? NAME : EASING].count;

	for (size_t i = 0; i < count || !i; i++) {
		struct tokens terms[LONGHAND_COUNT] = { 0 };

		for (enum css_longhand j = 0; j < LONGHAND_COUNT; j++)
			if (lists[j].count)
				terms[j] = lists[j].items[i % lists[j].count].terms[j];

		struct css_timing timing = { name_of(arena, family, tokens_only(terms[NAME])),
					     motion_of(arena, terms),
					     lists[FILL].count ? "none" : NULL,
					     terms[COMPOSITION],
					     i,
					     element,
					     notes };

		if (terms[FILL].at)
			timing.fill = text_lowered(arena, tokens_text(arena, terms[FILL]));
		if (notes->error.message)
			timing.motion.timing.doubt = notes->error.message;
		timing.motion.is_foreign = !takes_term(arena, family, EASING, timing.motion.easing);
		ARENA_APPEND(arena, &timings, timing);
	}
	return timings;
}

struct css_timings css_timings_of(struct stylesheet *sheet, const struct css_selector *element,
				  enum css_family family)
{
	const char *shorthand = family == TRANSITION ? "transition" : "animation";

	return css_read_timings(sheet, element, css_declarations_of(sheet, element, shorthand),
				family);
}

struct css_timings css_timings_in_variable(struct stylesheet *sheet,
					   struct css_declaration variable)
{
	variable.name = "animation";
	return css_read_timings(sheet, css_element_of(sheet, variable.rule),
				(struct css_declarations){ &variable, 1 }, ANIMATION);
}

bool css_take_notes(struct context *context, const struct context *notes)
{
	if (notes->error.message) {
		context->error = notes->error;
		return false;
	}
	for (size_t i = 0; i < notes->warning_count; i++)
		warning_add(context, "%s", notes->warnings[i]);
	return true;
}
