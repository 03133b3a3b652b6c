/* `ease fit`: reads a table or a recording, ranks the curves, and reports and plots the best. */
#include "cli/commands/fit.h"

#include "cli/commands/commands.h"
#include "cli/output_options.h"
#include "read/tables/table_reader.h"
#include "write/pictures/picture.h"

enum { DEFAULT_TOP = 5, PLOTTED_FITS = 3 };

/* The plot shows this fraction of the move's duration on each side of it. */
#define PLOT_MARGIN 0.3

static bool read_candidates(struct invocation *invocation, bool is_video,
			    struct candidates *candidates)
{
	const bool *chosen;

	if (!read_choices(invocation, OPTION_DIALECT, &chosen))
		return false;
	*candidates =
		candidates_list(invocation->context->arena,
				has_option(invocation, OPTION_DIALECT) ? chosen : NULL, is_video);
	return true;
}

static void warn_of_outliers(struct context *context, struct points outliers)
{
	FOR_EACH(const struct point, row, outliers)
		warning_add(context,
			    "the row at t = %.9g is set aside: its value, %.9g, is far off its "
			    "neighbours",
			    row->t, row->y);
}

/* The rows of the best match's move, with a margin and one more row on each side. */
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

	/* The file is read first, since one that cannot be read may have been meant as a video. */
	if (!read_frame_rate(invocation, &request.frame_rate) ||
	    !table_read(invocation->context,
			invocation->operand_count ? invocation->operands[0] : "-", &request,
			&rows) ||
	    !forbid_options(invocation, VIDEO_OPTIONS, "to a table; it is for a video file"))
		return false;
	answer->rows = rows.points;
	return fit_rank(invocation->context, rows.points, 0, candidates, wanted, &answer->ranking);
}

static bool run(struct invocation *invocation)
{
	struct context *context = invocation->context;
	const char *plot = invocation->values[OPTION_PLOT];
	bool is_video = invocation->operand_count && file_is_video(invocation->operands[0]);
	struct candidates candidates;
	struct answer answer = { 0 };
	struct report report;
	double top = DEFAULT_TOP;

	if (!forbid_operands_after(invocation, 1) || !read_report(invocation, &report) ||
	    !read_number(invocation, OPTION_TOP, &one_or_more, &top) ||
	    !read_candidates(invocation, is_video, &candidates))
		return false;

	size_t wanted = (size_t)fmin(top, (double)candidates.count);

	if (!(is_video ? fit_video : fit_table)(invocation, candidates, wanted, &answer))
		return false;
	answer.shown = (size_t)fmin(top, (double)answer.ranking.count);
	warn_of_outliers(context, answer.ranking.outliers);
	return (!plot || draw(context, plot, &answer)) && answer_deliver(&report, &answer);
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
	.description = "Names the curve and its duration, and says whether that is sure, likely or "
		       "unreliable. It reads rows of time and value, which may hold noise and idle "
		       "frames, and ranks the catalogue, a free Bezier and a spring. The last line "
		       "is the command that recreates the best. In a video or GIF it measures the "
		       "first slide, scale or fade; that needs ffmpeg.",
	.options = OPT(FPS) | OPT(COLUMNS) | OPT(DIALECT) | OPT(TOP) | OPT(PLOT) | VIDEO_OPTIONS |
		   REPORT_OPTIONS,
	.own_options = own_options,
	.formats = report_format_choices,
	.takes = TAKES_A_FILE,
	.run = run,
};
