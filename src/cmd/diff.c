#include <string.h>

#include "analyze/distance.h"
#include "cli/curves.h"
#include "cli/names.h"
#include "cli/reports.h"
#include "cli/times.h"
#include "cmd/commands.h"

static const char full_bar[] = "##########";

static bool measure(struct context *context, struct named_tracks curves, struct window window,
		    struct gap *gaps)
{
	const struct track *first = &curves.items->track;

	for (size_t i = 1; i < curves.count; i++) {
		const struct track *other = &curves.items[i].track;

		if (!value_types_match(other->type, first->type))
			return error_usage(context, "cannot compare %s with %s",
					   value_type_name(context->arena, first->type),
					   value_type_name(context->arena, other->type));
		if (!gap_between(context, first, other, window, &gaps[i]))
			return false;
	}
	return true;
}

static bool deliver_text(struct report *report, struct named_tracks curves, const struct gap *gaps,
			 double largest)
{
	struct listing listing = { report->arena, 5 };

	listing_add_all(&listing,
			(const char *[]){ text_format(report->arena, "against %s",
						      curve_caption(report->arena, curves.items)),
					  "max", "at t", "rms", "", NULL });
	for (size_t i = 1; i < curves.count; i++) {
		bool differs = gap_exceeds(&gaps[i], 0);
		double share = differs && curves.count > 2 ? gaps[i].max / largest : 0;
		int bar = (int)lround(share * (double)strlen(full_bar));

		listing_add(&listing, curve_caption(report->arena, &curves.items[i]));
		listing_add(&listing, report_number(report, gaps[i].max));
		listing_add(&listing, differs ? report_number(report, gaps[i].t) : "");
		listing_add(&listing, report_number(report, gaps[i].rms));
		listing_add(&listing, text_format(report->arena, "%.*s", bar, full_bar));
	}
	listing_print(&listing, "", &report->text);
	return report_deliver(report);
}

static bool deliver_json(struct report *report, struct named_tracks curves, const struct gap *gaps)
{
	const char *first = named_track_text(report->arena, curves.items);
	cJSON *array = cJSON_CreateArray();

	for (size_t i = 1; i < curves.count; i++) {
		cJSON *object = json_add_object(array);

		cJSON_AddStringToObject(object, "a", first);
		cJSON_AddStringToObject(object, "b",
					named_track_text(report->arena, &curves.items[i]));
		json_add_number(object, "max", gaps[i].max, report->places);
		json_add_number(object, "t", gaps[i].t, report->places);
		json_add_number(object, "rms", gaps[i].rms, report->places);
	}
	return report_deliver_json(report, array);
}

static bool run(struct invocation *invocation)
{
	struct context *context = invocation->context;
	struct named_tracks curves;
	struct window window;
	struct report report;
	double bound = INFINITY;
	size_t worst = 1;

	if (!read_curves(invocation, &curves) || !read_window(invocation, curves, &window) ||
	    !read_report(invocation, &report) ||
	    !read_number(invocation, OPTION_MAX_ERROR, &from_zero, &bound))
		return false;
	if (curves.count < 2) {
		error_usage(context, "diff needs at least two curves");
		return error_hint(context, "try: %s", diff_command.examples[0]);
	}

	struct gap *gaps = ARENA_NEW(context->arena, struct gap, curves.count);

	if (!measure(context, curves, window, gaps))
		return false;
	for (size_t i = 2; i < curves.count; i++)
		worst = gaps[i].max > gaps[worst].max ? i : worst;
	if (!(report.is_json ? deliver_json(&report, curves, gaps) :
			       deliver_text(&report, curves, gaps, gaps[worst].max)))
		return false;
	return !gap_exceeds(&gaps[worst], bound) ||
	       error_no(context, "%s is %.9g away at t = %.9g, which is over --max-error %s",
			curve_caption(context->arena, &curves.items[worst]), gaps[worst].max,
			gaps[worst].t, invocation->values[OPTION_MAX_ERROR]);
}

const struct command diff_command = {
	.name = "diff",
	.operands = "CURVE CURVE...",
	.summary = "measure how far apart curves are",
	.examples = { "ease diff '*:ElasticInOut'",
		      "ease diff easeOutCubic 'cubic-bezier(0.33, 1, 0.68, 1)' --max-error 0.01",
		      "ease diff gd:BackIn lol:BackIn -f json" },
	.description =
		"Compares each further curve with the first: the largest gap, where it is, and "
		"the root mean square.",
	.options = CURVE_OPTIONS | WINDOW_OPTIONS | OPT(MAX_ERROR) | REPORT_OPTIONS,
	.formats = report_format_choices,
	.run = run,
};
