/* The json format. A tree of a million rows would be too large, so cJSON writes only strings. */
#include "base/json.h"
#include "write/report.h"
#include "write/tables/table.h"

static const char *quote_for(const struct column *column)
{
	return column->kind >= COLUMN_RGB ? "\"" : "";
}

/* Returns what stands before a column's value: its key, and the quote that opens a colour. */
static const char *key_of(struct arena *arena, const struct column *column)
{
	return text_format(arena, "%s:%s", json_quote(arena, column->name), quote_for(column));
}

static void begin(struct table *table)
{
	struct arena *arena = table->context->arena;
	struct column *last = &table->items[table->count - 1];
	const char *line = text_format(arena, "\n{%s", key_of(arena, table->items));

	text_add(&table->sink.buffer, "{\"curves\":");
	json_add_text(&table->sink.buffer, json_strings(table->curves.items, table->curves.count));
	text_add(&table->sink.buffer, ",\"samples\":[");
	for (struct column *column = table->items; column < last; column++)
		column->after =
			text_format(arena, "%s,%s", quote_for(column), key_of(arena, column + 1));
	table_lay_out(table, (struct row_layout){ line, ",", 1 }, "",
		      text_format(arena, "%s}", quote_for(last)));
}

static void end(struct table *table)
{
	text_add(&table->sink.buffer, "\n]}\n");
}

const struct table_format json_format = { "json", begin, .end = end, .blank = "null",
					  .lists_curves = true };
