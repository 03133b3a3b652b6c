/* Reads a key's interpolation: a letter, a curve, a spline's name, or slopes. */
#include <strings.h>

#include "base/nearest.h"
#include "read/curve/rules.h"

static const struct interpolation splines[] = {
	{ "auto", INTERPOLATION_SPLINE, .rule = SPLINE_AUTO },
	{ "natural", INTERPOLATION_SPLINE, .rule = SPLINE_NATURAL },
	{ "pchip", INTERPOLATION_SPLINE, .rule = SPLINE_PCHIP },
};

enum { LEAVE, ARRIVE, LEAVE_WEIGHT, ARRIVE_WEIGHT };

#define SLOPE(name) (&(const struct parameter){ name, REQUIRED, .is_slope = true })
#define WEIGHT(name) \
	(&(const struct parameter){ name, EVEN_WEIGHT, .domain = &zero_to_one, .is_weight = true })

static const struct family hermite = { "hermite",
				       &(const struct shape){ "hermite" },
				       { SLOPE("leave"), SLOPE("arrive"), WEIGHT("leave_weight"),
					 WEIGHT("arrive_weight") },
				       .alone = true };

static const struct interpolation *find_spline(const char *word)
{
	for (size_t i = 0; i < COUNT_OF(splines); i++)
		if (strcasecmp(word, splines[i].text) == 0)
			return &splines[i];
	return NULL;
}

bool word_is_spline(const char *word)
{
	return find_spline(word) || strcasecmp(word, "hermite") == 0;
}

/* hermite = "hermite" "(" arguments ")", where a slope is a number or a vector */
static bool parse_hermite(struct parser *parser, const char *start,
			  struct interpolation *interpolation)
{
	struct cursor *cursor = &parser->cursor;
	struct call call = { { &builtin_dialect, &hermite } };
	struct value given[2] = { { { VALUE_NUMBER, 1 } }, { { VALUE_NUMBER, 1 } } };

	if (!(cursor_sees(cursor, '(') || cursor_expected(cursor, "'(' and the slopes")) ||
	    !parse_arguments(&(struct reading){ parser, &call, start, .slopes = given }))
		return error_hint(
			cursor->context,
			"write hermite(leave, arrive, leave_weight=1/3, arrive_weight=1/3)");

	struct value_type type = given[given[LEAVE].type.width > 1 ? LEAVE : ARRIVE].type;
	double *slopes = ARENA_NEW(cursor->context->arena, double, 2 * (size_t)type.width);

	if (given[ARRIVE].type.width > 1 && given[ARRIVE].type.width != type.width)
		return cursor_error(cursor, start, "one slope has %d components, and the other %d",
				    type.width, given[ARRIVE].type.width);
	*interpolation = (struct interpolation){ .kind = INTERPOLATION_TANGENTS,
						 .tangents = { type, slopes, slopes + type.width,
							       call.arguments[LEAVE_WEIGHT],
							       call.arguments[ARRIVE_WEIGHT] } };
	for (int side = LEAVE; side <= ARRIVE; side++)
		for (int i = 0; i < type.width; i++)
			*slopes++ = given[side].type.width > 1 ? given[side].components[i] :
								 call.arguments[side];
	return true;
}

/* Says whether a key's word is a letter, or one of HeroEngine's words for one. */
static bool is_letter(struct arena *arena, const char *word)
{
	return (text_is_letter(word[0]) && !word[1]) ||
	       text_is_one_of(name_folded(arena, word), "hold smooth twist");
}

/* HeroEngine's page spells out its I and O like this, but as curves they are Geometry Dash's. */
static void warn_of_hero_words(struct context *context, const char *word)
{
	bool is_in = strcasecmp(word, "Ease In") == 0;

	if (is_in || strcasecmp(word, "Ease Out") == 0)
		warning_add(
			context,
			"'%s' is taken as gd:Ease%s; for HeroEngine's, which starts %s, write %s",
			word, is_in ? "In" : "Out", is_in ? "fast" : "slow", is_in ? "I" : "O");
}

static enum ease_kind ease_kind_of(const struct entry *entry)
{
	if (entry->dialect == &hero_dialect)
		return EASE_LINEAR + entry->number;
	return entry->dialect == &css_dialect && strcmp(entry->family->stem, "cubic-bezier") == 0 ?
		       EASE_BEZIER :
		       EASE_OTHER;
}

static bool find_letter(struct parser *parser, const char *word,
			struct interpolation *interpolation)
{
	struct entry entry;

	if (!catalogue_find(&hero_dialect, word, &entry))
		return false;
	parser_mention(parser, &entry);
	*interpolation =
		(struct interpolation){ entry.family->aliases,
					.ease = call_build_default(parser->context->arena, &entry),
					.ease_kind = ease_kind_of(&entry) };
	return true;
}

/* interpolation = letter | "auto" | "natural" | "pchip" | hermite | curve */
bool parse_interpolation(struct parser *parser, const struct interpolation **found)
{
	struct cursor *cursor = &parser->cursor, before = *cursor;
	struct arena *arena = cursor->context->arena;
	struct interpolation *interpolation = ARENA_NEW(arena, struct interpolation, 1);
	struct name name = cursor_take_name(cursor);
	const char *word = parser->engine ? "" : name.text;
	struct call call;

	*found = interpolation;
	warn_of_hero_words(cursor->context, word);
	if (find_spline(word)) {
		*interpolation = *find_spline(word);
		return true;
	}
	if (word_is_spline(word))
		return parse_hermite(parser, cursor_spot(&before), interpolation);
	if (is_letter(arena, word) && !cursor_sees_path(&before))
		return find_letter(parser, word, interpolation) ||
		       cursor_expected(&before,
				       "one of the letters L, H, I, O, S and T, or a curve");
	*cursor = before;
	if (!parse_call(parser, &call))
		return false;
	interpolation->text = call.entry.dialect == &hero_dialect ? call.entry.family->aliases :
								    call_text(arena, &call);
	interpolation->ease = call.curve;
	interpolation->ease_kind = ease_kind_of(&call.entry);
	return true;
}

const struct interpolation *parser_default_interpolation(struct parser *parser)
{
	struct interpolation *linear = ARENA_NEW(parser->context->arena, struct interpolation, 1);

	if (parser->interp)
		return parser->interp;
	find_letter(parser, "L", linear);
	return linear;
}

bool interpolation_suits(struct context *context, const struct interpolation *interpolation,
			 struct value_type type)
{
	if (interpolation->kind != INTERPOLATION_TANGENTS ||
	    interpolation->tangents.type.width == 1 ||
	    interpolation->tangents.type.width == type.width)
		return true;
	error_usage(context, "each slope is %s, but each key is %s",
		    value_type_name(context->arena, interpolation->tangents.type),
		    value_type_name(context->arena, type));
	return error_hint(context, "a slope is one number for all the components, or has %d",
			  type.width);
}
