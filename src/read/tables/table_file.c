/* A table as a file of tracks. Each column is a track, and so are several columns together. */
#include <assert.h>
#include <string.h>

#include "base/missing.h"
#include "base/nearest.h"
#include "read/file.h"
#include "read/tables/columns.h"

static bool list_columns(struct file *file)
{
	struct arena *arena = file->context->arena;
	struct table_request request = { TABLE_OF_KEYS, .frame_rate = file->parser->frame_rate,
					 .json = file_json(file, NULL),
					 .needs_every_row = file->parser->wants_tracks };
	struct rows *rows = file->state = ARENA_NEW(arena, struct rows, 1);

	if (file->is_broken || !table_parse(file->context, file->text, &request, rows))
		return false;
	file->parser->frame_rate_was_used |= rows->took_frame_rate;
	FOR_EACH(const struct table_column, column, rows->columns)
		if (!file_add_track(file, (struct listed_track){ column->title, .source = column }))
			return false;
	return true;
}

/* A column with a bad cell is an error. If `may_drop` is set, --partial goes on without it. */
static bool drop_faulty(struct context *context, bool may_drop, struct table_columns *chosen)
{
	struct table_columns all = *chosen;
	const struct error *fault = NULL;

	*chosen = (struct table_columns){ 0 };
	FOR_EACH(const struct table_column, column, all) {
		if (!column->fault.message)
			ARENA_APPEND(context->arena, chosen, *column);
		else if (!fault)
			fault = &column->fault;
	}
	may_drop = may_drop && chosen->count;
	if (fault && !(may_drop && context->missing.are_allowed)) {
		context->error = *fault;
		return may_drop && !fault->hint &&
		       error_hint(context, "--partial goes on with the other columns");
	}
	FOR_EACH(const struct table_column, column, all)
		if (column->fault.message)
			missing_add(context, text_format(context->arena, "'%s'", column->title),
				    column->fault.message);
	return true;
}

/* The track's source is one column; or its name lists some; or else it stands for all of them. */
static bool choose(struct context *context, const struct rows *rows,
		   const struct listed_track *listed, struct table_columns *chosen)
{
	bool has_colour = false;

	*chosen = rows->columns;
	if (listed->source)
		*chosen = (struct table_columns){ (struct table_column *)listed->source, 1 };
	else if (listed->name && !columns_pick(context, rows->columns, listed->name, false, chosen))
		return false;
	if (!drop_faulty(context, !listed->name, chosen))
		return false;
	FOR_EACH(const struct table_column, column, *chosen)
		has_colour |= column->contents == HOLDS_COLOURS;
	if (chosen->count > MOST_COMPONENTS)
		error_usage(context,
			    "the table has %zu columns of values, and a vector has a limit of %d",
			    chosen->count, MOST_COMPONENTS);
	else if (has_colour && chosen->count > 1)
		error_usage(context, "a column of colours cannot be one track with other columns");
	else
		return true;
	return error_hint(context, "pick one, as in '@FILE#%s'",
			  error_quote(context, rows->columns.items->title));
}

/* Says whether a heading is that of a colour channel, as ease writes it: "r", or "NAME.r". */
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
	if (is_colour || (count == 1 && chosen.items[0].contents == HOLDS_COLOURS))
		return colour;
	return (struct value_type){ count > 1 ? VALUE_VECTOR : VALUE_NUMBER, count,
				    has_names ? names : NULL };
}

/* Keys point into the rows, unless their values must be reordered, completed or filled in. */
static bool needs_copy(struct table_columns chosen, struct value_type type)
{
	for (size_t i = 0; chosen.count > 1 && i < chosen.count; i++)
		if (chosen.items[i].slot != chosen.items[0].slot + i || chosen.items[i].gaps)
			return true;
	return chosen.count > 1 && chosen.count < (size_t)type.width;
}

/* Returns a row's chosen numbers, in place or in `copy`; or NULL if all of them are empty. */
static const double *gather(struct table_columns chosen, const double *row, double *copy)
{
	bool has_value = false;

	if (!copy)
		return isnan(row[chosen.items->slot]) ? NULL : row + chosen.items->slot;
	copy[chosen.count] = 1; /* A colour of three channels is opaque. */
	for (size_t i = 0; i < chosen.count; i++) {
		copy[i] = row[chosen.items[i].slot];
		has_value |= !isnan(copy[i]);
	}
	return has_value ? copy : NULL;
}

/* An empty cell means the default. `known` has what earlier cells have named. */
static bool read_interpolation(struct parser *parser, struct string_map *known, const char *text,
			       struct value_type type, const struct interpolation **interpolation)
{
	void **slot = string_map_slot(known, text);

