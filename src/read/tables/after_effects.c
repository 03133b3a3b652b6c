/*
 * The text that After Effects puts on the clipboard for keyframes. After a head that gives the
 * "Units Per Second", each property has an unindented title and a table that is indented by a tab.
 * The components of all the properties are offered as the columns of one table.
 */
#include <string.h>

#include "read/tables/columns.h"

/* In each property's table, the indent makes an empty column before these. */
enum { FRAME_COLUMN = 1, FIRST_VALUE_COLUMN = 2 };

enum {
	END_BYTES = 500,	/* how much of each end of a text is searched to recognize it */
	FARTHEST_END = 4 << 20, /* in a longer text, finding the end would slow every huge table */
};

/* A property's column of values, such as the X of a position. */
struct component {
	const char *property; /* the title; the components of one property share this pointer */
	struct records rows;  /* set at the property's first keyframe */
	size_t cell;	      /* its column in the property's own table */
	double reach;	      /* its greatest distance from its first value */
};

struct clipboard {
	struct component *items; /* these are in step with the columns, from the first value on */
	size_t count;
	struct table_columns columns;
	double frame_rate;
};

/* Any one of the first line, the rate and the last line will do, in case the others are damaged. */
bool text_is_after_effects(const char *text)
{
	static const char rate_label[] = "Units Per Second\t";
	char head[END_BYTES + 1] = "";
	size_t length = strnlen(text, FARTHEST_END), sample = strnlen(text, END_BYTES);
	const char *rate = strstr(memcpy(head, text, sample), rate_label);

	return text_starts_with(text_skip_blanks(text), "Adobe After Effects") ||
	       (rate && text_is_digit(rate[strlen(rate_label)])) ||
	       (!text[length] && strstr(text + length - sample, "End of Keyframe Data"));
}

/* After Effects' numbers have the decimal mark of the user's language, and never mark thousands. */
static bool read_number(struct table_reader *reader, struct cell cell, double *value)
{
	enum marks mark = memchr(cell.text, ',', cell.length) ? MARK_COMMA : MARK_POINT;
	bool is_number = cell_number(cell, mark, false, value);

	if (is_number && mark == MARK_COMMA)
		reader->mark = MARK_COMMA;
	return is_number;
}

static bool next_keyframe(struct arena *arena, struct records *rows, struct record *record)
{
	return records_next(arena, rows, record) && !record->items[0].length &&
	       !cell_is(record->items[FRAME_COLUMN], "Frame");
}

static double measure_reach(struct table_reader *reader, struct records rows, size_t cell)
{
	struct record record = { 0 };
	double first = NAN, reach = 0, value;

	while (next_keyframe(reader->context->arena, &rows, &record)) {
		if (read_number(reader, record_cell(&record, cell), &value)) {
			first = isnan(first) ? value : first;
			reach = fmax(reach, fabs(value - first));
		}
	}
	return reach;
}

static void read_clipboard(struct table_reader *reader, const char *text,
			   struct clipboard *clipboard)
{
	struct arena *arena = reader->context->arena;
	struct records records = { text, 0, '\t' };
	struct record record = { 0 };
	struct text title = text_new(arena);

	ARENA_APPEND(arena, &clipboard->columns, ((struct table_column){ cell_of("") }));
	ARENA_APPEND(arena, &clipboard->columns, ((struct table_column){ cell_of("Frame") }));
	while (records_next(arena, &records, &record)) {
		if (record.items[0].length) {
			title = text_new(arena);
			FOR_EACH(const struct cell, word, record)
				text_print(&title, "%s%s", title.length ? " " : "",
					   cell_quote(arena, *word));
		} else if (cell_is(record.items[1], "Units Per Second")) {
			read_number(reader, record_cell(&record, 2), &clipboard->frame_rate);
		} else if (cell_is(record.items[FRAME_COLUMN], "Frame")) {
			/* A slider's only column has no heading. */
			for (size_t i = FIRST_VALUE_COLUMN;
			     i == FIRST_VALUE_COLUMN || i < record.count; i++) {
				ARENA_APPEND(arena, &clipboard->columns,
					     ((struct table_column){ record_cell(&record, i) }));
				ARENA_APPEND(
					arena, clipboard,
					((struct component){ title.bytes, records, i,
							     measure_reach(reader, records, i) }));
			}
		}
	}
}

/* Returns a component's title and property, as in "'X pixels' of Transform Position". */
static const char *describe(struct arena *arena, const struct clipboard *clipboard, size_t index)
{
	return text_format(arena, "'%s' of %s",
			   clipboard->columns.items[FIRST_VALUE_COLUMN + index].title,
			   clipboard->items[index].property);
}

/*
 * One property has one easing, which shows best in the component that moves farthest. If several
 * properties move, only the user can say which is meant.
 */
static bool choose_component(struct table_reader *reader, const struct clipboard *clipboard)
{
	struct context *context = reader->context;
	const struct component *farthest = clipboard->items;
	struct text others = text_new(context->arena);
	bool is_named = reader->request.columns, is_ambiguous = false;

	FOR_EACH(const struct component, component, *clipboard)
		farthest = component->reach > farthest->reach ? component : farthest;
	reader->value = FIRST_VALUE_COLUMN + (size_t)(farthest - clipboard->items);
	if (!columns_choose(reader, clipboard->columns))
		return false;
	if (reader->time != FRAME_COLUMN || reader->value < FIRST_VALUE_COLUMN)
		return error_usage(context, "in After Effects' text, --columns must be Frame and "
					    "a column of values, as in 'Frame,X pixels'");

	size_t chosen = reader->value - FIRST_VALUE_COLUMN;

	for (size_t i = 0; i < clipboard->count; i++) {
		bool moves = clipboard->items[i].reach > 0;
		bool is_foreign = clipboard->items[i].property != clipboard->items[chosen].property;

		is_ambiguous |= is_foreign && moves && !is_named;
		if (i != chosen && (is_foreign || (moves && !is_named)))
			text_list(&others, describe(context->arena, clipboard, i));
	}
	if (is_ambiguous) {
		error_usage(context, "several properties move in the After Effects text");
		return error_hint(context, "pick one with --columns Frame,NAME: %s, %s",
				  describe(context->arena, clipboard, chosen), others.bytes);
	}
	if (others.length)
		warning_add(context, "%s is read; --columns Frame,NAME can also pick %s",
			    describe(context->arena, clipboard, chosen), others.bytes);
	return true;
}

bool table_parse_after_effects(struct table_reader *reader, const char *text)
{
	struct context *context = reader->context;
	struct clipboard clipboard = { 0 };
	struct record record = { 0 };

	reader->mark = MARK_POINT;
	read_clipboard(reader, text, &clipboard);
	if (!clipboard.count)
		return error_usage(context, "the After Effects text has no keyframes");
	if (reader->request.frame_rate.rows == 0)
		reader->request.frame_rate = (struct frame_rate){ clipboard.frame_rate, 1 };
	if (!(reader->request.frame_rate.rows > 0))
		return error_usage(context, "the After Effects text lacks its Units Per Second");
	if (!choose_component(reader, &clipboard))
		return false;

	struct component chosen = clipboard.items[reader->value - FIRST_VALUE_COLUMN];

	reader->rows->columns.items->index = chosen.cell;
	while (next_keyframe(context->arena, &chosen.rows, &record))
		if (!row_read(reader, &record))
			return false;
	return true;
}
