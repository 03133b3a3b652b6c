/* `ease plot`: draws curves as a picture, or writes a page that plays them. */
#include <string.h>

#include "base/number.h"
#include "base/sink.h"
#include "cli/commands/commands.h"
#include "cli/curves.h"
#include "cli/output_options.h"
#include "read/operands.h"
#include "write/page/preview.h"
#include "write/pictures/picture.h"

enum { FRAMES_PER_SECOND = 25, FEWEST_FRAMES = 25, MOST_FRAMES = 100, DOTS_PER_SECOND = 30 };

/* Reads two numbers with a separator, and nothing more. */
static bool scan_pair(const char *text, char separator, double *first, double *second)
{
	const char *c = number_scan(text, first);

	if (!c || text_lower(*c) != separator)
		return false;
	c = number_scan(c + 1 + strspn(c + 1, " "), second);
	return c && !*c;
}

static bool read_size(struct invocation *invocation, struct view *view)
{
	static const struct side_rule {
		const char *example, *unit;
		double least, most;
	} characters = { "80x24", "characters", 10, 1000 },
	  pixels = { "800x600", "pixels", 100, 10000 };
	const struct side_rule *rule =
		view->canvas->unit == CANVAS_CHARACTERS ? &characters : &pixels;
	const char *text = invocation->values[OPTION_SIZE];
	double width, height;

	if (!text)
		return true;
	if (!view->canvas->terminal)
		return forbid_options(invocation, OPT(SIZE),
				      "to a window or a script, which picks its own terminal");
	if (!scan_pair(text, 'x', &width, &height) || width != floor(width) ||
	    height != floor(height) || fmin(width, height) < rule->least ||
	    fmax(width, height) > rule->most)
		return error_usage(
			invocation->context,
			"--size must be like %s, each from %.0f to the limit of %.0f %s, not '%s'",
			rule->example, rule->least, rule->most, rule->unit,
			error_quote(invocation->context, text));
	view->size = (struct size){ (int)width, (int)height };
	return true;
}

static bool read_view(struct invocation *invocation, struct view *view)
{
	const char *path = invocation->values[OPTION_OUTPUT];
	struct output_format format;

	if (!forbid_with(invocation, OPTION_GUI, OPT(OUTPUT) | OPT(FORMAT) | OPT(GNUPLOT)) ||
	    !read_format(invocation, OPTION_OUTPUT, OUTPUT_PICTURE, &format))
		return false;
	*view = view_for_path(invocation->context, path,
			      has_option(invocation, OPTION_FORMAT) ? format.canvas : NULL);
	if (has_option(invocation, OPTION_GUI))
		view->canvas = &window_canvas;
	return view->canvas == &page_canvas ?
		       forbid_options(invocation,
				      OPT(SIZE) | OPT(SHOW) | OPT(PANELS) | OPT(PATH) | OPT(RANGE) |
					      OPT(SCALE),
				      "to a page") :
		       read_size(invocation, view);
}

static bool read_path_options(struct invocation *invocation, struct arrangement *arrangement)
{
	struct context *context = invocation->context;

	if (!has_option(invocation, OPTION_PATH))
		return true;
	if (!forbid_with(invocation, OPTION_PATH, OPT(SHOW)))
		return false;
	for (size_t i = 0; i < arrangement->count; i++) {
		struct value_type type = arrangement->subjects[i].signals->type;

		if (type.width < 2 || type.kind == VALUE_COLOUR) {
			error_usage(context, "--path needs a vector, but this is %s",
				    value_type_name(context->arena, type));
			return error_hint(context,
					  "give keys such as [0s:(0,0)][1s:(4,1)], or --to 4,1");
		}
	}
	arrangement->frame_rate = (struct frame_rate){ .rows = DOTS_PER_SECOND, .seconds = 1 };
	return read_frame_rate(invocation, &arrangement->frame_rate);
}

static bool read_arrangement(struct invocation *invocation, struct named_tracks curves,
			     struct arrangement *arrangement, const char **title)
{
	*arrangement = (struct arrangement){
		.names_quantities = has_option(invocation, OPTION_SHOW),
		/* A lone curve's label is the title, unless --title has taken that. */
		.needs_legend = curves.count == 1 && has_option(invocation, OPTION_LABEL) &&
				has_option(invocation, OPTION_TITLE),
	};
	if (!read_window(invocation, curves, &arrangement->window) ||
	    !read_subjects(invocation, curves, arrangement, title) ||
	    !read_path_options(invocation, arrangement))
		return false;
	if (has_option(invocation, OPTION_PANELS) && curves.count == 1 &&
	    !has_option(invocation, OPTION_PATH)) {
		const char *whole = arrangement->subjects->title;

		subjects_split(invocation->context->arena, arrangement);
		*title = arrangement->count > 1 ? whole : NULL;
		arrangement->needs_legend &= arrangement->count == 1;
	}
	arrangement->is_apart = has_option(invocation, OPTION_PANELS) && arrangement->count > 1;
	*title = has_option(invocation, OPTION_TITLE) ? invocation->values[OPTION_TITLE] : *title;
	return true;
}

/* Only the first of stacked panels is cropped, because the others show other quantities. */
static bool crop(struct invocation *invocation, struct figure *figure)
{
	const char *text = invocation->values[OPTION_RANGE];
	size_t count = figure->stacked ? 1 : figure->count;
	double low, high;

	if (!text)
		return true;
	if (!scan_pair(text, ',', &low, &high) || !(low < high))
		return error_usage(
			invocation->context,
			"--range must be a number and a higher one, like -0.2,1.2, not '%s'",
			error_quote(invocation->context, text));
	for (size_t i = 0; i < count; i++) {
		figure->items[i].values = (struct bracket){ low, high };
		figure->items[i].is_cropped = true;
	}
	return true;
}

