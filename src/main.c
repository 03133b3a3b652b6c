/* ease: evaluates and plots easing curves and keyframe timelines. src/README.md maps the code. */
#include <signal.h>

#include "cmd/commands.h"

int main(int count, char **words)
{
	struct arena arena = { 0 };
	struct context context = { &arena };

	/*
	 * A closed pipe ends the program quietly; a file that grows too large is an error like any
	 * other.
	 */
	signal(SIGPIPE, SIG_DFL);
	signal(SIGXFSZ, SIG_IGN);

	bool done = commands_run(&context, count, words);

	warnings_print(&context, stderr);
	if (!done)
		error_print(&context, stderr);
	arena_clear(&arena);
	return done ? STATUS_DONE : (int)context.error.status;
}
