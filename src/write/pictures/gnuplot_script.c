/*
 * Writes a figure in gnuplot's language. The script's variable `text` says whether it is drawing in
 * characters.
 */
#include <math.h>
#include <string.h>

#include "base/display.h"
#include "base/number.h"
#include "write/pictures/drawing.h"

enum { LONGEST_TITLE = 90, PIXELS_PER_INCH = 100 };

/*
 * These limit the delay between the frames of a GIF, in hundredths of a second. Browsers slow down
 * a GIF that is quicker.
 */
enum { SHORTEST_DELAY = 2, LONGEST_DELAY = 20 };

/* A chequered pattern shows behind a translucent strip. */
enum { CHEQUER_CELLS = 5, CHEQUER_LIGHT = 255, CHEQUER_DARK = 190 };

#define NARROW_AXIS 1e-4 /* an axis is narrow below this fraction of its numbers */
#define SPARSE_STEPS 3.5 /* the steps between the ticks of a small panel */

#define MARGIN 0.06	  /* the margin around a panel, as a fraction of its range */
#define STRIP_HEIGHT 0.11 /* the height of a strip, as such a fraction */

/*
 * This chooses a terminal when the script runs. With no display, gnuplot-nox would draw nothing and
 * a Qt build would hang. A terminal that the user has set is kept. Each block is on one line, as
 * "gnuplot -" needs.
 */
static const char choose_terminal[] =
	"window = strstrt(\" qt wxt x11 aqua windows \", \" \".GPVAL_TERM.\" \") > 0\n"
	"blind = GPVAL_TERM eq \"unknown\"\n"
	"needs_display = window && GPVAL_SYSNAME ne \"Darwin\" && GPVAL_TERM ne \"windows\"\n"
	"if (needs_display) { blind = system(\"echo ${DISPLAY:+x}${WAYLAND_DISPLAY:+x}\") eq \"\" "
	"}\n"
	"if (blind) { set terminal dumb nofeed; window = 0 }\n"
	"set termoption noenhanced\n";

static const char house_style[] = "text = GPVAL_TERM eq \"dumb\"\n"
				  "set border 3 back linecolor rgb \"#777777\"\n"
				  "set tics nomirror out scale (text ? 0 : 0.6)\n"
				  "set key Left reverse samplen 2 noenhanced noautotitle\n"
				  "set style fill solid noborder\n"
				  "set samples 2\n"
				  "if (!text) { set tics textcolor rgb \"#333333\" }\n"
				  "if (!text) { set grid linetype 1 linecolor rgb \"#eeeeee\" }\n";

/*
 * Adds a string in double quotes, with octal escapes for all that gnuplot would act on: a backtick
 * runs a command. Its SVG leaves "]]>" and "&#x" as they are, which XML forbids, so there they get
 * entities.
 */
static void add_string(struct text *out, const char *string, size_t width)
{
	const char *shown = display_excerpt(out->arena, string, strlen(string), width);

	text_add(out, "\"");
	for (const char *c = shown; *c; c++) {
		if (text_starts_with(c, "&#x") ||
		    (c >= shown + 2 && text_starts_with(c - 2, "]]>")))
			text_print(out, "\".(GPVAL_TERM eq \"svg\" ? \"&#x%x;\" : \"%c\").\"", *c,
				   *c);
		else if (strchr("\\`@", *c))
			text_print(out, "\\%03o", *c);
		else if (*c == '"')
			text_add(out, "\\\"");
		else
			text_append(out, c, 1);
	}
	text_add(out, "\"");
}

static void write_terminal(const struct figure *figure, struct view view, struct size size,
			   struct text *out)
{
	const struct canvas *canvas = view.canvas;

	if (!canvas->terminal) {
		text_add(out, choose_terminal);
		return;
	}
	text_print(out, "set terminal %s noenhanced", canvas->terminal);
	if (canvas->unit == CANVAS_CHARACTERS)
		text_add(out, view.coloured ? " nofeed ansirgb" : " nofeed mono");
	if (figure->frames)
		text_print(out, " delay %.0f",
			   number_clamp(100 * (figure->end - figure->start) / figure->frames,
					SHORTEST_DELAY, LONGEST_DELAY));
	if (canvas->unit == CANVAS_INCHES)
		text_print(out, " size %gin,%gin\n", (double)size.width / PIXELS_PER_INCH,
			   (double)size.height / PIXELS_PER_INCH);
	else
		text_print(out, " size %d,%d\n", size.width, size.height);
}

/* Writes the boxes of a strip. Each reaches under the next, which hides the seams between them. */
static void write_strip(const struct figure *figure, const struct panel *panel, size_t index,
			struct text *out)
{
	const unsigned long *colours = panel->strips.items[index].cells;
	struct bracket range = panel_y_range(panel);
	double pitch = STRIP_HEIGHT * (range.high - range.low), height = 0.9 * pitch;
	double top = range.low - MARGIN * (range.high - range.low) - (double)index * pitch;
	double step = (figure->end - figure->start) / STRIP_CELLS;

