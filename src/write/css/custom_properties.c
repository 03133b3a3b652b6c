/* -f css: an easing function, or a custom property for each of several. */
#include <string.h>

#include "base/number.h"
#include "base/quote.h"
#include "curve/bezier.h"
#include "dialect/call.h"
#include "write/constant_names.h"
#include "write/css/easing.h"

/* A curve this near to 0 and 1 at its ends passes for an easing. */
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

bool css_write_easing(struct export *export)
{
	const char *fault = export_why_no_easing(export);
	struct easing easing;
	double handles[4];

	/* CSS's own steps(4, start) begins above 0, and is an easing all the same. */
	if (fault && !(export->call && easing_from_curve(export->call->curve, &easing)))
		warning_add(export->context, "%s; for its values and times, use -f keyframes",
			    fault);
	if (export->call && export->call->entry.dialect == &css_dialect)
		text_add(&export->text,
			 call_text(export->context->arena, export->call) + strlen("css:"));
	else if (export->call && curve_is_bezier(export->call->curve, handles))
		text_add(&export->text, bezier_text(export->text.arena, handles));
	else
		return export_by_stops(export, css_write_stops);
	return true;
}

static void add_milliseconds(struct text *text, const char *before, double seconds,
			     const char *after)
{
	text_print(text, "%s%sms%s", before, number_text(text->arena, 1000 * seconds, 3), after);
}

static bool write_css(struct exports *exports)
{
	const char **names =
		exports->is_set ?
			exports_identifiers(exports,
					    (struct naming_rule){ KEBAB_CASE, "CSS", true }) :
			NULL;
	struct text *text = &exports->text;

	if (names)
		text_print(text, "/* %s */\n:root {\n",
			   quote_for_comment(text->arena, exports->command));
	for (size_t i = 0; i < exports->count; i++) {
		struct export *export = &exports->items[i];
		bool is_timed = exports->is_timed &&
				(export->has_length || export->track->delay > 0 || !names);

		if (!css_write_easing(export))
			return names && error_prefix(exports->context, export->place);
		if (names)
			text_print(text, "  --%s: ", names[i]);
		if (is_timed)
			add_milliseconds(text, "", export->track->length, " ");
		text_add(text, export->text.bytes);
		if (is_timed && export->track->delay > 0)
			add_milliseconds(text, " ", export->track->delay, "");
		text_add(text, names ? ";\n" : "");
	}
	text_add(text, names ? "}" : "");
	return true;
}

const struct target css_target = { "css", write_css, HOLDS_SEVERAL | HOLDS_STATED_TIME };
