/* `ease diff` measures the gap between curves, or between the tracks of two files. */
#include <string.h>

#include "cli/commands/commands.h"
#include "cli/commands/diff.h"
#include "cli/curves.h"
#include "cli/output_options.h"

/* The default bound of --pair is the same as that of an export. */
#define PAIR_BOUND 0.002

enum { DIFFERENCES_SHOWN = 10 }; /* in the error; the report has them all */

static const char full_bar[] = "##########";

static bool differ(double a, double b)
{
	return a != b && !isnan(a) && !isnan(b);
}

static void warn_of_ignored_times(struct context *context, const struct named_track *a,
				  const struct named_track *b)
{
	double first = a->has_length ? a->track.length : a->stated.duration,
	       second = b->has_length ? b->track.length : b->stated.duration;

	if ((differ(first, second) && !(a->has_length && b->has_length)) ||
	    differ(a->stated.delay, b->stated.delay))
		warning_add(context, "the curves state different times, which are ignored; --timed "
				     "compares those too");
}

/* Compares each further curve with the first, which `heading` then names. */
static bool compare_with_first(struct invocation *invocation, struct rows *rows,
			       const char **heading)
{
	struct context *context = invocation->context;
	struct arena *arena = context->arena;
	struct named_tracks curves;
	struct window window;

	if (!forbid_options(invocation, OPT(UNTIMED), "without --pair") ||
	    !read_curves(invocation, &curves) || !read_window(invocation, curves, &window))
		return false;
	if (curves.count < 2) {
		error_usage(context, "diff needs at least two curves");
		return error_hint(context, "try: %s", diff_command.examples[0]);
	}
	*heading = text_format(arena, "against %s", curve_caption(arena, curves.items));
	for (const struct named_track *a = curves.items, *b = a + 1; b < a + curves.count; b++) {
		struct row row = { curve_caption(arena, b), named_track_text(arena, a),
				   named_track_text(arena, b) };

		if (!has_option(invocation, OPTION_DURATION))
			warn_of_ignored_times(context, a, b);
		if (!value_types_match(a->track.type, b->track.type))
			return error_usage(context, "cannot compare %s with %s",
					   value_type_name(arena, a->track.type),
					   value_type_name(arena, b->track.type));
		if (!gap_between(context, &a->track, &b->track, window, &row.gap))
			return false;
		ARENA_APPEND(arena, rows, row);
	}
	return true;
}

/* The report */

static const char *differences_of(struct arena *arena, const struct row *row)
{
	struct text text = text_new(arena);

	FOR_EACH(const char *, difference, row->differences)
		text_print(&text, "%s%s", text.length ? "; " : "", *difference);
	return text.bytes;
}

/* The last column has the differences in words or, if `largest` is above 0, a bar for the gap. */
static bool deliver_text(struct report *report, struct rows rows, const char *heading,
			 double largest)
{
	struct listing listing = { report->arena, 5 };

	listing_add_all(&listing, (const char *[]){ heading, "max", "at t", "rms", "", NULL });
	FOR_EACH(const struct row, row, rows) {
		bool differs = gap_exceeds(&row->gap, 0), has_gap = !isnan(row->gap.max);
		double size = differs && largest > 0 ? row->gap.max / largest : 0;
		int bar = (int)lround(size * (double)strlen(full_bar));

		listing_add(&listing, row->title);
		listing_add(&listing, has_gap ? report_number(report, row->gap.max) : "");
		listing_add(&listing, differs ? report_number(report, row->gap.t) : "");
		listing_add(&listing, has_gap ? report_number(report, row->gap.rms) : "");
		listing_add(&listing, text_format(report->arena, "%.*s%s", bar, full_bar,
						  differences_of(report->arena, row)));
	}
	listing_print(&listing, "", &report->text);
	return report_deliver(report);
}

