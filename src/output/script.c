/*
 * A figure in gnuplot's language. The script's variable `text` says whether it is drawing in
 * characters.
 */
#include <math.h>
#include <string.h>

#include "base/number.h"
#include "output/figure.h"

enum { LONGEST_NAME = 68, LONGEST_TITLE = 200, PIXELS_PER_INCH = 100, LEGEND_ROWS = 24 };

#define MARGIN 0.06	  /* around what a panel shows, as a share of it */
#define STRIP_HEIGHT 0.11 /* likewise */
#define FLAT 1e-9	  /* a range below this share of its values is too narrow for an axis */

/*
 * The channels' pens, then Okabe and Ito's colours for colour-blind readers, less the yellow, and
 * four more.
 */
static const unsigned long pens[] = {
	0xd62728, 0x2ca02c, 0x1f5fd0, 0x777777, 0x0072b2, 0xd55e00, 0x009e73,
	0xcc79a7, 0xe69f00, 0x56b4e9, 0x6a3d9a, 0x8c564b, 0x9aa700, 0xe7298a,
};

enum { CURVE_PENS = COUNT_OF(pens) + PEN_RED };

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
	bool legend_fits; /* beside the plot; a script does not know its size */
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
	struct layout layout = { columns, (count + columns - 1) / columns, view.size };
	size_t longest, names = count_names(figure->items, &longest);
	int legend_width = (int)(names + LEGEND_ROWS - 1) / LEGEND_ROWS * (50 + 8 * (int)longest);

	layout.legend_fits = view.canvas->terminal && !text &&
			     (!view.size.width || 3 * legend_width < view.size.width);
	if (view.size.width)
		return layout;
	if (text)
		layout.size =
			(struct size){ width, (int)fmax(view.terminal.height - 2 +
								(names > 4 ? (double)names / 2 : 0),
							14 * layout.rows) };
	else if (is_grid)
		layout.size = (struct size){ 320 * columns,
					     260 * layout.rows + (figure->title ? 30 : 0) };
	else
		layout.size = (struct size){ 800 + legend_width, figure->stacked ? 700 : 540 };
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

/* A channel over a background, as gnuplot wants a colour in data. */
static unsigned long over(unsigned long rgba, double background)
{
	double alpha = (double)(rgba & 0xff) / 255;
	unsigned long rgb = 0;

	for (int shift = 24; shift > 0; shift -= 8)
		rgb = rgb << 8 | (unsigned long)lround((double)(rgba >> shift & 0xff) * alpha +
						       background * (1 - alpha));
	return rgb;
}

/* What a panel shows, which is never flat. */
static struct dot range_of(double low, double high)
{
	low = number_clamp(low, -FIGURE_REACH, FIGURE_REACH);
	high = number_clamp(high, -FIGURE_REACH, FIGURE_REACH);

	bool is_flat = high - low <= fmax(FLAT * fabs(high), 1 / FIGURE_REACH);
	double pad = !is_flat ? 0 : fabs(low) <= 1 / FIGURE_REACH ? 1 : fabs(low) / 2;

	return (struct dot){ low - pad, high + pad };
}

/*
 * Each box reaches under the next, which hides the seams. Translucent colours show over a chequer.
 */
