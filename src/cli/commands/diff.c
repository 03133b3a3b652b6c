#include <string.h>

#include "analyze/distance.h"
#include "cli/commands/commands.h"
#include "cli/commands/diff_pairs.h"
#include "cli/curves.h"
#include "cli/labels.h"
#include "cli/report_options.h"
#include "cli/time_options.h"

static const char full_bar[] = "##########";

/* One comparison, and a row of the report. */
struct pair {
	const struct named_track *a, *b;
	const char *name; /* with --pair; otherwise NULL */
	struct gap gap;
};

struct comparison {
	struct invocation *invocation;
	struct pair *items;
	size_t count;
	struct text strays; /* the tracks that have no partner */
};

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

/* Over a window; or, given NULL, over one pass of each as if they took a second. */
static bool compare(struct comparison *comparison, struct pair pair, const struct window *window)
{
	struct context *context = comparison->invocation->context;
	struct track a = window ? pair.a->track : track_one_pass(&pair.a->track, 1);
	struct track b = window ? pair.b->track : track_one_pass(&pair.b->track, 1);

	if (!value_types_match(a.type, b.type))
		error_usage(context, "cannot compare %s with %s",
			    value_type_name(context->arena, a.type),
			    value_type_name(context->arena, b.type));
	if (!value_types_match(a.type, b.type) ||
	    !gap_between(context, &a, &b, window ? *window : (struct window){ 0, 1 }, &pair.gap))
		return pair.name && error_prefix(context, pair.name);
	ARENA_APPEND(context->arena, comparison, pair);
	return true;
}

static bool compare_with_first(struct comparison *comparison)
{
	struct invocation *invocation = comparison->invocation;
	struct named_tracks curves;
	struct window window;

	if (!read_curves(invocation, &curves) || !read_window(invocation, curves, &window))
		return false;
	if (curves.count < 2) {
		error_usage(invocation->context, "diff needs at least two curves");
		return error_hint(invocation->context, "try: %s", diff_command.examples[0]);
	}
	for (size_t i = 1; i < curves.count; i++) {
		if (!has_option(invocation, OPTION_DURATION))
			warn_of_ignored_times(invocation->context, curves.items, &curves.items[i]);
		if (!compare(comparison, (struct pair){ curves.items, &curves.items[i] }, &window))
			return false;
	}
	return true;
}

static void note_stray(struct comparison *comparison, const struct named_track *track,
		       size_t operand)
{
	text_list(&comparison->strays,
		  text_format(comparison->strays.arena, "'%s' of %s", track->name,
			      comparison->invocation->operands[operand] + 1));
}

/* In seconds if both state a length, and else by progress. */
static bool compare_pair(struct comparison *comparison, const struct named_track *a,
			 const struct named_track *b)
{
	struct named_track both[] = { *a, *b };
	struct window window;

	return read_window(comparison->invocation, (struct named_tracks){ both, 2 }, &window) &&
	       compare(comparison, (struct pair){ a, b, a->name },
		       a->has_length && b->has_length ? &window : NULL);
}

static bool compare_by_name(struct comparison *comparison)
{
	struct invocation *invocation = comparison->invocation;
	struct context *context = invocation->context;
	struct named_tracks all;
	size_t count;

	if (invocation->operand_count != 2 || *invocation->operands[0] != '@' ||
	    *invocation->operands[1] != '@') {
		error_usage(context, "--pair compares two files");
		return error_hint(context, "as in: ease diff --pair @tokens.json @Motion.swift");
	}
	if (!read_curves_counting(invocation, &all, &count))
		return false;

	struct named_tracks a = { all.items, count }, b = { all.items + count, all.count - count };
	size_t *partners = find_partners(context->arena, a, b);
	bool *is_taken = ARENA_NEW(context->arena, bool, b.count);

	for (size_t i = 0; i < a.count; i++) {
		if (partners[i] == NO_PARTNER)
			note_stray(comparison, &a.items[i], 0);
		else if (!(is_taken[partners[i]] =
				   compare_pair(comparison, &a.items[i], &b.items[partners[i]])))
			return false;
	}
	for (size_t i = 0; i < b.count; i++)
		if (!is_taken[i])
			note_stray(comparison, &b.items[i], 1);
	return true;
}

