/* Writes the report of `ease fit`: the answer in words, a table and a command; or JSON. */
#include <string.h>

#include "base/number.h"
#include "base/quote.h"
#include "cli/commands/fit.h"
#include "curve/bezier.h"

enum { NAMES_SHOWN = 12 };

enum { TABLE_DIGITS = 4, COMMAND_DIGITS = 6 }; /* digits of the move, or of its duration */

/* A range is taken to be at least this wide, which gives the most decimal places there are. */
#define SMALLEST_RANGE 1e-11

/* The answer's duration may be rounded by this fraction, if it is measured no better. */
#define ROUGH_DURATION 0.025

/* Writes a value with enough places to show so many digits of a range. */
static const char *tidy_number(struct arena *arena, double value, double range, int digits)
{
	double places = number_clamp(ceil(digits - log10(range)), 0, NUMBER_MOST_PLACES);

	return number_text(arena, value, (int)places);
}

/* Writes the command that samples the ease at as many times as there are rows. */
static void write_command(struct report *report, const struct ease *ease, struct points rows)
{
	struct arena *arena = report->arena;
	double range = fmax(fabs(ease->to - ease->from), SMALLEST_RANGE);
	const struct {
		const char *option;
		double value, range;
		bool is_0_by_default;
	} words[] = {
		{ "delay", ease->start, ease->duration, true },
		{ "duration", ease->duration, ease->duration },
		{ "from", ease->from, range, true },
		{ "to", ease->to, range },
		{ "start", rows.items[0].t, ease->duration, true },
		{ "end", rows.items[rows.count - 1].t, ease->duration },
	};

	text_print(&report->text, "ease sample %s",
		   quote_for_shell(arena, call_text(arena, &ease->call)));
	for (size_t i = 0; i < COUNT_OF(words); i++) {
		const char *value =
			tidy_number(arena, words[i].value, words[i].range, COMMAND_DIGITS);

		if (!words[i].is_0_by_default || strcmp(value, "0") != 0)
			text_print(&report->text, " --%s %s", words[i].option, value);
	}
	text_print(&report->text, " -n %zu\n", rows.count);
}

static const char *const headings[] = { "rms", "max", "start", "duration", "from", "to", NULL };

enum { START_HEADING = 2, DURATION_HEADING };

static double figure_of(const struct fit_match *match, size_t heading)
{
	const struct ease *ease = &match->ease;

	return (double[]){
		match->rms, match->max, ease->start, ease->duration, ease->from, ease->to
	}[heading];
}

static void write_table(struct report *report, const struct ranking *ranking, size_t shown)
{
	struct arena *arena = report->arena;
	struct listing listing = { arena, COUNT_OF(headings) };
	const struct ease *best = &ranking->items->ease;
	bool has_precision = has_option(report->invocation, OPTION_PRECISION);

	listing_add(&listing, "curve");
	listing_add_all(&listing, headings);
	for (const struct fit_match *match = ranking->items; match < ranking->items + shown;
	     match++) {
		listing_add(&listing, call_text(arena, &match->ease.call));
		for (size_t i = 0; headings[i]; i++) {
			double value = figure_of(match, i);
			double range = i == START_HEADING || i == DURATION_HEADING ?
					       best->duration :
					       fabs(best->to - best->from);

			listing_add(&listing,
				    has_precision ? report_number(report, value) :
						    tidy_number(arena, value, range, TABLE_DIGITS));
		}
	}
	listing_print(&listing, "", &report->text);
}

static void write_equals(struct report *report, struct strings same)
{
	struct text list = text_new(report->arena);

	if (!same.count)
		return;
	for (size_t i = 0; i < same.count && i < NAMES_SHOWN; i++)
		text_list(&list, same.items[i]);
	if (same.count > NAMES_SHOWN)
		text_print(&list, " and %zu more", same.count - NAMES_SHOWN);
	report_paragraph(&report->text, "", 0,
			 text_format(report->arena, "On these rows the first is the same as %s.",
				     list.bytes));
}

static bool is_uncertain(const struct answer *answer)
{
	return answer->ranking.is_uncertain ||
	       (answer->observation && answer->observation->doubts.count);
}

