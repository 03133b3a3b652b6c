/* Turns the keys of a value track or a 3D track into the motion that an AnimationPlayer gives. */
#include <string.h>

#include "base/number.h"
#include "curve/combine.h"
#include "curve/cubic.h"
#include "formula/elementary.h"
#include "read/godot/godot.h"
#include "track/interpolation.h"

/* A cubic needs two keys on each side of any time in the pass. */
enum { MARGIN = 2 };

/* An integer track gets a key for each step. Its segments are searched in so many parts. */
enum { MOST_STEPS = 100000, CUBIC_PARTS = 256 };

static void add_key(struct arena *arena, struct keyframes *keyframes, double time,
		    const double *value, const struct interpolation *interpolation)
{
	ARENA_APPEND(arena, keyframes, ((struct keyframe){ time, value, interpolation }));
}

/* Returns the key at any index. Beyond the real keys, they are clamped, repeated or mirrored. */
static struct godot_key key_at(const struct playback *playback, enum loop loop, double length,
			       long index)
{
	long count = (long)playback->count, last = count - 1;
	bool is_before = index < 0;

	if (index >= 0 && index <= last)
		return playback->items[index];
	if (loop == LOOP_ONCE)
		return playback->items[is_before ? 0 : last];

	struct godot_key key = playback->items[loop == LOOP_REPEAT ? (index + count) % count :
					       is_before	   ? -1 - index :
								     count + last - index];

	if (loop == LOOP_REPEAT)
		key.time = is_before ? fmin(key.time - length, playback->items->time) :
				       fmax(key.time + length, playback->items[last].time);
	else
		key.time = is_before ? -key.time :
				       fmax(2 * length - key.time, playback->items[last].time);
	return key;
}

/* Moves an angle by whole turns, to within half a turn of its neighbour's. */
static void unwind(struct godot_key *key, const struct godot_key *neighbour)
{
	*key->value -= TURN * nearbyint((*key->value - *neighbour->value) / TURN);
}

/* Cubic segments */

static double mix(double from, double to, double part, double whole, double if_empty)
{
	return from + (to - from) * (whole != 0 ? part / whole : if_empty);
}

/* Evaluates Barry and Goldman's Catmull-Rom spline, for values v at times t, where t[1] is 0. */
static double catmull_rom(const double v[4], const double t[4], double progress)
{
	double now = progress * t[2];
	double early = mix(v[0], v[1], now - t[0], -t[0], 0),
	       middle = mix(v[1], v[2], progress, 1, 0),
	       late = mix(v[2], v[3], now - t[2], t[3] - t[2], 1);

	return mix(mix(early, middle, now - t[0], t[2] - t[0], 0), mix(middle, late, now, t[3], 1),
		   progress, 1, 0);
}

#define EASED (k[4] + k[5] * power(t, k[6]))

FORMULA(eased_cubic, k[0] + EASED * (k[1] + EASED * (k[2] + EASED * k[3])));

/* Returns the cubic at the progress that a transition gives: a power, or two that meet halfway. */
static const struct curve *ease_cubic(struct arena *arena, const struct cubic_curve *cubic,
				      double transition)
{
	double k[] = { cubic->curve.first,
		       cubic->coefficients[0],
		       cubic->coefficients[1],
		       cubic->coefficients[2],
		       0,
		       transition < 0 ? 0.5 : 1,
		       transition < 0 ? -transition : fmax(transition, 1 / transition) };
	const struct curve *in = curve_from_formula(arena, &eased_cubic_formula, k, COUNT_OF(k));

	k[4] = 1;
	k[5] = -k[5];

	const struct curve *out = curve_reverse(
		arena, curve_from_formula(arena, &eased_cubic_formula, k, COUNT_OF(k)));
	struct section halves[] = { { in, 0, 0.5, 0, 1 }, { out, 0.5, 0.5, 0, 1 } };

	return transition < 0 ? curve_from_sections(arena, halves, 2) : transition > 1 ? in : out;
}

