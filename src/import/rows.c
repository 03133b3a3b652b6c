/* Keeps the rows that a reader finds in the chosen columns. */
#include "base/limits.h"
#include "import/columns.h"

static bool check_time(struct columns *columns, size_t place, double time)
{
	struct context *context = columns->context;
	const struct points *points = &columns->rows->points;
	const char *word = columns->row_word;
	double before = points->count ? points->items[points->count - 1].t : time;

	if (!isfinite(time))
		return error_usage(context, "%s %zu: the time is not finite", word, place);
	if (columns->request.use == TABLE_OF_KEYS && time < 0) {
		error_usage(context, "%s %zu: the time %.9g is negative", word, place, time);
		return error_hint(
			context,
			"a curve starts at 0; move the times so that the first is 0 or later");
	}
	if (columns->request.use == TABLE_OF_MEASUREMENTS || time >= before)
		return true;
	error_usage(context, "%s %zu: the time falls from %.9g to %.9g", word, place, before, time);
	return error_hint(context, "sort the rows by time");
}

static void keep_components(struct columns *columns, const double *values)
{
	struct rows *rows = columns->rows;
	size_t width = (size_t)rows->type.width, used = rows->points.count * width;

	rows->values =
		arena_reserve(columns->context->arena, rows->values, used + width, sizeof *values);
	for (size_t i = 0; i < width; i++)
		rows->values[used + i] =
			columns->is_hex || i < columns->value_count ? values[i] : 1; /* opaque */
}

bool columns_add_row(struct columns *columns, size_t place, double time, const double *values)
{
	struct points *points = &columns->rows->points;
	bool is_keys = columns->request.use == TABLE_OF_KEYS;
	size_t limit = is_keys ? LIMIT_KEYS : LIMIT_ROWS_IN;
	double index = (double)(points->count + columns->skipped);
	struct point row = { columns->time == NO_COLUMN ? index : time, *values };
	bool has_gap = isnan(row.t);

	for (size_t i = 0; i < columns->value_count; i++)
		has_gap = has_gap || isnan(values[i]);
	if (has_gap) {
		if (!columns->skipped++)
			columns->first_skipped = place;
		return true;
	}
	if (columns->unit.rows > 0)
		row.t = row.t * columns->unit.seconds / columns->unit.rows;
	if (!check_time(columns, place, row.t))
		return false;
	if (points->count == limit)
		return error_usage(columns->context, "the table is over the limit of %zu %s", limit,
				   is_keys ? "keys" : "rows");
	if (is_keys)
		keep_components(columns, values);
	ARENA_APPEND(columns->context->arena, points, row);
	return true;
}

static void spread_over_one_second(struct columns *columns)
{
	struct points *rows = &columns->rows->points;
	double first = rows->items[0].t, span = rows->items[rows->count - 1].t - first;

	warning_add(columns->context, "the values have no times, so they are spread evenly over "
				      "one second; --fps says how often they were measured");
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
	if (!columns->rows->points.count)
		return error_usage(context, columns->skipped ?
						    "every row lacks its time or its value" :
						    "the table has no rows of numbers");
	if (columns->unit.rows == 0)
		spread_over_one_second(columns);
	return true;
}
