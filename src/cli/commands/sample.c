/* `ease sample` writes a table of the curves' values at evenly spaced times. */
#include "base/progress.h"
#include "cli/commands/commands.h"
#include "cli/table_options.h"

static bool write_rows(struct sampler *sampler, const struct grid *grid)
{
	struct table *table = &sampler->table;
	struct progress progress = progress_new(table->sink.descriptor, grid->count);
	bool written = true;

	while (written && table->rows < grid->count) {
		double first = table->rows;
		int count = (int)fmin((double)table->block_rows, grid->count - first);

		for (int i = 0; table->items->kind == COLUMN_FRAME && i < count; i++)
			table->items->values[i] = first + i;
		grid_fill(grid, first, sampler->times, count);
		sampler->shortfall = grid_shortfall(grid, first + count - 1);
		sampler->next_time =
			grid_time(grid, first + count) + grid_shortfall(grid, first + count);
		written = sampler_write(sampler, (size_t)count);
		progress_update(&progress, table->rows);
	}
	progress_end(&progress);
	if (written)
		sampler_check_precision(sampler);
	return written;
}

static bool run(struct invocation *invocation)
{
	struct named_tracks curves;
	struct grid grid = { 0 };
	struct sampler sampler;

	if (!read_curves(invocation, &curves))
		return false;
	warn_of_late_start(invocation, curves);
	if (!read_grid(invocation, curves, &grid) ||
	    !read_sampler(invocation, curves, &csv_format, has_option(invocation, OPTION_FPS),
			  &sampler))
		return false;
	sampler.table.may_replace_input = true;
	return table_has_room(&sampler.table, grid.count) &&
	       open_table(invocation, &sampler.table) &&
	       table_close(&sampler.table, write_rows(&sampler, &grid));
}

static const char *quantity_choices(size_t index)
{
	return quantity_names[index];
}

static const struct own_option own_options[] = {
	{ OPTION_SHOW,
	  "give these quantities of each curve (default: value); delta is the change from each "
	  "row to the next",
	  quantity_choices },
	{ 0 },
};

const struct command sample_command = {
	.name = "sample",
	.operands = "CURVE...",
	.summary = "print a table of values, as CSV or as an array for a program",
	.examples = { "ease sample ElasticIn --rate 2",
		      "ease sample ElasticIn --rate 2 -g | gnuplot",
		      "ease sample '[0s:0:ease-out][0.5s:100]' --fps 30 -f json",
		      "ease sample SineInOut -n 256 --to 255 --type u8 -o fade.h",
		      "ease sample Linear -n 9 --from '#f00' --to '#00f' --mix oklab --hex" },
	.description =
		"Prints a table with a row for each time and a column for each curve. By default "
		"it is CSV, with 101 rows from the start of the motion to its end. An easing lasts "
		"one second and runs from 0 to 1, unless --duration, --from and --to say "
		"otherwise.\n\n"
		"With -f or -o, the values can also be an array in C or another language, in "
		"assembly, or as raw bytes. For a function instead of an array, use 'ease export'.",
	.options = CURVE_OPTIONS | WINDOW_OPTIONS | GRID_OPTIONS | VALUE_OPTIONS | OPT(HEX) |
		   OPT(NO_ALPHA) | OPT(SHOW) | TABLE_OPTIONS,
	.own_options = own_options,
	.formats = table_format_choices,
	.has_frames = true,
	.run = run,
};
