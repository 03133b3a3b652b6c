/* Any UTF-8 is refused, or gives finite rows. The bits of the first byte choose the request. */
#include "read/tables/table_reader.h"

#include <math.h>

#include "base/display.h"
#include "fuzz.h"

static struct table_request request_from(unsigned bits)
{
	static const char *const columns[] = { NULL, "1,3", "t,x", "2" };

	return (struct table_request){ bits & 64 ? TABLE_OF_MEASUREMENTS :
				       bits & 8	 ? TABLE_OF_KEYS :
						   TABLE_OF_TARGETS,
				       columns[bits & 3],
				       (bits & 68) == 68 ? (struct frame_rate){ 30, 1 } :
							   (struct frame_rate){ 0 } };
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	if (!size)
		return 0;

	struct arena arena = { 0 };
	struct context context = { &arena };
	struct table_request request = request_from(*data);
	char *text = arena_copy(&arena, (const char *)data + 1, size - 1);
	struct rows rows;

	for (char *c = text; *c; c += utf8_length(c))
		if (!utf8_length(c))
			*c = '?';
	if (table_parse(&context, text, &request, &rows)) {
		FOR_EACH(const struct point, row, rows.points)
			if (!isfinite(row->t) || !isfinite(row->y) ||
			    (request.use == TABLE_OF_TARGETS && row > rows.points.items &&
			     row->t < row[-1].t))
				abort();
	} else {
		require_explanation(&context);
	}
	arena_clear(&arena);
	return 0;
}
