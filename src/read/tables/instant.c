/* Clock times and dates in the cells of a table. */
#define _DEFAULT_SOURCE /* NOLINT: the C library's switch for timegm and tm_gmtoff */

#include <string.h>
#include <time.h>

#include "base/number.h"
#include "read/tables/cells.h"

enum { LONGEST_INSTANT = 48 };

/* date = YYYY-MM-DD [("T" | " ") HH:MM [":" SS ["." digits]] [zone]] */
static bool read_date(const char *text, struct instant *instant)
{
	struct tm date = { 0 }, zone = { 0 };
	const char *c = strptime(text, "%Y-%m-%d", &date);

	if (c && (*c == 'T' || *c == ' '))
		c = strptime(c + 1, "%H:%M", &date);
	if (c && *c == ':')
		c = strptime(c, ":%S", &date);
	if (c && *c == '.')
		c = number_scan(c, &instant->fraction);
	if (c && *c)
		c = strptime(c, "%z", &zone);
	instant->whole = (double)(timegm(&date) - zone.tm_gmtoff);
	return c && !*c;
}

bool cell_instant(struct cell cell, struct instant *instant)
{
	char text[LONGEST_INSTANT + 1] = "";
	bool is_date = cell.length >= DATE_LENGTH && cell.text[4] == '-' && cell.text[7] == '-';

	if (cell.length > LONGEST_INSTANT || (!is_date && !memchr(cell.text, ':', cell.length)))
		return false;
	memcpy(text, cell.text, cell.length);
	*instant = (struct instant){ .is_date = is_date };
	return is_date ? read_date(text, instant) :
			 number_scan_clock(text, &instant->whole) == text + cell.length;
}
