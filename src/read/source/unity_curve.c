#include "read/source/unity_curve.h"

#include <stdlib.h>

#include "base/number.h"
#include "read/source/item.h"

/* Unity stores the default weight, a third, as a float. This makes it exact again. */
static double weight_of(double weight)
{
	return fabs(weight - EVEN_WEIGHT) < 1e-7 ? EVEN_WEIGHT : weight;
}

bool unity_keyframes(struct context *context, const struct unity_key *keys, size_t count,
		     struct value_type type, struct keyframes *keyframes)
{
	size_t width = (size_t)type.width;
	double *values = ARENA_NEW(context->arena, double, count *width);

	*keyframes = keyframes_in_seconds(context->arena, count, type, 0);
	for (size_t i = 0; i < count; i++) {
		struct handles handles[MOST_COMPONENTS];

		for (size_t component = 0; component < width; component++) {
			const struct unity_key *key = &keys[i * width + component],
					       *next = key + width;
			struct handles own = { INFINITY, INFINITY };

			if (i + 1 < count)
				own = (struct handles){ key->out_slope, next->in_slope,
							weight_of(key->out_weight),
							weight_of(next->in_weight) };
			if (!(own.leave > -INFINITY && own.arrive > -INFINITY))
				return error_usage(context,
						   "a slope after key %zu is -Infinity or NaN, for "
						   "which Unity defines no curve",
						   i + 1);
			if (!(own.leave_weight >= 0 && own.leave_weight <= 1 &&
			      own.arrive_weight >= 0 && own.arrive_weight <= 1))
				return error_usage(context,
						   "a weight after key %zu is not from 0 to 1",
						   i + 1);
			handles[component] = own;
			values[i * width + component] = key->value;
		}
		keyframes->items[i] =
			(struct keyframe){ keys[i * width].time, values + i * width,
					   interpolation_from_handles(context->arena, handles,
								      type.width) };
	}
	return true;
}

/* C# */

#define NUMBER(name, fallback) \
	(&(const struct parameter){ name, fallback, .constants = infinities })

static const struct word infinities[] = { { "PositiveInfinity", INFINITY },
					  { "Infinity", INFINITY },
					  { 0 } };
static const struct shape no_shape = { 0 };
static const struct family keyframe = {
	"Keyframe",
	&no_shape,
	{ NUMBER("time", REQUIRED), NUMBER("value", REQUIRED), NUMBER("inTangent", 0),
	  NUMBER("outTangent", 0), NUMBER("inWeight", EVEN_WEIGHT),
	  NUMBER("outWeight", EVEN_WEIGHT) },
	.alone = true,
	.positions = POSITIONS(0) | POSITIONS(2) | POSITIONS(4) | POSITIONS(6)
};
static const struct family line = { "Linear",
				    &no_shape,
				    { NUMBER("timeStart", REQUIRED), NUMBER("valueStart", REQUIRED),
				      NUMBER("timeEnd", REQUIRED), NUMBER("valueEnd", REQUIRED) },
				    .alone = true };
static const struct family constant = { "Constant",
					&no_shape,
					{ NUMBER("timeStart", REQUIRED),
					  NUMBER("timeEnd", REQUIRED), NUMBER("value", REQUIRED) },
					.alone = true };

struct curve_reader {
	struct parser *parser;
	struct context *context;
	const char *source;
	struct unity_key *items;
	size_t count;
};

bool unity_take_curve(struct tokens *tokens)
{
	struct tokens ahead = *tokens, name = tokens_take_name(&ahead);
	const struct token *type = tokens_find(name, "AnimationCurve");

	if (!type || !token_is_group(tokens_take(&ahead), '(') ||
	    (type + 1 < name.end && !token_is(name.end - 1, "Linear EaseInOut Constant")))
		return false;
	if (token_is_group(tokens_first(ahead), '{'))
		tokens_take(&ahead);
	*tokens = ahead;
	return true;
}

static bool refuse(const struct curve_reader *reader, struct tokens tokens, const char *wanted)
{
	struct context *context = reader->context;

	error_usage(context, "expected %s, not '%s'", wanted,
		    error_quote(context, tokens_text(context->arena, tokens)));
	return tokens_underline(context, reader->source, tokens);
}

static void add_key(struct curve_reader *reader, struct unity_key key)
{
	ARENA_APPEND(reader->context->arena, reader, key);
}

