/*
 * The json format. A tree of a million rows would be too large, so cJSON writes only the strings.
 */
#include "write/report.h"
#include "write/tables/table.h"

static const char *quote_for(const struct column *column)
{
	return column->kind >= COLUMN_RGB ? "\"" : "";
}

static const char *key_of(struct arena *arena, const struct column *column)
{
	struct text key = text_new(arena);

	json_add_text(&key, cJSON_CreateString(column->name));
	text_print(&key, ":%s", quote_for(column));
	return key.bytes;
}

static void begin(struct table *table)
{
	struct arena *arena = table->context->arena;
	const char **between = ARENA_NEW(arena, const char *, table->count);

	text_add(&table->sink.buffer, "{\"curves\":");
	json_add_text(&table->sink.buffer, json_strings(table->curves.items, table->curves.count));
	text_add(&table->sink.buffer, ",\"samples\":[");
	for (size_t i = 0; i < table->count; i++) {
		const struct column *column = &table->items[i];
		bool last = i + 1 == table->count;

		between[i] = text_format(arena, "%s%s%s", quote_for(column), last ? "}" : ",",
					 last ? "" : key_of(arena, column + 1));
	}
	table_lay_out(table, 0, text_format(arena, "\n{%s", key_of(arena, table->items)), ",",
		      between);
}

static void end(struct table *table)
{
	text_add(&table->sink.buffer, "\n]}\n");
}

const struct table_format json_format = {
	.name = "json",
	.can_be_read = true,
	.begin = begin,
	.end = end,
	.lists_curves = true,
	.blank = "null",
};
