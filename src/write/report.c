#include "write/report.h"

#include <stdlib.h>
#include <string.h>

#include "base/display.h"
#include "base/number.h"

enum { LINE_WIDTH = 79, GAP = 2 };

void listing_add(struct listing *listing, const char *cell)
{
	ARENA_APPEND(listing->arena, listing, cell);
}

void listing_add_all(struct listing *listing, const char *const *cells)
{
	for (; *cells; cells++)
		listing_add(listing, *cells);
}

void listing_print(const struct listing *listing, const char *indent, struct text *out)
{
	size_t *widths = ARENA_NEW(listing->arena, size_t, listing->width); /* with the gap */

	for (size_t i = 0; i < listing->count; i++) {
		size_t width = display_width(listing->items[i]), column = i % listing->width;

		if (width && width + GAP > widths[column])
			widths[column] = width + GAP;
	}
	for (size_t i = 0; i < listing->count; i++) {
		size_t column = i % listing->width;
		int padding = (int)(widths[column] - display_width(listing->items[i]));

		text_print(out, "%s%s%*s", column ? "" : indent, listing->items[i], padding, "");
		if (column + 1 < listing->width)
			continue;
		while (out->length && out->bytes[out->length - 1] == ' ')
			out->length--;
		text_add(out, "\n");
	}
}

/* A line ends at a line break, or else has as many whole words as fit, and at least one. */
static size_t first_line_length(const char *paragraph, size_t room)
{
	size_t length = strnlen(paragraph, room + 1);
	const char *line_break = memchr(paragraph, '\n', length);

	if (line_break)
		return (size_t)(line_break - paragraph);
	if (length <= room)
		return length;
	length = room;
	while (length > 0 && paragraph[length] != ' ')
		length--;
	return length ? length : strcspn(paragraph, " ");
}

void report_paragraph(struct text *out, const char *label, int indent, const char *paragraph)
{
	do {
		size_t length = first_line_length(paragraph, LINE_WIDTH - (size_t)indent);

		text_print(out, "%-*s%.*s\n", indent, label, (int)length, paragraph);
		paragraph += length + (paragraph[length] != '\0');
		label = "";
	} while (*paragraph);
}

void json_add_number(cJSON *object, const char *key, double value, int places)
{
	char digits[NUMBER_SIZE];

	if (isfinite(value))
		*number_write(digits, value, places) = '\0';
	cJSON_AddRawToObject(object, key, isfinite(value) ? digits : "null");
}

void json_add_string(cJSON *object, const char *key, const char *string)
{
	cJSON_AddItemToObject(object, key,
			      string ? cJSON_CreateString(string) : cJSON_CreateNull());
}

cJSON *json_strings(const char *const *strings, size_t count)
{
	return count ? cJSON_CreateStringArray(strings, (int)count) : cJSON_CreateArray();
}

cJSON *json_add_object(cJSON *array)
{
	cJSON *object = cJSON_CreateObject();

	cJSON_AddItemToArray(array, object);
	return object;
}

void json_add_text(struct text *out, cJSON *item)
{
	char *printed = cJSON_PrintUnformatted(item);

	if (!printed)
		arena_run_out();
	text_add(out, printed);
	free(printed);
	cJSON_Delete(item);
}