/* The JSON has only the rows in which two things were compared. */
static bool deliver_json(struct report *report, struct rows rows, bool is_paired)
{
	cJSON *array = cJSON_CreateArray();

	FOR_EACH(const struct row, row, rows) {
		if (!row->a || !row->b)
			continue;

		cJSON *object = json_add_object(array);

		if (is_paired)
			cJSON_AddStringToObject(object, "name", row->title);
		cJSON_AddStringToObject(object, "a", row->a);
		cJSON_AddStringToObject(object, "b", row->b);
		json_add_number(object, "max", row->gap.max, report->places);
		json_add_number(object, "t", row->gap.t, report->places);
		json_add_number(object, "rms", row->gap.rms, report->places);
		if (is_paired)
			cJSON_AddItemToObject(
				object, "differences",
				json_strings(row->differences.items, row->differences.count));
	}
	return report_deliver_json(report, array);
}

static bool require_no_differences(struct context *context, struct rows rows)
{
	struct text list = text_new(context->arena);
	size_t count = 0;

	FOR_EACH(const struct row, row, rows)
		if (row->differences.count && count++ < DIFFERENCES_SHOWN)
			text_print(&list, "%s %s (%s)", count > 1 ? "," : "", row->title,
				   differences_of(context->arena, row));
	return !count || error_check_failed(context, "the sets differ in %zu of %zu names:%s%s",
					    count, rows.count, list.bytes,
					    count > DIFFERENCES_SHOWN ? ", and more" : "");
}

static bool run(struct invocation *invocation)
{
	struct context *context = invocation->context;
	bool is_paired = has_option(invocation, OPTION_PAIR);
	double bound = is_paired ? PAIR_BOUND : INFINITY;
	const char *heading = "track";
	struct rows rows = { 0 };
	struct report report;

	if (!read_number(invocation, OPTION_MAX_ERROR, &from_zero, &bound) ||
	    !(is_paired ? compare_sets(invocation, bound, &rows) :
			  compare_with_first(invocation, &rows, &heading)) ||
	    !read_report(invocation, &report))
		return false;

	const struct row *worst = rows.items;

	FOR_EACH(const struct row, row, rows)
		worst = row->gap.max > worst->gap.max ? row : worst;
	if (!(report.is_json ? deliver_json(&report, rows, is_paired) :
			       deliver_text(&report, rows, heading,
					    is_paired || rows.count < 2 ? 0 : worst->gap.max)))
		return false;
	if (is_paired)
		return require_no_differences(context, rows);
	return !worst || !gap_exceeds(&worst->gap, bound) ||
	       error_check_failed(context,
				  "%s is %.9g away at t = %.9g, which is over --max-error %s",
				  worst->title, worst->gap.max, worst->gap.t,
				  invocation->values[OPTION_MAX_ERROR]);
}

static const struct own_option own_options[] = {
	{ OPTION_UNTIMED,
	  "with --pair, compare only the shapes, and ignore times and named durations" },
	{ 0 },
};

const struct command diff_command = {
	.name = "diff",
	.operands = "CURVE CURVE...",
	.summary = "measure how far apart curves are, or check that two files agree",
	.examples = { "ease diff '*:ElasticInOut'",
		      "ease diff easeOutCubic 'cubic-bezier(0.33, 1, 0.68, 1)' --max-error 0.01",
		      "ease diff gd:BackIn lol:BackIn -f json" },
	.description =
		"Compares each later curve with the first. It reports the largest gap between "
		"them, the time of that gap, and the root mean square of the gap.\n\n"
		"With --pair, the operands are files, such as design tokens and an app's "
		"constants. The tracks and named durations of the last file are compared by name "
		"with those of the others. The status is 1 unless all of them have a partner, the "
		"same timing, and a gap of at most --max-error, which is then 0.002 by default.",
	.own_options = own_options,
	.options = CURVE_OPTIONS | WINDOW_OPTIONS | OPT(MAX_ERROR) | OPT(PAIR) | OPT(UNTIMED) |
		   REPORT_OPTIONS,
	.formats = report_format_choices,
	.run = run,
};
