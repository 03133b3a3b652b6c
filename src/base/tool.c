/* A child program whose output ease reads: gnuplot or ffmpeg. It does not outlive ease. */
#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

#include "base/display.h"
#include "base/process.h"

static volatile sig_atomic_t running;

static void stop_running(void)
{
	if (running)
		kill(running, SIGKILL);
}

/* Starts the tool, which inherits only its own end of the pipe. Returns 0 or an errno. */
static int spawn(struct tool *tool, char *const *arguments)
{
	int ends[2];

	if (!(tool->complaints = tmpfile()) || pipe(ends) != 0)
		return errno;
	fcntl(ends[0], F_SETFD, FD_CLOEXEC);
	fcntl(ends[1], F_SETFD, FD_CLOEXEC);

	int streams[] = { tool->input ? fileno(tool->input) : STREAM_EMPTY, ends[1],
			  fileno(tool->complaints),
			  tool->notes ? fileno(tool->notes) : STREAM_INHERITED };
	sigset_t before = fatal_hold(stop_running);
	int fault = process_start(arguments, streams, &tool->process);

	running = fault ? 0 : tool->process;
	fatal_release(&before);
	close(ends[1]);
	if (fault)
		close(ends[0]);
	else if (!(tool->output = fdopen(ends[0], "r")))
		arena_run_out();
	return fault;
}

bool tool_start(struct tool *tool, char *const *arguments)
{
	int fault = spawn(tool, arguments);

	if (!fault)
		return true;
	if (tool->complaints)
		fclose(tool->complaints);
	error_system(tool->context, "cannot run %s: %s", *arguments, strerror(fault));
	return fault == ENOENT &&
	       error_hint(tool->context,
			  "install it with 'apt install %s', 'dnf install %s' or 'brew install %s'",
			  tool->debian_package, *arguments, *arguments);
}

struct outcome tool_finish(struct tool *tool)
{
	struct arena *arena = tool->context->arena;
	struct text log = text_new(arena);
	char line[BUFSIZ];

	if (!feof(tool->output))
		stop_running();
	fclose(tool->output);

	struct outcome outcome = { process_wait(arena, tool->process) };

	running = 0;
	rewind(tool->complaints);
	while (fgets(line, sizeof line, tool->complaints)) {
		text_add(&log, line);
		line[strcspn(line, "\r\n")] = '\0';
		if (*text_skip_blanks(line))
			outcome.last_complaint = display_text(arena, line);
		outcome.first_complaint =
			outcome.first_complaint ? outcome.first_complaint : outcome.last_complaint;
	}
	fclose(tool->complaints);
	outcome.log = log.bytes;
	return outcome;
}
