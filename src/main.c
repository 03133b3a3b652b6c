/* ease: evaluates and plots easing curves and keyframe timelines. src/README.md maps the code. */
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/json.h"
#include "cli/commands/commands.h"

/*
 * A file that ease opens must not take the number of a standard stream that was closed. Each such
 * stream is opened on /dev/null in the wrong direction, so that using it still fails.
 */
static void occupy_closed_streams(void)
{
	for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++)
		if (fcntl(stream, F_GETFD) < 0)
			open("/dev/null", stream == STDIN_FILENO ? O_WRONLY : O_RDONLY);
}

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
	occupy_closed_streams();
	json_start();

	bool done = commands_run(&context, count, words);

	warnings_print(&context, stderr);
	if (!done)
		error_print(&context, stderr);
	/* The system takes the arena back faster than it could be freed. */
	exit(done ? STATUS_DONE : (int)context.error.status);
}
