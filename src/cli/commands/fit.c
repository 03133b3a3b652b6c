/* `ease fit`: reads a table or a recording, ranks the curves, and reports and plots the best. */
#include "cli/commands/fit.h"

#include "cli/commands/commands.h"
#include "cli/output_options.h"
#include "read/tables/table_reader.h"
#include "write/pictures/picture.h"

enum { DEFAULT_TOP = 5, PLOTTED_FITS = 3 };

/* The plot shows this fraction of the move's duration on each side of it. */
#define PLOT_MARGIN 0.3

/* Returns the rows of the best match's move, with a margin and one more row on each side. */
static struct points rows_of_move(const struct answer *answer)
{
	const struct ease *best = &answer->ranking.items->ease;
	struct points rows = answer->rows;
	double margin = PLOT_MARGIN * best->duration;

	while (rows.count > 2 && rows.items[1].t < best->start - margin) {
		rows.items++;
		rows.count--;
	}
	while (rows.count > 2 &&
	       rows.items[rows.count - 2].t > best->start + best->duration + margin)
		rows.count--;
	return rows;
}

static bool draw(struct context *context, const char *path, const struct answer *answer)
{
	const struct ranking *ranking = &answer->ranking;
	struct figure figure = { context->arena };
	struct view view = view_for_path(context, path, NULL);
	struct fitted fits[PLOTTED_FITS];
	size_t count = answer->shown < PLOTTED_FITS ? answer->shown : PLOTTED_FITS;

	if (view.canvas == &page_canvas)
		return error_usage(context, "--plot draws a picture, not a page; for a page, give "
					    "the curve to ease plot");
	for (size_t i = 0; i < count; i++)
		fits[i] = (struct fitted){ call_brief_text(context->arena,
							   &ranking->items[i].ease.call),
					   ease_signal(context->arena, ranking->items[i].ease) };
	return residuals_draw(context, rows_of_move(answer), fits, count, &figure) &&
	       picture_draw(context, &figure, view, path);
}

static bool fit_table(struct invocation *invocation, struct candidates candidates, size_t wanted,
		      struct answer *answer)
{
	struct table_request request = { TABLE_OF_MEASUREMENTS,
					 invocation->values[OPTION_COLUMNS] };
	struct rows rows;

	invocation->context->missing.are_allowed = has_option(invocation, OPTION_PARTIAL);
	/* The file is read first, since one that cannot be read may have been meant as a video. */
	if (!read_frame_rate(invocation, &request.frame_rate) ||
	    !table_read(invocation->context, table_path(invocation, 0), &request, &rows) ||
	    !forbid_options(invocation, VIDEO_OPTIONS, "to a table; it is for a video file"))
		return false;
	answer->rows = rows.points;
	return fit_rank(invocation->context, rows.points, 0, candidates, wanted, &answer->ranking);
}

static bool run(struct invocation *invocation)
{
	struct context *context = invocation->context;
	const char *plot = invocation->values[OPTION_PLOT];
	bool is_video = file_is_video(table_path(invocation, 0));
	const bool *chosen;
	struct answer answer = { 0 };
	struct report report;
	double top = DEFAULT_TOP;

	if (!forbid_operands_after(invocation, 1) || !read_report(invocation, &report) ||
	    !read_number(invocation, OPTION_TOP, &one_or_more, &top) ||
	    !read_choices(invocation, OPTION_DIALECT, &chosen))
		return false;

	struct candidates candidates = candidates_list(
		context->arena, has_option(invocation, OPTION_DIALECT) ? chosen : NULL, is_video);
	size_t wanted = (size_t)fmin(top, (double)candidates.count);

	if (!(is_video ? fit_video : fit_table)(invocation, candidates, wanted, &answer))
		return false;
	answer.shown = (size_t)fmin(top, (double)answer.ranking.count);
	FOR_EACH(const struct point, row, answer.ranking.outliers)
		warning_add(context,
			    "the row at t = %.9g is set aside: its value, %.9g, is far off its "
			    "neighbours",
			    row->t, row->y);
	return (!plot || draw(context, plot, &answer)) && answer_deliver(&report, &answer);
}

static const struct own_option own_options[] = {
	{ OPTION_FPS, "the frame rate of a table that has no times (default: its rows take one "
		      "second in all)" },
	{ OPTION_PARTIAL,
	  "leave out the rows that have no time, with a warning instead of an error" },
	{ OPTION_START, "look at a video only from this time on" },
	{ OPTION_END, "look at a video only until this time" },
	{ OPTION_DIALECT, "try only the named curves of these dialects, as in gd,css" },
	{ 0 },
};

const struct command fit_command = {
	.name = "fit",
	.operands = "[FILE]",
	.summary = "identify the curve in measurements or in a screen recording",
	.examples = { "ease sample BackOut --to 300 --delay 0.2 --end 1.5 --fps 60 --round "
		      ">track.csv",
		      "ease fit track.csv",
		      "ease fit track.csv --dialect gsap --top 3 --plot fit.png" },
	.description =
		"Finds the curve and the duration that best explain a motion, and says whether "
		"that answer is sure, likely or unreliable. It tries every curve that ease knows, "
		"a general Bezier and a spring. The last line of the report is a command that "
		"recreates the best fit.\n\nFILE is a table with rows of time and value, which may "
		"be noisy, and idle at both ends. Without FILE, the table is read from standard "
		"input. FILE may also be a video or a GIF, in which ease measures the first slide, "
		"scale or fade. That needs ffmpeg.",
	.options = OPT(FPS) | OPT(COLUMNS) | OPT(DIALECT) | OPT(TOP) | OPT(PLOT) | OPT(PARTIAL) |
		   VIDEO_OPTIONS | REPORT_OPTIONS,
	.own_options = own_options,
	.formats = report_format_choices,
	.takes = TAKES_A_FILE,
	.run = run,
};