	*interpolation = *slot || *text ? *slot : parser_default_interpolation(parser);
	if (!*interpolation && !interpolation_parse(parser, text, interpolation))
		return false;
	*slot = (void *)*interpolation;
	return interpolation_suits(parser->context, *interpolation, type);
}

static bool read_keys(struct parser *parser, const struct rows *rows, struct table_columns chosen,
		      struct keyframes *keys)
{
	struct context *context = parser->context;
	size_t width = (size_t)keys->type.width, count = 0;
	double *copies = needs_copy(chosen, keys->type) ?
				 ARENA_NEW(context->arena, double, (rows->count * width + 1)) :
				 NULL;
	struct string_map known = { context->arena };
	const struct interpolation *interpolation = NULL;

	assert(chosen.count); /* A table with no sound column has been refused. */
	if (!rows->interpolations.count &&
	    !read_interpolation(parser, &known, "", keys->type, &interpolation))
		return false;
	for (size_t i = 0; i < rows->count; i++) {
		const double *row = rows->numbers + i * rows->width;
		const double *value = gather(chosen, row, copies ? copies + i * width : NULL);

		if (!value)
			continue;
		/* Only a key that leads to another uses its interpolation. */
		parser->interp_was_used |= count && interpolation == parser->interp;
		if (rows->interpolations.count &&
		    !read_interpolation(parser, &known, rows->interpolations.items[i], keys->type,
					&interpolation))
			return error_prefix(
				context, text_format(context->arena, "the row at t = %.9g", *row));
		keys->items[count++] = (struct keyframe){ *row, value, interpolation };
	}
	keys->count = count;
	keys->length = count ? keys->items[count - 1].time : 0;
	return count || error_usage(context, "every row lacks its time or its value");
}

/*
 * All of a track's components have keys at the same times. So an empty cell takes the value that
 * its column, when read alone, has at that time. This fails if the column has no value at all.
 */
static bool fill_gaps(const struct parser *parser, struct keyframes *keys, int component)
{
	struct arena scratch = { 0 };
	struct keyframes own = keyframes_component(&scratch, keys, component);

	own.count = 0;
	for (size_t i = 0; i < keys->count; i++)
		if (!isnan(keys->items[i].value[component]))
			own.items[own.count++] = own.items[i];
	FOR_EACH(const char *, angle, parser->angles) {
		if (!name_matches_loosely(*angle, component_label(keys->type, component)))
			continue;
		for (size_t i = 1; i < own.count; i++)
			*(double *)own.items[i].value =
				degrees_nearest(*own.items[i - 1].value, *own.items[i].value);
	}

	struct track alone = own.count ? track_from_keyframes(&scratch, &own) : (struct track){ 0 };

	FOR_EACH(struct keyframe, key, *keys)
		if (own.count && isnan(key->value[component]))
			((double *)key->value)[component] = track_at(&alone, 0, key->time);
	arena_clear(&scratch);
	return own.count;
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
	struct table_columns chosen;

	if (!choose(context, rows, listed, &chosen))
		return false;

	struct keyframes keys = keyframes_in_seconds(context->arena, rows->count,
						     type_of(context->arena, chosen), 0);

	if (!read_keys(parser, rows, chosen, &keys))
		return false;
	for (size_t i = 0; chosen.count > 1 && i < chosen.count; i++)
		if (chosen.items[i].gaps && !fill_gaps(parser, &keys, (int)i))
			return error_usage(context, "the column '%s' has no values",
					   error_quote(context, chosen.items[i].title));
	warn_of_gaps(context, rows, chosen, "a column is interpolated across its empty cells");
	if (!listed->name)
		warn_of_unused_columns(context, rows, "a column of text is not a track");
	*track = named_track_from_keyframes(context->arena, &keys);
	track->is_own_text = find_excess(&track->track) <= 0;
	if (keys.items->time > keys.length - keys.items->time && keys.count > 1)
		track->late_start = keys.items->time;
	if (find_excess(&track->track) > 1)
		warning_add(context,
			    "the table is read as a colour, but its channels go far beyond "
			    "0..1; if they are bytes, divide them by 255");
	return true;
}

/* Several columns make one track, unless a pattern asks for each by itself. */
static const struct listed_track *compose_columns(struct file *file, const char *wanted)
{
	struct listed_track *listed = ARENA_NEW(file->context->arena, struct listed_track, 1);

	listed->name = wanted;
	return wanted && strchr(wanted, '*') ? NULL : listed;
}

const struct file_format table_format = { "a table", .list = list_columns, .read = read_columns,
					  .compose = compose_columns };
