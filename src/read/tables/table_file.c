/* A table as a file of tracks: each column is one, and so are several or all of them together. */
#include <assert.h>
#include <string.h>

#include "read/file.h"
#include "read/tables/columns.h"

/* A table starts late if its first time is over this many times its span. */
#define LATE 10

static bool list_columns(struct file *file)
{
	struct arena *arena = file->context->arena;
	struct table_request request = { TABLE_OF_KEYS, .frame_rate = file->parser->frame_rate,
					 .json = file_json(file, NULL) };
	struct rows *rows = file->state = ARENA_NEW(arena, struct rows, 1);

	if (file->is_broken || !table_parse(file->context, file->text, &request, rows))
		return false;
	file->parser->frame_rate_was_used |= rows->took_frame_rate;
	FOR_EACH(const struct table_column, column, rows->columns)
		if (!file_add_track(file, (struct listed_track){ column->title, .source = column }))
			return false;
	return true;
}

/* `names` are separated by commas. NULL chooses every column of values. */
static bool choose(struct context *context, const struct rows *rows, const char *names,
		   struct table_columns *chosen)
{
	bool has_colour = false;

	*chosen = rows->columns;
	if (names && !columns_pick(context, rows->columns, names, false, chosen))
		return false;
	FOR_EACH(const struct table_column, column, *chosen)
		has_colour |= column->is_colour;
	if (chosen->count > MOST_COMPONENTS)
		error_usage(context,
			    "the table has %zu columns of values, and a vector has a limit of %d",
			    chosen->count, MOST_COMPONENTS);
	else if (has_colour && chosen->count > 1)
		error_usage(context, "the table has a column of colours among others");
	else
		return true;
	return error_hint(context, "pick one, as in '@FILE#%s'",
			  error_quote(context, rows->columns.items->title));
}

/* Whether a heading is that of a colour channel, as ease writes it: "r", or "NAME.r". */
static bool is_channel(struct cell name, const char *letter)
{
	return name.length && text_lower(name.text[name.length - 1]) == *letter &&
	       (name.length == 1 || name.text[name.length - 2] == '.');
}

static struct value_type type_of(struct arena *arena, struct table_columns chosen)
{
	static const struct value_type colour = { VALUE_COLOUR, COLOUR_WIDTH };
	int count = (int)chosen.count;
	const char **names = ARENA_NEW(arena, const char *, chosen.count);
	bool is_colour = count == COLOUR_WIDTH || count == COLOUR_WIDTH - 1, has_names = true;

	for (int i = 0; i < count; i++) {
		is_colour =
			is_colour && is_channel(chosen.items[i].heading, component_name(colour, i));
		has_names = has_names && chosen.items[i].heading.length;
		names[i] = chosen.items[i].title;
	}
	if (is_colour || (count == 1 && chosen.items[0].is_colour))
		return colour;
	return (struct value_type){ count > 1 ? VALUE_VECTOR : VALUE_NUMBER, count,
				    has_names ? names : NULL };
}

/* Returns a row's chosen numbers, in place or in `copy`; or NULL if one of them is missing. */
static const double *gather(struct table_columns chosen, const double *row, double *copy)
{
	for (size_t i = 0; i < chosen.count; i++)
		if (isnan(row[chosen.items[i].slot]))
			return NULL;
	if (!copy)
		return row + chosen.items[0].slot;
	copy[chosen.count] = 1; /* opaque, if it is a colour of three */
	for (size_t i = 0; i < chosen.count; i++)
		copy[i] = row[chosen.items[i].slot];
	return copy;
}

static bool needs_copy(struct table_columns chosen, struct value_type type)
{
	for (size_t i = 1; i < chosen.count; i++)
		if (chosen.items[i].slot != chosen.items[0].slot + i)
			return true;
	return chosen.count > 1 && chosen.count < (size_t)type.width;
}

