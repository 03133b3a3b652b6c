/* CSS's @keyframes, and a rule that plays them. */
#include <string.h>

#include "base/display.h"
#include "base/nearest.h"
#include "base/template.h"
#include "export/css/poses.h"
#include "export/stops.h"

enum { COLOUR_PLACES = 6 };

/* A pose may move by this share of the way to a neighbour, to get a shorter percentage. */
#define LEEWAY 1e-6

/* What the animation shorthand would take for something else. */
static const char keywords[] =
	"none initial inherit unset revert default auto linear ease infinite normal reverse "
	"alternate forwards backwards both running paused "
	"revertlayer easein easeout easeinout stepstart stepend alternatereverse";

static bool check_name(struct context *context, const char *name)
{
	const char *start = name + (*name == '-'), *folded = name_folded(context->arena, name);
	bool is_valid = text_is_letter(*start) || *start == '_';

	for (const char *c = start; is_valid && *c; c++)
		is_valid = text_is_letter(*c) || text_is_digit(*c) || *c == '_' || *c == '-';
	if (!is_valid)
		return error_usage(context, "--name '%s' is not a CSS identifier",
				   error_quote(context, name));
	if (text_is_among(folded, strlen(folded), keywords) && !strchr(name, '_'))
		return error_usage(context, "--name '%s' is a keyword in CSS's animation property",
				   name);
	return true;
}

/* Gives it without a last ';', and marks what it uses: the whole value, and each component. */
static bool check_property(const struct export *export, const char **property, bool *uses)
{
	struct context *context = export->context;
	struct value_type type = export_type(export);
	const char *usual = type.kind == VALUE_COLOUR ? "color: {}" : "opacity: {}";
	const char *given = export->property ? export->property : usual;
	size_t length = strlen(given);
	bool has_any = false;

	while (length && (given[length - 1] == ';' || text_is_space(given[length - 1])))
		length--;
	*property = display_text(context->arena, arena_copy(context->arena, given, length));
	if (!template_check(context, *property, type.width, uses))
		return false;
	for (int i = 0; i <= type.width; i++)
		has_any = has_any || uses[i];
	if (!export->property && type.kind == VALUE_VECTOR)
		error_usage(context, "a vector needs --property, to say where its components go");
	else if (!has_any || !strchr(*property, ':'))
		error_usage(
			context,
			"--property must be a declaration with {} or {1}, {2}... in it, not '%s'",
			error_quote(context, given));
	else
		return true;
	return error_hint(context, "as in --property '%s'",
			  type.kind == VALUE_VECTOR ? "translate: {1}px {2}px" : "left: {}px");
}

static void add_colour(struct text *text, const double *colour)
{
	bool is_whole = true;

	for (int i = 0; i < COLOUR_WIDTH; i++)
		is_whole = is_whole && colour[i] >= 0 && colour[i] <= 1 &&
			   fabs(colour[i] * 255 - rint(colour[i] * 255)) < VALUE_TOLERANCE;
	if (is_whole) {
		colour_add_hex(text, colour);
		return;
	}
	for (int i = 0; i < ALPHA; i++) {
		text_add(text, i ? " " : "rgb(");
		text_add_number(text, 255 * number_clamp(colour[i], 0, 1), COLOUR_PLACES);
	}
	if (colour[ALPHA] < 1)
		text_print(text, " / %s",
			   number_text(text->arena, fmax(colour[ALPHA], 0), COLOUR_PLACES));
	text_add(text, ")");
}

static bool add_declaration(struct export *export, const struct pose *pose, const char *property)
{
	struct arena scratch = { 0 };
	struct value_type type = export_type(export);
	struct text whole = text_new(&scratch);
	const char *words[1 + MOST_COMPONENTS];
	double values[MOST_COMPONENTS] = { 0 };
	bool is_finite = true;

	for (int i = 0; i < type.width; i++) {
		struct text word = text_new(&scratch);

		is_finite = is_finite && isfinite(pose->values.printed[i]);
		values[i] = is_finite ? pose->values.printed[i] : 0;
		text_add_exact(&word, values[i]);
		words[1 + i] = word.bytes;
		if (type.kind != VALUE_COLOUR)
			text_print(&whole, "%s%s", i ? " " : "", word.bytes);
	}
	if (type.kind == VALUE_COLOUR)
		add_colour(&whole, values);
	words[0] = whole.bytes;
	template_fill(&export->text, property, words);
	arena_clear(&scratch);
	return is_finite || error_usage(export->context, "a keyframe's value is not finite");
}

/* A jump must not come later than it does, or a frame on it would show the value before. */
static double percentage_of(struct poses poses, size_t i)
{
	const struct pose *pose = &poses.items[i];

	if (i == 0 || i + 1 == poses.count)
		return 100 * pose->progress;

	double leeway = LEEWAY *
			fmin(pose->progress - pose[-1].progress, pose[1].progress - pose->progress);

	if (pose->ends_jump || easing_jumps_at_start(&pose->easing))
		return number_simplest(100 * (pose->progress - TIME_SLACK / 2),
				       100 * nextafter(pose->progress, 1));
	return number_simplest(100 * (pose->progress - leeway), 100 * (pose->progress + leeway));
}

static void add_rule(struct text *text, const struct track *track, const char *name)
{
	static const char *const repeats[] = { [LOOP_ONCE] = "",
					       [LOOP_REPEAT] = " infinite",
					       [LOOP_PINGPONG] = " infinite alternate" };

	text_print(text, "\n.%s { animation: %s ", name, name);
	text_add_exact(text, track->length);
	text_add(text, "s linear");
	if (track->delay > 0) {
		text_add(text, " ");
		text_add_exact(text, track->delay);
		text_add(text, "s");
	}
	text_print(text, "%s both; }", repeats[track->loop]);
}

static bool write_keyframes(struct export *export)
{
	const char *name = export->name ? export->name : DEFAULT_EXPORT_NAME, *property;
	bool uses[1 + MOST_COMPONENTS] = { false };
	struct declaration declaration = { export };
	struct text *text = &export->text;
	struct poses poses;

	if (!check_name(export->context, name) || !check_property(export, &property, uses))
		return false;
	for (int i = 0; i < export_type(export).width; i++)
		declaration.uses[i] = uses[0] || uses[1 + i];
	declaration.is_colour = uses[0] && export_type(export).kind == VALUE_COLOUR;
	if (!poses_find(&declaration, &poses))
		return false;
	text_print(text, "@keyframes %s {\n", name);
	for (size_t i = 0; i < poses.count; i++) {
		text_add(text, "  ");
		text_add_number(text, percentage_of(poses, i), TIME_PLACES - 2);
		text_add(text, "% { ");
		if (!add_declaration(export, &poses.items[i], property))
			return false;
		if (poses.items[i].easing.kind != EASING_LINEAR) {
			text_add(text, "; animation-timing-function: ");
			easing_add_text(text, &poses.items[i].easing);
		}
		text_add(text, "; }\n");
	}
	text_add(text, "}");
	add_rule(text, export->track, name);
	return true;
}

const struct target keyframes_target = { "keyframes", write_keyframes,
					 HOLDS_TIME | HOLDS_DELAY | HOLDS_ENDS | HOLDS_COMPONENTS |
						 HOLDS_NAME | HOLDS_PROPERTY };
