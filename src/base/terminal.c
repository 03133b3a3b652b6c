/* What the user's terminal can show. */
#include <langinfo.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "base/display.h"

bool terminal_has_colour(int descriptor)
{
	const char *refusal = getenv("NO_COLOR");
	const char *kind = getenv("TERM");

	return !(refusal && *refusal) && !(kind && strcmp(kind, "dumb") == 0) && isatty(descriptor);
}

bool terminal_has_unicode(void)
{
	bool is_utf8 = setlocale(LC_CTYPE, "") && strcmp(nl_langinfo(CODESET), "UTF-8") == 0;

	setlocale(LC_CTYPE, "C");
	return is_utf8;
}

struct size terminal_size(int descriptor)
{
	struct winsize window;

	if (ioctl(descriptor, TIOCGWINSZ, &window) || !window.ws_col || !window.ws_row)
		return (struct size){ 80, 24 };
	return (struct size){ window.ws_col, window.ws_row };
}
