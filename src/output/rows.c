#include "output/rows.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#include "base/number.h"
#include "base/simd.h"
#include "output/digits.h"

/*
 * Text between numbers is padded to a multiple of this, so that it can be copied in whole chunks.
 */
enum { CHUNK = 16 };

struct glue {
	const char *bytes;
	size_t length;
};

struct lane {
	struct field field;
	struct glue after; /* in the last lane, with the next row's beginning */
	struct digits digits;
};

struct row_writer {
	struct glue before;
	size_t longest_row;
	bool by_vectors, had_blanks;
	size_t count;
	struct lane lanes[];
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

/*
 * Joins up to DIGITS_BATCH rows from `first` on, whose digits are ready where a length is not 0.
 * Returns how many.
 */
static size_t join(struct row_writer *writer, char **cursor, size_t first, size_t count)
{
	const struct lane *end = writer->lanes + writer->count;

	for (size_t row = 0; row < count; row++) {
		char *out = *cursor;

		for (const struct lane *lane = writer->lanes; lane < end; lane++) {
			size_t length = lane->digits.lengths[row];

			if (length) {
				memcpy(out, lane->digits.cells + lane->digits.starts[row],
				       DIGITS_CELL);
				out += length;
			} else if (isfinite(lane->field.values[first + row])) {
				out = field_write(out, lane->field.values[first + row],
						  lane->field.places);
			} else if (lane->field.blank) {
				out = stpcpy(out, lane->field.blank);
				writer->had_blanks = true;
			} else {
				return row;
			}
			out = put_glue(out, lane->after);
		}
		*cursor = out;
	}
	return count;
}

/* The same, for the usual batch in which every number's digits are ready. */
SIMD_FUNCTION static char *join_ready(const struct row_writer *writer, char *restrict out,
				      size_t count)
{
	const struct lane *end = writer->lanes + writer->count;

	for (size_t row = 0; row < count; row++) {
		for (const struct lane *lane = writer->lanes; lane < end; lane++) {
			memcpy(out, lane->digits.cells + lane->digits.starts[row], DIGITS_CELL);
			out = put_glue(out + lane->digits.lengths[row], lane->after);
		}
	}
	return out;
}

bool rows_had_blanks(const struct row_writer *writer)
{
	return writer->had_blanks;
}

size_t rows_write(struct row_writer *writer, struct text *text, size_t count)
{
	size_t done = 0;

	while (done < count) {
		size_t batch = count - done < DIGITS_BATCH ? count - done : DIGITS_BATCH,
		       joined = batch;
		char *out = put_glue(text_reserve(text, (batch + 1) * writer->longest_row),
				     writer->before);
		bool ready = writer->by_vectors;

		for (struct lane *lane = writer->lanes;
		     writer->by_vectors && lane < writer->lanes + writer->count; lane++)
			ready &= lane->field.places >= 0 &&
				 digits_prepare(&lane->digits, lane->field.values + done, batch,
						lane->field.places);
		if (ready)
			out = join_ready(writer, out, batch);
		else
			joined = join(writer, &out, done, batch);
		text_cut(text, (size_t)(out - text->bytes) - writer->before.length);
		done += joined;
		if (joined < batch)
			break;
	}
	return done;
}
