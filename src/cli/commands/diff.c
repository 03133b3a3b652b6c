/* `ease diff` measures the gap between curves, or between the tracks of two files. */
#include <string.h>

#include "analyze/distance.h"
#include "base/name.h"
#include "cli/commands/commands.h"
#include "cli/curves.h"
#include "cli/labels.h"
#include "cli/report_options.h"
#include "cli/time_options.h"

#define NO_PARTNER SIZE_MAX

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

/* Compares over the window or, if that is NULL, over one pass of each stretched to a second. */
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

/* Pairing by name */

/* The names of the tracks in one of the two files. */
struct file_names {
	struct named_tracks tracks;
	struct strings *words; /* of each name */
	size_t shared;	       /* how many words they all begin with */
};

static struct file_names file_names_of(struct arena *arena, struct named_tracks tracks)
{
	struct file_names names = { tracks, ARENA_NEW(arena, struct strings, tracks.count),
				    SIZE_MAX };

	for (size_t i = 0; i < tracks.count; i++) {
		struct strings words = names.words[i] = name_words(arena, tracks.items[i].name);
		size_t same = 0;

		while (same < names.shared && same + 1 < words.count &&
		       strcmp(words.items[same], names.words[0].items[same]) == 0)
			same++;
		names.shared = same;
	}
	return names;
}

/* camelCase loses the gap before a digit, so the key has none there either. */
static const char *key_of(struct arena *arena, const struct file_names *names, size_t index,
			  bool is_short)
{
	struct strings words = names->words[index];
	struct text key = text_new(arena);

	for (size_t i = is_short ? names->shared : 0; i < words.count; i++)
		text_print(&key, "%s%s", text_is_digit(*words.items[i]) || !key.length ? "" : " ",
			   words.items[i]);
	return key.bytes;
}

/*
 * Returns, for each track of `a`, the index of its partner in `b`. Names match if they have the
 * same words. Those left over are tried again without the words that all of their file's names
 * begin with.
 */
static size_t *find_partners(struct arena *arena, struct named_tracks a, struct named_tracks b)
{
	static const bool is_short[][2] = {
		{ false, false }, { true, true }, { true, false }, { false, true }
	};
	struct file_names first = file_names_of(arena, a), second = file_names_of(arena, b);
	size_t *partners =
		memset(ARENA_NEW(arena, size_t, a.count), 0xff, a.count * sizeof(size_t));
	bool *is_taken = ARENA_NEW(arena, bool, b.count);

	for (size_t round = 0; round < COUNT_OF(is_short); round++) {
		struct string_map free = { arena };

		for (size_t i = b.count; i-- > 0;)
			if (!is_taken[i])
				*string_map_slot(&free, key_of(arena, &second, i,
							       is_short[round][1])) = &is_taken[i];
		for (size_t i = 0; i < a.count; i++) {
			bool *taken = partners[i] == NO_PARTNER ?
					      string_map_find(&free, key_of(arena, &first, i,
									    is_short[round][0])) :
					      NULL;

			if (taken && !*taken) {
				*taken = true;
				partners[i] = (size_t)(taken - is_taken);
			}
		}
	}
	return partners;
}

static void note_stray(struct comparison *comparison, const struct named_track *track,
		       size_t operand)
{
	text_list(&comparison->strays,
		  text_format(comparison->strays.arena, "'%s' of %s", track->name,
			      comparison->invocation->operands[operand] + 1));
}

/* Compares in seconds if both tracks state a length, and otherwise by progress. */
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
	/* The partner of a track that cannot be read is reported as having none. */
	context->missing.are_allowed = true;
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

/* The report */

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
		double size = differs && comparison->count > 1 ? pair->gap.max / largest : 0;
		int bar = (int)lround(size * (double)strlen(full_bar));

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
