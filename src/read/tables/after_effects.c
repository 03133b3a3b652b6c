/*
 * The text that After Effects puts on the clipboard for keyframes. After a head that gives the
 * "Units Per Second", each property has an unindented title and a table that is indented by a tab.
 */
#include <string.h>

#include "read/tables/columns.h"

struct property {
	const char *title;
	const char *table, *table_end;
	size_t lines_before;
};

struct clipboard {
	struct property *items;
	size_t count;
	double frame_rate;
};

bool text_is_after_effects(const char *text)
{
	return text_starts_with(text_skip_blanks(text), "Adobe After Effects");
}

/* After Effects' numbers have the decimal mark of the user's language, and never mark thousands. */
static bool read_number(struct cell cell, double *value)
{
	enum marks mark = memchr(cell.text, ',', cell.length) ? MARK_COMMA : MARK_POINT;

	return cell_number(cell, mark, false, value);
}

static const char *join_cells(struct arena *arena, const struct record *record)
{
	struct text title = text_new(arena);

	FOR_EACH(const struct cell, cell, *record)
		text_print(&title, "%s%s", title.length ? " " : "", cell_quote(arena, *cell));
	return title.bytes;
}

static struct clipboard read_clipboard(struct arena *arena, const char *text)
{
	struct records records = { text, 0, '\t' }, before = records;
	struct clipboard clipboard = { 0 };
	struct record record = { 0 };
	const char *title = "";
	bool is_in_table = false;

	for (; records_next(arena, &records, &record); before = records) {
		if (record.items[0].length) {
			title = join_cells(arena, &record);
			is_in_table = false;
		} else if (cell_is(record.items[1], "Units Per Second")) {
			read_number(record_cell(&record, 2), &clipboard.frame_rate);
		} else if (cell_is(record.items[1], "Frame")) {
			ARENA_APPEND(arena, &clipboard,
				     ((struct property){ title, before.at,
							 .lines_before = before.lines }));
			is_in_table = true;
		}
		if (is_in_table)
			clipboard.items[clipboard.count - 1].table_end = records.at;
	}
	return clipboard;
}

/* A position has X, Y and Z. Unless the user has said which, it is the one that moves farthest. */
static size_t choose_column(struct context *context, const char *table)
{
	enum { FIRST_VALUE = 2, AXES = 3 };
	struct records records = { table, 0, '\t' };
	struct record header = { 0 }, record = { 0 };
	double first[AXES] = { 0 }, reach[AXES] = { 0 }, value;
	size_t farthest = 0, moving = 0;

	records_next(context->arena, &records, &header);
	for (bool is_first = true; records_next(context->arena, &records, &record);
	     is_first = false) {
		for (size_t i = 0; i < AXES; i++) {
			if (!read_number(record_cell(&record, FIRST_VALUE + i), &value))
				continue;
			first[i] = is_first ? value : first[i];
			reach[i] = fmax(reach[i], fabs(value - first[i]));
		}
	}
	for (size_t i = 0; i < AXES; i++) {
		moving += reach[i] > 0;
		farthest = reach[i] > reach[farthest] ? i : farthest;
	}
	if (moving > 1)
		warning_add(
			context,
			"'%s' moves farthest, and is read; --columns Frame,NAME picks another",
			cell_quote(context->arena, record_cell(&header, FIRST_VALUE + farthest)));
	return FIRST_VALUE + farthest;
}

bool table_parse_after_effects(struct table_reader *reader, const char *text)
{
	struct context *context = reader->context;
	struct clipboard clipboard = read_clipboard(context->arena, text);
	const struct property *first = clipboard.items;

	if (!clipboard.count)
		return error_usage(context, "the After Effects text has no keyframes");
	if (clipboard.count > 1)
		warning_add(context, "only the first property, %s, is read; the next is %s",
			    first->title, first[1].title);
	if (reader->request.frame_rate.rows == 0)
		reader->request.frame_rate = (struct frame_rate){ clipboard.frame_rate, 1 };
	if (!(reader->request.frame_rate.rows > 0))
		return error_usage(context, "the After Effects text lacks its Units Per Second");

	const char *table =
		arena_copy(context->arena, first->table, (size_t)(first->table_end - first->table));

	if (!reader->request.columns)
		reader->value = choose_column(context, table);
	return table_parse_delimited(reader, table, first->lines_before);
}
