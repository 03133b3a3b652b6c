/* Tables in JSON: an array of objects, arrays or numbers, alone or under "samples". */
#include <string.h>

#include "base/json.h"
#include "read/tables/columns.h"

/* A title may begin with a bracket too, but not with what follows one in JSON. */
/* A number alone is a row of one cell. */
static const cJSON *first_cell(const cJSON *row)
{
	return cJSON_IsObject(row) || cJSON_IsArray(row) ? row->child : row;
}

static struct headings list_headings(struct arena *arena, const cJSON *row)
{
	struct headings headings = { 0 };

	for (const cJSON *cell = first_cell(row); cell; cell = cell == row ? NULL : cell->next) {
		struct heading heading = { cell_of(cell->string ? cell->string : ""),
					   .has_numbers =
						   cJSON_IsNumber(cell) || cJSON_IsNull(cell),
					   .has_text = !cJSON_IsNull(cell) };

		if (cJSON_IsString(cell))
			heading_survey(&heading, cell_of(cell->valuestring));
		ARENA_APPEND(arena, &headings, heading);
	}
	return headings;
}

static const cJSON *find_cell(const cJSON *row, struct headings headings, size_t column)
{
	if (column >= headings.count)
		return NULL;
	if (cJSON_IsObject(row))
		return cJSON_GetObjectItemCaseSensitive(row, headings.items[column].name.text);
	if (cJSON_IsArray(row))
		return cJSON_GetArrayItem(row, (int)column);
	return column == 0 ? row : NULL;
}

/* A string's own text. What is neither that nor null is shown as JSON, and so refused. */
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

static bool read_row(struct columns *columns, const cJSON *row, struct headings headings,
		     size_t place)
{
	struct arena *arena = columns->context->arena;
	const cJSON *cell = find_cell(row, headings, columns->time);
	double time = cJSON_GetNumberValue(cell);

	if (!isfinite(time) && !columns_read_time(columns, place, text_of(arena, cell), &time))
		return false;
	FOR_EACH(struct table_column, column, columns->rows->columns) {
		cell = find_cell(row, headings, column->index);
		columns->row[column->slot] = cJSON_GetNumberValue(cell);
		if ((column->is_colour || !isfinite(columns->row[column->slot])) &&
		    !columns_read_value(columns, place, text_of(arena, cell), column))
			return false;
	}
	return columns_add_row(columns, place, time,
			       text_of(arena, find_cell(row, headings, columns->interpolation)));
}

static bool read_rows(struct columns *columns, const cJSON *root)
{
	struct context *context = columns->context;
	const cJSON *rows = cJSON_IsObject(root) ? cJSON_GetObjectItem(root, "samples") : root,
		    *row;
	size_t place = 0;

	if (!cJSON_IsArray(rows))
		return error_usage(
			context,
			columns->request.use == TABLE_OF_KEYS ?
				"the JSON is not Lottie, glTF or design tokens, and has no rows "
				"under \"samples\"" :
				"the JSON is not an array of rows, and has none under \"samples\"");
	if (!rows->child)
		return true;

	struct headings headings = list_headings(context->arena, rows->child);

	if (!columns_choose(columns, headings))
		return false;
	cJSON_ArrayForEach(row, rows)
		if (!read_row(columns, row, headings, ++place))
			return false;
	return true;
}

bool table_parse_json(struct columns *columns, const char *text)
{
	cJSON *own = columns->request.json ? NULL : json_parse(columns->context, text);
	const cJSON *root = own ? own : columns->request.json;

	columns->rows->row_word = "row";
	columns->mark = MARK_EITHER;

	bool read = root && read_rows(columns, root);

	cJSON_Delete(own);
	return read;
}
