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
	struct glue after; /* in the last source, with the next row's beginning */
	struct digits digits;
};

struct row_writer {
	struct glue before;
	size_t longest_row;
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

struct row_writer *row_writer_new(struct arena *arena, const char *before,
				  const struct field *fields, size_t count, bool by_vectors)
{
	struct row_writer *writer =
		arena_allocate(arena, 1, sizeof *writer + count * sizeof *writer->lanes);

	writer->before = make_glue(arena, before, "");
	writer->by_vectors = by_vectors;
	writer->count = count;
	for (size_t i = 0; i < count; i++) {
		writer->lanes[i].field = fields[i];
		writer->lanes[i].after =
			make_glue(arena, fields[i].after, i + 1 == count ? before : "");
		writer->longest_row += NUMBER_SIZE + writer->lanes[i].after.length;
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

/* Writes rows one number at a time, and returns how many: it stops at a value with no text. */
static size_t write_portably(struct row_writer *writer, char **cursor, size_t first, size_t count)
{
	const struct value_source *end = writer->lanes + writer->count;

	for (size_t row = 0; row < count; row++) {
		char *out = *cursor;

		for (const struct value_source *source = writer->lanes; source < end; source++) {
			double value = source->field.values[first + row];

			if (isfinite(value)) {
				out = field_write(out, value, source->field.places);
			} else if (source->field.blank) {
				out = stpcpy(out, source->field.blank);
				writer->had_blanks = true;
			} else {
				return row;
			}
			out = put_glue(out, source->after);
		}
		*cursor = out;
	}
	return count;
}

/* Fills one cell without vectors. False if the value has no text that fits. */
static bool fill_cell(struct digits *digits, size_t index, double value, int places)
{
	char text[NUMBER_SIZE];

	if (!isfinite(value))
		return false;

	size_t length = (size_t)(field_write(text, value, places) - text);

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

		for (size_t i = 0; left_out && i < count; i++, left_out >>= 1)
			if (left_out & 1 && !fill_cell(&source->digits, i, values[i], places))
				return false;
	}
	return true;
}

SIMD_INLINE char *join_lanes(const struct value_source *lanes, size_t width, char *restrict out,
			     size_t count)
{
	for (size_t row = 0; row < count; row++) {
		for (size_t i = 0; i < width; i++) {
			const struct digits *digits = &lanes[i].digits;

			memcpy(out, digits->cells + digits->starts[row], DIGITS_CELL);
			out = put_glue(out + digits->lengths[row], lanes[i].after);
		}
	}
	return out;
}

/* Joins the cells into rows. A time and one value is the usual row, and gets a loop of its own. */
SIMD_FUNCTION static char *join_cells(const struct row_writer *writer, char *restrict out,
				      size_t count)
{
	if (writer->count == 2)
		return join_lanes(writer->lanes, 2, out, count);
	return join_lanes(writer->lanes, writer->count, out, count);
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

		out = put_glue(out, writer->before);
		if (writer->by_vectors && fill_cells(writer, done, batch))
			out = join_cells(writer, out, batch);
		else
			written = write_portably(writer, &out, done, batch);
		/* Each row ends with the beginning of the next. */
		text_cut(text, (size_t)(out - text->bytes) - writer->before.length);
		if (written < batch)
			return done + written;
	}
	return count;
}
