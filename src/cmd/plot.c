#include "base/number.h"
#include "cli/drawing.h"
#include "cli/values.h"
#include "cmd/commands.h"
#include "output/gnuplot.h"

enum {
	FRAMES_PER_SECOND = 25,
	FEWEST_FRAMES = 25,
	MOST_FRAMES = 100,
	SMOOTH_COLUMNS = 400,
	MOST_PANELS = 400
};

static bool read_size(struct invocation *invocation, struct view *view)
{
	bool is_text = view->canvas->unit == CANVAS_CHARACTERS;
	double least = is_text ? 10 : 100, most = is_text ? 1000 : 10000, width = 0, height = 0;
	const char *text = invocation->values[OPTION_SIZE],
		   *end = text ? number_scan(text, &width) : NULL;

	if (!text)
		return true;
	if (view->canvas == &script_canvas)
		return forbid_options(invocation, OPT(SIZE),
				      "to a window or a script, which picks its own terminal");
	end = end && text_lower(*end) == 'x' ? number_scan(end + 1, &height) : NULL;
	if (!end || *end || width != floor(width) || height != floor(height) ||
	    fmin(width, height) < least || fmax(width, height) > most)
		return error_usage(
			invocation->context,
			"--size must be like %s, each from %.0f to the limit of %.0f %s, not '%s'",
			is_text ? "80x24" : "800x600", least, most,
			is_text ? "characters" : "pixels", error_quote(invocation->context, text));
	view->size = (struct size){ (int)width, (int)height };
	return true;
}

static bool read_view(struct invocation *invocation, struct view *view)
{
	const char *path = invocation->values[OPTION_OUTPUT];
	size_t format = 0;

	if (!forbid_with(invocation, OPTION_GUI, OPT(OUTPUT) | OPT(FORMAT) | OPT(GNUPLOT)) ||
	    !read_choice(invocation, OPTION_FORMAT, &format))
		return false;
	*view = view_for_path(invocation->context, path,
			      has_option(invocation, OPTION_FORMAT) ? canvases[format] : NULL);
	if (has_option(invocation, OPTION_GUI))
		view->canvas = &script_canvas;
	return read_size(invocation, view);
}

/* A curve that lies on earlier ones is dashed, so that they show through. */
static int count_lookalikes(struct operands curves, size_t index)
{
	const struct track *track = &curves.items[index].track;
	int count = 0;

	for (size_t i = 0; track->curve && i < index; i++)
		count += curves.items[i].track.curve &&
			 curves.items[i].track.length == track->length &&
			 curve_is_near(curves.items[i].track.curve, track->curve, 0.004);
	return count;
}

static bool draw(struct invocation *invocation, struct operands curves, struct view view,
		 struct figure *figure)
{
	bool has_panels = has_option(invocation, OPTION_PANELS) && curves.count > 1,
	     alone = has_panels || curves.count == 1;
	struct drawing drawing = { invocation->context, figure,
				   curves.count > 30 ? SMOOTH_COLUMNS / 4 : SMOOTH_COLUMNS };
	struct panel *panel = NULL;
	struct signal *signals;
	struct strings names;
	int pen = 0;

	if (!read_signals(invocation, curves, &signals) || !read_names(invocation, curves, &names))
		return false;
	if (has_panels && curves.count > MOST_PANELS)
		return error_usage(invocation->context,
				   "the plot would be over the limit of %d panels", MOST_PANELS);
	for (size_t i = 0; i < curves.count; i++) {
		const char *title = has_option(invocation, OPTION_LABEL) ?
					    names.items[i] :
					    operand_text(figure->arena, &curves.items[i]);
		bool in_legend = !alone || (curves.count == 1 && figure->title &&
					    has_option(invocation, OPTION_LABEL));
		struct styling styling = {
			in_legend ? names.items[i] : NULL,
			alone ? 0 : pen,
			alone ? 0 : count_lookalikes(curves, i),
			.has_strip = view.canvas != &text_canvas || view.coloured,
		};

		if (!alone && signals[i].type.kind == VALUE_COLOUR)
			styling.dashes = (int)i;
		if (alone || !panel)
			panel = figure_add_panel(figure, alone ? title : NULL);
		if (!drawing_add(&drawing, panel, &signals[i], styling))
			return false;
		pen += signals[i].type.width;
	}
	return true;
}

static bool run(struct invocation *invocation)
{
	struct context *context = invocation->context;
	struct operands curves;
	struct window window;
	struct view view;

	if (!read_curves(invocation, &curves) || !read_window(invocation, curves, &window) ||
	    !read_view(invocation, &view))
		return false;

	struct figure figure = { context->arena, invocation->values[OPTION_TITLE], window.start,
				 window.end };

	if (view.canvas->animates)
		figure.frames = (int)number_clamp(FRAMES_PER_SECOND * (window.end - window.start),
						  FEWEST_FRAMES, MOST_FRAMES);
	if (!draw(invocation, curves, view, &figure))
		return false;
	warnings_print(context, stderr);
	return has_option(invocation, OPTION_GUI) ?
		       gnuplot_show(context, &figure) :
		       gnuplot_draw(context, &figure, view, invocation->values[OPTION_OUTPUT]);
}

const struct command plot_command = {
	.name = "plot",
	.operands = "CURVE...",
	.summary = "draw curves with gnuplot",
	.examples = {
		"ease plot easeOutBounce",
		"ease plot '*:ElasticInOut' -o elastic.png",
		"ease plot 'gd:*' --panels -o curves.png",
		"ease plot '[0:#f00:S][1:#00f]P;2' --mix oklab -o fade.svg",
		"ease plot 'spring(170, 12)' -o spring.gif",
	},
	.description = "Draws in the terminal, or to a .png, .svg, .pdf or .gif file; a GIF animates a marker along the curve. A jump is "
		       "dotted, a timeline's keys are marked, and a colour has a strip under its channels.",
	.options = CURVE_OPTIONS | WINDOW_OPTIONS | VALUE_OPTIONS | OPT(PANELS) | OPT(TITLE) | OPT(SIZE) | OPT(GUI) | OPT(FORMAT) | OPT(GNUPLOT) | OPT(OUTPUT) | OPT(LABEL),
	.formats = canvas_choices,
	.run = run,
};
