/* -f keyframes writes @keyframes, and a class that plays them. */
#include <string.h>

#include "base/name.h"
#include "base/nearest.h"
#include "base/scratch.h"
#include "base/string_map.h"
#include "base/template.h"
#include "write/css/class.h"

enum { COLOUR_PLACES = 6 };

/* A pose may move by this fraction of the distance to a neighbour, to get a shorter percentage. */
#define LEEWAY 1e-6
#define LEAST_LEEWAY 1e-12

/*
 * Moving poses may change a value by this many times that fraction of the spread, because both ends
 * of a steep easing may move.
 */
#define LEEWAY_COST 10

/* These are the names that the animation shorthand would take for something else. */
static const char keywords[] =
	"none initial inherit unset revert default auto linear ease infinite normal reverse "
	"alternate forwards backwards both running paused "
	"revertlayer easein easeout easeinout stepstart stepend alternatereverse";

static bool is_keyword(struct arena *arena, const char *name)
{
	const char *folded = name_folded(arena, name);

	return text_is_one_of(folded, keywords) && !strchr(name, '_');
}

static bool is_identifier(const char *name)
{
	const char *start = name + (*name == '-');

	for (const char *c = start; *c; c++)
		if (!text_is_letter(*c) && *c != '_' &&
		    (c == start || (!text_is_digit(*c) && *c != '-')))
			return false;
	return *start;
}