static const char *confidence_of(const struct answer *answer)
{
	if (answer->ranking.is_poor || (answer->observation && answer->observation->is_unreliable))
		return "unreliable";
	return is_uncertain(answer) ? "likely" : "sure";
}

/* Returns the roundest number of milliseconds that the rows allow, such as 300, 225 or 333. */
static const char *duration_text(struct arena *arena, const struct answer *answer)
{
	static const double steps[] = { 1, 0.5, 0.25, 0.1, 0.05, 0.01, 0.001 };
	const struct fit_match *best = answer->ranking.items;
	double exact = 1000 * best->ease.duration, rounded = exact;
	double decade = pow(10, floor(log10(exact)));
	double leeway =
		answer->observation ?
			ROUGH_DURATION :
			fmin(4 * best->rms / fabs(best->ease.to - best->ease.from), ROUGH_DURATION);

	for (size_t i = 0; i < COUNT_OF(steps); i++) {
		rounded = rint(exact / (decade * steps[i])) * decade * steps[i];
		if (fabs(rounded - exact) <= leeway * exact)
			break;
	}
	return tidy_number(arena, rounded, decade, TABLE_DIGITS);
}

/* CSS's names are written as CSS has them, with no prefix. */
static const char *name_of(struct arena *arena, const struct call *call)
{
	const char *text = call_brief_text(arena, call);

	return call->entry.dialect == &css_dialect ? strchr(text, ':') + 1 : text;
}

/* Writes the curve and its duration, and then its Bezier if the name does not spell that out. */
static void write_answer(struct report *report, const struct answer *answer)
{
	struct arena *arena = report->arena;
	struct call call = answer->ranking.items->ease.call;
	const char *name = name_of(arena, &call);
	struct text list = text_new(arena);
	double handles[4];

	text_print(&report->text, "%s, %s ms\n", name, duration_text(arena, answer));
	if (answer->ranking.items->has_free_arguments ||
	    !curve_is_bezier(call_build(arena, &call), handles))
		return;
	for (size_t i = 0; i < COUNT_OF(handles); i++)
		text_list(&list, number_text(arena, handles[i], COMMAND_DIGITS));
	text_print(&report->text, "cubic-bezier(%s)\n", list.bytes);
}

/* Says how far the answer can be trusted, why it is no better, and what would help. */
static void write_confidence(struct report *report, const struct answer *answer)
{
	const struct ranking *ranking = &answer->ranking;
	const struct observation *observation = answer->observation;
	const char *advice = observation ? observation_advice(observation) : NULL;
	struct text text = text_new(report->arena);

	text_print(&text, "This is %s.", confidence_of(answer));
	if (ranking->is_cut)
		text_print(&text, " The rows seem to be cut in mid-move.%s",
			   observation ? " Record some rest at both ends." : "");
	else if (ranking->is_poor)
		text_add(&text,
			 " Nothing fits well: even the best curve misses by more than the noise.");
	else if (ranking->is_uncertain)
		text_print(&text, " The runner-up, %s, fits about as well.",
			   name_of(report->arena, &ranking->items[1].ease.call));
	for (size_t i = 0; observation && i < observation->doubts.count; i++)
		text_print(&text, " %s", observation->doubts.items[i]);
	if (advice && (ranking->is_poor || is_uncertain(answer)))
		text_print(&text, " %c%s.", text_upper(*advice), advice + 1);
	report_paragraph(&report->text, "", 0, text.bytes);
}

static const char *region_text(struct arena *arena, struct region region)
{
	return text_format(arena, "%dx%d+%d+%d", region.width, region.height, region.x, region.y);
}

/* Returns one sentence on what was measured, and where. */
static const char *observation_text(struct arena *arena, const struct observation *observation)
{
	struct points samples = *observation->clocks;
	struct point first = samples.items[0], last = samples.items[samples.count - 1];
	const char *amount = "";

	if (observation->change == CHANGE_SLIDE)
		amount = text_format(arena, " of %s pixels",
				     number_text(arena, last.y - first.y, 1));
	if (observation->change == CHANGE_SCALE)
		amount = text_format(arena, " from %s to %s", number_text(arena, first.y, 3),
				     number_text(arena, last.y, 3));
	return text_format(arena, "Measured a %s%s, within %s, in %zu samples from %s s to %s s.",
			   change_names[observation->change], amount,
			   region_text(arena, observation->place), samples.count,
			   number_text(arena, fmax(first.t, 0), 2), number_text(arena, last.t, 2));
}

