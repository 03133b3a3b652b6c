#include "write/tables/rows.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#include "base/number.h"
#include "base/simd.h"
#include "write/tables/digits.h"

/* Text between numbers is padded to this, so that short text can be copied in one move. */
enum { CHUNK = 16 };

struct glue {
	const char *bytes;
	size_t length;
};

struct value_source {
	struct field field;
	/* The last source's also begins the next row: [0] on a new line, and [1] on the same one.
	 */
	struct glue after[2];
	struct digits digits;
};

struct row_writer {
	struct glue first,
		before[2]; /* these begin the first row, and the others as `after` does */
	size_t longest_row, line_mask, rows;
	bool by_vectors, had_blanks;
	size_t count;
	struct value_source lanes[];
};

static struct glue make_glue(struct arena *arena, const char *first, const char *second)
{
	size_t length = strlen(first) + strlen(second);
	char *bytes = arena_allocate(arena, length + CHUNK, 1);

	snprintf(bytes, length + 1, "%s%s", first, second);
	return (struct glue){ bytes, length };
}

struct row_writer *row_writer_new(struct arena *arena, struct row_layout layout,
				  const struct field *fields, size_t count, bool by_vectors)
{
	struct row_writer *writer =
		arena_allocate(arena, 1, sizeof *writer + count * sizeof *writer->lanes);

	writer->first = make_glue(arena, layout.line, "");
	writer->before[0] = make_glue(arena, layout.separator, layout.line);
	writer->before[1] = make_glue(arena, layout.separator, layout.gap ? layout.gap : "");
	writer->line_mask = layout.per_line - 1;
	writer->by_vectors = by_vectors;
	writer->count = count;
	for (size_t i = 0; i < count; i++) {
		struct value_source *source = &writer->lanes[i];
		bool lacks_point = fields[i].has_point && fields[i].places == 0;
		const char *after =
			text_format(arena, "%s%s", lacks_point ? ".0" : "", fields[i].after);

		source->field = fields[i];
		source->field.has_point = source->digits.has_point =
			fields[i].has_point && !lacks_point;
		for (size_t j = 0; j < 2; j++)
			source->after[j] = make_glue(arena, after,
						     i + 1 == count ? writer->before[j].bytes : "");
		writer->longest_row +=
			NUMBER_SIZE + source->after[0].length + source->after[1].length;
	}
	return writer;
}

SIMD_INLINE char *put_glue(char *out, struct glue glue)
{
	memcpy(out, glue.bytes, CHUNK);
	if (glue.length > CHUNK)
		memcpy(out, glue.bytes, glue.length);
	return out + glue.length;
}

char *field_write(char *out, double value, int places)
{
	if (places >= 0)
		return number_write(out, value, places);
	*out++ = '#';
	for (int shift = 28; shift >= (places == PLACES_RGB ? 8 : 0); shift -= 4)
		*out++ = "0123456789abcdef"[(long long)value >> shift & 0xf];
	return out;
}

static char *put_value(char *out, double value, const struct field *field)
{
	if (field->write_long && fabs(value) > INT32_MAX)
		return field->write_long(out, value);

	char *end = field_write(out, value, field->places);

	return field->has_point && !memchr(out, '.', (size_t)(end - out)) ? stpcpy(end, ".0") : end;
}

/* Whether the row that comes so many after those written so far is not the first of its line. */
SIMD_INLINE bool continues_line(const struct row_writer *writer, size_t later)
{
	return (writer->rows + later) & writer->line_mask;
}

/* Writes rows one number at a time, and returns how many: it stops at a value with no text. */
static size_t write_portably(struct row_writer *writer, char **cursor, size_t first, size_t count)
{
	const struct value_source *end = writer->lanes + writer->count;

	for (size_t row = 0; row < count; row++) {
		char *out = *cursor;

		for (const struct value_source *source = writer->lanes; source < end; source++) {
			double value = source->field.values[first + row];

			if (isfinite(value)) {
				out = put_value(out, value, &source->field);
			} else if (source->field.blank) {
				out = stpcpy(out, source->field.blank);
				writer->had_blanks = true;
			} else {
				return row;
			}
			out = put_glue(out, source->after[continues_line(writer, row + 1)]);
		}
		*cursor = out;
	}
	return count;
}

