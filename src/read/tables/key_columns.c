/* The columns of a table that is to be a curve: the time, the values, and the ways between them. */
#include <string.h>

#include "base/name.h"
#include "read/tables/columns.h"
#include "read/tables/units.h"

static bool is_filled(struct heading heading)
{
	return heading.has_numbers || heading.has_colours;
}

static bool is_word_for_time(struct arena *arena, struct cell heading)
{
	return heading_split(heading).unit ||
	       name_has_word(arena_copy(arena, heading.text, heading.length),
			     "t time times timestamp elapsed zeit temps tiempo tempo");
}

/* By its heading; else the column of frames; else the first. */
static bool choose_time(struct columns *columns, struct headings headings)
{
	struct context *context = columns->context;
	size_t filled = 0, first = NO_COLUMN;
	bool has_header = false;

	columns->time = headings_find_time(headings);
	for (size_t i = 0; i < headings.count; i++) {
		struct heading heading = headings.items[i];

		if (columns->time == NO_COLUMN && heading.has_numbers &&
		    heading_counts_frames(heading.name))
			columns->time = i;
		if (heading.has_numbers &&
		    (first == NO_COLUMN || (first == 0 && i == 1 && !headings.items->name.length &&
					    is_word_for_time(context->arena, heading.name))))
			first = i;
		has_header = has_header || heading.name.length;
		filled += is_filled(heading);
	}
	if (columns->time != NO_COLUMN)
		return true;
	if (filled > 2 && !has_header)
		error_usage(context,
			    "the table has %zu columns, and no header to say which is the time",
			    filled);
	else if (headings.count < 2 || first == NO_COLUMN)
		error_usage(context, "the table has values but no column of times");
	else
		columns->time = first;
	if (columns->time == NO_COLUMN)
		return error_hint(context, "give it a column of seconds headed 't' or 'time'");
	if (filled > 2 && !is_word_for_time(context->arena, headings.items[first].name))
		warning_add(context,
			    "the first column, '%s', is taken as the time; head the times 't' or "
			    "'time'",
			    column_title(context->arena, headings.items[first].name, first));
	return true;
}

static bool has_interpolations(struct heading heading)
{
	static const char *const names[] = { "ease", "easing", "how", "interp" };

	for (size_t i = 0; i < COUNT_OF(names); i++)
		if (heading_is_named(heading.name, cell_of(names[i])))
			return !is_filled(heading);
	return false;
}

bool columns_choose_keys(struct columns *columns, struct headings headings)
{
	struct arena *arena = columns->context->arena;

	columns->value = NO_COLUMN;
	if (!choose_time(columns, headings))
		return false;
	for (size_t i = 0; i < headings.count; i++) {
		struct heading heading = headings.items[i];

		if (i == columns->time || column_is_index(headings, i, columns->time))
			continue;
		/* Of two columns, one that lacks numbers is at fault, and its first cell will say
		 * so. */
		if (is_filled(heading) || headings.count == 2)
			columns_take(columns, headings, i);
		else if (has_interpolations(heading) && columns->interpolation == NO_COLUMN)
			columns->interpolation = i;
		else if (heading.has_text)
			ARENA_APPEND(arena, &columns->rows->left_out,
				     column_title(arena, heading.name, i));
	}
	return columns->rows->width ||
	       error_usage(columns->context, "the table has no column of values");
}