static const char *title_of(struct arena *arena, const struct pair *pair)
{
	return pair->name ? pair->name : curve_caption(arena, pair->b);
}

static bool deliver_text(struct report *report, const struct comparison *comparison, double largest)
{
	struct listing listing = { report->arena, 5 };
	const char *heading =
		has_option(report->invocation, OPTION_PAIR) || !comparison->items ?
			"track" :
			text_format(report->arena, "against %s",
				    curve_caption(report->arena, comparison->items->a));

	listing_add_all(&listing, (const char *[]){ heading, "max", "at t", "rms", "", NULL });
	FOR_EACH(const struct pair, pair, *comparison) {
		bool differs = gap_exceeds(&pair->gap, 0);
		double share = differs && comparison->count > 1 ? pair->gap.max / largest : 0;
		int bar = (int)lround(share * (double)strlen(full_bar));

		listing_add(&listing, title_of(report->arena, pair));
		listing_add(&listing, report_number(report, pair->gap.max));
		listing_add(&listing, differs ? report_number(report, pair->gap.t) : "");
		listing_add(&listing, report_number(report, pair->gap.rms));
		listing_add(&listing, text_format(report->arena, "%.*s", bar, full_bar));
	}
	listing_print(&listing, "", &report->text);
	return report_deliver(report);
}

static bool deliver_json(struct report *report, const struct comparison *comparison)
{
	cJSON *array = cJSON_CreateArray();

	FOR_EACH(const struct pair, pair, *comparison) {
		cJSON *object = json_add_object(array);

		if (pair->name)
			cJSON_AddStringToObject(object, "name", pair->name);
		cJSON_AddStringToObject(object, "a", named_track_text(report->arena, pair->a));
		cJSON_AddStringToObject(object, "b", named_track_text(report->arena, pair->b));
		json_add_number(object, "max", pair->gap.max, report->places);
		json_add_number(object, "t", pair->gap.t, report->places);
		json_add_number(object, "rms", pair->gap.rms, report->places);
	}
	return report_deliver_json(report, array);
}

static bool run(struct invocation *invocation)
{
	struct context *context = invocation->context;
	struct comparison comparison = { invocation, .strays = text_new(context->arena) };
	struct text verdict = text_new(context->arena);
	const struct pair *worst = NULL;
	struct report report;
	double bound = INFINITY;

	if (!(has_option(invocation, OPTION_PAIR) ? compare_by_name(&comparison) :
						    compare_with_first(&comparison)) ||
	    !read_report(invocation, &report) ||
	    !read_number(invocation, OPTION_MAX_ERROR, &from_zero, &bound))
		return false;
	FOR_EACH(const struct pair, pair, comparison)
		worst = !worst || pair->gap.max > worst->gap.max ? pair : worst;
	if (!(report.is_json ? deliver_json(&report, &comparison) :
			       deliver_text(&report, &comparison, worst ? worst->gap.max : 0)))
		return false;
	if (worst && gap_exceeds(&worst->gap, bound))
		text_print(&verdict, "%s is %.9g away at t = %.9g, which is over --max-error %s",
			   title_of(context->arena, worst), worst->gap.max, worst->gap.t,
			   invocation->values[OPTION_MAX_ERROR]);
	if (comparison.strays.length)
		text_print(&verdict, "%sthere is no partner for %s", verdict.length ? "; and " : "",
			   comparison.strays.bytes);
	return !verdict.length || error_check_failed(context, "%s", verdict.bytes);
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
		"the root mean square. With --pair, it compares the tracks of two files by name, "
		"and a track with no partner makes the status 1.",
	.options = CURVE_OPTIONS | WINDOW_OPTIONS | OPT(MAX_ERROR) | OPT(PAIR) | REPORT_OPTIONS,
	.formats = report_format_choices,
	.run = run,
};
