#include "fit/fit.h"

#include <string.h>

#include "base/number.h"
#include "cli/pictures.h"
#include "cli/reports.h"
#include "cmd/commands.h"
#include "import/table.h"
#include "plot/drawing.h"
#include "plot/picture.h"

enum { DEFAULT_TOP = 5, NAMES_SHOWN = 12, PLOTTED_FITS = 3, PLOTTED_ROWS = 2000 };

/* A start this small a share of the duration before 0 is rounding error. */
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

/* Enough places for six digits of a range. */
static const char *tidy_number(struct arena *arena, double value, double range)
{
	return number_text(arena, value,
			   (int)number_clamp(ceil(6 - log10(range)), 0, NUMBER_MOST_PLACES));
}

/* --delay cannot be negative, so an ease that starts before 0 is moved there. */
static void write_command(struct report *report, const struct ease *ease, struct points rows)
{
	struct arena *arena = report->arena;
	double shift = ease->start < -ROUNDED_START * ease->duration ? ease->start : 0;
	double range = fmax(fabs(ease->to - ease->from), SMALLEST_RANGE);
	const struct {
		const char *option, *value;
		bool is_0_by_default;
	} words[] = {
		{ "delay", tidy_number(arena, fmax(ease->start, 0), ease->duration), true },
		{ "duration", tidy_number(arena, ease->duration, ease->duration) },
		{ "from", tidy_number(arena, ease->from, range), true },
		{ "to", tidy_number(arena, ease->to, range) },
		{ "start", tidy_number(arena, rows.items[0].t - shift, ease->duration), true },
		{ "end", tidy_number(arena, rows.items[rows.count - 1].t - shift, ease->duration) },
	};

	if (shift < 0)
		text_print(&report->text,
			   "The command's times are later by %s s, so that the ease starts at 0.\n",
			   report_number(report, -shift));
	text_print(&report->text, "ease sample %s",
		   text_for_shell(arena, call_text(arena, &ease->call)));
	for (size_t i = 0; i < COUNT_OF(words); i++)
		if (!words[i].is_0_by_default || strcmp(words[i].value, "0") != 0)
			text_print(&report->text, " --%s %s", words[i].option, words[i].value);
	text_print(&report->text, " -n %zu\n", rows.count);
}

static const char *const headings[] = { "rms", "max", "start", "duration", "from", "to", NULL };

static double figure_of(const struct match *match, size_t heading)
{
	return (double[]){ match->rms,		 match->max,	   match->ease.start,
			   match->ease.duration, match->ease.from, match->ease.to }[heading];
}

static bool deliver_text(struct report *report, const struct ranking *ranking, size_t shown,
			 struct points rows)
{
	struct arena *arena = report->arena;
	struct listing listing = { arena, COUNT_OF(headings) };
	const struct match *best = ranking->items;
	struct text same = text_new(arena);

	listing_add(&listing, "curve");
	listing_add_all(&listing, headings);
	for (const struct match *match = best; match < best + shown; match++) {
		listing_add(&listing, call_text(arena, &match->ease.call));
		for (size_t i = 0; headings[i]; i++) {
			double figure = figure_of(match, i),
			       range = i == 2 || i == 3 ? best->ease.duration :
							  fabs(best->ease.to - best->ease.from);

			listing_add(&listing, has_option(report->invocation, OPTION_PRECISION) ?
						      report_number(report, figure) :
						      tidy_number(arena, figure, range * 100));
		}
	}
	listing_print(&listing, "", &report->text);
	text_add(&report->text, "\n");
	for (size_t i = 0; i < best->same.count && i < NAMES_SHOWN; i++)
		text_list(&same, best->same.items[i]);
	if (best->same.count > NAMES_SHOWN)
		text_print(&same, " and %zu more", best->same.count - NAMES_SHOWN);
	if (same.length)
		report_paragraph(&report->text, "", 0,
				 text_format(arena, "On these rows the first is the same as %s.",
					     same.bytes));
	if (ranking->is_cut)
		text_add(&report->text,
			 "Nothing fits well within the rows: they seem to be cut in mid-move.\n");
	else if (ranking->is_poor)
		text_add(&report->text,
			 "Nothing fits well: even the best leaves more than noise unexplained.\n");
	else if (ranking->is_close)
		report_paragraph(
			&report->text, "", 0,
			text_format(
				arena,
				"On these rows the runner-up, %s, cannot be told apart from it.",
				call_text(arena, &best[1].ease.call)));
	write_command(report, &best->ease, rows);
	return report_deliver(report);
}

static void warn_of_wild_rows(struct context *context, struct points wild)
{
	FOR_EACH(const struct point, row, wild)
		warning_add(
			context,
			"the row at t = %.9g is set aside: its value, %.9g, is far off its neighbours",
			row->t, row->y);
}

static void add_wild_rows(const struct report *report, cJSON *array, struct points wild)
{
	FOR_EACH(const struct point, row, wild) {
		cJSON *object = json_add_object(array);

		json_add_number(object, "t", row->t, report->places);
		json_add_number(object, "value", row->y, report->places);
	}
}

