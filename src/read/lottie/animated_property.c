/* Reads the keys of one Lottie property. A key holds the handles of the segment that follows it. */
#include <float.h>

#include "base/limits.h"
#include "base/number.h"
#include "curve/bezier.h"

#include "curve/cubic.h"
#include "curve/path.h"
#include "curve/route.h"
#include "read/lottie/lottie.h"

/*
 * lottie-web takes a path as straight if its handles' cross products with the move are shorter than
 * this.
 */
#define STRAIGHT 0.001

/*
 * These are the costs of reading a key and of measuring a curved path, in the units of file_spend.
 */
enum { WORK_PER_KEY = 16, WORK_PER_ROUTE = 100 };

struct reader {
	struct context *context;
	struct file *file;
	const struct lottie_property *property;
	struct value_type type;
	int stored;	  /* components in the file; a colour's alpha may be missing */
	bool is_reversed; /* by a negative stretch */
	size_t number;	  /* of the key, from 1 */
	struct derivatives *derivatives; /* for curved paths, once there is one */
};

/* Reads a number, or an array that begins with as many numbers as the first key has. */
static bool read_numbers(struct reader *reader, const cJSON *value, double *numbers)
{
	const cJSON *item = value && cJSON_IsArray(value) ? value->child : value;

	for (int i = 0; i < reader->stored; i++) {
		if (!item)
			return error_usage(reader->context, "key %zu has too few components",
					   reader->number);
		if (!cJSON_IsNumber(item))
			return error_usage(reader->context,
					   "its values are not numbers, but an outline or text");
		if (!isfinite(item->valuedouble))
			return error_usage(reader->context,
					   "key %zu has a number that is not finite",
					   reader->number);
		numbers[i] = item->valuedouble / reader->property->unit;
		item = item == value ? NULL : item->next;
	}
	return true;
}

static bool find_type(struct reader *reader, const cJSON *first)
{
	int count = cJSON_IsArray(first) ? cJSON_GetArraySize(first) : 1;

	if (!first || count == 0)
		return error_usage(reader->context, "its first key has no value");
	if (count > MOST_COMPONENTS)
		return error_usage(reader->context,
				   "it has %d components, and a vector has a limit of %d", count,
				   MOST_COMPONENTS);
	reader->stored = count;
	reader->type = value_type_of_width(count);
	if (reader->property->is_colour && (count == COLOUR_WIDTH - 1 || count == COLOUR_WIDTH)) {
		reader->type = (struct value_type){ VALUE_COLOUR, COLOUR_WIDTH };
		reader->stored = reader->property->is_opaque ? ALPHA : count;
	}
	return true;
}

/* An array that is too short falls back to its first element. In JavaScript, null counts as 0. */
static double handle_for(const cJSON *side, const char *axis, int component)
{
	const cJSON *handle = json_member(side, axis);

	if (cJSON_IsArray(handle)) {
		const cJSON *own = cJSON_GetArrayItem(handle, component);

		handle = own ? own : handle->child;
	}
	return cJSON_IsNull(handle) ? 0 : cJSON_GetNumberValue(handle);
}

static bool read_handles(struct reader *reader, const cJSON *key, int component, double handles[4])
{
	const cJSON *out = json_member(key, "o"), *in = json_member(key, "i");
	double own[] = { handle_for(out, "x", component), handle_for(out, "y", component),
			 handle_for(in, "x", component), handle_for(in, "y", component) };

	if (!isfinite(own[0] + own[1] + own[2] + own[3]))
		return error_usage(reader->context, "key %zu lacks its handles", reader->number);
	/* lottie-web then jumps between the branches, but lottie-android clamps each x to -1..1. */
	if (!bezier_is_function(own))
		return error_usage(reader->context,
				   "key %zu has a handle whose x is so far outside 0..1 that time "
				   "turns back, and players disagree there",
				   reader->number);
	for (int i = 0; i < 4; i++)
		handles[i] =
			reader->is_reversed ? number_round(1 - own[(i + 2) % 4], DBL_DIG) : own[i];
	return true;
}

static const struct interpolation *bezier_interpolation(struct arena *arena,
							const double handles[4])
{
	if (handles[0] == handles[1] && handles[2] == handles[3])
		return interpolation_linear(arena);
	return ARENA_KEEP(arena, struct interpolation,
			  { bezier_text(arena, handles), .ease_kind = EASE_BEZIER,
			    .ease = curve_bezier(arena, handles) });
}

