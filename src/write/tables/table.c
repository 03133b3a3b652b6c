#include "write/tables/table.h"

#include <math.h>
#include <string.h>
#include <unistd.h>

#include "base/limits.h"
#include "base/number.h"
#include "base/simd.h"

/* Values that differ by less than this fraction of their size have not changed. */
#define ROUNDING_ERROR 1e-14

void table_add_column(struct table *table, enum column_kind kind, const char *name,
		      const char *legend)
{
	ARENA_APPEND(table->context->arena, table,
		     ((struct column){ kind, name, legend, .low = INFINITY, .high = -INFINITY }));
}

size_t table_first_value(const struct table *table)
{
	size_t first = 0;

	while (table->items[first].kind <= COLUMN_TIME)
		first++;
	return first;
}

size_t table_width(const struct table *table)
{
	return table->count - table_first_value(table);
}

void table_lay_out(struct table *table, size_t first, const char *before, const char *separator,
		   const char *const *between)
{
	const int places[] = { 0, NUMBER_PLACES, table->places, PLACES_RGB, PLACES_RGBA };
	struct field *fields = ARENA_NEW(table->context->arena, struct field, table->count);

	for (size_t i = 0; i < table->count; i++)
		fields[i] = (struct field){
			table->items[i].values, places[table->items[i].kind], between[i],
			table->items[i].may_be_unbounded ? table->format->blank : NULL
		};
	table->writer =
		row_writer_new(table->context->arena, (struct row_layout){ before, separator, 1 },
			       fields + first, table->count - first, simd_is_usable());
}

void table_lay_out_lines(struct table *table, size_t first, const char *separator)
{
	const char **between = ARENA_NEW(table->context->arena, const char *, table->count);

	for (size_t i = 0; i < table->count; i++)
		between[i] = i + 1 < table->count ? separator : "\n";
	table_lay_out(table, first, "", "", between);
}

bool table_open(struct table *table, const char *path)
{
	if (table->may_replace_input && table->format->can_be_read)
		sink_allow_rewriting_tables(table->context);
	if (!sink_open(table->context, path, &table->sink))
		return false;
	if (table->format != &binary_format || !isatty(table->sink.descriptor))
		return true;
	sink_close(&table->sink, false);
	error_usage(table->context, "raw bytes are not written to a terminal");
	return error_hint(table->context, "add -o FILE, or a pipe");
}

bool table_has_room(const struct table *table, double rows)
{
	double points = rows * (double)table_width(table);

	if (!(rows <= LIMIT_ROWS_OUT))
		return error_usage(table->context, "the table would be over the limit of %d rows",
				   LIMIT_ROWS_OUT);
	return !table->format->most_points || points <= table->format->most_points ||
	       error_usage(table->context, "the plot would be over the limit of %.0f points",
			   table->format->most_points);
}

static void watch_range(struct column *column, size_t count)
{
	double low = column->low, high = column->high;

	for (size_t i = 0; i < count; i++) {
		if (!isfinite(column->values[i]))
			continue;
		low = column->values[i] < low ? column->values[i] : low;
		high = column->values[i] > high ? column->values[i] : high;
	}
	column->low = low;
	column->high = high;
}

/* Unless the format needs them, ranges are watched only until the values change in print. */
static void watch_ranges(struct table *table, size_t count)
{
	double last_place = 1 / powers_of_ten[table->places];

	FOR_EACH(struct column, column, *table) {
		bool has_changed = column->high - column->low > 2 * last_place;

		if (table->format->needs_ranges || (column->kind == COLUMN_VALUE && !has_changed))
			watch_range(column, count);
	}
}

static bool refuse_row(const struct table *table, size_t row)
{
	const struct column *time = &table->items[table_first_value(table) - 1];
	const struct number_type *type = &number_types[table->array.type];

	if (!isfinite(time->values[row]))
		return error_usage(table->context, "the time of row %.0f is not finite",
				   table->rows + 1);
	FOR_EACH(const struct column, column, *table) {
		double value = column->values[row];

		if (column->holds_steps && type->is_integer && isfinite(value) &&
		    (value < type->low || value > type->high)) {
			error_usage(table->context,
				    "the step of %.0f at t = %.9g does not fit %s, so the steps "
				    "would not add up",
				    value, time->values[row], type->name);
			return error_hint(table->context,
					  value < 0 && type->low == 0 ?
						  "choose a signed --type" :
						  "choose a wider --type, or more rows");
		}
		if (column->may_be_unbounded && !isfinite(value)) {
			error_usage(table->context,
				    "%s is unbounded at t = %.9g, which the %s format cannot hold",
				    column->name, time->values[row], table->format_name);
			return error_hint(table->context,
					  "csv, tsv and json leave such a cell empty");
		}
	}
	return error_usage(table->context, "the value at t = %.9g is not finite%s",
			   time->values[row], table->format->is_array ? " in this type" : "");
}

bool table_write(struct table *table, size_t count)
{
	if (!count)
		return true;
	if (table->format->most_points && !table_has_room(table, table->rows + (double)count))
		return false;
	if (table->rows == 0 && table->format->begin)
		table->format->begin(table);
	watch_ranges(table, count);

	size_t written = table->format->write ?
				 table->format->write(table, count) :
				 rows_write(table->writer, &table->sink.buffer, count);

	table->rows += (double)written;
	return written == count ? sink_drain(&table->sink) : refuse_row(table, written);
}

bool table_close(struct table *table, bool complete)
{
	if (complete && table->rows == 0 && table->format->numbers_only)
		complete = error_usage(table->context,
				       "there are no rows, and the %s format needs at least one",
				       table->format_name);
	if (complete && table->rows == 0)
		table->format->begin(table);
	if (table->writer && rows_had_blanks(table->writer))
		warning_add(table->context,
			    "where a velocity or an acceleration is unbounded, its cell is empty");
	if (complete && table->format->end)
		table->format->end(table);
	return sink_close(&table->sink, complete);
}

bool column_changes(const struct column *column)
{
	return column->high - column->low > ROUNDING_ERROR * fabs(column->high);
}

bool column_changes_in_print(const struct column *column, int places)
{
	char low[NUMBER_SIZE], high[NUMBER_SIZE];

	*number_write(low, column->low, places) = '\0';
	*number_write(high, column->high, places) = '\0';
	return strcmp(low, high) != 0;
}
