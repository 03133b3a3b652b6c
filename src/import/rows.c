/* Keeps the rows that a reader finds in the chosen columns. */
#include "base/limits.h"
#include "import/columns.h"

bool columns_add_row(struct columns *columns, size_t place, double time, double value)
{
	struct context *context = columns->context;
	struct points *rows = columns->rows;
	struct point row = { columns->time == NO_COLUMN ? (double)(rows->count + columns->skipped) :
							  time,
			     value };

	if (isnan(row.t) || isnan(row.y)) {
		if (!columns->skipped++)
			columns->first_skipped = place;
		return true;
	}
	if (columns->unit.rows > 0)
		row.t = row.t * columns->unit.seconds / columns->unit.rows;
	if (!isfinite(row.t))
		return error_usage(context, "%s %zu: the time is not finite", columns->row_word,
				   place);
	if (columns->request.use != TABLE_OF_MEASUREMENTS && rows->count &&
	    row.t < rows->items[rows->count - 1].t)
		return error_usage(context, "%s %zu: the time falls from %.9g to %.9g",
				   columns->row_word, place, rows->items[rows->count - 1].t, row.t);
	if (rows->count == LIMIT_ROWS_IN)
		return error_usage(context, "the table is over the limit of %d rows",
				   LIMIT_ROWS_IN);
	ARENA_APPEND(context->arena, rows, row);
	return true;
}

static void spread_over_one_second(struct columns *columns)
{
	struct points *rows = columns->rows;
	double first = rows->items[0].t, span = rows->items[rows->count - 1].t - first;

	warning_add(
		columns->context,
		"the values have no times, so they are spread evenly over one second; --fps says how often they were measured");
	FOR_EACH(struct point, row, *rows)
		row->t = isnormal(span) && isfinite((row->t - first) / span) ?
				 (row->t - first) / span :
				 0;
}

bool columns_finish(struct columns *columns)
{
	struct context *context = columns->context;
	const char *fate =
		columns->time == NO_COLUMN ? "counted as a frame with no value" : "skipped";

	if (columns->skipped == 1)
		warning_add(context, "%s %zu has an empty cell, and is %s", columns->row_word,
			    columns->first_skipped, fate);
	else if (columns->skipped)
		warning_add(context, "%s %zu and %zu more have an empty cell, and are %s",
			    columns->row_word, columns->first_skipped, columns->skipped - 1, fate);
	if (!columns->rows->count)
		return error_usage(context, columns->skipped ?
						    "every row lacks its time or its value" :
						    "the table has no rows of numbers");
	if (columns->unit.rows == 0)
		spread_over_one_second(columns);
	return true;
}
