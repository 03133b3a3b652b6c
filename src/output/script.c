/*
 * A figure in gnuplot's language. The script's variable `text` says whether it is drawing in
 * characters.
 */
#include <math.h>
#include <string.h>

#include "base/number.h"
#include "output/figure.h"

enum {
	LONGEST_NAME = 68,
	USUAL_NAME = 34,
	SHORTEST_NAME = 12,
	LONGEST_TITLE = 90,
	PIXELS_PER_INCH = 100
};

/* Of a legend, in pixels. */
enum { ROW_HEIGHT = 22, SAMPLE_WIDTH = 50, LETTER_WIDTH = 8 };

/* A legend that stands below, where the picture's size is not known, has no more names. */
enum { MOST_NAMES_BELOW = 30 };

#define SPARSE_STEPS 3.5

#define MARGIN 0.06	  /* around what a panel shows, as a share of it */
#define STRIP_HEIGHT 0.11 /* likewise */

/*
 * With no display, gnuplot-nox draws nothing and a Qt build hangs. A terminal set beforehand is
 * kept. Each block is on one line, as "gnuplot -" needs.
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

struct layout {
	int columns, rows;
	struct size size;
	size_t legend_rows; /* if it stands beside the plot; otherwise 0 */
	size_t most_names, name_width;
};

/*
 * In double quotes, with octal escapes for all that gnuplot would act on: a backtick runs a
 * command. Its SVG leaves "]]>" and "&#x" as they are, which XML forbids, so there they get
 * entities.
 */
