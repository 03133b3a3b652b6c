#include "base/terminal.h"

#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

bool terminal_has_colour(int descriptor)
{
	const char *refusal = getenv("NO_COLOR");
	const char *kind = getenv("TERM");

	return !(refusal && *refusal) && !(kind && strcmp(kind, "dumb") == 0) && isatty(descriptor);
}

struct size terminal_size(int descriptor)
{
	struct winsize window;

	if (ioctl(descriptor, TIOCGWINSZ, &window) || !window.ws_col || !window.ws_row)
		return (struct size){ 80, 24 };
	return (struct size){ window.ws_col, window.ws_row };
}
