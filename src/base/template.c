#include "base/template.h"

#include <stdlib.h>
#include <string.h>

/*
 * Returns the length of the {} or {N} at the start of a string, or 0. `number` is 0 for {}, and -1
 * for {0}.
 */
static size_t match_placeholder(const char *c, long *number)
{
	size_t digits = *c == '{' ? strspn(c + 1, "0123456789") : 0;

	if (*c != '{' || c[digits + 1] != '}')
		return 0;
	*number = digits ? strtol(c + 1, NULL, 10) : 0;
	if (digits && *number == 0)
		*number = -1;
	return digits + 2;
}

bool template_check(struct context *context, const char *template, int width, bool *uses)
{
	for (const char *c = template; *c; c++) {
		long number;
		size_t length = match_placeholder(c, &number);

		if (length && (number < 0 || number > width))
			return error_usage(
				context,
				"%.*s in '%s' is not a component; they run from {1} to {%d}",
				(int)length, c, error_quote(context, template), width);
		if (length)
			uses[number] = true;
	}
	return true;
}

bool template_fill(struct text *out, const char *template, const char *const *words)
{
	bool has_any = false;

	for (const char *c = template; *c;) {
		long number;
		size_t length = match_placeholder(c, &number);

		if (length)
			text_add(out, words[number]);
		else
			text_append(out, c, 1);
		has_any = has_any || length;
		c += length ? length : 1;
	}
	return has_any;
}
