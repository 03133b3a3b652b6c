/* Tables in JSON: an array of objects, arrays or numbers, alone or under "samples". */

#include "base/json.h"
#include "read/tables/columns.h"

/* A number alone is a row of one cell. */
static const cJSON *first_cell(const cJSON *row)
{
	return cJSON_IsObject(row) || cJSON_IsArray(row) ? row->child : row;
}

static struct table_columns list_columns(struct arena *arena, const cJSON *row)
{
	struct table_columns columns = { 0 };

	for (const cJSON *cell = first_cell(row); cell; cell = cell == row ? NULL : cell->next) {
		struct table_column column = { cell_of(cell->string ? cell->string : ""),
					       .has_numbers =
						       cJSON_IsNumber(cell) || cJSON_IsNull(cell),
					       .is_filled = !cJSON_IsNull(cell) };

		if (cJSON_IsString(cell))
			column_survey(&column, cell_of(cell->valuestring));
		ARENA_APPEND(arena, &columns, column);
	}
	return columns;
}

static const cJSON *find_cell(const cJSON *row, struct table_columns columns, size_t column)
{
	if (column >= columns.count)
		return NULL;
	if (cJSON_IsObject(row))
		return cJSON_GetObjectItemCaseSensitive(row, columns.items[column].heading.text);
	if (cJSON_IsArray(row))
		return cJSON_GetArrayItem(row, (int)column);
	return column == 0 ? row : NULL;
}

/* Returns a string's text. Any other value but null gets a text that will be refused. */
static struct cell text_of(struct arena *arena, const cJSON *cell)
{
	if (!cell || cJSON_IsNull(cell))
		return cell_of("");
	if (cJSON_IsString(cell))
		return cell_of(cell->valuestring);
	if (cJSON_IsNumber(cell))
		return cell_of(text_format(arena, "%g", cell->valuedouble));
	return cell_of(cJSON_IsBool(cell)  ? cJSON_IsTrue(cell) ? "true" : "false" :
		       cJSON_IsArray(cell) ? "[...]" :
					     "{...}");
}

static bool read_row(struct table_reader *reader, const cJSON *row, struct table_columns columns,
		     size_t place)
{
	struct arena *arena = reader->context->arena;
	const cJSON *cell = find_cell(row, columns, reader->time);
	double time = cJSON_GetNumberValue(cell);

	if (!isfinite(time) && !row_read_time(reader, place, text_of(arena, cell), &time))
		return false;
	FOR_EACH(struct table_column, column, reader->rows->columns) {
		cell = find_cell(row, columns, column->index);
		reader->row[column->slot] = cJSON_GetNumberValue(cell);
		if ((column->is_colour || !isfinite(reader->row[column->slot])) &&
		    !row_read_value(reader, place, text_of(arena, cell), column))
			return false;
	}
	return row_keep(reader, place, time,
			text_of(arena, find_cell(row, columns, reader->interpolation)));
}

static bool read_rows(struct table_reader *reader, const cJSON *root)
{
	struct context *context = reader->context;
	const cJSON *rows = cJSON_IsObject(root) ? cJSON_GetObjectItem(root, "samples") : root,
		    *row;
	size_t place = 0;

	if (!cJSON_IsArray(rows))
		return error_usage(
			context,
			reader->request.use == TABLE_OF_KEYS ?
				"the JSON is not Lottie, glTF or design tokens, and has no rows "
				"under \"samples\"" :
				"the JSON is not an array of rows, and has none under \"samples\"");
	if (!rows->child)
		return true;

	struct table_columns columns = list_columns(context->arena, rows->child);

	if (!columns_choose(reader, columns))
		return false;
	cJSON_ArrayForEach(row, rows)
		if (!read_row(reader, row, columns, ++place))
			return false;
	return true;
}

bool table_parse_json(struct table_reader *reader, const char *text)
{
	cJSON *own = reader->request.json ? NULL : json_parse(reader->context, text);
	const cJSON *root = own ? own : reader->request.json;

	reader->rows->row_word = "row";
	reader->mark = MARK_EITHER;

	bool read = root && read_rows(reader, root);

	cJSON_Delete(own);
	return read;
}
