/* A rule's transitions or animations, from the shorthand and the longhands together. */
#include "base/name.h"
#include "read/css/stylesheet.h"

/* From CSS Transitions and CSS Animations, Levels 1 and 2. */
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
	struct timing timing = { number_or(arena, terms[DURATION], NAN),
				 number_or(arena, terms[DELAY], NAN) };

	timing.is_reversed = token_is_folded(direction, "reverse alternate-reverse");
	if (token_is_folded(tokens_only(terms[COUNT]), "infinite"))
		timing.loop = token_is_folded(direction, "alternate alternate-reverse") ?
				      LOOP_PINGPONG :
				      LOOP_REPEAT;
	return (struct css_motion){ terms[EASING].at ? terms[EASING] : token_alone(&ease),
				    .timing = timing };
}

bool css_read_easing(struct arena *arena, struct tokens value, struct css_motion *motion)
{
	struct css_layer layer = read_terms(arena, value, TRANSITION, DURATION, DELAY);

	*motion = motion_of(arena, layer.terms);
	return layer.terms[EASING].at && !layer.unknown.at;
}

bool css_motion_track(struct parser *parser, const struct css_motion *motion,
		      struct named_track *track)
{
	if (motion->timing.duration < 0)
		return error_usage(parser->context, "its duration is negative");
	if (!named_track_from_tokens(parser, NULL, motion->easing, &css_dialect, track))
		return false;
	track->stated = motion->timing;
	if (track->stated.delay < 0) {
		warning_add(parser->context, "a negative delay is taken as 0");
		track->stated.delay = 0;
	}
	return named_track_take_times(parser->context, track);
}

/* A rule */

struct layers {
	struct css_layer *items;
	size_t count;
};

/* A variable that is named for an easing is taken for one, and any other for a time. */
static void adopt_unknown(struct arena *arena, struct css_layer *layer, struct tokens value,
			  enum css_longhand first, enum css_longhand last)
{
	struct tokens *easing = &layer->terms[EASING];

	while (!tokens_are_empty(value)) {
		struct tokens term = tokens_take_term(&value);

		if (css_is_variable(term) && first <= EASING && last >= EASING && !easing->at &&
		    name_has_word(tokens_text(arena, term), "ease easing curve bezier"))
			*easing = term;
	}
	*easing = easing->at ? *easing : layer->unknown;
	if (layer->unknown.at == easing->at &&
	    (first == EASING || !css_is_variable(*easing) || layer->terms[DURATION].at))
		layer->unknown = (struct tokens){ 0 };
}

/* Reads a declaration that sets the longhands from `first` to `last`. */
static struct layers read_layers(struct context *notes, struct stylesheet *sheet,
				 const struct css_rule *rule, struct css_declaration declaration,
				 enum css_longhand first, enum css_longhand last)
{
	enum css_family family = css_family_of(declaration.name);
	struct layers layers = { 0 };

	css_substitute(notes, sheet, rule, &declaration.value);
	do {
		struct tokens text = tokens_take_until(&declaration.value, ",");
		struct css_layer layer = read_terms(notes->arena, text, family, first, last);

		if ((layer.unknown.at || tokens_are_empty(text)) && !notes->error.message)
			error_usage(notes, "cannot read '%s: %s'", declaration.name,
				    error_quote(notes, tokens_text(notes->arena, text)));
		if (sheet->is_pasted)
			adopt_unknown(notes->arena, &layer, text, first, last);
		ARENA_APPEND(notes->arena, &layers, layer);
	} while (!tokens_are_empty(declaration.value));
	return layers;
}

/* A time needs its unit, so browsers skip the common `animation-delay: 0`. */
static bool sets_longhand(const struct css_declaration *declaration, enum css_family family,
			  enum css_longhand longhand)
{
	const char *name = longhands[longhand].names[family];

	if (!name || strcmp(declaration->name, name) != 0)
		return css_family_of(declaration->name) == family &&
		       !strchr(declaration->name, '-');
	for (struct tokens value = declaration->value;
	     (longhand == DURATION || longhand == DELAY) && !tokens_are_empty(value);)
		if (token_quantity(tokens_only(tokens_take_until(&value, ",")), "", &(double){ 0 }))
			return false;
	return true;
}

/* The values of one longhand. Declarations under a condition count only if all are under one. */
static struct layers read_longhand(struct context *notes, struct stylesheet *sheet,
				   const struct css_rule *rule, enum css_family family,
				   enum css_longhand longhand)
{
	const struct css_declaration *source = NULL;
	unsigned ranks = 0;

	FOR_EACH(const struct css_declaration, declaration, rule->declarations) {
		ranks |= css_family_of(declaration->name) == family ? declaration->rank : 0;
		if (sets_longhand(declaration, family, longhand) &&
		    (!source || declaration->rank >= source->rank))
			source = declaration;
	}
	if (!source || (ranks & ~source->rank & RANK_UNCONDITIONAL))
		return (struct layers){ 0 };

	bool is_shorthand = !strchr(source->name, '-');

	css_note_rank(notes, source->rank, rule->selector ? rule->selector : source->name);
	return read_layers(notes, sheet, rule, *source, is_shorthand ? DURATION : longhand,
			   is_shorthand ? NAME : longhand);
}

static const char *name_of(struct arena *arena, enum css_family family, const struct token *name)
{
	if (!name || token_is_folded(name, "none"))
		return !name && family == TRANSITION ? "all" : NULL;
	return family == TRANSITION ? css_property_name(arena, name) : token_text(arena, name);
}

/* There are as many as there are names, or else easings. Shorter lists repeat. */
struct css_timings css_timings_of_rule(struct stylesheet *sheet, const struct css_rule *rule,
				       enum css_family family)
{
	struct arena *arena = sheet->file->context->arena;
	struct context notes = { arena };
	struct layers lists[LONGHAND_COUNT];
	struct css_timings timings = { 0 };
	bool has_any = false;

	for (enum css_longhand i = 0; i < LONGHAND_COUNT; i++) {
		lists[i] = read_longhand(&notes, sheet, rule, family, i);
		has_any |= lists[i].count > 0;
	}

	size_t count = lists[lists[NAME].count || !sheet->is_pasted ? NAME : EASING].count;

	for (size_t i = 0; has_any && (i < count || !i); i++) {
		struct tokens terms[LONGHAND_COUNT] = { 0 };
		bool is_doubtful = false;

		for (enum css_longhand j = 0; j < LONGHAND_COUNT; j++) {
			if (lists[j].count) {
				terms[j] = lists[j].items[i % lists[j].count].terms[j];
				is_doubtful |=
					lists[j].items[i % lists[j].count].unknown.at != NULL;
			}
		}

		struct css_timing timing = { name_of(arena, family, tokens_only(terms[NAME])),
					     motion_of(arena, terms),
					     number_or(arena, terms[COUNT], 1),
					     rule,
					     rule->selector,
					     i ? timings.items->notes :
						 memcpy(ARENA_NEW(arena, struct context, 1), &notes,
							sizeof notes) };

		timing.motion.is_foreign = !takes_term(arena, family, EASING, timing.motion.easing);
		timing.motion.timing.doubt = is_doubtful ? notes.error.message : NULL;
		ARENA_APPEND(arena, &timings, timing);
	}
	return timings;
}

bool css_take_notes(struct context *context, const struct context *notes)
{
	for (size_t i = 0; i < notes->warning_count; i++)
		warning_add(context, "%s", notes->warnings[i]);
	if (notes->error.message)
		context->error = notes->error;
	return !notes->error.message;
}