	for (int cell = 0; cell < STRIP_CELLS; cell++) {
		double left = figure->start + cell * step;
		double right = fmin(figure->start + (cell + 3) * step, figure->end);

		for (int half = 0; half < 2; half++) {
			int grey = (cell / CHEQUER_CELLS + half) % 2 ? CHEQUER_LIGHT : CHEQUER_DARK;

			text_print(out, "%.15g %.15g %.15g %.15g %lu\n", left, right, top - height,
				   top - half * height / 2, colour_over(colours[cell], grey));
		}
	}
}

static void write_data(const struct figure *figure, size_t index, struct text *out)
{
	const struct panel *panel = &figure->items[index];

	for (size_t i = 0; i < panel->traces.count; i++) {
		struct dots dots = panel->traces.items[i].dots;

		if (!dots.count)
			continue;
		text_print(out, "$dots_%zu_%zu << EOD\n", index, i);
		FOR_EACH(const struct dot, dot, dots) {
			if (isnan(dot->y))
				text_add(out, "\n");
			else
				text_print(out, "%.15g %.12g\n", dot->x, dot->y);
		}
		text_add(out, "EOD\n");
	}
	if (panel->strips.count) {
		text_print(out, "$strips_%zu << EOD\n", index);
		for (size_t i = 0; i < panel->strips.count; i++)
			write_strip(figure, panel, i, out);
		text_add(out, "EOD\n");
	}
}

static void write_trace(const struct trace *trace, size_t panel, size_t index, struct text *out)
{
	static const char *const styles[] = {
		[TRACE_JUMPS] = "with lines linetype (text ? 0 : 1) dashtype 3 linewidth 1.5",
		[TRACE_INSTANTS] = "with points pointtype (text ? 15 : 7) pointsize 0.7",
		[TRACE_FRAMES] = "with points pointtype (text ? 15 : 7) pointsize 0.7",
		[TRACE_KEYS] = "with points pointtype (text ? 11 : 13) pointsize 1.5",
		[TRACE_DATA] = "with points pointtype (text ? 15 : 6) pointsize 0.8",
		[TRACE_MARKER] = "every ::frame::frame with points pointtype 7 pointsize 2.2",
	};
	static const char *const dashes[] = { "solid", "(10,10)", "(3,9)", "(14,22)", "(2,16)" };

	/* Each time that the colours repeat, the dashes change. A channel's pen divides to 0. */
	int dash = (trace->dashes + trace->pen / CURVE_PENS) % (int)COUNT_OF(dashes);
	int line_type = 1 + (trace->pen < 0 ? trace->pen - PEN_RED : trace->pen);

	if (trace->y_column)
		text_print(out, "$rows using %zu:%zu ", trace->x_column, trace->y_column);
	else
		text_print(out, "$dots_%zu_%zu ", panel, index);
	if (trace->style == TRACE_LINE)
		text_print(out, "with lines linetype %d dashtype %s linewidth 2.2", line_type,
			   dashes[dash]);
	else
		text_add(out, styles[trace->style]);
	text_print(out, " linecolor rgb \"#%06lx\"", pen_colour(trace->pen));
}

/* Writes the plot command. The last place in a full legend says how many names are left out. */
static void write_plot(const struct panel *panel, size_t index, struct layout layout,
		       struct text *out)
{
	size_t names = panel_names(panel).count, named = 0;
	size_t shown = names > layout.most_names ? layout.most_names - 1 : names;

	text_add(out, "plot ");
	for (size_t i = 0; i < COUNT_OF(panel->guides); i++)
		if (!isnan(panel->guides[i]))
			text_print(out,
				   "%.12e with lines linetype (text ? 0 : 1) linecolor rgb "
				   "\"#999999\", \\\n\t",
				   panel->guides[i]);
	if (panel->strips.count)
		text_print(out,
			   "$strips_%zu using 1:3:1:2:3:4:5 with boxxyerror linecolor rgb "
			   "variable, \\\n\t",
			   index);
	for (size_t i = 0; i < panel->traces.count; i++) {
		const struct trace *trace = &panel->traces.items[i];

		text_add(out, i ? ", \\\n\t" : "");
		write_trace(trace, index, i, out);
		if (trace->name && named++ < shown) {
			text_add(out, " title ");
			add_string(out,
				   display_shortened(out->arena, trace->name, layout.name_width),
				   LONGEST_NAME);
		}
	}
	if (shown < names)
		text_print(out,
			   ", \\\n\tkeyentry with lines linetype nodraw title \"and %zu more\"",
			   names - shown);
	text_add(out, "\n");
}

