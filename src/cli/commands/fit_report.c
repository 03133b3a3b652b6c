/* The report of `ease fit`: the answer in words, then the table, then a command; or JSON. */
#include <string.h>

#include "base/number.h"
#include "base/quote.h"
#include "cli/commands/fit.h"
#include "curve/bezier.h"

enum { NAMES_SHOWN = 12 };

enum { TABLE_DIGITS = 4, COMMAND_DIGITS = 6 }; /* digits of the move, or of its duration */

/* A start this small a fraction of the duration before 0 is rounding error. */
#define ROUNDED_START 1e-7

/* A range that gets the most places there are. */
#define SMALLEST_RANGE 1e-11

/* The answer's duration may be rounded by this fraction, if it is measured no better. */
#define ROUGH_DURATION 0.025

/* Writes a value with enough places to show so many digits of a range. */
static const char *tidy_number(struct arena *arena, double value, double range, int digits)
{
	double places = number_clamp(ceil(digits - log10(range)), 0, NUMBER_MOST_PLACES);

	return number_text(arena, value, (int)places);
}

/* --delay cannot be negative, so an ease that starts before 0 is moved there. */
static void write_command(struct report *report, const struct ease *ease, struct points rows)
{
	struct arena *arena = report->arena;
	double shift = ease->start < -ROUNDED_START * ease->duration ? ease->start : 0;
	double range = fmax(fabs(ease->to - ease->from), SMALLEST_RANGE);
	const struct {
		const char *option;
		double value, range;
		bool is_0_by_default;
	} words[] = {
		{ "delay", fmax(ease->start, 0), ease->duration, true },
		{ "duration", ease->duration, ease->duration },
		{ "from", ease->from, range, true },
		{ "to", ease->to, range },
		{ "start", rows.items[0].t - shift, ease->duration, true },
		{ "end", rows.items[rows.count - 1].t - shift, ease->duration },
	};

	if (shift < 0)
		text_print(&report->text,
			   "The command's times are later by %s s, so that the ease starts at 0.\n",
			   report_number(report, -shift));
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

			if (has_option(report->invocation, OPTION_PRECISION))
				listing_add(&listing, report_number(report, value));
			else
				listing_add(&listing,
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

static bool is_close(const struct answer *answer)
{
	return answer->ranking.is_close ||
	       (answer->observation && answer->observation->doubts.count);
}

static const char *confidence_of(const struct answer *answer)
{
	if (answer->ranking.is_poor || (answer->observation && answer->observation->is_unreliable))
		return "unreliable";
	return is_close(answer) ? "likely" : "sure";
}

/* The roundest number of milliseconds that the rows allow, such as 300, 225 or 333. */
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
			 " Nothing fits well: even the best leaves more than noise unexplained.");
	else if (ranking->is_close)
		text_print(&text, " The runner-up, %s, fits about as well.",
			   name_of(report->arena, &ranking->items[1].ease.call));
	for (size_t i = 0; observation && i < observation->doubts.count; i++)
		text_print(&text, " %s", observation->doubts.items[i]);
	if (advice && (ranking->is_poor || is_close(answer)))
		text_print(&text, " %c%s.", text_upper(*advice), advice + 1);
	report_paragraph(&report->text, "", 0, text.bytes);
}

/* One sentence on what was measured, and where. */
static const char *observation_text(struct arena *arena, const struct observation *observation)
{
	struct points samples = *observation->clocks;
	double first = samples.items->y, last = samples.items[samples.count - 1].y;
	struct region place = observation->place;
	const char *amount =
		observation->change == CHANGE_SLIDE ?
			text_format(arena, " of %s pixels", number_text(arena, last - first, 1)) :
		observation->change == CHANGE_SCALE ?
			text_format(arena, " from %s to %s", number_text(arena, first, 3),
				    number_text(arena, last, 3)) :
			"";

	return text_format(
		arena, "Measured a %s%s, within %dx%d+%d+%d, in %zu samples from %s s to %s s.",
		change_names[observation->change], amount, place.width, place.height, place.x,
		place.y, samples.count, number_text(arena, fmax(samples.items->t, 0), 2),
		number_text(arena, samples.items[samples.count - 1].t, 2));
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

static bool deliver_text(struct report *report, const struct answer *answer)
{
	const struct fit_match *best = answer->ranking.items;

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
	struct region place = observation->place;

	cJSON_AddStringToObject(measured, "kind", change_names[observation->change]);
	json_add_points(report, cJSON_AddArrayToObject(measured, "samples"), *observation->clocks);
	cJSON_AddStringToObject(measured, "region",
				text_format(report->arena, "%dx%d+%d+%d", place.width, place.height,
					    place.x, place.y));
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
			cJSON_AddBoolToObject(object, "close", is_close(answer));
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
	return report->is_json ? deliver_json(report, answer) : deliver_text(report, answer);
}
