/* Finds a table's column of times, the column of their dates, and their unit. */
#include <string.h>

#include "read/tables/columns.h"

#define TIME_WORDS "t time times timestamp elapsed uptime zeit uhrzeit temps tiempo tempo"
#define HOUR_WORDS "h hh hhmm hr hrs hour hours stunden uhrzeit"

/* Says whether a column's heading, or the unit below it, has one of some words. */
static bool says(const struct table_column *column, const char *words)
{
	return heading_has_word(column->heading, words) ||
	       heading_has_word(column->unit_heading, words);
}

bool heading_suggests_time(struct cell heading)
{
	/* A rate, such as "speed (m/s)", ends in a unit of time too. */
	return heading_has_word(heading, TIME_WORDS) ||
	       (heading_split(heading).unit && !memchr(heading.text, '/', heading.length));
}

/* "Elapsed Time (ms)" is such a column. Clock times need no unit. */
static bool is_described_as_time(const struct table_column *column)
{
	if (column->contents == HOLDS_CLOCKS)
		return says(column, TIME_WORDS " " HOUR_WORDS);
	return column->contents == HOLDS_NUMBERS && heading_has_word(column->heading, TIME_WORDS) &&
	       (heading_split(column->heading).unit || heading_split(column->unit_heading).unit);
}

/* The one column that is described as a time wins, unless the frames or the first column do. */
static size_t find_described_time(struct table_columns all)
{
	size_t found = NO_COLUMN, count = 0, numeric = 0;

	FOR_EACH(const struct table_column, column, all) {
		if (column_holds_values(column) &&
		    (heading_counts_frames(column->heading) ||
		     (!numeric++ && heading_suggests_time(column->heading))))
			return NO_COLUMN;
		if (is_described_as_time(column) && !count++)
			found = column->index;
	}
	return count == 1 ? found : NO_COLUMN;
}

size_t time_column_find(struct table_columns all)
{
	size_t found = NO_COLUMN, elapsed = columns_find_heading(all, cell_of("seconds_elapsed"));
	int best = 0;

	FOR_EACH(const struct table_column, column, all) {
		int rank = heading_rank_as_time(column->heading);

		/* These two headings are believed even above text, which is then refused. */
		if (rank > best && (column->contents > HOLDS_TEXT ||
				    heading_is_one_of(column->heading, "t time"))) {
			best = rank;
			found = column->index;
		}
	}
	/* Sensor Logger writes this column beside a "time" that is in nanoseconds. */
	if (elapsed != NO_COLUMN && !(best && cell_is(all.items[found].heading, "t")))
		return elapsed;
	for (size_t i = 0; !best && i < all.count && all.items[i].contents != HOLDS_NUMBERS; i++)
		if (all.items[i].contents >= HOLDS_DAYS &&
		    (found == NO_COLUMN || all.items[found].contents < all.items[i].contents))
			found = i;
	if (found == NO_COLUMN)
		return find_described_time(all);

	/* In "Date,Hour" the clock times are the time, and the dates give their days. */
	bool precedes_clock = all.items[found].contents == HOLDS_DAYS && found + 1 < all.count &&
			      all.items[found + 1].contents == HOLDS_CLOCKS;

	return found + (precedes_clock && is_described_as_time(&all.items[found + 1]));
}

static bool holds_dates(struct table_columns all, size_t index)
{
	return index < all.count &&
	       (all.items[index].contents == HOLDS_DAYS ||
		(all.items[index].contents == HOLDS_TEXT && all.items[index].has_local_dates));
}

size_t time_column_find_day(struct table_columns all, size_t time)
{
	size_t named = columns_find_heading(all, cell_of("date"));

	if (time == NO_COLUMN || all.items[time].contents != HOLDS_CLOCKS)
		return NO_COLUMN;
	if (holds_dates(all, time - 1))
		return time - 1;
	return named == NO_COLUMN && holds_dates(all, time + 1) ? time + 1 : named;
}

/* Says whether three headings differ only in one letter, as "accX,accY,accZ" do for "xyz". */
static bool differ_by_letters(const struct table_column *columns, const char *letters)
{
	struct cell first = columns->heading;
	size_t differences = 0, matches = 0;

	if (columns[1].heading.length != first.length || columns[2].heading.length != first.length)
		return false;
	for (size_t i = 0; i < first.length; i++) {
		char here[] = { text_lower(first.text[i]), text_lower(columns[1].heading.text[i]),
				text_lower(columns[2].heading.text[i]), '\0' };

		differences += here[0] != here[1] || here[0] != here[2];
		matches += strspn(letters, here) == 3;
	}
	return differences == 1 && matches == 1;
}

/* Says whether a column begins a point or a colour. "x,y" does not, since it may be a graph. */
static bool begins_vector(struct table_columns all, const struct table_column *first)
{
	size_t remaining = all.count - first->index;

	if (remaining > 2 && (differ_by_letters(first, "xyz") || differ_by_letters(first, "rgb")))
		return true;
	return remaining > 1 &&
	       heading_is_one_of(first->heading,
				 "left top lat lon latitude longitude red roll pitch yaw");
}

