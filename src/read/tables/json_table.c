/* Tables in JSON: an array of objects, arrays or numbers, alone or under "samples". */

#include "base/json.h"
#include "base/string_map.h"
#include "read/tables/columns.h"

/* A number alone is a row of one cell. */
static const cJSON *first_cell(const cJSON *row)
{
	return cJSON_IsObject(row) || cJSON_IsArray(row) ? row->child : row;
}

/* An array or an object counts as numbers, so that it is refused and not passed over as text. */
static void survey(struct table_column *column, const cJSON *cell)
{
	if (cJSON_IsString(cell) || cJSON_IsBool(cell))
		column_survey(column, cell_of(cJSON_IsBool(cell) ? "true" : cell->valuestring));
	else if (!cJSON_IsNull(cell) && column->contents <= HOLDS_TEXT)
		column->contents = HOLDS_NUMBERS;
}

/* Any row may bring a new column. A member is known by its name, and an element by its position. */
static struct table_columns list_columns(struct arena *arena, const cJSON *rows)
{
	struct table_columns columns = { 0 };
	struct string_map indexes = { arena };

	for (const cJSON *row = rows->child; row; row = row->next) {
		size_t position = 0;

		for (const cJSON *cell = first_cell(row); cell;
		     cell = cell == row ? NULL : cell->next, position++) {
			void **known =
				cell->string ? string_map_slot(&indexes, cell->string) : NULL;

			if (known && !*known)
				*known = ARENA_KEEP(arena, size_t, columns.count);

			size_t index = known ? *(size_t *)*known : position;

			while (index >= columns.count)
				ARENA_APPEND(arena, &columns,
					     ((struct table_column){
						     cell_of(known ? cell->string : "") }));
			survey(&columns.items[index], cell);
		}
	}
	return columns;
}

static const cJSON *find_cell(const cJSON *row, struct table_columns columns, size_t column)
{
	if (column >= columns.count)
		return NULL;
	if (cJSON_IsObject(row))
		return json_member(row, columns.items[column].heading.text);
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

static bool read_row(struct table_reader *reader, const cJSON *row, struct table_columns columns)
{
	struct arena *arena = reader->context->arena;
	const cJSON *cell = find_cell(row, columns, reader->time);

	reader->place++;
	reader->row[0] = cJSON_GetNumberValue(cell);
	if (!isfinite(reader->row[0]) &&
	    !row_read_time(reader, text_of(arena, cell),
			   text_of(arena, find_cell(row, columns, reader->day))))
		return false;
	FOR_EACH(struct table_column, column, reader->rows->columns) {
		cell = find_cell(row, columns, column->index);
		reader->row[column->slot] = cJSON_GetNumberValue(cell);
		if ((column->contents == HOLDS_COLOURS || !isfinite(reader->row[column->slot])) &&
		    !row_read_value(reader, text_of(arena, cell), column))
			return false;
	}
	return row_keep(reader, text_of(arena, find_cell(row, columns, reader->interpolation)));
}

static bool read_rows(struct table_reader *reader, const cJSON *root)
{
	struct context *context = reader->context;
	const cJSON *rows = cJSON_IsObject(root) ? cJSON_GetObjectItem(root, "samples") : root;

	if (!cJSON_IsArray(rows)) {
		error_usage(context, "the JSON is not %sa table",
			    reader->request.use == TABLE_OF_KEYS ?
				    "Lottie, glTF, design tokens or " :
				    "");
		return error_hint(context,
				  "a table in JSON is an array of rows, as in "
				  "[{\"t\": 0, \"x\": 5}, {\"t\": 1, \"x\": 9}]%s",
				  reader->request.use == TABLE_OF_KEYS ?
					  ", and a design token is an object with a $value" :
					  "");
	}
	if (!rows->child)
		return true;

	struct table_columns columns = list_columns(context->arena, rows);

	if (!columns_choose(reader, columns))
		return false;
	for (const cJSON *row = rows->child; row; row = row->next)
		if (!read_row(reader, row, columns))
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