static void add_string(struct text *out, const char *string, size_t width)
{
	const char *shown = text_excerpt(out->arena, string, strlen(string), width);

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

static size_t count_names(const struct panel *panel, size_t *longest)
{
	size_t count = 0;

	*longest = 0;
	FOR_EACH(const struct trace, trace, panel->traces) {
		count += trace->name != NULL;
		if (trace->name && text_width(trace->name) > *longest)
			*longest = text_width(trace->name) < LONGEST_NAME ?
					   text_width(trace->name) :
					   LONGEST_NAME;
	}
	return count;
}

/* Within a quarter of the picture: first the names get shorter, and then the last ones are left
 * out. */
static void fit_legend(struct layout *layout, size_t names)
{
	size_t room = (size_t)layout->size.width / 4,
	       narrowest = SAMPLE_WIDTH + LETTER_WIDTH * SHORTEST_NAME;

	layout->legend_rows = (size_t)fmax(2, floor((layout->size.height - 80.0) / ROW_HEIGHT));

	size_t columns = (names + layout->legend_rows - 1) / layout->legend_rows;

	columns = (size_t)fmax(1, fmin((double)columns, floor((double)room / (double)narrowest)));
	layout->most_names = columns * layout->legend_rows;
	layout->name_width = (size_t)number_clamp(
		((double)room / (double)columns - SAMPLE_WIDTH) / LETTER_WIDTH, 4, LONGEST_NAME);
}

/* The picture grows with its legend. */
static struct size size_for_legend(size_t names, size_t longest)
{
	int height = (int)number_clamp(80.0 + ROW_HEIGHT * (double)names, 540, 1000);
	double columns = fmin(ceil((double)names * ROW_HEIGHT / (height - 80)), 2);
	double legend = columns * (SAMPLE_WIDTH + LETTER_WIDTH * fmin((double)longest, USUAL_NAME));

	return (struct size){ (int)number_clamp(4 * legend, 800 + legend, 2000), height };
}

static struct layout lay_out(const struct figure *figure, struct view view)
{
	bool text = view.canvas->unit == CANVAS_CHARACTERS,
	     is_grid = figure->count > 1 && !figure->stacked;
	int count = (int)figure->count,
	    width = view.size.width ? view.size.width : view.terminal.width - 1;
	int columns = (int)(!is_grid  ? 1 :
			    text      ? number_clamp(floor(width / 38.0), 1, count) :
			    count < 4 ? count :
					ceil(sqrt(count)));
	struct layout layout = { columns, (count + columns - 1) / columns, view.size,
				 .most_names = MOST_NAMES_BELOW, .name_width = LONGEST_NAME };
	size_t longest, names = count_names(figure->items, &longest);

	if (view.size.width)
		layout.size = view.size;
	else if (text)
		layout.size =
			(struct size){ width, (int)fmax(view.terminal.height - 2 +
								(names > 4 ? (double)names / 2 : 0),
							14 * layout.rows) };
	else if (is_grid)
		layout.size = (struct size){ 320 * columns,
					     260 * layout.rows + (figure->title ? 30 : 0) };
	else if (figure->stacked)
		layout.size = (struct size){ 900, 350 * count };
	else
		layout.size = size_for_legend(names, longest);
	if (view.canvas->terminal && !text && count == 1)
		fit_legend(&layout, names);
	return layout;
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
		text_print(
			out, " delay %.0f",
			number_clamp(100 * (figure->end - figure->start) / figure->frames, 2, 20));
	if (canvas->unit == CANVAS_INCHES)
		text_print(out, " size %gin,%gin\n", (double)size.width / PIXELS_PER_INCH,
			   (double)size.height / PIXELS_PER_INCH);
	else
		text_print(out, " size %d,%d\n", size.width, size.height);
}

/* Each box reaches under the next, which hides the seams. Translucent colours show over a chequer.
 */
static void write_strips(const struct figure *figure, const struct panel *panel, struct text *out)
{
	struct bracket range = axis_range(panel->low, panel->high);
	double height = STRIP_HEIGHT * (range.high - range.low),
	       step = (figure->end - figure->start) / STRIP_CELLS;

	for (size_t i = 0; i < panel->strips.count; i++) {
		double top = range.low - MARGIN * (range.high - range.low) - (double)i * height;

		for (int cell = 0; cell < STRIP_CELLS; cell++)
			for (int half = 0; half < 2; half++)
				text_print(out, "%.15g %.15g %.15g %.15g %lu\n",
					   figure->start + cell * step,
					   fmin(figure->start + (cell + 3) * step, figure->end),
					   top - 0.9 * height, top - half * 0.45 * height,
					   colour_over(panel->strips.items[i].cells[cell],
						       (cell / 5 + half) % 2 ? 255 : 190));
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
		write_strips(figure, panel, out);
		text_add(out, "EOD\n");
	}
}

static void write_trace(const struct trace *trace, size_t panel, size_t index, struct text *out)
{
	static const char *const styles[] = {
		[TRACE_JUMPS] = "with lines linetype (text ? 0 : 1) dashtype 3 linewidth 1.5",
		[TRACE_INSTANTS] = "with points pointtype (text ? 15 : 7) pointsize 0.7",
		[TRACE_KEYS] = "with points pointtype (text ? 11 : 13) pointsize 1.5",
		[TRACE_DATA] = "with points pointtype (text ? 15 : 6) pointsize 0.8",
		[TRACE_MARKER] = "every ::frame::frame with points pointtype 7 pointsize 2.2",
	};
	static const char *const dashes[] = { "solid", "(10,10)", "(3,9)", "(14,22)", "(2,16)" };

	int dash = (trace->dashes + (trace->pen > 0 ? trace->pen / CURVE_PENS : 0)) %
		   (int)COUNT_OF(dashes);

	if (trace->y_column)
		text_print(out, "$rows using %zu:%zu ", trace->x_column, trace->y_column);
	else
		text_print(out, "$dots_%zu_%zu ", panel, index);
	if (trace->style == TRACE_LINE)
		text_print(out, "with lines linetype %d dashtype %s linewidth 2.2",
			   1 + trace->pen - (trace->pen < 0 ? PEN_RED : 0), dashes[dash]);
	else
		text_add(out, styles[trace->style]);
	text_print(out, " linecolor rgb \"#%06lx\"", pen_colour(trace->pen));
}

/* The last place in a full legend says how many names are left out. */
static void write_traces(const struct panel *panel, size_t index, struct layout layout,
			 struct text *out)
{
	size_t longest, names = count_names(panel, &longest);
	size_t shown = names > layout.most_names ? layout.most_names - 1 : names, named = 0;

	for (size_t i = 0; i < panel->traces.count; i++) {
		const struct trace *trace = &panel->traces.items[i];

		text_add(out, i ? ", \\\n\t" : "");
		write_trace(trace, index, i, out);
		if (trace->name && named++ < shown) {
			text_add(out, " title ");
			add_string(out, text_shortened(out->arena, trace->name, layout.name_width),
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
	struct bracket x = axis_range(figure->start, figure->end),
		       y = axis_range(panel->low, panel->high);
	double height = y.high - y.low,
	       inset = (x.high - x.low) * (figure->is_path ? MARGIN : 1.0 / 80);
	double margin = panel->is_cropped ? 0 : MARGIN * height;

	text_print(out, "set xrange [%.15g:%.15g]\n", x.low - inset, x.high + inset);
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

static void write_panel(const struct figure *figure, size_t index, struct layout layout,
			struct text *out)
{
	const struct panel *panel = &figure->items[index];
	const char *title = figure->count == 1 && figure->title ? figure->title : panel->title;
	bool is_small = figure->count > 1 && !figure->stacked;
	size_t longest;

	text_add(out, "set title noenhanced ");
	add_string(out,
		   text_shortened(out->arena, title ? title : "",
				  is_small ? USUAL_NAME : LONGEST_TITLE),
		   LONGEST_TITLE);
	text_add(out,
		 is_small ? " offset 0, -0.6\nset ylabel noenhanced " : "\nset ylabel noenhanced ");
	add_string(out, panel->y_label ? panel->y_label : "", LONGEST_NAME);
	text_print(out, "\nset xlabel \"%s\"\n",
		   is_small || index + 1 < figure->count ? "" :
		   figure->is_path			 ? "x" :
							   "time (s)");
	if (figure->stacked)
		text_print(out, "set origin 0, %g\nset size 1, %g\nset lmargin 11\nset rmargin 3\n",
			   1 - (double)(index + 1) / (double)figure->count,
			   1 / (double)figure->count);
	if (!count_names(panel, &longest))
		text_add(out, "unset key\n");
	else if (figure->stacked || is_small)
		text_add(out, "set key on tmargin center horizontal\n");
	else if (!layout.legend_rows)
		text_add(out, "set key on below height (text ? 0 : 0.7)\n");
	else
		text_print(out, "set key on outside right top vertical maxrows %zu\n",
			   layout.legend_rows);
	write_axes(figure, panel, is_small || index > 0, out);
	text_add(out, "plot ");
	for (int i = 0; i < 2; i++)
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
	write_traces(panel, index, layout, out);
}

static void write_commands(const struct figure *figure, struct view view, struct text *out)
{
	struct layout layout = lay_out(figure, view);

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
	/* Only where it matters, because in the C locale gnuplot answers it with a warning. */
	if (text_width(commands.bytes) < commands.length)
		text_add(out, "set encoding utf8\n");
	text_add(out, commands.bytes);
}
