/* Clock times and dates in the cells of a table. */
#define _DEFAULT_SOURCE /* NOLINT: the C library's switch for timegm and tm_gmtoff */

#include <string.h>
#include <strings.h>
#include <time.h>

#include "base/number.h"
#include "base/text.h"
#include "read/tables/cells.h"

enum { LONGEST_INSTANT = 48 };

/* time of day = H:MM [":" SS ["." digits]] ["AM" | "PM"] */
static const char *read_time_of_day(const char *text, struct tm *date, double *fraction)
{
	const char *c = strptime(text, "%H:%M", date);

	if (c && *c == ':')
		c = strptime(c, ":%S", date);
	if (c && *c == '.')
		c = number_scan(c, fraction);
	if (!c || !*c)
		return c;

	const char *half = text_skip_blanks(c);
	bool is_afternoon = strcasecmp(half, "PM") == 0;

	if ((!is_afternoon && strcasecmp(half, "AM") != 0) || date->tm_hour > 12)
		return c;
	date->tm_hour = date->tm_hour % 12 + (is_afternoon ? 12 : 0);
	return half + strlen("PM");
}

/* date = YYYY-MM-DD [("T" | " ") time of day [zone]] */
static bool read_date(const char *text, struct instant *instant)
{
	struct tm date = { 0 }, zone = { 0 };
	const char *c = strptime(text, "%Y-%m-%d", &date);

	if (c && (*c == 'T' || *c == ' '))
		c = read_time_of_day(c + 1, &date, &instant->fraction);
	if (c && *c)
		c = strptime(c, "%z", &zone);
	instant->whole = (double)(timegm(&date) - zone.tm_gmtoff);
	return c && !*c;
}

/* A time with AM or PM always begins with its hours. */
static bool read_clock(const char *text, const char *end, struct instant *instant)
{
	if (text_lower(end[-1]) != 'm') {
		instant->may_be_hours = end - strchr(text, ':') == sizeof ":00" - 1;
		return number_scan_clock(text, &instant->whole) == end;
	}

	struct tm clock = { 0 };
	bool is_read = read_time_of_day(text, &clock, &instant->fraction) == end;

	instant->whole = (clock.tm_hour * 60 + clock.tm_min) * 60 + clock.tm_sec;
	return is_read;
}

bool cell_instant(struct cell cell, struct instant *instant)
{
	char text[LONGEST_INSTANT + 1] = "";
	bool is_date = cell.length >= DATE_LENGTH && cell.text[4] == '-' && cell.text[7] == '-';

	if (cell.length > LONGEST_INSTANT || (!is_date && !memchr(cell.text, ':', cell.length)))
		return false;
	memcpy(text, cell.text, cell.length);
	*instant = (struct instant){ .is_date = is_date };
	return is_date ? read_date(text, instant) : read_clock(text, text + cell.length, instant);
}