static bool deliver_json(struct report *report, const struct ranking *ranking, size_t shown)
{
	cJSON *array = cJSON_CreateArray();

	for (const struct match *match = ranking->items; match < ranking->items + shown; match++) {
		cJSON *object = json_add_object(array);

		cJSON_AddStringToObject(object, "curve",
					call_text(report->arena, &match->ease.call));
		cJSON_AddItemToObject(object, "same",
				      json_strings(match->same.items, match->same.count));
		for (size_t i = 0; headings[i]; i++)
			json_add_number(object, headings[i], figure_of(match, i), report->places);
		if (match == ranking->items) {
			cJSON_AddBoolToObject(object, "close", ranking->is_close);
			cJSON_AddBoolToObject(object, "poor", ranking->is_poor);
			add_wild_rows(report, cJSON_AddArrayToObject(object, "set_aside"),
				      ranking->wild);
		}
	}
	return report_deliver_json(report, array);
}

static bool draw_match(struct drawing *drawing, const struct match *match, int pen,
		       struct dots data)
{
	struct figure *figure = drawing->figure;
	struct call call = match->ease.call;
	struct track track = track_from_curve(figure->arena, call_build(figure->arena, &call),
					      match->ease.duration);
	struct mapping mapping = plain_mapping;
	struct trace residuals = { pen ? TRACE_LINE : TRACE_DATA, NULL, pen, pen };

	track.delay = match->ease.start;
	mapping.from.components[0] = match->ease.from;
	mapping.to.components[0] = match->ease.to;

	struct signal signal = signal_new(&track, &mapping);

	FOR_EACH(const struct dot, dot, data) {
		double value;

		signal_at(&signal, dot->x, &value);
		ARENA_APPEND(figure->arena, &residuals.dots,
			     ((struct dot){ dot->x, dot->y - value }));
	}
	panel_add_trace(figure->arena, &figure->items[1], residuals);
	return drawing_add(drawing, figure->items, &signal,
			   (struct styling){ call_brief_text(figure->arena, &call), pen, pen });
}

static bool draw(struct context *context, const char *path, const struct ranking *ranking,
		 size_t shown, struct points rows)
{
	struct figure figure = { context->arena, NULL, rows.items[0].t,
				 rows.items[rows.count - 1].t, .stacked = true };
	struct drawing drawing = { context, &figure, SMOOTH_COLUMNS };
	struct trace data = { TRACE_DATA, "data", PEN_GREY };

	figure_add_panel(&figure, NULL)->y_label = "value";
	figure_add_panel(&figure, NULL)->y_label = "residual";
	figure.items[1].guides[0] = 0;
	for (size_t i = 0; i < rows.count; i += 1 + rows.count / PLOTTED_ROWS)
		ARENA_APPEND(context->arena, &data.dots,
			     ((struct dot){ rows.items[i].t, rows.items[i].y }));
	panel_add_trace(context->arena, figure.items, data);
	for (size_t i = 0; i < shown && i < PLOTTED_FITS; i++)
		if (!draw_match(&drawing, &ranking->items[i], (int)i, data.dots))
			return false;
	return picture_draw(context, &figure, view_for_path(context, path, NULL), path);
}

static bool run(struct invocation *invocation)
{
	struct context *context = invocation->context;
	struct table_request request = { TABLE_OF_MEASUREMENTS,
					 invocation->values[OPTION_COLUMNS] };
	const char *plot = invocation->values[OPTION_PLOT];
	struct candidates candidates;
	struct ranking ranking;
	struct report report;
	struct rows rows;
	double top = DEFAULT_TOP;

	if (!forbid_operands_after(invocation, 1) || !read_report(invocation, &report) ||
	    !read_number(invocation, OPTION_TOP, &one_or_more, &top) ||
	    !read_pace(invocation, &request.pace) || !read_candidates(invocation, &candidates) ||
	    !table_read(context, invocation->operand_count ? invocation->operands[0] : "-",
			&request, &rows) ||
	    !fit_rank(context, rows.points, candidates, (size_t)fmin(top, (double)candidates.count),
		      &ranking))
		return false;

	size_t shown = (size_t)fmin(top, (double)ranking.count);

	warn_of_wild_rows(context, ranking.wild);
	if (plot && !draw(context, plot, &ranking, shown, rows.points))
		return false;
	return report.is_json ? deliver_json(&report, &ranking, shown) :
				deliver_text(&report, &ranking, shown, rows.points);
}

const struct command fit_command = {
	.name = "fit",
	.operands = "[FILE]",
	.summary = "find which curve some measurements are",
	.examples = {
		"ease sample BackOut --to 300 --delay 0.2 --end 1.5 --fps 60 --round >track.csv",
		"ease fit track.csv",
		"ease fit track.csv --dialect gsap --top 3 --plot fit.png",
	},
	.description =
		"Reads rows of time and value, which may hold noise and idle frames. It solves "
		"for start, duration, from, to and each curve's parameters, ranks the catalogue, "
		"a free Bezier and a spring, and ends with the command that recreates the best.",
	
	.options = OPT(FPS) | OPT(COLUMNS) | OPT(DIALECT) | OPT(TOP) | OPT(PLOT) | REPORT_OPTIONS,
	.own_help = { { OPTION_FPS, "the rows are values alone, F a second (else one second in all)" }, { OPTION_DIALECT, "try only the named curves of this dialect, or of several, as in gd,css" } },
	.formats = report_format_choices,
	.takes = TAKES_A_FILE,
	.run = run,
};
