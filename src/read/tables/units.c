#include "read/tables/units.h"

#include <string.h>

#include "base/text.h"

enum { LONGEST_SPELLING = 15 };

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

static const struct time_unit *find_unit(struct cell text)
{
	char lower[LONGEST_SPELLING];

	if (text.length && text.text[text.length - 1] == '.')
		text.length--;
	if (text.length > LONGEST_SPELLING)
		return NULL;
	for (size_t i = 0; i < text.length; i++)
		lower[i] = (char)text_lower(text.text[i]);
	for (size_t i = 0; i < COUNT_OF(units); i++)
		if (text_is_among(lower, text.length, units[i].spellings))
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

static struct titled_unit split_at(struct cell heading, size_t place)
{
	struct cell title = strip_joiners((struct cell){ heading.text, place });
	struct cell unit =
		strip_joiners((struct cell){ heading.text + place, heading.length - place });

	if (title.length > 3 && is_joiner(title.text[title.length - 3]) &&
	    memcmp(title.text + title.length - 2, "in", 2) == 0)
		title.length -= 3;
	return (struct titled_unit){ title, unit, find_unit(unit) };
}

/* After a joiner, or at the capital in "timeMs". */
static bool starts_word(struct cell heading, size_t place)
{
	char before = (char)(place ? heading.text[place - 1] : ' '), here = heading.text[place];

	return is_joiner(before) || (text_lower(here) != here && before >= 'a' && before <= 'z');
}

struct titled_unit heading_split(struct cell heading)
{
	for (size_t place = heading.length; place-- > 0;)
		if (starts_word(heading, place) && split_at(heading, place).unit)
			return split_at(heading, place);
	for (size_t place = 0; place < heading.length; place++)
		if (heading.text[place] == '(' || heading.text[place] == '[')
			return split_at(heading, place);
	return (struct titled_unit){ heading };
}
