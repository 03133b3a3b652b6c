/* A table as a file of tracks: each column is one, and so are several or all of them together. */
#include <assert.h>
#include <string.h>

#include "base/display.h"
#include "base/nearest.h"
#include "read/file.h"
#include "read/tables/columns.h"

/* A table starts late if its first time is over this many times its span. */
#define LATE 10

struct choice {
	const struct table_column *items[MOST_COMPONENTS];
	size_t count;
	bool is_whole; /* no '#' has picked them */
};

static const char *title_of(struct arena *arena, const struct table_column *column)
{
	return column_title(arena, column->heading, column->index);
}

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
		if (!file_add_track(file, (struct listed_track){ title_of(arena, column),
								 .source = column }))
			return false;
	return true;
}

/* By its very heading, or else by the only one that is so but for its case or a unit. */
static const struct table_column *find_column(const struct file *file, const char *name)
{
	const struct table_column *found = NULL;
	size_t count = 0;

	FOR_EACH(const struct listed_track, listed, file->tracks) {
		const struct table_column *column = listed->source;

		assert(column);
		if (strcmp(listed->name, name) == 0)
			return column;
		if (heading_is_named(column->heading, cell_of(name)) && !count++)
			found = column;
	}
	return count == 1 ? found : NULL;
}

static bool refuse_column(struct context *context, const struct file *file, const char *name)
{
	struct text titles = text_new(context->arena);

	FOR_EACH(const struct listed_track, listed, file->tracks)
		text_list(&titles, listed->name);
	error_usage(context, "the table has no single column '%s'", error_quote(context, name));
	return error_hint(context, "its columns of values are %s",
			  display_excerpt(context->arena, titles.bytes, titles.length, 200));
}

/* `names` are separated by commas, unless a heading has them; NULL for all. */
static bool choose(struct context *context, const struct file *file, const char *names,
		   struct choice *choice)
{
	const struct rows *rows = file->state;
	bool has_colour = false;

	for (const char *rest = names; names ? rest != NULL : choice->count < rows->columns.count;
	     choice->count++) {
		const struct table_column *column =
			names ? find_column(file, rest) : &rows->columns.items[choice->count];
		assert(column || rest);

		const char *comma = column ? NULL : strchr(rest, ',');
		const char *name =
			comma ? arena_copy(context->arena, rest, (size_t)(comma - rest)) : rest;

		if (!column && !(column = find_column(file, text_skip_blanks(name))))
			return refuse_column(context, file, name);
		choice->items[choice->count % MOST_COMPONENTS] = column;
		has_colour |= column->is_colour;
		rest = comma ? comma + 1 : NULL;
	}
	choice->is_whole = !names;
	if (choice->count > MOST_COMPONENTS)
		error_usage(context,
			    "the table has %zu columns of values, and a vector has a limit of %d",
			    choice->count, MOST_COMPONENTS);
	else if (has_colour && choice->count > 1)
		error_usage(context, "the table has a column of colours among others");
	else
		return true;
	return error_hint(context, "pick one, as in '@FILE#%s'",
			  error_quote(context, file->tracks.items->name));
}

/* As ease heads them: "r", or "NAME.r". */
static bool is_channel(struct cell name, const char *letter)
{
	return name.length && text_lower(name.text[name.length - 1]) == *letter &&
	       (name.length == 1 || name.text[name.length - 2] == '.');
}

static struct value_type type_of(struct arena *arena, const struct choice *choice)
{
	static const struct value_type colour = { VALUE_COLOUR, COLOUR_WIDTH };
	int count = (int)choice->count;
	const char **names = ARENA_NEW(arena, const char *, choice->count);
	bool is_colour = count == COLOUR_WIDTH || count == COLOUR_WIDTH - 1, has_names = true;

	for (int i = 0; i < count; i++) {
		is_colour = is_colour &&
			    is_channel(choice->items[i]->heading, component_name(colour, i));
		has_names = has_names && choice->items[i]->heading.length;
		names[i] = title_of(arena, choice->items[i]);
	}
	if (is_colour || (count == 1 && choice->items[0]->is_colour))
		return colour;
	return (struct value_type){ count > 1 ? VALUE_VECTOR : VALUE_NUMBER, count,
				    has_names ? names : NULL };
}

/* Whether x, y, z and w by position would put one of the table's own headings over another column.
 */
static bool would_mislabel(struct value_type type)
{
	bool has_axis = false, differs = false;

	for (int i = 0;
	     type.names && type.width > 1 && type.width <= COLOUR_WIDTH && i < type.width; i++) {
		has_axis |= !type.names[i][1] && strchr("xyzw", text_lower(*type.names[i]));
		differs |= !name_matches_loosely(type.names[i], component_name(type, i));
	}
	return has_axis && differs;
}

