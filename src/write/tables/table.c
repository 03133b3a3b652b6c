#include "write/tables/table.h"

#include <math.h>
#include <string.h>
#include <unistd.h>

#include "base/limits.h"
#include "base/number.h"
#include "base/simd.h"
#include "write/code/language.h"

/* Values that differ by less than this fraction of their size have not changed. */
#define ROUNDING_ERROR 1e-14

struct column *table_add_column(struct table *table, enum column_kind kind, const char *name,
				const char *legend)
{
	struct arena *arena = table->context->arena;
	struct column column = { kind,
				 name,
				 legend,
				 ARENA_NEW(arena, double, table->block_rows),
				 .low = INFINITY,
				 .high = -INFINITY };

	table->first_value += kind <= COLUMN_TIME;
	ARENA_APPEND(arena, table, column);
	return &table->items[table->count - 1];
}

void table_lay_out(struct table *table, struct row_layout layout, const char *between,
		   const char *end)
{
	struct arena *arena = table->context->arena;
	int own_places = number_types[table->array.type].is_integer ? 0 : table->places;
	/* A point needs a place after it. Where there is none, ".0" joins the text that follows. */
	const char *point = layout.has_point && !own_places ? ".0" : "";
	const int places[] = { 0, NUMBER_PLACES, own_places, PLACES_RGB, PLACES_RGBA };
	size_t first = table->format->omits_times ? table->first_value : 0;
	struct field *fields = ARENA_NEW(arena, struct field, table->count);

	for (size_t i = first; i < table->count; i++) {
		const struct column *column = &table->items[i];
		const char *after = i + 1 < table->count ? between : end;

		fields[i] =
			(struct field){ column->values, places[column->kind],
					text_format(arena, "%s%s", point,
						    column->after ? column->after : after),
					column->may_be_unbounded ? table->format->blank : NULL };
	}
	layout.has_point = layout.has_point && own_places;
	table->writer = row_writer_new(arena, layout, fields + first, table->count - first,
				       table->block_rows == BLOCK_ROWS && simd_is_usable());
}

bool table_open(struct table *table, const char *path)
{
	if (table->may_replace_input && !table->format->numbers_only)
		sink_allow_rewriting_tables(table->context);
	if (!sink_open(table->context, path, &table->sink))
		return false;
	if (table->format != &binary_format || !isatty(table->sink.descriptor))
		return true;
	sink_close(&table->sink, false);
	error_usage(table->context, "raw bytes are not written to a terminal");
	return error_hint(table->context, "add -o FILE, or a pipe");
}

/* A stream may have any number of rows, but not in every format. */
static bool format_has_room(const struct table *table, double rows)
{
	const struct language *language = table->array.language;
	double values = rows * (double)table_width(table);

	if (table->format == &gnuplot_format && values > LIMIT_PLOT_POINTS)
		return error_usage(table->context, "the plot would be over the limit of %d points",
				   LIMIT_PLOT_POINTS);
	if (!language || !language->table.most_entries ||
	    values <= (double)language->table.most_entries)
		return true;
	error_usage(
		table->context,
		"an array in %s has a limit of %zu numbers, because a longer one may not compile",
		language->title, language->table.most_entries);
	return error_hint(table->context, "write fewer rows, or a file to load with -f bin");
}

bool table_has_room(const struct table *table, double rows)
{
	return rows <= LIMIT_ROWS_OUT ?
		       format_has_room(table, rows) :
		       error_usage(table->context, "the table would be over the limit of %d rows",
				   LIMIT_ROWS_OUT);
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
	const struct column *time = &table->items[table->first_value - 1];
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
	if (!format_has_room(table, table->rows + (double)count))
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
	if (!complete && table->writer)
		rows_break_off(table->writer, &table->sink.buffer);
	return sink_close(&table->sink, complete);
}

bool table_hides_change(const struct table *table, const struct column *columns, size_t count)
{
	struct arena *arena = table->context->arena;
	bool changes = false;

	for (const struct column *column = columns; column < columns + count; column++) {
		if (!(column->high - column->low > ROUNDING_ERROR * fabs(column->high)))
			continue;
		if (strcmp(number_text(arena, column->low, table->places),
			   number_text(arena, column->high, table->places)) != 0)
			return false;
		changes = true;
	}
	return changes;
}