void time_column_guess(struct table_reader *reader, struct table_columns all)
{
	const struct table_column *first = NULL;
	size_t filled = 0, axes = 0;

	FOR_EACH(const struct table_column, column, all) {
		bool has_numbers = column->contents == HOLDS_NUMBERS;
		bool follows_index = first && column->index == 1 && !first->heading.length &&
				     heading_suggests_time(column->heading);

		if (has_numbers && heading_counts_frames(column->heading)) {
			reader->time = column->index;
			return;
		}
		if (has_numbers && (!first || follows_index))
			first = column;
		filled += column_holds_values(column);
		axes += heading_is_one_of(column->heading, "x y z left top lat lon");
	}
	reader->time = first && all.count > 1 ? first->index : NO_COLUMN;
	if (reader->time == NO_COLUMN || heading_suggests_time(first->heading))
		return;
	/* Dates that are not ISO 8601 must be refused, or the first values would pass as times. */
	if (all.items->contents != HOLDS_NOTHING &&
	    heading_is_one_of(all.items->heading, "date datetime timestamp")) {
		reader->time = 0;
		return;
	}
	/* A point that happens to move right must be read like one that moves left. */
	if (reader->request.frame_rate.rows > 0 && begins_vector(all, first)) {
		reader->time = NO_COLUMN;
		return;
	}
	reader->guess = GUESS_FIRST_COLUMN;
	reader->doubtful_time = filled > 2 || axes > 1 ? first->title : NULL;
}

bool time_column_accept_guess(struct table_reader *reader)
{
	struct context *context = reader->context;
	const struct rows *rows = reader->rows;

	if (reader->guess != GUESS_FIRST_COLUMN)
		return true;
	if (rows->count > 2 && rows->numbers[0] == rows->numbers[(rows->count - 1) * rows->width]) {
		error_usage(context, "it never changes");
		return time_column_refute_guess(reader);
	}
	if (!reader->doubtful_time)
		return true;
	FOR_EACH(const struct table_column, column, rows->columns) {
		if (column->heading.length) {
			warning_add(context,
				    "the first column, '%s', is taken as the time; head it 't' if "
				    "it is, or else add a column of times",
				    reader->doubtful_time);
			return true;
		}
	}
	error_usage(context, "the table has %zu columns, and no header to say which is the time",
		    rows->columns.count + 1);
	return error_hint(context,
			  "add a first line that names each column, and call the time 't', "
			  "or 'time_ms' if it is in milliseconds; the other names may be numbers");
}

bool time_column_refute_guess(struct table_reader *reader)
{
	struct context *context = reader->context;

	reader->guess = GUESS_REFUTED;
	error_usage(context,
		    "the table has no time column: no heading names one, and the first "
		    "column cannot be one (%s)",
		    context->error.message);
	return error_hint(context,
			  "if a column does hold the times, head it 't' or 'time_ms'; "
			  "otherwise %s",
			  reader->request.use == TABLE_OF_KEYS ?
				  "give --fps to take each row as a frame" :
				  "add such a column");
}

bool time_column_check_whole(struct context *context, struct table_columns all, size_t time)
{
	static const char *const parts[] = { "hour hours", "minute minutes", "second seconds" };

	for (size_t i = time ? time - 1 : 0; i <= time && i + 1 < all.count; i++)
		for (size_t part = 0; part + 1 < COUNT_OF(parts); part++)
			if (heading_is_one_of(all.items[i].heading, parts[part]) &&
			    heading_is_one_of(all.items[i + 1].heading, parts[part + 1])) {
				error_usage(context,
					    "the time seems to be split over '%s' and '%s'",
					    all.items[i].title, all.items[i + 1].title);
				return error_hint(context, "give the whole time, in seconds or as "
							   "1:02:03, in a column headed 't'");
			}
	return true;
}

bool time_column_find_unit(struct table_reader *reader, const struct table_column *time)
{
	struct context *context = reader->context;
	bool has_rate = reader->request.frame_rate.rows > 0;
	bool is_for_fit = reader->request.use == TABLE_OF_MEASUREMENTS;
	struct heading_parts parts = heading_split(time->heading);

	if (!parts.unit_text.length)
		parts = heading_split(time->unit_heading);
	if (heading_counts_frames(time->heading) || (parts.unit && !parts.unit->frame_rate.rows)) {
		reader->rows->took_frame_rate = has_rate;
		return has_rate || is_for_fit ||
		       error_usage(context, "the table counts frames, and has no column of times; "
					    "give their rate with --fps");
	}
	if (has_rate && is_for_fit) {
		error_usage(
			context,
			"--fps is for values without times, but the table has a column of times");
		return error_hint(context,
				  "leave --fps out, or name the values alone with --columns V");
	}
	reader->clock_has_hours = time->contents == HOLDS_CLOCKS &&
				  (says(time, HOUR_WORDS) ||
				   (reader->day != NO_COLUMN && !says(time, "m mm min minutes")));
	if (reader->clock_has_hours)
		parts.unit = NULL;
	reader->unit = parts.unit ? parts.unit->frame_rate : (struct frame_rate){ 1, 1 };
	if (parts.unit && reader->unit.rows != reader->unit.seconds)
		warning_add(context, "the times are headed as %s, and are turned into seconds",
			    parts.unit->name);
	else if (!parts.unit && parts.unit_text.length && time->contents < HOLDS_DAYS)
		warning_add(context,
			    "the times are headed '%s', which is not a known unit of time, so "
			    "they are taken as seconds",
			    cell_quote(context->arena, parts.unit_text));
	return true;
}
