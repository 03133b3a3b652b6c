/* `ease diff --pair` compares two sets. It passes only what it has shown to be the same. */
#include <string.h>

#include "base/number.h"
#include "base/scratch.h"
#include "cli/commands/diff.h"
#include "cli/curves.h"

/* Times this near are equal, since some engines take only whole milliseconds. */
#define SAME_TIME (0.0005 + 1e-12)
/* A spring's physics are followed until it stays this near its end. */
#define AT_REST 1e-7

struct comparison {
	struct invocation *invocation;
	struct context *context;
	bool is_untimed;
	double bound;
	struct row row; /* the row that is being filled in */
};

/* Adds a difference to the row. It has one text, or one for each side. */
static void differ(struct comparison *comparison, const char *first, const char *second)
{
	struct arena *arena = comparison->context->arena;

	ARENA_APPEND(arena, &comparison->row.differences,
		     second ? text_format(arena, "%s against %s", first, second) : first);
}

static const char *time_text(struct arena *arena, double seconds)
{
	return isnan(seconds) ? "no duration" :
				text_format(arena, "%s ms", number_text(arena, 1000 * seconds, 3));
}

/* A time that is not stated is NAN. Returns true if the two are equal. */
static bool compare_times(struct comparison *comparison, const char *what, double a, double b)
{
	struct arena *arena = comparison->context->arena;

	if (fabs(a - b) <= SAME_TIME + 1e-15 * fabs(a) || (isnan(a) && isnan(b)))
		return true;
	differ(comparison, text_format(arena, "%s%s", what, time_text(arena, a)),
	       time_text(arena, b));
	return false;
}

static const char *loop_text(struct arena *arena, const struct track *track)
{
	const char *direction = track->loop == LOOP_PINGPONG ? " there and back" : "";

	if (track_passes(track) == 1)
		return "one pass";
	if (track_is_endless(track))
		return text_format(arena, "an endless loop%s", direction);
	return text_format(arena, "%s passes%s", number_text(arena, track->passes, 6), direction);
}

/* Lists the units in a template such as "translate({1}px, {2}%)". */
static const char *units_text(struct arena *arena, const char *template)
{
	struct text units = text_new(arena);

	while ((template = strchr(template, '}'))) {
		size_t length = strcspn(++template, " ,)/");

		text_list(&units, length ? arena_copy(arena, template, length) : "no unit");
	}
	return units.bytes;
}

static void compare_words(struct comparison *comparison, const char *a, const char *b)
{
	if (strcmp(a, b) != 0)
		differ(comparison, a, b);
}

static const char *other_plays_of(const struct css_original *original)
{
	return original && original->other_plays ? original->other_plays : "";
}

/* Compares the fill modes, and how other rules play the @keyframes. Either side may be NULL. */
static void compare_originals(struct comparison *comparison, const struct css_original *a,
			      const struct css_original *b)
{
	if ((a && a->has_unreadable_play) || (b && b->has_unreadable_play))
		differ(comparison, "another rule plays it in a way that cannot be read", NULL);
	else if (strcmp(other_plays_of(a), other_plays_of(b)) != 0)
		differ(comparison, "other rules play it, and not alike on both sides", NULL);
	if (!comparison->is_untimed && a && b && a->fill && b->fill &&
	    strcmp(a->fill, b->fill) != 0)
		differ(comparison,
		       text_format(comparison->context->arena, "a fill mode of %s", a->fill),
		       b->fill);
}

/* Measures the gap over a window, including its two ends. The row keeps its smallest gap. */
static bool measure(struct comparison *comparison, const struct track *a, const struct track *b,
		    struct window window)
{
	struct scratch scratch;
	struct gap gap;

	scratch_begin(comparison->context, &scratch);

	bool is_measured = gap_between(comparison->context, a, b, window, &gap);

