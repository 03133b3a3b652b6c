#include "track/keyframes.h"

#include "base/number.h"
#include "curve/bezier.h"
#include "curve/cubic.h"

/* One channel being made. */
struct builder {
	struct arena *arena;
	const struct keyframes *keyframes;
	int component;
	struct key *keys;
	struct cubic_curve *cubics; /* one for each key, once any is needed */
	struct bracket range;	    /* of the curves that are not eases */
};

static void include(struct builder *builder, struct bracket range)
{
	builder->range = (struct bracket){ fmin(builder->range.low, range.low),
					   fmax(builder->range.high, range.high) };
}

static void join_by_slopes(struct builder *builder, size_t i, double leave, double arrive)
{
	struct key *key = &builder->keys[i];
	double width = key[1].time - key->time;

	if (!builder->cubics)
		builder->cubics =
			ARENA_NEW(builder->arena, struct cubic_curve, builder->keyframes->count);
	key->curve = cubic_curve_set(&builder->cubics[i], key->value, key[1].value, width * leave,
				     width * arrive);
	include(builder, cubic_range(key->value, key[1].value, width * leave, width * arrive));
}

static void join_by_tangents(struct builder *builder, size_t i, const struct tangents *tangents)
{
	struct key *key = &builder->keys[i];
	int component = tangents->type.width > 1 ? builder->component : 0;
	double leave = tangents->leave[component], arrive = tangents->arrive[component];
	double width = key[1].time - key->time, rise = key[1].value - key->value;
	double out = tangents->leave_weight * width * leave,
	       in = tangents->arrive_weight * width * arrive;

	if ((tangents->leave_weight == EVEN_WEIGHT && tangents->arrive_weight == EVEN_WEIGHT) ||
	    (out == 0 && in == 0 && rise == 0)) {
		join_by_slopes(builder, i, rise == 0 && out == 0 ? 0 : leave,
			       rise == 0 && in == 0 ? 0 : arrive);
		return;
	}

	struct piece piece = piece_bezier(
		builder->arena,
		(double[]){ tangents->leave_weight, out, 1 - tangents->arrive_weight, rise - in },
		rise);

	piece.base = key->value;
	key->curve = curve_from_pieces(builder->arena, &piece, 1);
	include(builder, cubic_range(key->value, key[1].value, 3 * out, 3 * in));
}

static bool has_width(const struct keyframes *keyframes, size_t i)
{
	return i + 1 < keyframes->count && keyframes->items[i + 1].time > keyframes->items[i].time;
}

static bool is_periodic(const struct keyframes *keyframes, const struct keyframe *first,
			const struct keyframe *last)
{
	bool closes = keyframes->loop == LOOP_REPEAT && first->time == 0 &&
		      last->time == (keyframes->in_seconds ? keyframes->length : 1);

	for (int i = 0; closes && i < keyframes->type.width; i++)
		closes = first->value[i] == last->value[i];
	return closes;
}

/* Joins the longest run of segments that have the rule of this key. Returns the key that ends it.
 */
static size_t join_run(struct builder *builder, size_t first)
{
	const struct keyframe *keyframes = builder->keyframes->items;
	enum spline_rule rule = keyframes[first].way->rule;
	struct arena scratch = { 0 };
	size_t last = first;

	while (has_width(builder->keyframes, last) && keyframes[last].way->kind == WAY_SPLINE &&
	       keyframes[last].way->rule == rule)
		last++;

	struct run run = { builder->keys + first, last - first + 1, rule,
			   is_periodic(builder->keyframes, keyframes + first, keyframes + last) };
	double *slopes = ARENA_NEW(&scratch, double, run.count);

	spline_solve(run, slopes);
	for (size_t i = first; i < last; i++)
		join_by_slopes(builder, i, slopes[i - first], slopes[i - first + 1]);
	arena_clear(&scratch);
	return last;
}

/* Gives this key, and perhaps more, its curve. Returns the next key that has none. */
static size_t join(struct builder *builder, size_t i)
{
	const struct way *way = builder->keyframes->items[i].way;

	if (!has_width(builder->keyframes, i))
		return i + 1;
	switch (way->kind) {
	case WAY_EASE:
		builder->keys[i].curve = way->ease;
		builder->keys[i].is_eased = true;
		break;
	case WAY_SPLINE:
		return join_run(builder, i);
	case WAY_TANGENTS:
		join_by_tangents(builder, i, &way->tangents);
		break;
	}
	return i + 1;
}

static struct channel make_channel(struct arena *arena, const struct keyframes *keyframes,
				   int component)
{
	struct builder builder = { arena, keyframes, component,
				   ARENA_NEW(arena, struct key, keyframes->count) };

	for (size_t i = 0; i < keyframes->count; i++)
		builder.keys[i] = (struct key){ keyframes->items[i].time,
						keyframes->items[i].value[component] };
	builder.range = (struct bracket){ builder.keys->value, builder.keys->value };
	for (size_t i = 0; i < keyframes->count;)
		i = join(&builder, i);

	struct channel channel = channel_new(builder.keys, keyframes->count);

	channel_include(&channel, builder.range.low);
	channel_include(&channel, builder.range.high);
	return channel;
}

struct track track_from_keyframes(struct arena *arena, const struct keyframes *keyframes)
{
	struct channel *channels = ARENA_NEW(arena, struct channel, (size_t)keyframes->type.width);
	struct track track = {
		channels,
		keyframes->type,
		{ ARENA_NEW(arena, const char *, keyframes->count), keyframes->count },
		.is_blend = true,
		.span = keyframes->in_seconds && keyframes->length > 0 ? keyframes->length : 1,
		.length = keyframes->length,
		.loop = keyframes->loop,
	};

	for (size_t i = 0; i < keyframes->count; i++) {
		track.hows.items[i] = keyframes->items[i].way->text;
		if (has_width(keyframes, i) && keyframes->items[i].way->kind != WAY_EASE)
			track.is_blend = false;
	}
	for (int i = 0; i < track.type.width; i++)
		channels[i] = make_channel(arena, keyframes, i);
	return track;
}

const char *tangents_text(struct arena *arena, const struct tangents *tangents)
{
	struct text text = text_new(arena);
	char digits[NUMBER_SIZE];

	text_add(&text, "hermite(");
	value_add_text(&text, tangents->type, tangents->leave);
	text_add(&text, ", ");
	value_add_text(&text, tangents->type, tangents->arrive);
	if (tangents->leave_weight != EVEN_WEIGHT || tangents->arrive_weight != EVEN_WEIGHT) {
		text_print(&text, ", %s", number_shortest(digits, tangents->leave_weight));
		text_print(&text, ", %s", number_shortest(digits, tangents->arrive_weight));
	}
	text_add(&text, ")");
	return text.bytes;
}

void keyframes_add_text(struct text *text, const struct keyframes *keyframes)
{
	char digits[NUMBER_SIZE];

	FOR_EACH(const struct keyframe, keyframe, *keyframes) {
		text_add(text, "[");
		text_add(text, number_shortest(digits, keyframe->time));
		text_add(text, keyframes->in_seconds ? "s:" : ":");
		value_add_text(text, keyframes->type, keyframe->value);
		text_add(text, ":");
		text_add(text, keyframe->way->text);
		text_add(text, "]");
	}
	text_print(text, "%c;%s", loop_letters[keyframes->loop],
		   number_shortest(digits, keyframes->length));
}
