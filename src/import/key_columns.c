/* The columns of a table that is to be a curve: the time, and all the components or one. */
#include <string.h>

#include "base/display.h"
#include "import/columns.h"

static bool is_filled(struct heading heading)
{
	return heading.has_numbers || heading.has_colours;
}

static bool choose_time(struct columns *columns, struct headings headings)
{
	struct context *context = columns->context;
	size_t filled = 0;
	bool has_header = false;

	columns->time = headings_find(headings, cell_of("t"));
	if (columns->time == NO_COLUMN)
		columns->time = headings_find(headings, cell_of("time"));
	if (columns->time != NO_COLUMN)
		return true;
	for (size_t i = headings.count; i-- > 0;) {
		has_header = has_header || headings.items[i].name.length;
		filled += is_filled(headings.items[i]);
		columns->time = headings.items[i].has_numbers ? i : columns->time;
	}
	if (headings_find(headings, cell_of("frame")) != NO_COLUMN)
		error_usage(context, "the table counts frames, and has no column of times");
	else if (filled > 2 && !has_header)
		error_usage(context,
			    "the table has %zu columns, and no header to say which is the time",
			    filled);
	else if (headings.count < 2)
		error_usage(context, "the table has values but no column of times");
	else
		return true;
	return error_hint(context, "give it a column of seconds headed 't' or 'time'");
}

/* As ease heads them: "r", or "NAME.r". */
static bool is_channel(struct cell name, const char *letter)
{
	return name.length && text_lower(name.text[name.length - 1]) == *letter &&
	       (name.length == 1 || name.text[name.length - 2] == '.');
}

static struct value_type type_of(const struct columns *columns, struct headings headings)
{
	static const struct value_type colour = { VALUE_COLOUR, COLOUR_WIDTH };
	int count = (int)columns->value_count;
	bool is_colour = count == COLOUR_WIDTH || count == COLOUR_WIDTH - 1;

	for (int i = 0; is_colour && i < count; i++)
		is_colour = is_channel(headings.items[columns->values[i]].name,
				       component_name(colour, i));
	if (is_colour || columns->is_hex)
		return colour;
	return (struct value_type){ count > 1 ? VALUE_VECTOR : VALUE_NUMBER, count };
}

struct places {
	size_t *items;
	size_t count;
};

/* Lists the columns of values, each under its heading or else its number. */
static struct places list_values(struct columns *columns, struct headings headings)
{
	struct arena *arena = columns->context->arena;
	size_t frame = headings_find(headings, cell_of("frame"));
	struct places places = { 0 };

	for (size_t i = 0; i < headings.count; i++) {
		struct cell name = headings.items[i].name;

		/*
		 * Of two columns, one that lacks numbers is at fault, and its first cell will say
		 * so.
		 */
		if (i == columns->time || i == frame ||
		    !(is_filled(headings.items[i]) || headings.count == 2))
			continue;
		ARENA_APPEND(arena, &places, i);
		ARENA_APPEND(arena, &columns->rows->headings,
			     name.length ?
				     display_excerpt(arena, name.text, name.length, name.length) :
				     text_format(arena, "%zu", i + 1));
	}
	return places;
}

/* By the very heading, or else as --columns would find it. */
static bool pick_one(struct columns *columns, struct headings headings, struct places *places)
{
	struct context *context = columns->context;
	const char *name = columns->request.columns;
	size_t found = headings_find(headings, cell_of(name));

	for (size_t i = places->count; i-- > 0;)
		if (strcmp(columns->rows->headings.items[i], name) == 0)
			found = places->items[i];
	if (found == NO_COLUMN || !places->count) {
		error_usage(context, "the table has no single column '%s'",
			    error_quote(context, name));
		return error_hint(context, "its columns are %s",
				  headings_list(context->arena, headings));
	}
	places->items[0] = found;
	places->count = 1;
	return true;
}

bool columns_choose_keys(struct columns *columns, struct headings headings)
{
	struct context *context = columns->context;

	if (!choose_time(columns, headings))
		return false;

	struct places places = list_values(columns, headings);
	size_t colours = 0;

	if (columns->request.columns && !pick_one(columns, headings, &places))
		return false;
	if (!places.count)
		return error_usage(context, "the table has no column of values");
	FOR_EACH(const size_t, place, places)
		colours += headings.items[*place].has_colours;
	if (places.count > MOST_COMPONENTS || (colours && places.count > 1)) {
		if (colours)
			error_usage(context, "the table has a column of colours among others");
		else
			error_usage(context,
				    "the table has %zu columns of values, and a vector has a limit "
				    "of %d",
				    places.count, MOST_COMPONENTS);
		return error_hint(context, "pick one, as in '@FILE#%s'",
				  error_quote(context, columns->rows->headings.items[0]));
	}
	memcpy(columns->values, places.items, places.count * sizeof *places.items);
	columns->value_count = places.count;
	columns->is_hex = colours;
	columns->rows->type = type_of(columns, headings);
	return true;
}
