#include <string.h>

#include "base/number.h"
#include "base/quote.h"
#include "cli/commands/commands.h"
#include "cli/commands/fit_video.h"
#include "cli/picture_options.h"
#include "cli/report_options.h"
#include "fit/fit.h"
#include "read/tables/table_reader.h"
#include "write/pictures/picture.h"

enum { DEFAULT_TOP = 5, NAMES_SHOWN = 12, PLOTTED_FITS = 3 };

enum { TABLE_DIGITS = 4, COMMAND_DIGITS = 6 }; /* of the move, or of its duration */

/* A start this small a fraction of the duration before 0 is rounding error. */
#define ROUNDED_START 1e-7

/* A range that gets the most places there are. */
#define SMALLEST_RANGE 1e-11

static bool read_candidates(struct invocation *invocation, struct candidates *candidates)
{
	const bool *chosen;

	if (!read_choices(invocation, OPTION_DIALECT, &chosen))
		return false;
	*candidates = candidates_list(invocation->context->arena,
				      has_option(invocation, OPTION_DIALECT) ? chosen : NULL);
	return true;
}

/* With enough places for so many digits of a range. */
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

struct figure_cell {
	double value;
	bool is_time;
};

static struct figure_cell figure_of(const struct fit_match *match, size_t heading)
{
	const struct figure_cell cells[] = {
		{ match->rms },
		{ match->max },
		{ match->ease.start, .is_time = true },
		{ match->ease.duration, .is_time = true },
		{ match->ease.from },
		{ match->ease.to },
	};

	return cells[heading];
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
			struct figure_cell cell = figure_of(match, i);
			double range = cell.is_time ? best->duration : fabs(best->to - best->from);

			if (has_option(report->invocation, OPTION_PRECISION))
				listing_add(&listing, report_number(report, cell.value));
			else
				listing_add(&listing,
					    tidy_number(arena, cell.value, range, TABLE_DIGITS));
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

/* NULL if there is none. */
static const char *doubt_about(struct arena *arena, const struct ranking *ranking)
{
	if (ranking->is_cut)
		return "Nothing fits well enough to be sure: the rows seem to be cut in mid-move.";
	if (ranking->is_poor)
		return "Nothing fits well: even the best leaves more than noise unexplained.";
	if (!ranking->is_close)
		return NULL;
	return text_format(arena, "On these rows the runner-up, %s, cannot be told apart from it.",
			   call_text(arena, &ranking->items[1].ease.call));
}

/* `observation` is NULL for a table. */
static bool deliver_text(struct report *report, const struct ranking *ranking, size_t shown,
			 struct points rows, const struct observation *observation)
{
	const char *doubt = doubt_about(report->arena, ranking);

	if (observation) {
		report_paragraph(&report->text, "", 0,
				 observation_text(report->arena, observation));
		text_add(&report->text, "\n");
	}
	write_table(report, ranking, shown);
	text_add(&report->text, "\n");
	write_equals(report, ranking->items->same);
	if (doubt)
		report_paragraph(
			&report->text, "", 0,
			observation ?
				text_format(
					report->arena,
					"%s It helps to record at 60 fps, with rest at both ends.",
					doubt) :
				doubt);
	for (size_t i = 0; observation && i < observation->doubts.count; i++)
		report_paragraph(&report->text, "", 0, observation->doubts.items[i]);
	write_command(report, &ranking->items->ease, rows);
	return report_deliver(report);
}

static void warn_of_outliers(struct context *context, struct points outliers)
{
	FOR_EACH(const struct point, row, outliers)
		warning_add(context,
			    "the row at t = %.9g is set aside: its value, %.9g, is far off its "
			    "neighbours",
			    row->t, row->y);
}

static bool deliver_json(struct report *report, const struct ranking *ranking, size_t shown,
			 const struct observation *observation)
{
	cJSON *array = cJSON_CreateArray();

	for (const struct fit_match *match = ranking->items; match < ranking->items + shown;
	     match++) {
		cJSON *object = json_add_object(array);

		cJSON_AddStringToObject(object, "curve",
					call_text(report->arena, &match->ease.call));
		cJSON_AddItemToObject(object, "same",
				      json_strings(match->same.items, match->same.count));
		for (size_t i = 0; headings[i]; i++)
			json_add_number(object, headings[i], figure_of(match, i).value,
					report->places);
		if (match == ranking->items) {
			cJSON_AddBoolToObject(object, "close",
					      ranking->is_close ||
						      (observation && observation->doubts.count));
			cJSON_AddBoolToObject(object, "poor", ranking->is_poor);
			json_add_points(report, cJSON_AddArrayToObject(object, "set_aside"),
					ranking->outliers);
			if (observation)
				observation_add_json(report, object, observation);
		}
	}
	return report_deliver_json(report, array);
}

static bool draw(struct context *context, const char *path, const struct ranking *ranking,
		 size_t shown, struct points rows)
{
	struct figure figure = { context->arena };
	struct view view = view_for_path(context, path, NULL);
	struct fitted fits[PLOTTED_FITS];
	size_t count = shown < PLOTTED_FITS ? shown : PLOTTED_FITS;

	if (view.canvas == &page_canvas)
		return error_usage(context, "--plot draws a picture, not a page; for a page, give "
					    "the curve to ease plot");
	for (size_t i = 0; i < count; i++)
		fits[i] = (struct fitted){ call_brief_text(context->arena,
							   &ranking->items[i].ease.call),
					   ease_signal(context->arena, ranking->items[i].ease) };
	return residuals_draw(context, rows, fits, count, &figure) &&
	       picture_draw(context, &figure, view, path);
}

static bool fit_table(struct invocation *invocation, struct candidates candidates, size_t wanted,
		      struct points *points, struct ranking *ranking)
{
	struct table_request request = { TABLE_OF_MEASUREMENTS,
					 invocation->values[OPTION_COLUMNS] };
	struct rows rows;

