#include <string.h>

#include "base/limits.h"
#include "base/number.h"
#include "cli/pictures.h"
#include "cli/values.h"
#include "cmd/commands.h"
#include "output/gnuplot.h"
#include "plot/drawing.h"
#include "plot/picture.h"
#include "plot/trail.h"

enum {
	FRAMES_PER_SECOND = 25,
	FEWEST_FRAMES = 25,
	MOST_FRAMES = 100,
	DOTS_PER_SECOND = 30,
	MANY_CURVES = 8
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

/* Each of these is given its curve's pen, and a place in the legend. */
struct layer {
	size_t curve;
	struct styling styling;
};

/* Whether two tracks are so near, by a few dozen samples, that one would hide the other. */
static bool look_alike(const struct track *a, const struct track *b)
{
	enum { SAMPLES = 41 };
	const double line_width = 0.003 * track_spread(a);
	bool alike = a->type.width == 1 && b->type.width == 1 && track_cycle(a) == track_cycle(b);

	for (int i = 0; alike && i <= SAMPLES; i++) {
		double t = a->delay + track_cycle(a) * i / SAMPLES;

		alike = fabs(track_at(a, 0, t) - track_at(b, 0, t)) < line_width;
	}
	return alike;
}

/* Curves that would hide one another share a colour, and stand together in the legend. */
static struct layer *group_lookalikes(struct arena *arena, struct operands curves,
				      struct showing showing)
{
	struct layer *layers = ARENA_NEW(arena, struct layer, curves.count), *next = layers;
	bool *placed = ARENA_NEW(arena, bool, curves.count);
	int pen = 0, colours = 0;

	for (size_t i = 0; i < curves.count; i++) {
		if (placed[i])
			continue;

		/* Colours all use their channels' pens, so dashes must tell them apart. */
		int dashes = showing.items[i * showing.per_curve].type.kind == VALUE_COLOUR ?
				     colours++ :
				     0;

		*next++ = (struct layer){ i, { .pen = pen, .dashes = dashes } };
		for (size_t j = i + 1; j < curves.count; j++) {
			if (!placed[j] && showing.per_curve == 1 &&
			    showing.items->quantity == SHOW_VALUE &&
			    look_alike(&curves.items[i].track, &curves.items[j].track)) {
				placed[j] = true;
				*next++ = (struct layer){ j, { .pen = pen, .dashes = dashes + 1 } };
			}
		}
		pen += showing.items[i * showing.per_curve].type.width;
	}
	return layers;
}

static struct panel *add_panel(struct figure *figure, const char *title,
			       const struct signal *signal, bool is_labelled)
{
	struct panel *panel = figure_add_panel(figure, title);

	panel->y_label = is_labelled ? quantity_names[signal->quantity] : NULL;
	return panel;
}

/* Gives each curve its short name, and returns what each is called when it is alone. Many of one
 * dialect lose their prefix. */
static struct strings shorten_names(struct arena *arena, struct operands curves)
{
	struct strings titles = { 0 };
	bool is_one_dialect = curves.count > MANY_CURVES;

	FOR_EACH(const struct operand, curve, curves)
		is_one_dialect &= curve->call.entry.dialect == curves.items->call.entry.dialect &&
				  curve->call.entry.dialect != &builtin_dialect;

	FOR_EACH(struct operand, curve, curves) {
		const struct entry *entry = &curve->call.entry;
		const char *brief = curve->caption ? curve->caption :
				    entry->family  ? call_brief_text(arena, &curve->call) :
				    curve->format  ? curve->name :
						     NULL;

		ARENA_APPEND(arena, &titles, brief ? brief : operand_text(arena, curve));
		if (brief)
			curve->name = brief + (is_one_dialect && entry->family && !curve->caption ?
						       strlen(entry->dialect->prefix) + 1 :
						       0);
	}
	return titles;
}

static bool add_trail(struct invocation *invocation, struct drawing *drawing, struct panel *panel,
		      const struct signal *signal, struct window window, struct styling styling)
{
	struct pace pace = { .rows = DOTS_PER_SECOND, .seconds = 1 };

	if (signal->type.width < 2 || signal->type.kind == VALUE_COLOUR) {
		error_usage(drawing->context, "--path needs a vector, but this is %s",
			    value_type_name(drawing->figure->arena, signal->type));
		return error_hint(drawing->context,
				  "give keys such as [0s:(0,0)][1s:(4,1)], or --to 4,1");
	}
	panel->y_label = "y";
	return read_pace(invocation, &pace) &&
	       trail_add(drawing, panel, signal, grid_at_pace(window, pace, true), window, styling);
}

static bool crop(struct invocation *invocation, struct figure *figure)
{
	const char *text = invocation->values[OPTION_RANGE];
	double low = 0, high = 0;
	const char *end = text ? number_scan(text, &low) : NULL;

	if (!text)
		return true;
	end = end && *end == ',' ? number_scan(end + 1 + (end[1] == ' '), &high) : NULL;
	if (!end || *end || !(low < high))
		return error_usage(
			invocation->context,
			"--range must be a number and a higher one, like -0.2,1.2, not '%s'",
			error_quote(invocation->context, text));
	for (size_t i = 0; i < figure->count && (i == 0 || !figure->stacked); i++) {
		figure->items[i].low = low;
		figure->items[i].high = high;
		figure->items[i].is_cropped = true;
	}
	return true;
}

static bool draw(struct invocation *invocation, struct operands curves, struct window window,
		 struct view view, struct figure *figure)
{
	struct strings titles = shorten_names(figure->arena, curves);
	bool has_labels = has_option(invocation, OPTION_LABEL),
	     is_labelled = has_option(invocation, OPTION_SHOW);
	bool apart = has_option(invocation, OPTION_PANELS) && curves.count > 1;
	struct drawing drawing = { invocation->context, figure,
				   curves.count > 300 ? SMOOTH_COLUMNS / 8 :
				   curves.count > 30  ? SMOOTH_COLUMNS / 4 :
							SMOOTH_COLUMNS };
	struct showing showing;
	struct strings names;