/* Fills one cell without vectors. False if the value has no text that fits. */
static bool fill_cell(struct digits *digits, size_t index, double value, const struct field *field)
{
	char text[NUMBER_SIZE];

	if (!isfinite(value))
		return false;

	size_t length = (size_t)(put_value(text, value, field) - text);

	memcpy(digits->cells + index * DIGITS_CELL, text, DIGITS_CELL);
	digits->starts[index] = (uint32_t)(index * DIGITS_CELL);
	digits->lengths[index] = (uint32_t)length;
	return length <= DIGITS_CELL;
}

/* Puts the text of a batch of rows in each source's cells. False if some value has none that fits.
 */
static bool fill_cells(struct row_writer *writer, size_t first, size_t count)
{
	for (struct value_source *source = writer->lanes; source < writer->lanes + writer->count;
	     source++) {
		const double *values = source->field.values + first;
		int places = source->field.places;
		uint64_t left_out = places < 0 ?
					    UINT64_MAX :
					    digits_prepare(&source->digits, values, count, places);

		for (size_t i = 0; source->field.write_long && i < count; i++)
			left_out |= (uint64_t)(fabs(values[i]) > INT32_MAX) << i;
		for (size_t i = 0; left_out && i < count; i++, left_out >>= 1)
			if (left_out & 1 &&
			    !fill_cell(&source->digits, i, values[i], &source->field))
				return false;
	}
	return true;
}

SIMD_INLINE char *join_lanes(const struct row_writer *writer, size_t width, bool shares_lines,
			     char *restrict out, size_t count)
{
	const struct value_source *lanes = writer->lanes;

	for (size_t row = 0; row < count; row++) {
		for (size_t i = 0; i < width; i++) {
			const struct digits *digits = &lanes[i].digits;

			memcpy(out, digits->cells + digits->starts[row], DIGITS_CELL);
			out = put_glue(
				out + digits->lengths[row],
				lanes[i].after[shares_lines && continues_line(writer, row + 1)]);
		}
	}
	return out;
}

/* Joins the cells into rows. The usual rows, of one value or a time and a value, get loops of their
 * own. */
SIMD_FUNCTION static char *join_cells(const struct row_writer *writer, char *restrict out,
				      size_t count)
{
	if (writer->count == 1)
		return join_lanes(writer, 1, true, out, count);
	if (writer->count == 2 && !writer->line_mask)
		return join_lanes(writer, 2, false, out, count);
	return join_lanes(writer, writer->count, true, out, count);
}

bool rows_had_blanks(const struct row_writer *writer)
{
	return writer->had_blanks;
}

size_t rows_write(struct row_writer *writer, struct text *text, size_t count)
{
	for (size_t done = 0; done < count; done += DIGITS_BATCH) {
		size_t batch = count - done < DIGITS_BATCH ? count - done : DIGITS_BATCH;
		size_t written = batch;
		char *out = text_reserve(text, (batch + 1) * writer->longest_row);
		struct glue before =
			writer->rows ? writer->before[continues_line(writer, 0)] : writer->first;

		out = put_glue(out, before);
		if (writer->by_vectors && fill_cells(writer, done, batch))
			out = join_cells(writer, out, batch);
		else
			written = write_portably(writer, &out, done, batch);
		/* Each row ends with the beginning of the next, which is taken back. */
		if (written)
			before = writer->before[continues_line(writer, written)];
		text_cut(text, (size_t)(out - text->bytes) - before.length);
		writer->rows += written;
		if (written < batch)
			return done + written;
	}
	return count;
}