static void write_observation(struct report *report, const struct observation *observation)
{
	struct arena *arena = report->arena;
	struct text times = text_new(arena);

	text_add(&report->text, "\n");
	report_paragraph(&report->text, "", 0, observation_text(arena, observation));
	if (observation->drawn_rate)
		text_print(&report->text,
			   "Repeated frames were left out: the picture changes about %.0f times a "
			   "second.\n",
			   observation->drawn_rate);
	FOR_EACH(const struct window, move, observation->later_moves)
		text_list(&times,
			  text_format(arena, "%s to %s s", number_text(arena, move->start, 2),
				      number_text(arena, move->end, 2)));
	if (times.length)
		report_paragraph(
			&report->text, "", 0,
			text_format(arena,
				    "This is the first of %zu moves. The rest run from %s. To fit "
				    "one of those, give a --start in the pause before it.",
				    observation->later_moves.count + 1, times.bytes));
}

static void json_add_points(const struct report *report, cJSON *array, struct points points)
{
	FOR_EACH(const struct point, row, points) {
		cJSON *object = json_add_object(array);

		json_add_number(object, "t", row->t, report->places);
		json_add_number(object, "value", row->y, report->places);
	}
}

static void observation_add_json(const struct report *report, cJSON *object,
				 const struct observation *observation)
{
	cJSON *measured = cJSON_AddObjectToObject(object, "measured");

	cJSON_AddStringToObject(measured, "kind", change_names[observation->change]);
	json_add_points(report, cJSON_AddArrayToObject(measured, "samples"), *observation->clocks);
	cJSON_AddStringToObject(measured, "region", region_text(report->arena, observation->place));
	cJSON_AddItemToObject(measured, "doubts",
			      json_strings(observation->doubts.items, observation->doubts.count));

	cJSON *moves = cJSON_AddArrayToObject(measured, "later_moves");

	FOR_EACH(const struct window, move, observation->later_moves) {
		cJSON *item = json_add_object(moves);

		json_add_number(item, "start", move->start, report->places);
		json_add_number(item, "end", move->end, report->places);
	}
}

static bool deliver_json(struct report *report, const struct answer *answer)
{
	const struct ranking *ranking = &answer->ranking;
	cJSON *array = cJSON_CreateArray();

	for (const struct fit_match *match = ranking->items; match < ranking->items + answer->shown;
	     match++) {
		cJSON *object = json_add_object(array);

		cJSON_AddStringToObject(object, "curve",
					call_text(report->arena, &match->ease.call));
		cJSON_AddItemToObject(object, "same",
				      json_strings(match->same.items, match->same.count));
		for (size_t i = 0; headings[i]; i++)
			json_add_number(object, headings[i], figure_of(match, i), report->places);
		if (match == ranking->items) {
			cJSON_AddStringToObject(object, "confidence", confidence_of(answer));
			cJSON_AddBoolToObject(object, "close", is_uncertain(answer));
			cJSON_AddBoolToObject(object, "poor", ranking->is_poor);
			json_add_points(report, cJSON_AddArrayToObject(object, "set_aside"),
					ranking->outliers);
			if (answer->observation)
				observation_add_json(report, object, answer->observation);
		}
	}
	return report_deliver_json(report, array);
}

bool answer_deliver(struct report *report, const struct answer *answer)
{
	const struct fit_match *best = answer->ranking.items;

	if (report->is_json)
		return deliver_json(report, answer);
	write_answer(report, answer);
	write_confidence(report, answer);
	if (answer->observation)
		write_observation(report, answer->observation);
	text_add(&report->text, "\n");
	write_table(report, &answer->ranking, answer->shown);
	text_add(&report->text, "\n");
	write_equals(report, best->same);
	write_command(report, &best->ease, answer->rows);
	return report_deliver(report);
}