/* Reads one easing, unless the components have handles of their own. */
static bool read_eases(struct reader *reader, const cJSON *key, int components,
		       const struct interpolation **interpolation)
{
	struct arena *arena = reader->context->arena;
	double handles[MOST_COMPONENTS][4] = { { 0 } };
	bool differ = false;

	for (int i = 0; i < components; i++) {
		if (!read_handles(reader, key, i, handles[i]))
			return false;
		for (int j = 0; j < 4; j++)
			differ = differ || handles[i][j] != handles[0][j];
	}
	if (!differ) {
		*interpolation = bezier_interpolation(arena, handles[0]);
		return true;
	}

	struct interpolation *whole = interpolation_by_component(arena, NULL, components);

	for (int i = 0; i < components; i++)
		whole[1 + i] = *bezier_interpolation(arena, handles[i]);
	*interpolation = whole;
	return true;
}

/* A bearing says how a path's handle lies beside the straight move between two keys. */
struct bearing {
	double along;  /* as a fraction of the move */
	double across; /* their cross product */
};

static struct bearing measure_handle(const double *handle, const double *from, const double *to,
				     int width)
{
	double dot = 0, move2 = 0, across2 = 0;

	for (int i = 0; i < width; i++) {
		dot += handle[i] * (to[i] - from[i]);
		move2 += (to[i] - from[i]) * (to[i] - from[i]);
		for (int j = 0; j < i; j++)
			across2 += pow(
				handle[i] * (to[j] - from[j]) - handle[j] * (to[i] - from[i]), 2);
	}
	if (move2 == 0)
		return (struct bearing){ 0, vector_length(handle, width) > 0 ? INFINITY : 0 };
	return (struct bearing){ dot / move2, sqrt(across2) };
}

static const struct interpolation *make_route(struct reader *reader, const double *points,
					      const double ease[4])
{
	struct arena *arena = reader->context->arena;
	int width = reader->type.width;
	struct interpolation *whole = interpolation_by_component(
		arena, text_format(arena, "%s along a curved path", bezier_text(arena, ease)),
		width);
	const struct curve *curves[MOST_COMPONENTS];

	if (!reader->derivatives)
		reader->derivatives = derivatives_new(arena);
	curves_along_bezier(arena, points, width, ease, reader->derivatives, curves);
	for (int i = 0; i < width; i++) {
		double from = points[i], to = points[3 * width + i];
		struct bracket range = cubic_range(from, to, 3 * (points[width + i] - from),
						   3 * (to - points[2 * width + i]));

		whole[1 + i] = (struct interpolation){ whole->text, INTERPOLATION_SHAPE,
						       .shape = { curves[i], range } };
	}
	return whole;
}

/* A handle may lie outside 0..1 although the Bezier itself stays within it. */
static bool leaves_unit_range(const double ease[4])
{
	struct bracket range = cubic_range(0, 1, 3 * ease[1], 3 * (1 - ease[3]));

	return range.low < 0 || range.high > 1;
}

/*
 * Reads a key that has "to" and "ti". `from` and `to` are its value and the next, in the file's
 * order.
 */
static bool read_route(struct reader *reader, const cJSON *key, const double *from,
		       const double *to, const struct interpolation **interpolation)
{
	double out[MOST_COMPONENTS] = { 0 }, in[MOST_COMPONENTS] = { 0 };
	double points[4 * MOST_COMPONENTS] = { 0 }, ease[4];
	int width = reader->type.width;

	if (!read_numbers(reader, json_member(key, "to"), out) ||
	    !read_numbers(reader, json_member(key, "ti"), in) ||
	    !read_handles(reader, key, 0, ease))
		return false;

	struct bearing first = measure_handle(out, from, to, width);
	struct bearing second = measure_handle(in, from, to, width);
	struct stroke line = { .handles = { { first.along }, { 1 + second.along } }, .end = { 1 } };
	bool is_straight = first.across < STRAIGHT && second.across < STRAIGHT;
	bool overshoots = fmin(ease[1], ease[3]) < 0 || fmax(ease[1], ease[3]) > 1;

	if (is_straight && json_member(key->next, "s"))
		return read_eases(reader, key, width, interpolation);
	/* Walking a straight line that never turns back is the plain ease. */
	if (is_straight && !overshoots && stroke_advances((struct point){ 0 }, &line))
		return read_eases(reader, key, 1, interpolation);
	if (leaves_unit_range(ease))
		warning_add(reader->context,
			    "an easing overshoots the end of a path, where players "
			    "differ; in ease the motion waits at that end");
	for (int i = 0; i < width; i++) {
		double controls[] = { from[i], from[i] + out[i], to[i] + in[i], to[i] };

		for (int j = 0; j < 4; j++)
			points[j * width + i] = controls[reader->is_reversed ? 3 - j : j];
	}
	*interpolation = make_route(reader, points, ease);
	return file_spend(reader->context, reader->file, WORK_PER_ROUTE);
}