/* The name is --name, or else the segments that all the tracks share, if CSS can take them. */
static bool find_name(const struct exports *exports, const char **name)
{
	struct context *context = exports->context;

	if (!exports->name) {
		*name = exports->title && (exports->is_set || exports->items->role.original) ?
				exports->title :
				DEFAULT_EXPORT_NAME;
		if (!is_identifier(*name))
			*name = name_join(context->arena, name_words(context->arena, *name),
					  KEBAB_CASE);
		if (!is_identifier(*name) || is_keyword(context->arena, *name)) {
			warning_add(context,
				    "the class is named " DEFAULT_EXPORT_NAME
				    ", as '%s' cannot name an animation in CSS",
				    error_quote(context, exports->title));
			*name = DEFAULT_EXPORT_NAME;
		}
		return true;
	}
	*name = exports->name;
	if (!is_identifier(*name))
		return error_usage(context, "--name '%s' is not a CSS identifier",
				   error_quote(context, *name));
	return !is_keyword(context->arena, *name) ||
	       error_usage(context, "--name '%s' is a keyword in CSS's animation property", *name);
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

static bool add_declaration(const struct export *export, const struct pose *pose,
			    const char *template, struct text *out)
{
	struct value_type type = export_type(export);
	const double *values = pose->values.printed;
	const char *words[1 + MOST_COMPONENTS];

	for (int i = 0; i < type.width; i++)
		if (!isfinite(values[i]))
			return error_usage(export->context, "a keyframe's value is not finite");

	struct arena scratch = { 0 };
	struct text whole = text_new(&scratch);

	for (int i = 0; i < type.width; i++) {
		struct text word = text_new(&scratch);

		text_add_exact(&word, values[i]);
		words[1 + i] = word.bytes;
		if (type.kind != VALUE_COLOUR)
			text_print(&whole, "%s%s", i ? " " : "", word.bytes);
	}
	if (type.kind == VALUE_COLOUR)
		add_colour(&whole, values);
	words[0] = whole.bytes;
	if (text_starts_with(template, "visibility:"))
		words[0] = words[1] = *values > 0 ? "visible" : "hidden";
	template_fill(out, template, words);
	arena_clear(&scratch);
	return true;
}

/* Returns a short percentage for a pose. `moved` keeps the largest fraction that any has moved. */
static double percentage_of(struct poses poses, size_t i, double leeway, double *moved)
{
	const struct pose *pose = &poses.items[i];

	if (i == 0 || i + 1 == poses.count)
		return 100 * pose->progress;
	if (pose->ends_jump || easing_jumps_at_start(&pose->easing))
		return number_simplest(100 * (pose->progress - TIME_SLACK / 2),
				       100 * nextafter(pose->progress, 1));

	double distance =
		fmin(pose->progress - pose[-1].progress, pose[1].progress - pose->progress);
	double percentage = number_simplest(100 * (pose->progress - leeway * distance),
					    100 * (pose->progress + leeway * distance));
	double shift = fabs(percentage / 100 - pose->progress);

	*moved = fmax(*moved, shift > KEY_TIME_SLACK ? shift / distance : 0);
	return percentage;
}

/* Returns what follows the name in the animation shorthand. */
static const char *timing_text(struct arena *arena, const struct animation *animation)
{
	static const char *const directions[2][2] = { { "", " reverse" },
						      { " alternate", " alternate-reverse" } };
	const struct track *track = animation->export.track;
	const struct css_original *original = animation->original;
	const char *fill = original ? original->fill : "both";
	struct text *text = ARENA_KEEP(arena, struct text, text_new(arena));

	text_add_exact(text, track->length);
	text_add(text, "s linear");
	if (track->delay != 0) {
		text_add(text, " ");
		text_add_exact(text, track->delay);
		text_add(text, "s");
	}
	if (track_is_endless(track)) {
		text_add(text, " infinite");
	} else if (track->loop != LOOP_ONCE) {
		text_add(text, " ");
		text_add_exact(text, track->passes);
	}
	text_add(text, directions[track->loop == LOOP_PINGPONG][original && original->is_reversed]);
	if (strcmp(fill, "none") != 0)
		text_print(text, " %s", fill);
	return text->bytes;
}

static bool add_keyframes(struct text *text, struct animation *animation)
{
	struct export *export = &animation->export;
	struct value_type type = export_type(export);
	struct declaration declaration = { export, .is_original = animation->original };
	bool uses[1 + MOST_COMPONENTS] = { false };
	struct poses poses;

	template_check(export->context, animation->template, type.width, uses);
	for (int i = 0; i < type.width; i++)
		declaration.uses[i] = uses[0] || uses[1 + i];
	declaration.is_colour = uses[0] && type.kind == VALUE_COLOUR;
	if (!poses_find(&declaration, &poses))
		return false;

	double spread = track_spread(export->track), moved = 0;
	double room =
		(export->has_bound ? export->bound : export->bound * spread) - export->gap.max;
	double leeway = number_clamp(room / (LEEWAY_COST * spread), LEAST_LEEWAY, LEEWAY);

	for (size_t i = 0; i < poses.count; i++) {
		text_add(text, "  ");
		text_add_number(text, percentage_of(poses, i, leeway, &moved), TIME_PLACES - 2);
		text_add(text, "% { ");
		if (!add_declaration(export, &poses.items[i], animation->template, text))
			return false;
		if (poses.items[i].easing.kind != EASING_LINEAR) {
			text_add(text, "; animation-timing-function: ");
			easing_add_text(text, &poses.items[i].easing);
		}
		text_add(text, "; }\n");
	}
	export->gap.max += LEEWAY_COST * spread * moved;
	export_include_gap(animation->first, export->miss, export->missed_bound);
	export_include_gap(animation->first, export->gap, INFINITY);
	return true;
}

/* The properties of one stylesheet animation stay in one rule, and so keep their tracks' names. */
static bool share_one_rule(struct arena *arena, struct animations animations)
{
	FOR_EACH(const struct animation, animation, animations) {
		const struct css_original *source = animation->first->role.original;

		if (!source || !source->fill ||
		    strcmp(timing_text(arena, animation), timing_text(arena, animations.items)) !=
			    0)
			return animations.count == 1;
	}
	return true;
}

static const char *rule_name(struct string_map *taken, const char *class_name, const char *property)
{
	struct arena *arena = taken->arena;
	const char *name = text_format(arena, "%s-%s", class_name,
				       name_join(arena, name_words(arena, property), KEBAB_CASE));
	size_t count = string_map_count(taken, name);

	return count > 1 ? text_format(arena, "%s-%zu", name, count) : name;
}

static bool write_keyframes(struct exports *exports)
{
	struct arena *arena = exports->context->arena;
	struct text timings = text_new(arena), compositions = text_new(arena);
	struct string_map taken = { arena };
	struct animations animations;
	struct scratch scratch;
	const char *name;

	if (!find_name(exports, &name) || !animations_find(exports, &animations))
		return false;

	bool are_several = !share_one_rule(arena, animations);

	for (size_t i = 0; i < animations.count; i++) {
		struct animation *animation = &animations.items[i];
		const char *own = are_several ? rule_name(&taken, name, animation->property) : name;

		if (are_several || !i) {
			text_print(&exports->text, "%s@keyframes %s {\n", i ? "}\n" : "", own);
			text_print(&timings, "%s%s %s", i ? ",\n    " : "", own,
				   timing_text(arena, animation));
			text_list(&compositions,
				  animation->first->role.is_added ? "add" : "replace");
		}
		scratch_begin(exports->context, &scratch);

		bool is_written = add_keyframes(&exports->text, animation);

		scratch_end(exports->context, &scratch);
		if (!is_written)
			return false;
	}
	text_add(&exports->text, "}\n");
	if (strstr(compositions.bytes, "add"))
		text_print(&animations.declarations, " animation-composition: %s;",
			   compositions.bytes);
	text_print(&exports->text,
		   are_several ? ".%s {\n  animation:\n    %s;%s%s\n}" :
				 ".%s { animation: %s;%s%s }",
		   name, timings.bytes, are_several && animations.declarations.length ? "\n " : "",
		   animations.declarations.bytes);
	return true;
}

const struct target keyframes_target = { "keyframes", write_keyframes,
					 HOLDS_TIME | HOLDS_DELAY | HOLDS_ENDS | HOLDS_COMPONENTS |
						 HOLDS_NAME | HOLDS_PROPERTY | HOLDS_SEVERAL };