/* `known` has the interpolations that earlier cells have named. */
static bool read_interpolation(struct parser *parser, struct string_map *known, const char *text,
			       const struct interpolation **interpolation)
{
	void **slot = string_map_slot(known, text);

	*interpolation = *slot || *text ? *slot : parser_default_interpolation(parser);
	if (!*interpolation && !interpolation_parse(parser, text, interpolation))
		return false;
	*slot = (void *)*interpolation;
	return true;
}

static bool read_keys(struct parser *parser, const struct rows *rows, struct table_columns chosen,
		      struct keyframes *keys)
{
	struct context *context = parser->context;
	size_t width = (size_t)keys->type.width;
	double *copies = needs_copy(chosen, keys->type) ?
				 ARENA_NEW(context->arena, double, (rows->count * width + 1)) :
				 NULL;
	struct string_map known = { context->arena };
	const struct interpolation *interpolation = NULL;

	assert(rows->numbers); /* a table with no rows has been refused */
	keys->count = 0;
	for (size_t i = 0; i < rows->count; i++) {
		const double *row = rows->numbers + i * (1 + rows->width);
		const double *value = gather(chosen, row + 1, copies ? copies + i * width : NULL);

		if (!value)
			continue;
		parser->interp_was_used |= interpolation && interpolation == parser->interp;
		if ((!interpolation || rows->interpolations.count) &&
		    (!read_interpolation(
			     parser, &known,
			     rows->interpolations.count ? rows->interpolations.items[i] : "",
			     &interpolation) ||
		     !interpolation_suits(context, interpolation, keys->type)))
			return rows->interpolations.count ?
				       error_prefix(context,
						    text_format(context->arena,
								"the row at t = %.9g", *row)) :
				       false;
		keys->items[keys->count++] = (struct keyframe){ *row, value, interpolation };
		keys->length = *row;
	}
	return keys->count || error_usage(context, "every row lacks its time or its value");
}

/* Returns how far a colour's channels go outside 0..1. */
static double find_excess(const struct track *track)
{
	double excess = 0;

	for (int i = 0; track->type.kind == VALUE_COLOUR && i < COLOUR_WIDTH; i++)
		excess = fmax(excess, fmax(-track->channels[i].key_range.low,
					   track->channels[i].key_range.high - 1));
	return excess;
}

static bool read_columns(struct parser *parser, struct file *file,
			 const struct listed_track *listed, struct named_track *track)
{
	struct context *context = parser->context;
	const struct rows *rows = file->state;
	struct table_columns chosen = { (struct table_column *)listed->source, 1 };

	if (!listed->source && !choose(context, rows, listed->name, &chosen))
		return false;

	struct keyframes keys = keyframes_in_seconds(context->arena, rows->count,
						     type_of(context->arena, chosen), 0);
	size_t first_gap = SIZE_MAX;

	FOR_EACH(const struct table_column, column, chosen) {
		first_gap = column->first_gap && column->first_gap < first_gap ? column->first_gap :
										 first_gap;
		context->error = column->fault;
		if (column->fault.message)
			return false;
	}
	if (!read_keys(parser, rows, chosen, &keys))
		return false;
	warn_of_gaps(context, rows->row_word, first_gap, rows->count - keys.count, "skipped");
	if (!listed->name)
		warn_of_left_out(context, rows, "a column of text is no track");
	*track = named_track_from_keyframes(context->arena, &keys);
	track->is_own_text = find_excess(&track->track) <= 0;
	if (keys.items->time > LATE * (keys.length - keys.items->time) && keys.count > 1)
		track->late_start = keys.items->time;
	if (find_excess(&track->track) > 1)
		warning_add(context, "the table's colour channels go far beyond 0..1, which is the "
				     "range of a colour's");
	return true;
}

static const struct listed_track *compose_columns(struct file *file, const char *wanted)
{
	struct listed_track *listed = ARENA_NEW(file->context->arena, struct listed_track, 1);

	listed->name = wanted;
	return wanted && strchr(wanted, '*') ? NULL : listed;
}

const struct file_format table_format = { "a table", .list = list_columns, .read = read_columns,
					  .compose = compose_columns };
