#include "read/css/timing_function.h"

#include "base/number.h"

struct css_easing css_easing_of(struct arena *arena, const struct shorthand *shorthand)
{
	return (struct css_easing){ tokens_text(arena, shorthand->easing),
				    { shorthand->time_count ? shorthand->times[0] : NAN,
				      shorthand->time_count > 1 ? shorthand->times[1] : NAN } };
}

double css_delay(struct context *context, double delay)
{
	if (delay < 0)
		warning_add(context, "a negative delay, %s s, is taken as 0",
			    number_text(context->arena, delay, NUMBER_PLACES));
	return delay < 0 ? 0 : delay;
}

bool css_easing_read(struct parser *parser, struct css_easing easing, struct named_track *track)
{
	struct context *context = parser->scanner.context;

	if (easing.timing.duration < 0)
		return error_usage(context, "its duration is negative");
	if (!named_track_parse(parser, text_format(context->arena, "css:%s", easing.text), track))
		return false;
	track->stated = easing.timing;
	track->stated.delay = css_delay(context, easing.timing.delay);
	return named_track_take_times(context, track);
}