static void write_axes(const struct figure *figure, const struct panel *panel, bool is_sparse,
		       struct text *out)
{
	struct bracket x = figure_x_range(figure);
	struct bracket y = panel_y_range(panel);
	double height = y.high - y.low;
	double inset = (x.high - x.low) * (figure->is_path ? MARGIN : 1.0 / 80);
	double margin = panel->is_cropped ? 0 : MARGIN * height;

	text_print(out, "set xrange [%.15g:%.15g]\n", x.low - inset, x.high + inset);
	/* gnuplot's own six digits would give every tick of a Unix time the same number. */
	if (x.high - x.low < NARROW_AXIS * fabs(x.high))
		text_print(out, "set format x \"%%.14g\"\nset xtics %.15g\n",
			   axis_step(x, SPARSE_STEPS));
	text_print(out, "set yrange [%.15g:%.15g]\n",
		   y.low - margin - STRIP_HEIGHT * (double)panel->strips.count * height,
		   y.high + margin);
	if (figure->is_path)
		text_add(out, "set size ratio -1\n");
	if (is_sparse && !figure->stacked)
		text_print(out, "set xtics %g\n", axis_step(x, SPARSE_STEPS));
	if (is_sparse)
		text_print(out, "set ytics %g\n", axis_step(y, SPARSE_STEPS));
}

static void write_labels(const struct figure *figure, size_t index, struct text *out)
{
	const struct panel *panel = &figure->items[index];
	const char *title = panel_title(figure, panel), *x_label = "";
	size_t width = figure_is_grid(figure) ? USUAL_NAME : LONGEST_TITLE;

	if (!figure_is_grid(figure) && index + 1 == figure->count)
		x_label = figure->is_path ? "x" : "time (s)";
	text_add(out, "set title noenhanced ");
	add_string(out, display_shortened(out->arena, title ? title : "", width), LONGEST_TITLE);
	if (figure_is_grid(figure))
		text_add(out, " offset 0, -0.6");
	text_add(out, "\nset ylabel noenhanced ");
	add_string(out, panel->y_label ? panel->y_label : "", LONGEST_NAME);
	text_print(out, "\nset xlabel \"%s\"\n", x_label);
}

static void write_key(const struct figure *figure, const struct panel *panel, struct layout layout,
		      struct text *out)
{
	if (!panel_names(panel).count)
		text_add(out, "unset key\n");
	else if (figure->count > 1)
		text_add(out, "set key on tmargin center horizontal\n");
	else if (!layout.legend_rows)
		text_add(out, "set key on below height (text ? 0 : 0.7)\n");
	else
		text_print(out, "set key on outside right top vertical maxrows %zu\n",
			   layout.legend_rows);
}

static void write_panel(const struct figure *figure, size_t index, struct layout layout,
			struct text *out)
{
	const struct panel *panel = &figure->items[index];
	double count = (double)figure->count;

	write_labels(figure, index, out);
	if (figure->stacked)
		text_print(out, "set origin 0, %g\nset size 1, %g\nset lmargin 11\nset rmargin 3\n",
			   1 - (double)(index + 1) / count, 1 / count);
	write_key(figure, panel, layout, out);
	write_axes(figure, panel, figure_is_grid(figure) || index > 0, out);
	write_plot(panel, index, layout, out);
}

static void write_commands(const struct figure *figure, struct view view, struct text *out)
{
	struct layout layout = gnuplot_lay_out(figure, view);

	write_terminal(figure, view, layout.size, out);
	text_add(out, house_style);
	if (figure->frames)
		text_print(out, "do for [frame = 0:%d] {\n", figure->frames - 1);
	if (figure->count > 1) {
		text_add(out, "set multiplot");
		if (!figure->stacked)
			text_print(out, " layout %d, %d", layout.rows, layout.columns);
		if (figure->title) {
			text_add(out, " title ");
			add_string(out, figure->title, LONGEST_TITLE);
			text_add(out, " noenhanced");
		}
		text_add(out, "\n");
	}
	for (size_t i = 0; i < figure->count; i++)
		write_panel(figure, i, layout, out);
	text_add(out, figure->count > 1 ? "unset multiplot\n" : "");
	text_add(out, figure->frames ? "}\n" : "");
	if (!view.canvas->terminal)
		text_add(out, "if (blind) { set print \"-\"; print \"\" }\n"
			      "if (window) { pause mouse close }\n");
}

void figure_write_script(const struct figure *figure, struct view view, struct text *out)
{
	struct text commands = text_new(out->arena);

	for (size_t i = 0; i < figure->count; i++)
		write_data(figure, i, out);
	write_commands(figure, view, &commands);
	/* The encoding is set only if it is needed, because gnuplot warns of it in the C locale. */
	if (display_width(commands.bytes) < commands.length)
		text_add(out, "set encoding utf8\n");
	text_add(out, commands.bytes);
}
