/* Tables in JSON: an array of objects, arrays or numbers, alone or under "samples". */
#include <string.h>

#include "import/columns.h"
#include "import/json.h"

/* A title may begin with a bracket too, but not with what follows one in JSON. */
bool text_is_json(const char *text)
{
	const char *start = text_skip_blanks(text);

	if (*start != '{' && *start != '[')
		return false;
	return strchr(*start == '{' ? "\"}" : "{[]-0123456789", *text_skip_blanks(start + 1));
}

/* A number alone is a row of one cell. */
static const cJSON *first_cell(const cJSON *row)
{
	return cJSON_IsObject(row) || cJSON_IsArray(row) ? row->child : row;
}

static struct headings list_headings(struct arena *arena, const cJSON *row)
{
	struct headings headings = { 0 };

	for (const cJSON *cell = first_cell(row); cell; cell = cell == row ? NULL : cell->next) {
		double colour[COLOUR_WIDTH];
		const char *name = cell->string ? cell->string : "";
		struct heading heading = { cell_of(name), .has_numbers = cJSON_IsNumber(cell) ||
									 cJSON_IsNull(cell) };

		heading.has_numbers |=
			cJSON_IsString(cell) && cell_marks(cell_of(cell->valuestring));
		heading.has_colours =
			cJSON_IsString(cell) && cell_colour(cell_of(cell->valuestring), colour);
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

static bool read_cell(struct context *context, const cJSON *cell, size_t row, size_t column,
		      double *value)
{
	*value = NAN;
	if (!cell || cJSON_IsNull(cell))
		return true;
	const char *string = cJSON_GetStringValue(cell);

	if (string && !*string)
		return true;
	if (string && !strchr(string, ',') &&
	    cell_number(cell_of(string), MARK_POINT, false, value))
		return true;
	*value = cJSON_GetNumberValue(cell);
	return isfinite(*value) ||
	       error_usage(context, "row %zu, column %zu of the JSON is not a finite number", row,
			   column + 1);
}

static bool read_values(struct columns *columns, const cJSON *row, struct headings headings,
			size_t place, double *values)
{
	for (size_t i = 0; i < columns->value_count; i++) {
		const cJSON *cell = find_cell(row, headings, columns->values[i]);

		if (columns->is_hex && cell && !cJSON_IsNull(cell))
			return (cJSON_IsString(cell) &&
				cell_colour(cell_of(cell->valuestring), values)) ||
			       error_usage(columns->context,
					   "row %zu of the JSON lacks a colour such as #ff8800",
					   place);
		if (!read_cell(columns->context, cell, place, columns->values[i], &values[i]))
			return false;
	}
	return true;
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
				"the JSON is not Lottie or glTF, and has no rows under "
				"\"samples\"" :
				"the JSON is not an array of rows, and has none under \"samples\"");
	if (!rows->child)
		return true;

	struct headings headings = list_headings(context->arena, rows->child);

	if (!columns_choose(columns, headings))
		return false;
	cJSON_ArrayForEach(row, rows) {
		double time, values[MOST_COMPONENTS];

		place++;
		if (!read_cell(context, find_cell(row, headings, columns->time), place,
			       columns->time, &time) ||
		    !read_values(columns, row, headings, place, values) ||
		    !columns_add_row(columns, place, time, values))
			return false;
	}
	return true;
}

bool table_parse_json(struct columns *columns, const char *text)
{
	struct arena memory = { 0 };
	const cJSON *root = json_parse(columns->context, &memory, text);

	columns->row_word = "row";

	bool read = root && read_rows(columns, root);

	arena_clear(&memory);
	return read;
}