/* `keys` are the segment's own two, with a neighbour on each side. */
static const struct interpolation *join_by_cubic(struct arena *arena,
						 const struct godot_key keys[4], int width)
{
	struct interpolation *whole = interpolation_by_component(arena, "cubic", width);
	struct cubic_curve *cubics = ARENA_NEW(arena, struct cubic_curve, (size_t)width);

	for (int i = 0; i < width; i++) {
		double from = keys[1].value[i], v[4], t[4], y[4];

		for (int j = 0; j < 4; j++) {
			v[j] = keys[j].value[i] - from;
			t[j] = keys[j].time - keys[1].time;
		}
		/*
		 * Four evenly spaced samples determine the cubic. As in Godot, it misses a key that
		 * shares its time with another.
		 */
		for (int j = 0; j < 4; j++)
			y[j] = catmull_rom(v, t, j / 3.0);

		const struct curve *curve =
			cubic_curve_set(&cubics[i], from + y[0], from + y[3],
					(-11 * y[0] + 18 * y[1] - 9 * y[2] + 2 * y[3]) / 2,
					(11 * y[3] - 18 * y[2] + 9 * y[1] - 2 * y[0]) / 2);

		if (vector_length(v, 4) == 0)
			curve = curve_constant(arena, from);
		else if (keys[1].transition != 1)
			curve = ease_cubic(arena, &cubics[i], keys[1].transition);
		whole[1 + i] = interpolation_of_shape(whole->text, curve);
	}
	return whole;
}

/*
 * Returns the interpolation from `key` to the next, or NULL for a rotation that ease cannot follow.
 * Godot 3's cubic takes the keys as evenly spaced, and never looks for a neighbour across the end
 * of a loop.
 */
static const struct interpolation *join(struct arena *arena, const struct playback *playback,
					const struct godot_key *key, size_t index, int width)
{
	struct godot_key four[] = { key[-1], key[0], key[1], key[2] };

	if (playback->mode <= PLAY_NEAREST || key->transition == 0 || key->time == key[1].time)
		return interpolation_hold(arena);
	if (playback->class == CLASS_QUATERNION)
		return playback->mode == PLAY_LINEAR && key->transition == 1 ?
			       interpolation_slerp(arena, key->value, key[1].value) :
			       NULL;
	if (playback->mode == PLAY_LINEAR)
		return interpolation_of_transition(arena, key->transition);
	if (playback->is_godot_3) {
		four[0] = index == 0 ? key[0] : key[-1];
		four[3] = index + 2 == playback->count ? key[1] : key[2];
		for (int i = 0; i < 4; i++)
			four[i].time = i;
	}
	return join_by_cubic(arena, four, width);
}

/* Whole numbers */

struct staircase {
	const struct playback *playback;
	struct track smooth;
	double level[4]; /* the rounded values that were last looked at */
	const double *last_key;
};

/* Whether the whole value at t differs from the last key's. Godot 4 rounds, and 3 truncates. */
static bool has_stepped(void *state, double t)
{
	struct staircase *stairs = state;
	bool differs = !stairs->last_key;

	track_probe(&stairs->smooth, (struct probe){ t, 0, SIDE_AFTER }, stairs->level);
	for (int i = 0; i < stairs->smooth.type.width; i++) {
		double *level = &stairs->level[i];

		*level = stairs->playback->class == CLASS_BOOLEAN ? *level >= 0.5 :
			 stairs->playback->is_godot_3		  ? trunc(*level) + 0.0 :
								    round(*level) + 0.0;
		differs = differs || *level != stairs->last_key[i];
	}
	return differs;
}

static bool round_to_steps(struct context *context, const struct playback *playback,
			   struct keyframes *keyframes)
{
	struct arena *arena = context->arena;
	struct track smooth = track_from_keyframes(arena, keyframes);
	struct staircase stairs = { playback, track_one_pass(&smooth, keyframes->length) };
	const struct interpolation *hold = interpolation_hold(arena);
	int parts = playback->mode == PLAY_CUBIC ? CUBIC_PARTS : 1;
	struct bracket step = { 0, 0 };

