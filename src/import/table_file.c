/* A table as a file of tracks: each column is one, and all of them together are another. */
#include "import/file.h"
#include "import/table.h"

static bool read_columns(struct context *context, struct file *file, const struct clip *clip,
			 struct keyframes *keyframes)
{
	enum { CELLS_PER_WORK = 4 };
	struct table_request request = { TABLE_OF_KEYS, clip ? clip->name : NULL };
	struct rows rows;

	if (!table_parse(context, file->text, &request, &rows))
		return false;
	if (!file_spend(context, file,
			(double)(rows.points.count * rows.headings.count) / CELLS_PER_WORK))
		return false;

	size_t count = rows.points.count;

	*keyframes = keyframes_in_seconds(context->arena, count, rows.type,
					  rows.points.items[count - 1].t);
	for (size_t i = 0; i < count; i++)
		keyframes->items[i] =
			(struct keyframe){ rows.points.items[i].t,
					   rows.values + i * (size_t)rows.type.width };
	return true;
}

const struct file_format table_format = { "a table", .read = read_columns };

bool file_take_as_table(struct file *file)
{
	struct context quiet = { file->context->arena };
	struct rows rows;

	/* No column has an empty name, so this gets no further than the headings. */
	table_parse(&quiet, file->text, &(struct table_request){ TABLE_OF_KEYS, "" }, &rows);
	file->format = &table_format;
	if (!rows.headings.count) {
		table_parse(file->context, file->text, &(struct table_request){ TABLE_OF_KEYS },
			    &rows);
		return false;
	}
	FOR_EACH(const char *, heading, rows.headings)
		if (!file_add_clip(file, (struct clip){ *heading }))
			return false;
	return true;
}
