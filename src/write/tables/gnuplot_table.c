/* The gnuplot format: the rows as a datablock, and a script that plots each column against time. */
#include "write/pictures/figure.h"
#include "write/pictures/picture.h"
#include "write/tables/table.h"

static void begin(struct table *table)
{
	text_add(&table->sink.buffer, "$rows << EOD\n");
	table_lay_out(table, (struct row_layout){ "", "", 1 }, " ", "\n");
}

static void end(struct table *table)
{
	size_t first = table->first_value;
	const struct column *time = &table->items[first - 1];
	struct figure figure = { table->context->arena, table->title, time->low, time->high };
	bool alone = first + 1 == table->count && !table->title;
	struct panel *panel = figure_add_panel(&figure, alone ? table->items[first].legend : NULL);

	for (size_t i = first; i < table->count; i++) {
		struct trace trace = { table->rows > 1 ? TRACE_LINE : TRACE_DATA,
				       alone ? NULL : table->items[i].legend, (int)(i - first),
				       .x_column = first, .y_column = i + 1 };

		panel_add_trace(figure.arena, panel, trace);
		panel_include(panel, table->items[i].low);
		panel_include(panel, table->items[i].high);
	}
	text_add(&table->sink.buffer, "EOD\n");
	figure_write_script(&figure, (struct view){ &script_canvas }, &table->sink.buffer);
}

const struct table_format gnuplot_format = {
	"gnuplot", begin, .end = end, .blank = "NaN", .numbers_only = true, .needs_ranges = true
};