static void write_strips(const struct figure *figure, const struct panel *panel, struct text *out)
{
	struct dot range = range_of(panel->low, panel->high);
	double height = STRIP_HEIGHT * (range.y - range.x),
	       step = (figure->end - figure->start) / STRIP_CELLS;

	for (size_t i = 0; i < panel->strips.count; i++) {
		double top = range.x - MARGIN * (range.y - range.x) - (double)i * height;

		for (int cell = 0; cell < STRIP_CELLS; cell++)
			for (int half = 0; half < 2; half++)
				text_print(out, "%.15g %.15g %.15g %.15g %lu\n",
					   figure->start + cell * step,
					   fmin(figure->start + (cell + 3) * step, figure->end),
					   top - 0.9 * height, top - half * 0.45 * height,
					   over(panel->strips.items[i].cells[cell],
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
	int pen = trace->pen < 0 ? trace->pen - PEN_RED : trace->pen % CURVE_PENS - PEN_RED;
	int dash = (trace->dashes + (trace->pen > 0 ? trace->pen / CURVE_PENS : 0)) %
		   (int)COUNT_OF(dashes);

	if (trace->y_column)
		text_print(out, "$rows using %zu:%zu ", trace->x_column, trace->y_column);
	else
		text_print(out, "$dots_%zu_%zu ", panel, index);
	if (trace->style == TRACE_LINE)
		text_print(out, "with lines linetype %d dashtype %s linewidth 2.2",
			   1 + (trace->pen < 0 ? pen : trace->pen), dashes[dash]);
	else
		text_add(out, styles[trace->style]);
	text_print(out, " linecolor rgb \"#%06lx\"", pens[pen]);
	if (trace->name) {
		text_add(out, " title ");
		add_string(out, trace->name, LONGEST_NAME);
	}
}

/* 1, 2 or 5 times a power of ten, for two or three steps across a range. */
static double sparse_step(double range)
{
	double least = range / 3.5, power = pow(10, floor(log10(least)));

	return power * (least <= 2 * power ? 2 : least <= 5 * power ? 5 : 10);
}

static void write_axes(const struct figure *figure, const struct panel *panel, bool is_sparse,
		       struct text *out)
{
	struct dot x = range_of(figure->start, figure->end), y = range_of(panel->low, panel->high);
	double height = y.y - y.x, inset = (x.y - x.x) / 80;
	double below = (MARGIN + STRIP_HEIGHT * (double)panel->strips.count) * height;

	text_print(out, "set xrange [%.15g:%.15g]\n", x.x - inset, x.y + inset);
	text_print(out, "set yrange [%.15g:%.15g]\n", y.x - below, y.y + MARGIN * height);
	if (is_sparse && !figure->stacked)
		text_print(out, "set xtics %g\n", sparse_step(x.y - x.x));
	if (is_sparse)
		text_print(out, "set ytics %g\n", sparse_step(height));
}

static void write_panel(const struct figure *figure, size_t index, struct layout layout,
			struct text *out)
{
	const struct panel *panel = &figure->items[index];
	const char *title = figure->count == 1 && figure->title ? figure->title : panel->title;
	bool is_small = figure->count > 1 && !figure->stacked;
	size_t longest;

	text_add(out, "set title noenhanced ");
	add_string(out, title ? title : "", is_small ? 36 : LONGEST_TITLE);
	text_add(out,
		 is_small ? " offset 0, -0.6\nset ylabel noenhanced " : "\nset ylabel noenhanced ");
	add_string(out, panel->y_label ? panel->y_label : "", LONGEST_NAME);
	text_print(out, "\nset xlabel \"%s\"\n",
		   is_small || index + 1 < figure->count ? "" : "time (s)");
	if (figure->stacked)
		text_print(out, "set origin 0, %g\nset size 1, %g\nset lmargin 11\nset rmargin 3\n",
			   1 - (double)(index + 1) / (double)figure->count,
			   1 / (double)figure->count);
	if (!count_names(panel, &longest))
		text_add(out, "unset key\n");
	else if (figure->stacked || is_small)
		text_add(out, "set key on tmargin center horizontal\n");
	else if (!layout.legend_fits)
		text_add(out, "set key on below height (text ? 0 : 0.7)\n");
	else
		text_print(out, "set key on outside right top vertical maxrows %d\n",
			   (int)fmax(1, fmin(LEGEND_ROWS, layout.size.height / 22.0)));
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
	for (size_t i = 0; i < panel->traces.count; i++) {
		write_trace(&panel->traces.items[i], index, i, out);
		text_add(out, i + 1 < panel->traces.count ? ", \\\n\t" : "\n");
	}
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
