#include "track/keyframes.h"

#include <float.h>

#include "base/number.h"
#include "curve/bezier.h"
#include "curve/cubic.h"

/* A builder makes the channel of one component. */
struct builder {
	struct arena *arena;
	const struct keyframes *keyframes;
	int component;
	struct key *keys;
	struct cubic_curve *cubics; /* one for each key, once any is needed */
	struct bracket range;	    /* covers the curves that are not eases */
};

static void include(struct builder *builder, struct bracket range)
{
	bracket_include(&builder->range, range.low);
	bracket_include(&builder->range, range.high);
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
	/* These say how far each handle rises from its key. */
	double out = tangents->leave_weight * width * leave;
	double in = tangents->arrive_weight * width * arrive;
	bool is_flat = rise == 0 && out == 0 && in == 0;

	if (is_flat ||
	    (tangents->leave_weight == EVEN_WEIGHT && tangents->arrive_weight == EVEN_WEIGHT)) {
		join_by_slopes(builder, i, is_flat ? 0 : leave, is_flat ? 0 : arrive);
		return;
	}

	double handles[] = { tangents->leave_weight, out, 1 - tangents->arrive_weight, rise - in };
	struct piece piece = piece_bezier(builder->arena, handles, rise);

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

/* Joins the longest run of segments with this key's spline rule. Returns the run's last key. */
static size_t join_run(struct builder *builder, size_t first)
{
	const struct keyframe *keyframes = builder->keyframes->items;
	enum spline_rule rule = keyframes[first].interpolation->rule;
	struct arena scratch = { 0 };
	size_t last = first;

	while (has_width(builder->keyframes, last) &&
	       keyframes[last].interpolation->kind == INTERPOLATION_SPLINE &&
	       keyframes[last].interpolation->rule == rule)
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

/* Gives a curve to this key, or to each key of its spline. Returns the next key without one. */
static size_t join(struct builder *builder, size_t i)
{
	const struct interpolation *interpolation = builder->keyframes->items[i].interpolation;

	if (interpolation->kind == INTERPOLATION_BY_COMPONENT)
		interpolation = &interpolation->components[builder->component];

	if (!has_width(builder->keyframes, i))
		return i + 1;
	switch (interpolation->kind) {
	case INTERPOLATION_EASE:
		builder->keys[i].curve = interpolation->ease;
		builder->keys[i].is_eased = true;
		break;
	case INTERPOLATION_SPLINE:
		return join_run(builder, i);
	case INTERPOLATION_TANGENTS:
		join_by_tangents(builder, i, &interpolation->tangents);
		break;
	default:
		builder->keys[i].curve = interpolation->shape.curve;
		include(builder, interpolation->shape.range);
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

	bracket_include(&channel.range, builder.range.low);
	bracket_include(&channel.range, builder.range.high);
	return channel;
}

struct track track_from_keyframes(struct arena *arena, const struct keyframes *keyframes)
{
	struct channel *channels = ARENA_NEW(arena, struct channel, (size_t)keyframes->type.width);
	struct track track = {
		.channels = channels,
		.type = keyframes->type,
		.keyframes = ARENA_KEEP(arena, struct keyframes, *keyframes),
		.is_blend = true,
		.span = keyframes->in_seconds && keyframes->length > 0 ? keyframes->length : 1,
		.length = keyframes->length,
		.delay = keyframes->delay,
		.passes = keyframes->passes,
		.loop = keyframes->loop,
	};

	for (size_t i = 0; i < keyframes->count; i++)
		if (has_width(keyframes, i) &&
		    keyframes->items[i].interpolation->kind != INTERPOLATION_EASE)
			track.is_blend = false;
	for (int i = 0; i < track.type.width; i++)
		channels[i] = track.is_blend ?
				      channel_of_eases(keyframes->items, keyframes->count, i) :
				      make_channel(arena, keyframes, i);
	return track;
}

void keyframes_take_clock(struct keyframes *keyframes, const struct track *track)
{
	keyframes->delay = track->delay;
	keyframes->loop = track->loop;
	keyframes->passes = track->passes;
}

struct keyframes keyframes_component(struct arena *arena, const struct keyframes *keyframes,
				     int component)
{
	struct keyframes scalar = *keyframes;

	scalar.type = (struct value_type){ VALUE_NUMBER, 1 };
	scalar.items = ARENA_NEW(arena, struct keyframe, keyframes->count);
	for (size_t i = 0; i < keyframes->count; i++) {
		const struct interpolation *interpolation = keyframes->items[i].interpolation;

		if (interpolation->kind == INTERPOLATION_BY_COMPONENT) {
			interpolation = &interpolation->components[component];
		} else if (interpolation->kind == INTERPOLATION_TANGENTS &&
			   interpolation->tangents.type.width > 1) {
			struct interpolation *own =
				ARENA_KEEP(arena, struct interpolation, *interpolation);

			own->text = NULL;
			own->tangents.type = scalar.type;
			own->tangents.leave += component;
			own->tangents.arrive += component;
			interpolation = own;
		}
		scalar.items[i] =
			(struct keyframe){ keyframes->items[i].time,
					   keyframes->items[i].value + component, interpolation };
	}
	return scalar;
}

static void add_tangents(struct text *text, const struct tangents *tangents, int digits)
{
	char shortest[NUMBER_SIZE];

	text_add(text, "hermite(");
	value_add_rounded(text, tangents->type, tangents->leave, digits);
	text_add(text, ", ");
	value_add_rounded(text, tangents->type, tangents->arrive, digits);
	if (tangents->leave_weight != EVEN_WEIGHT || tangents->arrive_weight != EVEN_WEIGHT) {
		text_print(text, ", %s", number_shortest(shortest, tangents->leave_weight));
		text_print(text, ", %s", number_shortest(shortest, tangents->arrive_weight));
	}
	text_add(text, ")");
}

const char *interpolation_text(struct arena *arena, const struct interpolation *interpolation,
			       struct value_type type, int digits)
{
	if (interpolation->text)
		return interpolation->text;

	struct text text = text_new(arena);

	if (interpolation->kind == INTERPOLATION_TANGENTS)
		add_tangents(&text, &interpolation->tangents, digits);
	for (int i = 0; interpolation->kind == INTERPOLATION_BY_COMPONENT && i < type.width; i++)
		text_print(&text, "%s%s: %s", i ? ", " : "", component_name(type, i),
			   interpolation_text(arena, &interpolation->components[i], type, digits));
	return text.bytes;
}

void keyframes_add_ending(struct text *text, const struct keyframes *keyframes)
{
	char digits[NUMBER_SIZE];

	text_print(text, "%c;%s", loop_letters[keyframes->loop],
		   number_shortest(digits, keyframes->length));
	if (keyframes->loop != LOOP_ONCE && keyframes->passes > 0)
		text_print(text, ";passes=%s", number_shortest(digits, keyframes->passes));
	if (keyframes->delay != 0)
		text_print(text, ";delay=%s", number_shortest(digits, keyframes->delay));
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
		text_add(text, interpolation_text(text->arena, keyframe->interpolation,
						  keyframes->type, DBL_DECIMAL_DIG));
		text_add(text, "]");
	}
	keyframes_add_ending(text, keyframes);
}