/* A row's own numbers, if those of the chosen columns lie side by side; otherwise a copy. */
static const double *gather(const struct choice *choice, const double *row, double *copy)
{
	for (size_t i = 0; i < choice->count; i++)
		if (isnan(row[choice->items[i]->slot]))
			return NULL;
	if (!copy)
		return row + choice->items[0]->slot;
	copy[choice->count] = 1; /* opaque, if it is a colour of three */
	for (size_t i = 0; i < choice->count; i++)
		copy[i] = row[choice->items[i]->slot];
	return copy;
}

static bool needs_copy(const struct choice *choice, struct value_type type)
{
	for (size_t i = 1; i < choice->count; i++)
		if (choice->items[i] != choice->items[0] + i)
			return true;
	return choice->count > 1 && choice->count < (size_t)type.width;
}

/* `known` has the ways that earlier cells have named. */
static bool read_interpolation(struct parser *parser, struct string_map *known, const char *text,
			       const struct interpolation **interpolation)
{
	struct context *context = parser->scanner.context;
	void **slot = string_map_slot(known, text);

	*interpolation = *slot;
	if (*interpolation)
		return true;
	parser->scanner = scanner_new(context, text);
	if (!*text)
		*interpolation = parser_default_interpolation(parser);
	else if (!parse_interpolation(parser, interpolation) ||
		 (*parser->scanner.at &&
		  !scanner_expected(&parser->scanner, "the end of the easing")))
		return false;
	*slot = (void *)*interpolation;
	return true;
}

static bool read_keys(struct parser *parser, const struct rows *rows, const struct choice *choice,
		      struct keyframes *keys)
{
	struct context *context = parser->scanner.context;
	size_t width = (size_t)keys->type.width;
	double *copies = needs_copy(choice, keys->type) ?
				 ARENA_NEW(context->arena, double, (rows->count * width + 1)) :
				 NULL;
	struct string_map known = { context->arena };
	const struct interpolation *interpolation = NULL;

	assert(rows->numbers && choice->count);
	keys->count = 0;
	for (size_t i = 0; i < rows->count; i++) {
		const double *row = rows->numbers + i * (1 + rows->width);
		const double *value = gather(choice, row + 1, copies ? copies + i * width : NULL);

		if (!value)
			continue;
		parser->interp_was_used |= interpolation && interpolation == parser->interp;
		if ((!interpolation || rows->interpolations.count) &&
		    (!read_interpolation(
			     parser, &known,
			     rows->interpolations.count ? rows->interpolations.items[i].text : "",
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

/* How far a colour's channels go outside 0..1. */
static double find_excess(const struct track *track)
{
	double excess = 0;

	for (int i = 0; track->type.kind == VALUE_COLOUR && i < COLOUR_WIDTH; i++)
		excess = fmax(excess, fmax(-track->channels[i].key_range.low,
					   track->channels[i].key_range.high - 1));
	return excess;
}

static bool read_choice(struct parser *parser, struct file *file, const struct choice *choice,
			struct named_track *track)
{
	struct context *context = parser->scanner.context;
	const struct rows *rows = file->state;
	struct keyframes keys = keyframes_in_seconds(context->arena, rows->count,
						     type_of(context->arena, choice), 0);
	size_t first_gap = SIZE_MAX;

	for (size_t i = 0; i < choice->count; i++) {
		const struct table_column *column = choice->items[i];

		first_gap = column->first_gap && column->first_gap < first_gap ? column->first_gap :
										 first_gap;
		context->error = column->fault;
		if (column->fault.message)
			return false;
	}
	if (!read_keys(parser, rows, choice, &keys))
		return false;
	warn_of_gaps(context, rows->row_word, first_gap, rows->count - keys.count, "skipped");
	if (choice->is_whole)
		warn_of_left_out(context, rows->left_out,
				 "only numbers, colours and easings are read");
	*track = named_track_from_keyframes(context->arena, &keys);
	track->has_plain_headings = choice->is_whole && !would_mislabel(keys.type);
	track->is_own_text = find_excess(&track->track) <= 0;
	if (keys.items->time > LATE * (keys.length - keys.items->time) && keys.count > 1)
		track->late_start = keys.items->time;
	if (find_excess(&track->track) > 1)
		warning_add(context, "the table's colour channels go far beyond 0..1, which is the "
				     "range of a colour's");
	return true;
}

static bool read_columns(struct parser *parser, struct file *file,
			 const struct listed_track *listed, struct named_track *track)
{
	struct choice choice = { { listed->source }, listed->source != NULL };

	return (listed->source || choose(parser->scanner.context, file, listed->name, &choice)) &&
	       read_choice(parser, file, &choice, track);
}

static const struct listed_track *compose_columns(struct file *file, const char *wanted)
{
	struct listed_track *listed = ARENA_NEW(file->context->arena, struct listed_track, 1);

	listed->name = wanted;
	return wanted && strchr(wanted, '*') ? NULL : listed;
}

const struct file_format table_format = { "a table", .list = list_columns, .read = read_columns,
					  .compose = compose_columns };
