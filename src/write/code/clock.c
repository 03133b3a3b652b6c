/* Makes the expressions that turn seconds into the time within a pass. */
#include "write/code/code.h"

/* Returns how many passes have been played at the time t. */
static const struct node *count_passes(struct composer *composer, const struct track *track)
{
	const char *rule = "(t - a) / b";

	if (track->loop != LOOP_ONCE && !track_is_endless(track))
		rule = "clamp((t - a) / b, 0, c)";
	else if (track->loop != LOOP_ONCE && track->delay > 0)
		rule = "max(t - a, 0) / b";
	return compose_numbers(composer, rule, track->delay, track->length, track->passes);
}

const struct node *clock_time(struct composer *composer, const struct track *track,
			      const struct node *slack)
{
	if (track->length == 0)
		return compose_numbers(composer, "t < a ? 0 : b",
				       track->delay - TIME_SLACK * fabs(track->delay), track->span);

	/* In the rules below, a is the number of passes so far and b is the span. */
	const struct node *passes = count_passes(composer, track),
			  *span = compose_number(composer, track->span);

	if (track->loop == LOOP_ONCE)
		return compose(composer, "clamp(a * b, 0, b)", passes, span);
	if (track->loop == LOOP_PINGPONG)
		return compose(composer, "b * abs(group(a) - 2 * floor(group(a) / 2 + 0.5))",
			       passes, span);

	const struct node *whole =
		compose(composer, slack ? "floor(group(a) + c / b)" : "floor(group(a))", passes,
			span, slack);

	/* The last pass keeps its end, and does not start again. */
	if (!track_is_endless(track))
		whole = compose(composer, "min(a, b)", whole,
				compose_number(composer, ceil(track->passes) - 1));
	return compose(composer, slack ? "b * max(group(a) - c, 0)" : "b * (group(a) - c)", passes,
		       span, whole);
}

bool clock_is_simple(const struct track *track)
{
	return track->loop == LOOP_ONCE && track->length > 0;
}

bool outline_needs_slack(const struct outline *outline, const struct track *track)
{
	bool is_exact_clock =
		track->length == outline->span && track->delay == 0 && track->loop == LOOP_ONCE;

	FOR_EACH(const struct part, part, *outline) {
		bool is_exact_time =
			is_exact_clock && outline->span == 1 && fmod(part->piece.from, 0.5) == 0;

		if (part->is_stepped || (!is_exact_time && outline_jumps_at(outline, part)))
			return true;
	}
	return outline_ends_apart(outline) && !(is_exact_clock && outline->span == 1);
}

const struct node *clock_slack(struct composer *composer, const struct track *track,
			       double relative)
{
	return compose_numbers(composer, track->length > 0 ? "a * b / c * (abs(t) + d)" : "0",
			       relative, track->span, track->length, fmax(-track->delay, 0));
}