	keyframes->items = NULL;
	keyframes->count = 0;
	/* The first round adds the key at 0, and the last reaches the end of the pass. */
	for (size_t i = 0, count = smooth.keyframes->count; i <= count + 1; i++) {
		double start = step.low, end = i == 0	  ? 0 :
					       i <= count ? smooth.keyframes->items[i - 1].time :
							    INFINITY;

		for (int part = 1; part <= parts; part++) {
			step.high = value_between(start, number_clamp(end, 0, smooth.length),
						  (double)part / parts);
			while (bisect_step(has_stepped, &stairs, &step, 0)) {
				if (keyframes->count == MOST_STEPS)
					return error_usage(
						context,
						"its integers are over the limit of %d steps",
						MOST_STEPS);
				has_stepped(&stairs, step.low);
				stairs.last_key = memcpy(ARENA_NEW(arena, double, 4), stairs.level,
							 sizeof stairs.level);
				add_key(arena, keyframes, number_round(step.low, 11),
					stairs.last_key, hold);
			}
			step.low = step.high;
		}
	}
	return true;
}

/*
 * A discrete track takes a key's value whenever the playhead crosses it, so in the backward pass of
 * a ping-pong each value shows before its key and not after. The two passes become one of a loop.
 */
static void unfold(struct arena *arena, struct keyframes *keyframes)
{
	keyframes->loop = LOOP_REPEAT;
	keyframes->length *= 2;
	for (size_t i = keyframes->count - 1; i-- > 0;) {
		struct keyframe key = keyframes->items[i];

		add_key(arena, keyframes, keyframes->length - key.time, key.value,
			key.interpolation);
	}
}

bool playback_add_keys(struct context *context, const struct playback *playback,
		       struct keyframes *keyframes)
{
	struct arena *arena = context->arena;
	long count = (long)playback->count;
	double length = keyframes->length, first = playback->items->time,
	       last = playback->items[count - 1].time;
	/*
	 * In a ping-pong, only a cubic is affected by the keys beyond the turn. A discrete loop
	 * keeps its last value even without loop_wrap.
	 */
	bool wraps = count > 1 && (keyframes->loop == LOOP_REPEAT ?
					   playback->wraps || playback->mode == PLAY_DISCRETE :
					   keyframes->loop == LOOP_PINGPONG && playback->wraps &&
						   playback->mode == PLAY_CUBIC);
	struct godot_key *keys =
		ARENA_NEW(arena, struct godot_key, (size_t)count + 2 * (size_t)MARGIN) + MARGIN;

	if (wraps && first < 0 && playback->mode >= PLAY_LINEAR &&
	    (last < length || playback->mode == PLAY_CUBIC))
		return error_usage(context,
				   "it wraps around to a key before 0, which Godot overshoots");
	for (long i = -MARGIN; i < count + MARGIN; i++)
		keys[i] = key_at(playback, wraps ? keyframes->loop : LOOP_ONCE, length, i);
	for (long i = 1; playback->is_angle && i < count + MARGIN; i++)
		unwind(&keys[i], &keys[i - 1]);
	for (long i = -1; playback->is_angle && i >= -MARGIN; i--)
		unwind(&keys[i], &keys[i + 1]);

	/* A last key that holds does not move towards the first, so the pass ends on its value. */
	bool returns = wraps && last < length && playback->mode >= PLAY_LINEAR &&
		       keys[count - 1].transition != 0;
	long end = returns ? count : count - 1;

	for (long i = wraps && first > 0 ? -1 : 0; i <= end; i++) {
		const struct interpolation *interpolation =
			i == end ? interpolation_hold(arena) :
				   join(arena, playback, &keys[i], (size_t)((i + count) % count),
					keyframes->type.width);

		if (!interpolation)
			return error_usage(context, "it is a rotation that is cubic or has "
						    "transitions, which ease cannot apply");
		add_key(arena, keyframes, keys[i].time, keys[i].value, interpolation);
	}
	if (playback->mode == PLAY_DISCRETE && keyframes->loop == LOOP_PINGPONG && count > 1)
		unfold(arena, keyframes);
	return playback->mode <= PLAY_NEAREST || playback->class == CLASS_REAL ||
	       playback->class == CLASS_QUATERNION || round_to_steps(context, playback, keyframes);
}