static bool read_interpolation(struct reader *reader, const cJSON *key, const struct keyframe *from,
			       const struct interpolation **interpolation)
{
	struct arena *arena = reader->context->arena;
	const cJSON *hold = json_member(key, "h");

	if (cJSON_GetNumberValue(hold) == 1 || cJSON_IsTrue(hold)) {
		*interpolation = reader->is_reversed ? interpolation_step_start(arena) :
						       interpolation_hold(arena);
		return true;
	}
	if (json_array(key, "to") && !json_array(key, "ti"))
		return error_usage(reader->context, "key %zu has the tangent 'to' but no 'ti'",
				   reader->number);
	if (json_array(key, "to"))
		return read_route(reader, key, from->value, from[1].value, interpolation);
	return read_eases(reader, key, reader->type.width, interpolation);
}

/* A key with no "s" of its own takes the "e" of the key before, or else its value. */
static bool read_keys(struct reader *reader, struct keyframes *keyframes)
{
	struct context *context = reader->context;
	size_t width = (size_t)reader->type.width;
	double *values = ARENA_NEW(context->arena, double, (keyframes->count * width));
	double last_frame = -INFINITY;
	const cJSON *key, *value = NULL;

	reader->number = 0;
	cJSON_ArrayForEach(key, reader->property->keys) {
		size_t index = reader->number++;
		const cJSON *start = json_member(key, "s"), *end = json_member(key, "e");
		double frame = json_number(key, "t", NAN);
		double time = frame_seconds(reader->property->clock, frame);
		double *own = values + index * width;
		const char *unknown = lottie_unknown_member(context, key, KEY_MEMBERS);

		if (unknown)
			return error_usage(context, "%s", unknown);
		if (!(fabs(time) < DBL_MAX / 2))
			return error_usage(context, "key %zu has no finite time", reader->number);
		if (frame < last_frame)
			return error_usage(context, "its frame falls from %.9g to %.9g, at key %zu",
					   last_frame, frame, reader->number);
		last_frame = frame;
		keyframes->items[index] = (struct keyframe){ time, own };
		own[width - 1] = 1; /* alpha, unless it is stored */
		value = start ? start : value;
		if (!read_numbers(reader, value, own))
			return false;
		value = end ? end : value;
	}
	return true;
}

/* Played backwards, a segment's interpolation belongs to the key at its other end. */
static void reverse(struct keyframes *keyframes)
{
	struct keyframe *keys = keyframes->items;
	size_t last = keyframes->count - 1;
	const struct interpolation *ending = keys[last].interpolation;

	for (size_t i = last; i > 0; i--)
		keys[i].interpolation = keys[i - 1].interpolation;
	keys[0].interpolation = ending;
	for (size_t i = 0; i < last - i; i++) {
		struct keyframe early = keys[i];

		keys[i] = keys[last - i];
		keys[last - i] = early;
	}
}

/* A visibility is 1 from the in point until the out point, which may lie outside the length. */
static struct keyframes visibility_keys(struct arena *arena, const struct lottie_property *property)
{
	static const double values[] = { 0, 1, 0 };
	struct window shown = property->shown;
	double times[] = { -property->length, shown.start, fmax(shown.start, shown.end) };
	struct keyframes keys = keyframes_in_seconds(
		arena, COUNT_OF(values), (struct value_type){ VALUE_NUMBER, 1 }, property->length);

	for (size_t i = 0; i < keys.count; i++)
		keys.items[i] =
			(struct keyframe){ times[i], &values[i], interpolation_hold(arena) };
	return keys;
}

static bool read_property(struct reader *reader, struct keyframes *keyframes)
{
	struct context *context = reader->context;
	const struct lottie_property *property = reader->property;
	size_t count = (size_t)cJSON_GetArraySize(property->keys);
	const cJSON *key = property->keys->child;

	if (count > LIMIT_KEYS)
		return error_usage(context, "it is over the limit of %d keys", LIMIT_KEYS);
	if (!file_spend(context, reader->file, WORK_PER_KEY * (double)count) ||
	    !find_type(reader, json_member(key, "s")))
		return false;
	*keyframes = keyframes_in_seconds(context->arena, count, reader->type, property->length);
	if (!read_keys(reader, keyframes))
		return false;
	for (struct keyframe *from = keyframes->items; key->next; from++, key = key->next) {
		reader->number = (size_t)(from - keyframes->items) + 1;
		if (!read_interpolation(reader, key, from, &from->interpolation))
			return false;
	}
	keyframes->items[count - 1].interpolation = interpolation_linear(context->arena);
	if (reader->is_reversed)
		reverse(keyframes);
	return true;
}

bool lottie_read(struct parser *parser, struct file *file, const struct listed_track *listed,
		 struct named_track *track)
{
	const struct lottie_property *property = listed->source;
	struct reader reader = { parser->context, file, property,
				 .is_reversed = property->clock.scale < 0 };
	struct keyframes keyframes;

	if (!property->keys)
		keyframes = visibility_keys(parser->context->arena, property);
	else if (!read_property(&reader, &keyframes))
		return false;
	*track = named_track_from_keyframes(parser->context->arena, &keyframes);
	track->role = property->role;
	return true;
}