static bool draw(struct invocation *invocation, struct arrangement arrangement, const char *title,
		 struct view view)
{
	struct context *context = invocation->context;
	double frames = FRAMES_PER_SECOND * (arrangement.window.end - arrangement.window.start);
	struct figure figure = {
		.arena = context->arena,
		.title = title,
		.is_path = has_option(invocation, OPTION_PATH),
		.has_strips = view.canvas != &text_canvas || view.coloured,
		.frames = view.canvas->animates ?
				  (int)number_clamp(frames, FEWEST_FRAMES, MOST_FRAMES) :
				  0,
	};

	if (!arrangement_draw(context, &arrangement, &figure) || !crop(invocation, &figure))
		return false;
	warnings_print(context, stderr);
	return picture_draw(context, &figure, view, invocation->values[OPTION_OUTPUT]);
}

static bool write_page(struct invocation *invocation, struct named_tracks curves,
		       const struct arrangement *arrangement, const char *title)
{
	struct context *context = invocation->context;
	struct preview preview = { title ? title :
					   operand_stem(context->arena, *invocation->operands),
				   arrangement->window, has_option(invocation, OPTION_END) };
	struct text page = text_new(context->arena);

	for (size_t i = 0; i < curves.count; i++) {
		const struct subject *subject = &arrangement->subjects[i];
		const struct named_track *curve = &curves.items[i];
		/* A timeline's heading is its text as it was typed. */
		bool is_typed = !has_option(invocation, OPTION_LABEL) && *curve->operand != '@' &&
				strcmp(curve->name, "timeline") == 0;
		const char *heading = is_typed ? curve->operand : subject->title;

		ARENA_APPEND(context->arena, &preview,
			     ((struct preview_curve){ heading, curve, subject->signals }));
	}
	if (!title && (curves.count == 1 || invocation->operand_count > 1 || !preview.title))
		preview.title = curves.count == 1 ?
					preview.items->heading :
					text_format(context->arena, "%zu curves, side by side",
						    curves.count);
	if (!preview_write(context, &preview, &page))
		return false;
	warnings_print(context, stderr);
	return sink_deliver(context, invocation->values[OPTION_OUTPUT], &page);
}

/*
 * Whether the curves need panels: a file's tracks have different units, so many share an axis
 * badly.
 */
static bool are_crowded(struct named_tracks curves)
{
	int lines = 0;

	FOR_EACH(const struct named_track, curve, curves)
		lines += curve->format && !curve->call ? curve->track.type.width : 0;
	return curves.count > 1 && lines > MANY_CURVES;
}

static bool run(struct invocation *invocation)
{
	struct named_tracks curves;
	struct arrangement arrangement;
	struct view view;
	const char *title;

	invocation->context->missing.are_allowed = true;
	if (!read_curves(invocation, &curves) || !read_view(invocation, &view) ||
	    !read_arrangement(invocation, curves, &arrangement, &title))
		return false;
	warn_of_late_start(invocation, curves);
	if (view.canvas == &page_canvas)
		return write_page(invocation, curves, &arrangement, title);
	if (are_crowded(curves) && !arrangement.is_apart && !has_option(invocation, OPTION_PATH)) {
		struct arrangement apart = arrangement;

		/* A terminal may have room for a legend though it has none for panels. */
		apart.is_apart = true;
		if (draw(invocation, apart, title, view))
			return true;
		if (view.canvas != &text_canvas)
			return false;
	}
	return draw(invocation, arrangement, title, view);
}

static const struct own_option own_options[] = {
	{ OPTION_FPS, "with --path, draw this many dots a second (default: 30); also the frame "
		      "rate of an input table that has frame numbers" },
	{ 0 },
};

const struct command plot_command = {
	.name = "plot",
	.operands = "CURVE...",
	.summary = "draw curves in the terminal, as a picture, or as a web page",
	.examples = { "ease plot easeOutBounce", "ease plot '*:ElasticInOut' -o elastic.png",
		      "ease plot '[0s:(0,0)][1s:(4,1)][2s:(5,5)]' --interp auto --path",
		      "ease plot '[0:#f00:S][1:#00f]P;2' --mix oklab -o fade.svg",
		      "ease plot easeOutBack 'spring(170, 12)' -o compare.html" },
	.description = "Draws the curves in the terminal, or in the file that -o names. A .png, "
		       ".svg, .pdf or .gif file needs gnuplot, and the GIF moves a marker along "
		       "the curve. Jumps are dotted, keyframes are marked, and a colour is shown "
		       "as a strip under its channels.\n\nAn .html file is a page that plays the "
		       "curves at their true speed, and needs neither gnuplot nor a network. The "
		       "tracks of one animation or layer play together on one box.",
	.options = CURVE_OPTIONS | WINDOW_OPTIONS | VALUE_OPTIONS | OPT(SHOW) | OPT(PANELS) |
		   OPT(TITLE) | OPT(RANGE) | OPT(PATH) | OPT(SIZE) | OPT(GUI) | OPT(FORMAT) |
		   OPT(GNUPLOT) | OPT(OUTPUT) | OPT(LABEL),
	.own_options = own_options,
	.formats = canvas_choices,
	.run = run,
};