	if (!forbid_options(invocation, VIDEO_OPTIONS, "to a table; it is for a video file") ||
	    !read_frame_rate(invocation, &request.frame_rate) ||
	    !table_read(invocation->context,
			invocation->operand_count ? invocation->operands[0] : "-", &request, &rows))
		return false;
	*points = rows.points;
	return fit_rank(invocation->context, rows.points, 0, candidates, wanted, ranking);
}

static bool run(struct invocation *invocation)
{
	struct context *context = invocation->context;
	const char *plot = invocation->values[OPTION_PLOT];
	struct observation *observation =
		invocation->operand_count && file_is_video(invocation->operands[0]) ?
			ARENA_NEW(context->arena, struct observation, 1) :
			NULL;
	struct candidates candidates;
	struct ranking ranking;
	struct report report;
	struct points rows;
	double top = DEFAULT_TOP;

	if (!forbid_operands_after(invocation, 1) || !read_report(invocation, &report) ||
	    !read_number(invocation, OPTION_TOP, &one_or_more, &top) ||
	    !read_candidates(invocation, &candidates))
		return false;

	size_t wanted = (size_t)fmin(top, (double)candidates.count);

	if (observation ? !fit_video(invocation, candidates, wanted, observation, &ranking) :
			  !fit_table(invocation, candidates, wanted, &rows, &ranking))
		return false;
	rows = observation ? *observation->clocks : rows;

	size_t shown = (size_t)fmin(top, (double)ranking.count);

	warn_of_outliers(context, ranking.outliers);
	if (plot && !draw(context, plot, &ranking, shown, rows))
		return false;
	return report.is_json ? deliver_json(&report, &ranking, shown, observation) :
				deliver_text(&report, &ranking, shown, rows, observation);
}

static const struct own_option own_options[] = {
	{ OPTION_FPS, "the rows are values alone, F a second (else one second in all)" },
	{ OPTION_START, "look at a video only from this time" },
	{ OPTION_END, "and only up to this one" },
	{ OPTION_DIALECT,
	  "try only the named curves of this dialect, or of several, as in gd,css" },
	{ 0 },
};

const struct command fit_command = {
	.name = "fit",
	.operands = "[FILE]",
	.summary = "find which curve some measurements or a screen recording show",
	.examples = { "ease sample BackOut --to 300 --delay 0.2 --end 1.5 --fps 60 --round "
		      ">track.csv",
		      "ease fit track.csv",
		      "ease fit track.csv --dialect gsap --top 3 --plot fit.png" },
	.description =
		"Reads rows of time and value, which may hold noise and idle frames. It solves for "
		"start, duration, from, to and each curve's parameters, ranks the catalogue, a "
		"free Bezier and a spring, and ends with the command that recreates the best. A "
		"video or GIF in which one thing slides, scales or fades once is measured first; "
		"that needs ffmpeg.",
	.options = OPT(FPS) | OPT(COLUMNS) | OPT(DIALECT) | OPT(TOP) | OPT(PLOT) | VIDEO_OPTIONS |
		   REPORT_OPTIONS,
	.own_options = own_options,
	.formats = report_format_choices,
	.takes = TAKES_A_FILE,
	.run = run,
};