	scratch_end(comparison->context, &scratch);
	for (int i = 0; is_measured && i < 2 * a->type.width; i++) {
		double t = i % 2 ? window.end : window.start;
		double distance = fabs(track_at(a, i / 2, t) - track_at(b, i / 2, t));

		if (distance > gap.max + gap.noise) {
			gap.max = distance;
			gap.t = t;
		}
	}
	if (is_measured && !(comparison->row.gap.max <= gap.max))
		comparison->row.gap = gap;
	return is_measured;
}

static bool measure_in_seconds(struct comparison *comparison, struct named_track a,
			       struct named_track b)
{
	struct named_track both[] = { a, b };
	struct window window;

	return read_window(comparison->invocation, (struct named_tracks){ both, 2 }, &window) &&
	       measure(comparison, &a.track, &b.track, window);
}

/* Says whether a track is a spring that moves freely until its engine takes it to be at rest. */
static bool is_free_spring(const struct named_track *track)
{
	return named_track_is_spring(track) && !track->call->is_clamped &&
	       track->track.length > 0 && track->track.loop == LOOP_ONCE;
}

/* Returns a spring's track as pure physics, which goes on until the motion has died out. */
static struct named_track physics_of(struct arena *arena, struct named_track track)
{
	struct swing swing = swing_new(arena, &track.call->spring);
	double seconds = swing_settling_time(&swing, AT_REST);
	const struct curve *curve = curve_from_swing(arena, &swing, seconds);

	if (curve) {
		track.track.channels = track_from_curve(arena, curve, 1).channels;
		track.track.length *= seconds / track.call->seconds;
	}
	return track;
}

/* Without its times, a spring is played at a natural frequency of 1, and any other curve in 1 s. */
static struct named_track untimed(struct named_track track, bool by_physics)
{
	track.track = track_one_pass(
		&track.track,
		by_physics ? track.call->seconds * spring_omega(&track.call->spring) : 1);
	track.has_length = true;
	return track;
}

/*
 * Two springs are compared by their physics. Another curve may have been made from a spring either
 * as an engine plays it or from its physics, so the nearer of those counts.
 */
static bool compare_tracks(struct comparison *comparison, struct named_track a,
			   struct named_track b)
{
	struct arena *arena = comparison->context->arena;
	bool are_springs = is_free_spring(&a) && is_free_spring(&b);
	bool has_spring = (named_track_is_spring(&a) || named_track_is_spring(&b)) &&
			  a.track.loop == LOOP_ONCE && a.has_length && b.has_length;

	if (!value_types_match(a.track.type, b.track.type)) {
		differ(comparison, value_type_name(arena, a.track.type),
		       value_type_name(arena, b.track.type));
		return true;
	}
	if (a.role.value && b.role.value)
		compare_words(comparison, units_text(arena, a.role.value),
			      units_text(arena, b.role.value));
	compare_originals(comparison, a.role.original, b.role.original);
	if (!comparison->is_untimed) {
		if (!has_spring &&
		    compare_times(comparison, "", a.has_length ? a.track.length : NAN,
				  b.has_length ? b.track.length : NAN))
			b.track.length = a.track.length;
		if (compare_times(comparison, "a delay of ", a.track.delay, b.track.delay))
			b.track.delay = a.track.delay;
		compare_words(comparison, loop_text(arena, &a.track), loop_text(arena, &b.track));
	}
	/* A motion that takes no time still has a shape, which a longer duration would show. */
	if (comparison->is_untimed || a.has_length != b.has_length ||
	    (a.track.length == 0 && b.track.length == 0)) {
		a = untimed(a, are_springs);
		b = untimed(b, are_springs);
	}
	if (!are_springs && !measure_in_seconds(comparison, a, b))
		return false;
	if (!are_springs && (comparison->is_untimed || !has_spring))
		return true;
	return measure_in_seconds(comparison, is_free_spring(&a) ? physics_of(arena, a) : a,
				  is_free_spring(&b) ? physics_of(arena, b) : b);
}

