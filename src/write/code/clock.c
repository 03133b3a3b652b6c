/* From seconds to the time within a pass, as expressions. */
#include "write/code/code.h"

const struct node *clock_time(struct composer *composer, const struct track *track,
			      const struct node *slack)
{
	/* In these rules a is the number of passes so far, b is the span, and c is the slack. */
	static const char *const rules[] = {
		[LOOP_ONCE] = "clamp(a * b, 0, b)",
		[LOOP_REPEAT] = "b * (group(a) - floor(group(a)))",
		[LOOP_PINGPONG] = "b * abs(group(a) - 2 * floor(group(a) / 2 + 0.5))",
	};
	const char *rule = rules[track->loop];
	double span = track->span;
	bool waits = track->loop != LOOP_ONCE && track->delay > 0;

	if (track->length == 0)
		return compose_numbers(composer, "t < a ? 0 : b", track->delay * (1 - TIME_SLACK),
				       span);
	if (slack && track->loop == LOOP_REPEAT)
		rule = "b * max(group(a) - floor(group(a) + c / b), 0)";

	const struct node *passes = compose_numbers(
		composer, waits ? "max(t - a, 0) / b" : "(t - a) / b", track->delay, track->length);

	return compose(composer, rule, passes, compose_number(composer, span), slack);
}

bool clock_is_simple(const struct track *track)
{
	return track->loop == LOOP_ONCE && track->length > 0;
}

bool clock_wraps(const struct track *track)
{
	return track->loop == LOOP_REPEAT;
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
	return compose_numbers(composer, track->length > 0 ? "a * b / c * abs(t)" : "0", relative,
			       track->span, track->length);
}
