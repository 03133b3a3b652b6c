/* What a heading says: its name, and the unit of time that it may have. */
#include <string.h>
#include <strings.h>

#include "base/name.h"
#include "read/tables/columns.h"

static const struct time_unit units[] = {
	{ "seconds", { 1, 1 }, "s sec secs second seconds sek sekunden" },
	{ "milliseconds",
	  { 1e3, 1 },
	  "ms msec msecs milli millis millisec millisecs millisecond milliseconds millisekunden" },
	{ "microseconds",
	  { 1e6, 1 },
	  "us \u00b5s \u03bcs usec usecs \u00b5sec \u03bcsec micros microsec microsecs microsecond "
	  "microseconds" },
	{ "nanoseconds",
	  { 1e9, 1 },
	  "ns nsec nsecs nanos nanosec nanosecs nanosecond nanoseconds" },
	{ "minutes", { 1, 60 }, "min mins minute minutes minuten" },
	{ "hours", { 1, 3600 }, "h hr hrs hour hours stunden" },
	{ "days", { 1, 86400 }, "day days" },
	{ "frames", { 0, 0 }, "frame frames" },
};

static bool is_same_word(struct cell a, struct cell b)
{
	return a.length && a.length == b.length && strncasecmp(a.text, b.text, a.length) == 0;
}

/* The words are separated by spaces, and case does not matter. */
static bool is_among(struct cell cell, const char *words)
{
	for (size_t length; (length = strcspn(words, " ")); words += length + !!words[length])
		if (is_same_word(cell, (struct cell){ words, length }))
			return true;
	return false;
}

static const struct time_unit *find_unit(struct cell text)
{
	text.length -= text.length && text.text[text.length - 1] == '.';
	for (size_t i = 0; i < COUNT_OF(units); i++)
		if (is_among(text, units[i].spellings))
			return &units[i];
	return NULL;
}

static bool is_joiner(char c)
{
	return c && strchr(" _-/,:([)]", c);
}

static struct cell strip_joiners(struct cell cell)
{
	while (cell.length && is_joiner(cell.text[cell.length - 1]))
		cell.length--;
	while (cell.length && is_joiner(*cell.text))
		cell = (struct cell){ cell.text + 1, cell.length - 1 };
	return cell;
}

static struct heading_parts split_at(struct cell heading, size_t place)
{
	struct cell name = strip_joiners((struct cell){ heading.text, place });
	struct cell unit =
		strip_joiners((struct cell){ heading.text + place, heading.length - place });

	if (name.length > 3 && is_joiner(name.text[name.length - 3]) &&
	    memcmp(name.text + name.length - 2, "in", 2) == 0)
		name.length -= 3;
	return (struct heading_parts){ name, unit, find_unit(unit) };
}

/* A word starts after a joiner, or at a capital as in "timeMs". */
static bool starts_word(struct cell heading, size_t place)
{
	char before = (char)(place ? heading.text[place - 1] : ' '), here = heading.text[place];

	return is_joiner(before) || (text_lower(here) != here && before >= 'a' && before <= 'z');
}

struct heading_parts heading_split(struct cell heading)
{
	for (size_t place = heading.length; place-- > 0;)
		if (starts_word(heading, place) && split_at(heading, place).unit)
			return split_at(heading, place);
	for (size_t place = 0; place < heading.length; place++)
		if (heading.text[place] == '(' || heading.text[place] == '[')
			return split_at(heading, place);
	return (struct heading_parts){ heading };
}

bool heading_is_named(struct cell heading, struct cell name)
{
	return is_same_word(heading, name) || is_same_word(heading_split(heading).name, name);
}

bool heading_is_one_of(struct cell heading, const char *names)
{
	return is_among(heading, names) || is_among(heading_split(heading).name, names);
}

bool heading_has_word(struct cell heading, const char *words)
{
	struct arena scratch = { 0 };
	bool has = heading.length &&
		   name_has_word(arena_copy(&scratch, heading.text, heading.length), words);

	arena_clear(&scratch);
	return has;
}

int heading_rank_as_time(struct cell heading)
{
	static const char *const ranks[SURELY_TIME + 1] = { "", "", "date",
							    "timestamp datetime elapsed",
							    "t time seconds millis micros" };
	struct heading_parts parts = heading_split(heading);
	int rank = SURELY_TIME;

	/* A capital T may be a temperature, and with a unit such as C it is one. */
	if (cell_is(parts.name, "T") && !parts.unit)
		return !parts.unit_text.length;
	while (rank && !heading_is_one_of(heading, ranks[rank]))
		rank--;
	return rank;
}

bool heading_counts_frames(struct cell heading)
{
	const struct time_unit *unit = heading_split(heading).unit;
	struct arena scratch = { 0 };
	const char *text = arena_copy(&scratch, heading.text, heading.length);
	struct strings words = name_words(&scratch, text);
	bool begins_with_frame = words.count && strcmp(words.items[0], "frame") == 0 &&
				 !name_has_word(text, "time rate");

	arena_clear(&scratch);
	return unit ? unit->frame_rate.rows == 0 : begins_with_frame;
}