/* Reads a list of `new Keyframe(...)` or `new(...)`, which may be in an array. */
static bool read_keys(struct curve_reader *reader, struct tokens list)
{
	while (!tokens_are_empty(list)) {
		struct tokens item = tokens_take_until(&list, ","), rest = item;
		struct call call;
		const double *numbers = call.arguments;

		tokens_accept(&rest, "new");

		struct tokens name = tokens_take_name(&rest);
		bool is_keyframe = tokens_are_empty(name) || token_is(name.end - 1, "Keyframe");

		if (token_is_group(tokens_first(rest), '[') && token_next(rest.at) < rest.end)
			tokens_take(&rest);
		if (!is_keyframe || !token_has_kind(tokens_only(rest), TOKEN_GROUP))
			return refuse(reader, item, "new Keyframe(...)");
		if (*rest.at->start != '(' ? !read_keys(reader, token_inside(rest.at)) :
					     !arguments_from_tokens(reader->parser, reader->source,
								    rest.at, &keyframe, &call))
			return false;
		if (*rest.at->start == '(')
			add_key(reader, (struct unity_key){ numbers[0], numbers[1], numbers[2],
							    numbers[3], numbers[4], numbers[5] });
	}
	return true;
}

static bool read_preset(struct curve_reader *reader, const struct token *name)
{
	bool is_constant = token_is(name, "Constant");
	struct family family = is_constant ? constant : line;
	struct call call;
	const double *n = call.arguments;

	family.stem = token_text(reader->context->arena, name);
	if (!arguments_from_tokens(reader->parser, reader->source, name + 1, &family, &call))
		return false;

	struct point from = { n[0], n[is_constant ? 2 : 1] },
		     to = { n[is_constant ? 1 : 2], n[is_constant ? 2 : 3] };
	double slope =
		token_is(name, "Linear") && to.t != from.t ? (to.y - from.y) / (to.t - from.t) : 0;

	add_key(reader,
		(struct unity_key){ from.t, from.y, slope, slope, EVEN_WEIGHT, EVEN_WEIGHT });
	if (to.t != from.t)
		add_key(reader,
			(struct unity_key){ to.t, to.y, slope, slope, EVEN_WEIGHT, EVEN_WEIGHT });
	return true;
}

static bool read_loop(const struct curve_reader *reader, struct tokens members,
		      struct keyframes *keyframes)
{
	while (!tokens_are_empty(members)) {
		struct item item = item_take(&members);

		if (!token_is(tokens_only(item.key), "preWrapMode postWrapMode") ||
		    !tokens_find(item.value, "WrapMode"))
			return refuse(reader, (struct tokens){ item.key.at, item.value.end },
				      "a wrap mode, such as postWrapMode = WrapMode.Loop");
		if (token_is(item.key.at, "preWrapMode") &&
		    tokens_find(item.value, "Loop PingPong") && keyframes->items->time > 0 &&
		    keyframes->count > 1)
			return error_usage(reader->context,
					   "preWrapMode repeats the curve before its first key, "
					   "which ease cannot apply");
		if (token_is(item.key.at, "postWrapMode"))
			keyframes->loop = tokens_find(item.value, "Loop")     ? LOOP_REPEAT :
					  tokens_find(item.value, "PingPong") ? LOOP_PINGPONG :
										LOOP_ONCE;
	}
	return true;
}

bool unity_read_curve(struct parser *parser, struct tokens tokens, const char *source,
		      struct named_track *track)
{
	struct context *context = parser->context;
	struct curve_reader reader = { parser, context, source };
	const struct token *name = tokens_take_name(&tokens).end - 1,
			   *arguments = tokens_take(&tokens);
	struct keyframes keyframes;

	if (token_is(name, "AnimationCurve") ? !read_keys(&reader, token_inside(arguments)) :
					       !read_preset(&reader, name))
		return false;
	if (!reader.count)
		return error_usage(context, "this AnimationCurve has no keys");
	/* The time is the first member of a key, so keys sort as numbers do. */
	qsort(reader.items, reader.count, sizeof *reader.items, number_compare);
	if (!unity_keyframes(context, reader.items, reader.count,
			     (struct value_type){ VALUE_NUMBER, 1 }, &keyframes) ||
	    (!tokens_are_empty(tokens) &&
	     !read_loop(&reader, token_inside(tokens.at), &keyframes)) ||
	    !keyframes_settle_alone(context, &keyframes))
		return false;
	*track = named_track_from_keyframes(context->arena, &keyframes);
	return true;
}
