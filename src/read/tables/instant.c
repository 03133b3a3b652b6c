/* Clock times and dates in the cells of a table. */
#include <string.h>

#include "base/number.h"
#include "read/tables/cells.h"

enum { LONGEST_INSTANT = 48, DATE_LENGTH = sizeof "2000-01-01" - 1 };

/* Whether text begins as a form does, in which 0 stands for any digit. */
static bool has_form(const char *text, const char *form)
{
	for (; *form; form++, text++)
		if (*form == '0' ? !text_is_digit(*text) : *text != *form)
			return false;
	return true;
}

static int two_digits(const char *c)
{
	return (c[0] - '0') * 10 + c[1] - '0';
}

/* From some fixed day. A year that starts in March has its leap day last. */
static double count_days(int year, int month, int day)
{
	int years = year + 400 - (month <= 2), months = (month + 9) % 12;
	int days =
		365 * years + years / 4 - years / 100 + years / 400 + (153 * months + 2) / 5 + day;

	return days;
}

/* zone = "Z" | ("+" | "-") HH [[":"] MM] */
static bool read_zone(const char *c, double *offset)
{
	*offset = 0;
	if (!*c || strcmp(c, "Z") == 0)
		return true;
	if ((*c != '+' && *c != '-') || !has_form(c + 1, "00"))
		return false;

	const char *minutes = c + 3 + (c[3] == ':');
	bool has_minutes = has_form(minutes, "00");

	*offset = (*c == '-' ? -60 : 60) *
		  (60 * two_digits(c + 1) + (has_minutes ? two_digits(minutes) : 0));
	return has_minutes ? !minutes[2] : !c[3];
}

/* date = YYYY-MM-DD [("T" | " ") HH:MM [":" SS ["." digits]] [zone]] */
static bool read_date(const char *c, struct instant *instant)
{
	int month = two_digits(c + 5), day = two_digits(c + 8);
	double offset;

	*instant = (struct instant){ 86400 * count_days(100 * two_digits(c) + two_digits(c + 2),
							month, day),
				     .is_date = true };
	c += DATE_LENGTH;
	if (has_form(c, "T00:00") || has_form(c, " 00:00")) {
		instant->whole += 3600 * two_digits(c + 1) + 60 * two_digits(c + 4);
		c += strlen("T00:00");
	}
	if (has_form(c, ":00")) {
		instant->whole += two_digits(c + 1);
		c += strlen(":00");
	}
	if (has_form(c, ".0"))
		c = number_scan(c, &instant->fraction);
	if (!c || month < 1 || month > 12 || day < 1 || day > 31 || !read_zone(c, &offset))
		return false;
	instant->whole -= offset;
	return true;
}

bool cell_instant(struct cell cell, struct instant *instant)
{
	char text[LONGEST_INSTANT + 1] = "";
	bool is_date = cell.length >= DATE_LENGTH && has_form(cell.text, "0000-00-00");

	if (cell.length > LONGEST_INSTANT || (!is_date && !memchr(cell.text, ':', cell.length)))
		return false;
	memcpy(text, cell.text, cell.length);
	if (is_date)
		return read_date(text, instant);
	*instant = (struct instant){ 0 };
	return number_scan_clock(text, &instant->whole) == text + cell.length;
}
