#include "write/tables/rows.h"

#include <math.h>
#include <string.h>

#include "base/number.h"
#include "base/simd.h"
#include "write/tables/digits.h"

/* Text between numbers is padded to this, so that short text can be copied in one move. */
enum { CHUNK = 16 };

/* Glue is the text between two numbers. In a pair, [0] begins a new line and [1] does not. */
struct glue {
	const char *bytes;
	size_t length;
};

struct lane {
	struct field field;
	struct glue after[2]; /* the last lane's glue also begins the next row */
};

struct row_writer {
	struct row_layout layout;
	struct glue first, before[2]; /* these begin the first row, and the later ones */
	size_t longest_row, rows;
	struct digits *digits; /* one for each lane; or NULL to do without vector instructions */
	bool had_blanks;
	size_t count;
	struct lane lanes[];
};

static struct glue make_glue(struct arena *arena, const char *first, const char *second)
{
	char *bytes = arena_allocate(arena, strlen(first) + strlen(second) + CHUNK, 1);

	return (struct glue){ bytes, (size_t)(stpcpy(stpcpy(bytes, first), second) - bytes) };
}

struct row_writer *row_writer_new(struct arena *arena, struct row_layout layout,
				  const struct field *fields, size_t count, bool by_vectors)
{
	struct row_writer *writer =
		arena_allocate(arena, 1, sizeof *writer + count * sizeof *writer->lanes);

	writer->layout = layout;
	writer->first = make_glue(arena, layout.line, "");
	writer->before[0] = make_glue(arena, layout.separator, layout.line);
	writer->before[1] = make_glue(arena, layout.separator, layout.gap ? layout.gap : "");
	writer->digits = by_vectors ? ARENA_NEW(arena, struct digits, count) : NULL;
	writer->count = count;
	for (size_t i = 0; i < count; i++) {
		struct lane *lane = &writer->lanes[i];

		lane->field = fields[i];
		for (size_t j = 0; j < 2; j++)
			lane->after[j] = make_glue(arena, fields[i].after,
						   i + 1 == count ? writer->before[j].bytes : "");
		writer->longest_row += NUMBER_SIZE + lane->after[0].length + lane->after[1].length;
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

static char *put_value(char *out, double value, int places, const struct row_layout *layout)
{
	if (layout->write_long && fabs(value) > INT32_MAX)
		return layout->write_long(out, value);

	char *end = field_write(out, value, places);

	return layout->has_point && !memchr(out, '.', (size_t)(end - out)) ? stpcpy(end, ".0") :
									     end;
}

/* Says whether a row, counted from the next one to be written, is not the first of its line. */
SIMD_INLINE bool continues_line(const struct row_writer *writer, size_t row)
{
	return (writer->rows + row) & (writer->layout.per_line - 1);
}

/* Writes rows one number at a time, and returns how many. It stops at a value with no text. */
static size_t write_portably(struct row_writer *writer, char **cursor, size_t first, size_t count)
{
	const struct lane *end = writer->lanes + writer->count;

	for (size_t row = 0; row < count; row++) {
		char *out = *cursor;

		for (const struct lane *lane = writer->lanes; lane < end; lane++) {
			double value = lane->field.values[first + row];

			if (isfinite(value)) {
				out = put_value(out, value, lane->field.places, &writer->layout);
			} else if (lane->field.blank) {
				out = stpcpy(out, lane->field.blank);
				writer->had_blanks = true;
			} else {
				return row;
			}
			out = put_glue(out, lane->after[continues_line(writer, row + 1)]);
		}
		*cursor = out;
	}
	return count;
}

/* Fills one cell without vector instructions. Fails if the value has no text that fits. */
static bool fill_cell(struct digits *digits, size_t index, double value, int places,
		      const struct row_layout *layout)
{
	char text[NUMBER_SIZE];

	if (!isfinite(value))
		return false;

	size_t length = (size_t)(put_value(text, value, places, layout) - text);

	memcpy(digits->cells + index * DIGITS_CELL, text, DIGITS_CELL);
	digits->starts[index] = (uint32_t)(index * DIGITS_CELL);
	digits->lengths[index] = (uint32_t)length;
	return length <= DIGITS_CELL;
}

/* Puts the text of a batch of rows into each lane's cells. Fails if some text does not fit. */
static bool fill_cells(struct row_writer *writer, size_t first, size_t count)
{
	const struct row_layout *layout = &writer->layout;

	for (size_t lane = 0; lane < writer->count; lane++) {
		struct digits *digits = &writer->digits[lane];
		const double *values = writer->lanes[lane].field.values + first;
		int places = writer->lanes[lane].field.places;
		uint64_t left_out = places < 0 ? UINT64_MAX :
						 digits_prepare(digits, values, count, places,
								layout->has_point);

		for (size_t i = 0; layout->write_long && i < count; i++)
			left_out |= (uint64_t)(fabs(values[i]) > INT32_MAX) << i;
		for (size_t i = 0; left_out && i < count; i++, left_out >>= 1)
			if (left_out & 1 && !fill_cell(digits, i, values[i], places, layout))
				return false;
	}
	return true;
}

SIMD_INLINE char *join_lanes(const struct row_writer *writer, size_t width, bool shares_lines,
			     char *restrict out, size_t count)
{
	const struct digits *digits = writer->digits;

	for (size_t row = 0; row < count; row++) {
		bool continues = shares_lines && continues_line(writer, row + 1);

		for (size_t i = 0; i < width; i++) {
			memcpy(out, digits[i].cells + digits[i].starts[row], DIGITS_CELL);
			out = put_glue(out + digits[i].lengths[row],
				       writer->lanes[i].after[continues]);
		}
	}
	return out;
}

/* Joins the cells into rows. Rows of one value, or of a time and a value, get their own loops. */
SIMD_FUNCTION static char *join_cells(const struct row_writer *writer, char *restrict out,
				      size_t count)
{
	if (writer->count == 1)
		return join_lanes(writer, 1, true, out, count);
	if (writer->count == 2 && writer->layout.per_line == 1)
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
		if (writer->digits && fill_cells(writer, done, batch))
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

void rows_break_off(const struct row_writer *writer, struct text *text)
{
	text_add(text, *writer->layout.line == '\n' ? "\n" : "");
}