static const char *text_of(struct arena *arena, const struct member *member)
{
	if (!member || member->refusal)
		return NULL;
	return member->track ? named_track_text(arena, member->track) :
			       time_text(arena, member->seconds);
}

/* Compares a member with its partner. `is_last` says that it is of the last operand's set. */
static bool compare_member(struct comparison *comparison, const struct member *a, bool is_last,
			   struct rows *rows)
{
	struct arena *arena = comparison->context->arena;
	const struct member *b = a->partner;
	struct row *row = &comparison->row;

	*row = (struct row){ a->name, text_of(arena, a), text_of(arena, b), { NAN, NAN, NAN } };
	if (a->refusal)
		differ(comparison, a->refusal, NULL);
	if (!b)
		differ(comparison,
		       is_last ? "no partner in the first set" : "no partner in the second set",
		       NULL);
	else if (b->refusal)
		differ(comparison, b->refusal, NULL);
	else if (a->kind == MEMBER_DURATION)
		compare_times(comparison, "", a->seconds, b->seconds);
	else if (a->kind == MEMBER_TRACK && !compare_tracks(comparison, *a->track, *b->track))
		return error_prefix(comparison->context, a->name);
	if (gap_exceeds(&row->gap, comparison->bound))
		differ(comparison,
		       text_format(arena, "a gap of %.3g, which is over --max-error %g",
				   row->gap.max, comparison->bound),
		       NULL);
	ARENA_APPEND(arena, rows, *row);
	return true;
}

/* Reads the two sets. Members that cannot be read are included, with the reason. */
static bool read_sets(struct comparison *comparison, struct members sets[2])
{
	struct invocation *invocation = comparison->invocation;
	struct context *context = comparison->context;
	size_t last = invocation->operand_count, before_last;
	struct named_durations durations;
	struct named_tracks tracks;
	bool are_files = last > 1;

	for (size_t i = 0; i < last; i++)
		are_files &= *invocation->operands[i] == '@';
	if (!are_files) {
		error_usage(context, "--pair compares two files");
		return error_hint(context, "as in: ease diff --pair @tokens.json @Motion.swift");
	}
	context->missing.are_allowed = true;
	if (!read_curves_and_durations(invocation, &tracks,
				       comparison->is_untimed ? NULL : &durations, &before_last))
		return false;
	for (size_t i = 0; i < tracks.count; i++)
		ARENA_APPEND(
			context->arena, &sets[i >= before_last],
			((struct member){ tracks.items[i].name, MEMBER_TRACK, &tracks.items[i] }));
	for (size_t i = 0; !comparison->is_untimed && i < durations.count; i++)
		ARENA_APPEND(context->arena, &sets[durations.items[i].file_operand == last],
			     ((struct member){ durations.items[i].name, MEMBER_DURATION,
					       .seconds = durations.items[i].seconds }));
	FOR_EACH(const struct missing_track, missing, context->missing)
		ARENA_APPEND(context->arena, &sets[missing->file_operand == last],
			     ((struct member){
				     missing->track, MEMBER_UNREADABLE,
				     .refusal = text_format(context->arena, "cannot read %s: %s",
							    missing->name, missing->reason) }));
	context->missing.count = 0;
	return true;
}

bool compare_sets(struct invocation *invocation, double bound, struct rows *rows)
{
	struct comparison comparison = { invocation, invocation->context,
					 has_option(invocation, OPTION_UNTIMED), bound };
	struct members sets[2] = { 0 };

	if (!read_sets(&comparison, sets))
		return false;
	find_partners(sets[0], sets[1]);
	FOR_EACH(const struct member, member, sets[0])
		if (!compare_member(&comparison, member, false, rows))
			return false;
	FOR_EACH(const struct member, member, sets[1])
		if (!member->partner && !compare_member(&comparison, member, true, rows))
			return false;
	return true;
}
