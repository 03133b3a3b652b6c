/* -f css writes one easing function, or a custom property for each track of a set. */
#include "base/number.h"
#include "curve/bezier.h"
#include "dialect/call.h"
#include "write/css/easing.h"

/* A curve this near to 0 and 1 at its ends counts as an easing. */
#define EASING_ENDS 0.002

const char *export_why_no_easing(const struct export *export)
{
	struct track pass = track_one_pass(export->track, 1);
	double first = track_at(&pass, 0, 0), last = track_at(&pass, 0, 1);

	if (fabs(first) <= EASING_ENDS && fabs(last - 1) <= EASING_ENDS)
		return NULL;
	return text_format(export->context->arena,
			   "this curve runs from %.6g to %.6g, and an easing from 0 to 1", first,
			   last);
}

/* Writes one of CSS's own easings with the name and the arguments that it was given. */
static void add_css_call(struct text *text, const struct call *call)
{
	int count = call->body ? 0 : entry_parameter_count(&call->entry);

	text_add(text, call->entry.family->stem);
	if (call->body)
		text_print(text, "(%s)", call->body_text);
	for (int i = 0; i < count; i++) {
		text_add(text, i ? ", " : "(");
		call_add_argument(text, call, i);
	}
	text_add(text, count ? ")" : "");
}

bool css_write_easing(struct export *export)
{
	const char *fault = export_why_no_easing(export);
	struct easing easing;
	double handles[4];

	/* CSS's own steps(4, start) begins above 0, but it is still an easing. */
	if (fault && !(export->call && easing_from_curve(export->call->curve, &easing)))
		warning_add(export->context, "%s%s%s; for its values and times, use -f keyframes",
			    export->identifier ? export->place : "", export->identifier ? ": " : "",
			    fault);
	if (export->call && export->call->entry.dialect == &css_dialect)
		add_css_call(&export->text, export->call);
	else if (export->call && curve_is_bezier(export->call->curve, handles))
		text_add(&export->text, bezier_text(export->text.arena, handles));
	else
		return export_by_stops(export, css_write_stops);
	return true;
}

/* The times are in the order of the shorthands `transition` and `animation`. */
static bool write_property(const struct exports *exports, struct export *export,
			   MAYBE_UNUSED void *state)
{
	const struct track *track = export->track;
	struct text *text = &export->text;

	if (exports->is_timed && !export->has_length && track->delay != 0)
		return error_usage(export->context,
				   "CSS cannot state its delay without a duration; give one with "
				   "--duration");
	/* `diff --pair` does not scale its bound by the spread, and a set must pass that check. */
	if (exports->is_set && !export->has_bound)
		export->bound /= fmax(track_spread(track), 1);
	if (exports->is_set)
		text_print(text, "  --%s: ", export->identifier);
	if (exports->is_timed && export->has_length)
		text_print(text, "%sms ", milliseconds_text(text->arena, track->length));
	if (!css_write_easing(export))
		return false;
	if (exports->is_timed && track->delay != 0)
		text_print(text, " %sms", milliseconds_text(text->arena, track->delay));
	if (exports->is_timed && track->loop != LOOP_ONCE)
		text_print(text, " %s%s",
			   track_is_endless(track) ?
				   "infinite" :
				   number_text(text->arena, track->passes, NUMBER_PLACES),
			   track->loop == LOOP_PINGPONG ? " alternate" : "");
	text_add(text, exports->is_set ? ";\n" : "");
	return true;
}

static bool write_css(struct exports *exports)
{
	exports_name(exports, (struct naming_rule){ KEBAB_CASE, "CSS", true });
	if (!exports_write_each(exports, write_property, NULL))
		return false;
	if (exports->is_set)
		text_print(&exports->text, "/* %s */\n:root {\n", exports->command);
	exports_add_durations(exports, "  --$1: $2ms;");
	text_add(&exports->text, exports->durations.count ? "\n" : "");
	exports_join(exports, "");
	text_add(&exports->text, exports->is_set ? "}" : "");
	return true;
}

const struct target css_target = { "css", write_css,
				   HOLDS_SEVERAL | HOLDS_STATED_TIME | HOLDS_DURATIONS };