	if (!read_showing(invocation, curves, &showing) || !read_names(invocation, curves, &names))
		return false;
	if (curves.count > LIMIT_PLOT_CURVES)
		return error_usage(invocation->context,
				   "the plot would be over the limit of %d curves",
				   LIMIT_PLOT_CURVES);

	const struct layer *layers =
		apart ? NULL : group_lookalikes(figure->arena, curves, showing);

	figure->stacked = !apart && showing.per_curve > 1;
	for (size_t i = 0, place = 0, quantity = 0; i < showing.count && place < titles.count;
	     i++) {
		struct layer layer = apart ? (struct layer){ place } : layers[place];
		const struct signal *signal =
			&showing.items[layer.curve * showing.per_curve + quantity];
		const char *name = names.items[layer.curve];
		bool is_titled = apart || (curves.count == 1 && quantity == 0);

		if (apart || place == 0)
			add_panel(figure,
				  !is_titled ? NULL :
				  has_labels ? name :
					       titles.items[place],
				  signal, is_labelled);
		/* A lone curve's name is the title, unless --title has taken that. */
		if (quantity == 0 &&
		    (!is_titled || (curves.count == 1 && figure->title && has_labels)))
			layer.styling.name = name;
		layer.styling.has_strip = view.canvas != &text_canvas || view.coloured;

		struct panel *panel = &figure->items[apart ? i : quantity];

		if (figure->is_path ?
			    !add_trail(invocation, &drawing, panel, signal, window, layer.styling) :
			    !drawing_add(&drawing, panel, signal, layer.styling))
			return false;
		quantity = quantity + 1 < showing.per_curve ? quantity + 1 : 0;
		place += quantity == 0;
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

	warn_of_late_start(invocation, curves);

	struct figure figure = { context->arena, invocation->values[OPTION_TITLE], window.start,
				 window.end };

	if (view.canvas->animates)
		figure.frames = (int)number_clamp(FRAMES_PER_SECOND * (window.end - window.start),
						  FEWEST_FRAMES, MOST_FRAMES);
	if (has_option(invocation, OPTION_PATH))
		figure = (struct figure){ figure.arena, figure.title,	 INFINITY,
					  -INFINITY,	.is_path = true, .frames = figure.frames };
	if (!forbid_with(invocation, OPTION_PATH, OPT(SHOW)) ||
	    !forbid_options(invocation, figure.is_path ? 0 : OPT(FPS), "to plot without --path") ||
	    !draw(invocation, curves, window, view, &figure))
		return false;
	if (figure.is_path)
		trails_square(&figure);
	if (!crop(invocation, &figure))
		return false;
	warnings_print(context, stderr);
	return has_option(invocation, OPTION_GUI) ?
		       gnuplot_show(context, &figure) :
		       picture_draw(context, &figure, view, invocation->values[OPTION_OUTPUT]);
}

const struct command plot_command = {
	.name = "plot",
	.operands = "CURVE...",
	.summary = "draw curves in the terminal, or to a file",
	.examples = {
		"ease plot easeOutBounce",
		"ease plot '*:ElasticInOut' -o elastic.png",
		"ease plot '[0s:(0,0)][1s:(4,1)][2s:(5,5)]' --interp auto --path",
		"ease plot '[0:#f00:S][1:#00f]P;2' --mix oklab -o fade.svg",
		"ease plot 'spring(170, 12)' -o spring.gif",
	},
	.description =
		"Draws in the terminal, or with gnuplot to a .png, .svg, .pdf or .gif file; a GIF animates a "
		"marker along the curve. A jump is dotted, a timeline's keys are marked, and a "
		"colour has a strip under its channels.",
	.options = CURVE_OPTIONS | WINDOW_OPTIONS | VALUE_OPTIONS | OPT(SHOW) | OPT(PANELS) | OPT(TITLE) | OPT(RANGE) | OPT(PATH) | OPT(FPS) |
		   OPT(SIZE) | OPT(GUI) | OPT(FORMAT) | OPT(GNUPLOT) | OPT(OUTPUT) | OPT(LABEL),
	.own_help = { { OPTION_FPS, "with --path, F dots a second (30)" } },
	.formats = canvas_choices,
	.run = run,
};
